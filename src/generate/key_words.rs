//! The words that a cube, a bee, an anagram or a box can be built on.
//!
//! | dictionary | its key words |
//! | --- | --- |
//! | built in | the [fair](Fairness::Fair) ones |
//! | built in, with words to include | those of `common` that a school would print, since few words have the right letters: *birthday* needs *birthdays* |
//! | the user's | all but slurs, since a table shows the key |

use super::constraints::Constraints;
use super::context::Context;
use super::fairness::Fairness;
use crate::dictionary::COMMON;
use crate::dictionary::labels::KEYS;
use crate::error::Result;
use crate::letters::is_mark;

/// Each normalised key word that `suits` the game, with its rating.
pub(super) fn key_words(
    constraints: &Constraints,
    context: &Context,
    suits: impl Fn(&str) -> bool,
) -> Result<Vec<(String, Fairness)>> {
    let dictionary = &context.solver.dictionary;
    let source = if !dictionary.is_built_in() {
        dictionary.clone()
    } else if constraints.required.is_empty() {
        KEYS.dictionary().clone()
    } else {
        COMMON.dictionary().classroom()
    };

    let mut key_words = Vec::new();
    let mut words = source.normalised_words();
    while let Some(word) = words.next_word()? {
        // After a shuffle, a combining mark would join whichever letter came before it.
        if !suits(word) || word.contains(is_mark) || !dictionary.contains(word)? {
            continue;
        }
        let fairness = context.rater.rate(word);
        if fairness != Fairness::Slur {
            key_words.push((word.to_owned(), fairness));
        }
    }
    Ok(key_words)
}
