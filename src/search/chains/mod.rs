//! The chains of words that use every letter, as Letter Boxed asks.
//!
//! Each word of a chain begins with the last letter of the one before. To finish a chain, all that
//! matters is which letter comes next, which letters are missing, and how many words are left.
//!
//! 1. Each word is reduced to its first letter, its last letter and its set of letters: a
//!    [`Link`](links::Link).
//! 2. The [`CoverTable`] says, for any first letter and any set of letters, how few words can use
//!    that set. It is filled in for one word, then for two, and so on, only as far as is needed.
//! 3. A depth-first search follows just the words after which the table says that the missing
//!    letters can still be used in time. It builds a graph of the [`Chains`], counting as it goes,
//!    and gives up as soon as there are too many.
//!
//! With the letters `abcdef` and the words *ace*, *aec*, *dfa* and *ebd*, the search for chains of
//! three words goes like this from *ace* and from *aec*:
//!
//! ```text
//! word   next letter   missing   words left   the table says
//! ace    e             bdf       2            2 words, so go on
//!   ebd  d             f         1            1 word, so go on
//!     dfa                                     (a chain)
//! aec    c             bdf       2            no words can, so go back
//! ```

mod cover;
mod graph;
mod links;

use self::cover::CoverTable;
pub(super) use self::graph::Chains;
use self::links::Links;
use super::budget::Budget;
use super::word::Word;
use crate::error::{Error, Result};
use crate::limits::MAX_CHAIN_WORDS;

/// Trying a word or a block of 64 bits is so quick that this many count as one step.
const TRIES_PER_STEP: usize = 8;

/// Every shortest chain of `words` that uses all of `letters`, in byte order.
///
/// `words` must be sorted. `letters` must be distinct, and no more than
/// [`MAX_BOXED_LETTERS`](crate::limits::MAX_BOXED_LETTERS).
pub(super) fn shortest(letters: &[char], words: &[Word], budget: &mut Budget) -> Result<Chains> {
    let links = Links::new(letters, words);
    if !links.use_every_letter() {
        return Ok(Chains::default());
    }
    let mut table = CoverTable::new(&links, budget)?;
    for length in 1..=MAX_CHAIN_WORDS {
        if has_chain(&links, &table, length) {
            return Chains::find(&links, &table, length, budget);
        }
        if table.is_complete() {
            return Ok(Chains::default());
        }
        table.allow_another_word(budget)?;
    }
    Err(chain_too_long())
}

/// Every chain of `length` words that has used all of `letters` at its last word, and not before.
///
/// The order, and the conditions on `letters` and `words`, are those of [`shortest`].
pub(super) fn of_length(
    letters: &[char],
    words: &[Word],
    length: usize,
    budget: &mut Budget,
) -> Result<Chains> {
    if length > MAX_CHAIN_WORDS {
        return Err(chain_too_long());
    }
    let links = Links::new(letters, words);
    if length == 0 || !links.use_every_letter() {
        return Ok(Chains::default());
    }
    // The table is only asked about the words after the first.
    let mut table = CoverTable::new(&links, budget)?;
    for _ in 1..length {
        if table.is_complete() {
            break;
        }
        table.allow_another_word(budget)?;
    }
    Chains::find(&links, &table, length, budget)
}

/// Whether some chain of at most `length` words uses every letter. The table must allow for all
/// of those words but the first.
fn has_chain(links: &Links, table: &CoverTable, length: usize) -> bool {
    links.all().iter().any(|link| {
        let missing = links.all_letters() & !link.letters;
        table.can_cover(link.last, missing, length - 1)
    })
}

fn chain_too_long() -> Error {
    Error::too_large("a chain", MAX_CHAIN_WORDS, "words")
}

/// Charges `tries` words or blocks to the budget.
fn spend_tries(budget: &mut Budget, tries: usize) -> Result<()> {
    budget.spend(tries.div_ceil(TRIES_PER_STEP) as u64)
}
