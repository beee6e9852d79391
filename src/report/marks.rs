//! The marks on an answer, which are the same in a table and on paper.
//!
//! | example | meaning |
//! | --- | --- |
//! | `granite*` | a pangram, which uses every letter |
//! | `cAt` | a wildcard stands for the A |
//! | `(日)本` | the same, in a script without capitals |
//! | `tae†` | the word is rare, and no heading says so |

use super::listing::{Group, Listing};
use crate::search::Word;
use crate::text::escaped;

/// A word with its wildcards' letters marked, and a star if it is a pangram.
pub fn marked(word: &Word) -> String {
    let mut text = String::with_capacity(word.text().len());
    for (place, letter) in escaped(word.text()).chars().enumerate() {
        let is_wildcard = word.wildcards().any(|wildcard| wildcard == place);
        let capital = word.casing().capital(letter);
        if !is_wildcard {
            text.push(letter);
        } else if capital != letter {
            text.push(capital);
        } else {
            text.extend(['(', letter, ')']);
        }
    }
    if word.uses_all() {
        text.push('*');
    }
    text
}

/// The dagger to put after `word` in `group`, or an empty string if it needs none.
pub fn dagger(word: &Word, group: &Group<'_>, listing: &Listing) -> &'static str {
    if needs_dagger(word, group, listing) { "†" } else { "" }
}

/// Rare words usually have groups of their own. Only an order by points mixes them with the rest.
fn needs_dagger(word: &Word, group: &Group<'_>, listing: &Listing) -> bool {
    group.is_by_points && listing.is_rare(word)
}

/// A line of explanation for each mark that appears in `groups`.
pub fn legend(groups: &[Group<'_>], listing: &Listing) -> Vec<&'static str> {
    let mut has_star = false;
    let mut has_dagger = false;
    let mut has_wildcard = false;
    for group in groups {
        for word in &group.words {
            has_star = has_star || word.uses_all();
            has_dagger = has_dagger || needs_dagger(word, group, listing);
            has_wildcard = has_wildcard || word.wildcards().len() > 0;
        }
    }

    let mut legend = Vec::new();
    if has_star {
        legend.push("* a pangram");
    }
    if has_dagger {
        legend.push("† a rare word");
    }
    if has_wildcard {
        legend.push("A capital is a wildcard's letter");
    }
    legend
}
