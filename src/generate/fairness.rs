//! [`Fairness`]: how well a word suits being the one that a puzzle is built on.
//!
//! The built-in [labels](crate::dictionary::labels) say so, and they serve for a user's English
//! list too. Nothing is known of another language, so all its words are taken to be fair.

use std::sync::OnceLock;

use crate::dictionary::labels::{KEYS, MATURE, SLURS};
use crate::dictionary::{COMMON, Dictionary};

/// The best comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fairness {
    /// An editor would choose it: *chocolate*.
    Fair,
    /// It is in `common`, but is little known, grim or inflected: *imbroglio*, *braggarts*.
    Plain,
    /// It is English, but not in `common`: *dactylographic*.
    Rare,
    /// A school would not print it.
    Mature,
    /// No table would show it.
    Slur,
}

/// Rates the words of one dictionary.
#[derive(Clone, Debug)]
pub(super) struct KeyWordRater {
    dictionary: Dictionary,
    /// Worked out on first use, since rolling boards has no need of it.
    is_english: OnceLock<bool>,
}

impl KeyWordRater {
    pub(super) fn new(dictionary: &Dictionary) -> Self {
        Self { dictionary: dictionary.clone(), is_english: OnceLock::new() }
    }

    pub(super) fn is_english(&self) -> bool {
        *self.is_english.get_or_init(|| self.dictionary.is_english())
    }

    /// `word` must be normalised.
    pub(super) fn rate(&self, word: &str) -> Fairness {
        if !self.is_english() || KEYS.contains(word) {
            Fairness::Fair
        } else if SLURS.contains(word) {
            Fairness::Slur
        } else if MATURE.contains(word) {
            Fairness::Mature
        } else if COMMON.contains(word) {
            Fairness::Plain
        } else {
            Fairness::Rare
        }
    }

    /// The fairest of `words`. A tie goes to the shorter, and then by alphabetical order.
    pub(super) fn fairest<'a>(&self, words: &[&'a str]) -> Option<&'a str> {
        words.iter().copied().min_by_key(|&word| (self.rate(word), word.chars().count(), word))
    }
}
