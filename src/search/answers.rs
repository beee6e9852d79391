//! Gathering the words that a search finds into a solution.

use std::sync::Arc;

use super::word::{Word, find};
use crate::dictionary::{Dictionary, nonsense};
use crate::error::{Error, Result};
use crate::limits::MAX_ANSWERS;
use crate::puzzle::Puzzle;

/// The words of a solution in the making.
pub(super) struct Answers<'a> {
    pub(super) dictionary: &'a Dictionary,
    pub(super) puzzle: &'a Arc<Puzzle>,
    min_length: usize,
    words: Vec<Word>,
}

impl<'a> Answers<'a> {
    pub(super) fn new(dictionary: &'a Dictionary, puzzle: &'a Arc<Puzzle>) -> Self {
        Self { dictionary, puzzle, min_length: puzzle.min_length(), words: Vec::new() }
    }

    /// The text of a word from the FST, unless it is too short or excluded.
    pub(super) fn admit(&self, letters: &[char]) -> Option<String> {
        let text = (letters.len() >= self.min_length).then(|| String::from_iter(letters));
        text.filter(|text| !self.dictionary.fst().excludes(text))
    }

    /// As [`admit`](Self::admit), without making the text unless it must.
    pub(super) fn admits(&self, letters: &[char]) -> bool {
        letters.len() >= self.min_length
            && (self.dictionary.is_whole() || self.admit(letters).is_some())
    }

    pub(super) fn push(&mut self, word: Word) -> Result<()> {
        if self.words.len() == MAX_ANSWERS {
            return Err(Error::too_large("the answer", MAX_ANSWERS, "words"));
        }
        // A forged dictionary can hold far more words than it states.
        let most = self.dictionary.stored_words();
        if self.words.len() > 2 * most && self.sort_and_deduplicate() > most {
            return Err(nonsense());
        }
        self.words.push(word);
        Ok(())
    }

    /// Whether a normalised word is among the first `count`, which must have been sorted.
    pub(super) fn has_among_first(&self, count: usize, text: &str) -> bool {
        find(&self.words[..count], text).is_some()
    }

    pub(super) fn into_words(mut self) -> Vec<Word> {
        self.sort_and_deduplicate();
        self.words
    }

    /// Long tiles can spell a word in several ways. One that uses every letter is kept.
    /// Returns how many words there are.
    pub(super) fn sort_and_deduplicate(&mut self) -> usize {
        self.words.sort_by(|a, b| a.text().cmp(b.text()).then(b.uses_all.cmp(&a.uses_all)));
        self.words.dedup_by(|later, earlier| later.text() == earlier.text());
        self.words.len()
    }
}
