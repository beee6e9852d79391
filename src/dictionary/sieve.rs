//! [`Sieve`]: keeping only the words of a plain list that one puzzle needs.
//!
//! Compiling a list takes far longer than solving with it. The cube `ncbcioune` needs a few hundred
//! words of a quarter of a million, and the rest are dropped in two steps:
//!
//! | word | dropped | because |
//! | --- | --- | --- |
//! | *cabin* | unread, by [`Skimmer`] | it is plain ASCII, and the cube has no A |
//! | *onion*, *été* | once normalised | the cube has too few of one of its letters |

use std::collections::BTreeMap;

use crate::letters::Fold;
use crate::text::{Sample, Skimmer};

/// The most of each letter that a word may have. See [`DictionaryBuilder::sieve`](super::DictionaryBuilder::sieve).
#[derive(Clone, Debug)]
pub struct Sieve {
    /// Sorted by letter.
    limits: Vec<(char, usize)>,
}

impl Sieve {
    /// Lets through any word that can be made of the normalised letters of one of `supplies`.
    pub(crate) fn new(supplies: impl IntoIterator<Item = String>, allows_reuse: bool) -> Self {
        let mut limits = BTreeMap::new();
        for supply in supplies {
            // Only the list can say whether a capital I was i or ı, and only the rules whether q is Qu.
            let supply = supply.replace('ı', "i").replace('i', "iı").replace('q', "qu");
            let mut letters = Vec::from_iter(supply.chars());
            letters.sort_unstable();
            for copies in letters.chunk_by(char::eq) {
                let count = if allows_reuse { usize::MAX } else { copies.len() };
                let limit = limits.entry(copies[0]).or_default();
                *limit = count.max(*limit);
            }
        }
        Self { limits: limits.into_iter().collect() }
    }

    pub(super) fn skimmer(&self, reads_capitals: bool, sample: Sample) -> Skimmer {
        Skimmer::new(|letter| self.limit(letter) > 0, reads_capitals, sample)
    }

    /// Whether `word`, which is normalised but for `fold`, may be needed.
    pub(super) fn keeps(&self, word: &str, fold: Fold) -> bool {
        let word = fold.normalise(word);
        word.chars().all(|letter| {
            let limit = self.limit(letter);
            limit > 0 && word.chars().filter(|&other| other == letter).count() <= limit
        })
    }

    fn limit(&self, letter: char) -> usize {
        let place = self.limits.binary_search_by_key(&letter, |&(letter, _)| letter);
        place.map_or(0, |place| self.limits[place].1)
    }
}
