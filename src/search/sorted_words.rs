//! [`SortedWords`]: a puzzle's answers, in which finding one is a binary search.

use std::sync::{Arc, OnceLock};

use super::word::{Word, find_in_sorted};
use crate::letters::with_final_form;

/// Clones share the words.
#[derive(Clone, Debug)]
pub(super) struct SortedWords {
    words: Arc<Vec<Word>>,
    /// The [`search_key`] of each word, worked out at the first lookup.
    keys: Arc<OnceLock<Vec<u64>>>,
}

impl SortedWords {
    /// `words` must be sorted and distinct.
    pub(super) fn new(words: Vec<Word>) -> Self {
        Self { words: Arc::new(words), keys: Arc::default() }
    }

    pub(super) fn as_slice(&self) -> &[Word] {
        &self.words
    }

    /// Looks up a word that is already normalised.
    pub(super) fn get(&self, text: &str) -> Option<&Word> {
        let keys = self
            .keys
            .get_or_init(|| self.words.iter().map(|word| search_key(word.text())).collect());
        let key = search_key(&with_final_form(text.into()));
        let start = keys.partition_point(|&other| other < key);
        let end = keys.partition_point(|&other| other <= key);
        find_in_sorted(&self.words[start..end], text)
    }
}

/// The first eight bytes of `text`, as a number that sorts as the text does.
///
/// Searching an array of these is quicker than comparing words, whose texts are scattered over
/// the heap.
fn search_key(text: &str) -> u64 {
    let mut first_bytes = [0; 8];
    for (slot, byte) in first_bytes.iter_mut().zip(text.bytes()) {
        *slot = byte;
    }
    u64::from_be_bytes(first_bytes)
}
