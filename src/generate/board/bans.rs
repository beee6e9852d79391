//! Choosing the words to keep off a board.
//!
//! A player can notice a word that the rules would not count. So the generator first tries a strict
//! list, and falls back to a lenient one only if it finds no board:
//!
//! | | the lenient list has | the strict list adds |
//! | --- | --- | --- |
//! | rude words | those long enough to count | shorter ones, down to 3 letters |
//! | avoided words | those long enough to count | shorter ones, down to 2 letters |
//! | directions in a word search | those that the rules allow | all the others |

use crate::error::Result;
use crate::generate::constraints::{Constraints, SHORTEST_NOTICED};
use crate::generate::placement::BannedWords;
use crate::rules::Rules;

/// The strict list stops at this length, since a word of one letter would ban the letter itself.
const SHORTEST_AVOIDED: usize = 2;

/// The strict list, and then the lenient one if it is different.
pub(super) fn bans_to_try(constraints: &Constraints, rules: Rules) -> Result<Vec<BannedWords>> {
    let rude = constraints.banned_rude_words()?;
    let avoided = &constraints.avoided;
    let shortest_counted = rules.shortest_word();

    let strict_rules =
        if rules.is_straight() { rules.diagonals(true).backwards(true) } else { rules };
    let strict_words = at_least(SHORTEST_NOTICED.min(shortest_counted), &rude)
        .chain(at_least(SHORTEST_AVOIDED.min(shortest_counted), avoided));
    let strict = ban(strict_words, constraints, strict_rules);

    let lenient_words =
        at_least(shortest_counted, &rude).chain(at_least(shortest_counted, avoided));
    let lenient = ban(lenient_words, constraints, rules);

    if strict.is_empty() || strict == lenient {
        Ok(vec![strict])
    } else {
        Ok(vec![strict, lenient])
    }
}

/// Those of `words` that have at least `length` letters.
fn at_least(length: usize, words: &[Vec<char>]) -> impl Iterator<Item = &Vec<char>> {
    words.iter().filter(move |word| word.len() >= length)
}

/// A list of `words`, adjusted for the words that the board must have.
fn ban<'a>(
    words: impl Iterator<Item = &'a Vec<char>>,
    constraints: &Constraints,
    rules: Rules,
) -> BannedWords {
    let required = &constraints.required;
    let mut banned = BannedWords::new(rules);
    if rules.is_straight() {
        for word in words {
            banned.insert(word);
        }
        for word in required {
            banned.insert_required(&word.letters);
        }
    } else {
        for word in words {
            let is_unavoidable = required.iter().any(|required| required.also_spells(word, &rules));
            if !is_unavoidable {
                banned.insert(word);
            }
        }
    }
    banned
}
