//! [`Answers`]: the list that a search adds its words to.
//!
//! A search meets every word of the dictionary's FST that the puzzle can spell, in no useful order.
//! This list decides which of them count, limits how many there can be, and sorts them at the end.

use super::word::{Word, find_in_sorted, text_of};
use crate::dictionary::{Dictionary, undecodable};
use crate::error::{Error, Result};
use crate::limits::MAX_ANSWERS;

pub(super) struct Answers<'a> {
    dictionary: &'a Dictionary,
    min_length: usize,
    words: Vec<Word>,
    /// How many words there were after the last sort. They are at the start of `words`.
    sorted_count: usize,
}

impl<'a> Answers<'a> {
    pub(super) fn new(dictionary: &'a Dictionary, min_length: usize) -> Self {
        Self { dictionary, min_length, words: Vec::new(), sorted_count: 0 }
    }

    /// Whether a word of the FST counts: it is long enough, and the dictionary has not been told
    /// to leave it out.
    pub(super) fn accepts(&self, letters: &[char]) -> bool {
        if letters.len() < self.min_length {
            return false;
        }
        self.dictionary.is_unfiltered() || !self.dictionary.fst().excludes(&text_of(letters))
    }

    pub(super) fn push(&mut self, word: Word) -> Result<()> {
        if self.words.len() == MAX_ANSWERS {
            return Err(Error::too_large("the answer", MAX_ANSWERS, "words"));
        }
        // A forged dictionary can hold far more words than its header states. A real one can
        // give more answers than that only as duplicates, so remove those before deciding.
        let stated_words = self.dictionary.stored_word_count();
        if self.words.len() > 2 * stated_words {
            self.sort_and_deduplicate();
            if self.words.len() > stated_words {
                return Err(undecodable());
            }
        }
        self.words.push(word);
        Ok(())
    }

    /// Sorts the words into byte order, and keeps one copy of each.
    ///
    /// A cube with the tiles `th`, `t` and `h` spells some words in two ways. If one of the ways
    /// is a pangram, that is the copy to keep.
    pub(super) fn sort_and_deduplicate(&mut self) {
        self.words.sort_by(|a, b| {
            let pangram_first = b.uses_all().cmp(&a.uses_all());
            a.text().cmp(b.text()).then(pangram_first)
        });
        self.words.dedup_by(|later, earlier| later.text() == earlier.text());
        self.sorted_count = self.words.len();
    }

    /// Whether the word was already in the list when it was last sorted.
    pub(super) fn had_at_last_sort(&self, letters: &[char]) -> bool {
        find_in_sorted(&self.words[..self.sorted_count], &text_of(letters)).is_some()
    }

    pub(super) fn into_words(mut self) -> Vec<Word> {
        self.sort_and_deduplicate();
        self.words
    }
}
