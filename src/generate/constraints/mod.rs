//! [`Constraints`]: everything that a caller has asked of a puzzle's words and letters.
//!
//! This folder only describes and [checks](check) the request. The generators search for a puzzle
//! that meets it. They use these terms:
//!
//! | term | meaning |
//! | --- | --- |
//! | included word | it must be on the puzzle, and it must be in the dictionary |
//! | hidden word | it must be on the board, but it need not be in the dictionary |
//! | [required word](required_word) | an included or a hidden word |
//! | avoided word | the caller named it as one that must not be on the puzzle |
//! | banned word | an avoided word, or any rude word if the puzzle is to be clean or for a classroom |
//! | [counts] | the number of counted words on a puzzle, the cells that no word uses, and its grade |

mod check;
mod counts;
mod required_word;

pub(super) use check::{check_enough_words, check_for_board, check_for_keyed};
pub(super) use counts::{CountTarget, WordCounts};
pub(super) use required_word::RequiredWord;

use std::collections::BTreeSet;

use crate::dictionary::Dictionary;
use crate::dictionary::labels::{LAVATORY, MATURE, RUDE};
use crate::error::Result;

/// A player notices a rude word of this many letters, even if it is too short to count.
pub(super) const SHORTEST_NOTICED: usize = 3;

/// The default asks for nothing. All letters are folded as the dictionary's are.
#[derive(Clone, Debug, Default)]
pub(super) struct Constraints {
    pub(super) counts: CountTarget,
    pub(super) required: Vec<RequiredWord>,
    pub(super) avoided: Vec<Vec<char>>,
    /// Rude words are banned.
    pub(super) is_clean: bool,
    /// All the words that a school would not print are banned, and lavatory words too.
    pub(super) is_for_classroom: bool,
    /// Letters that must not be on the puzzle.
    pub(super) excluded_letters: Vec<char>,
    /// Exactly one word may use every letter of a cube or a bee, or one pair of words solve a box.
    pub(super) is_unique: bool,
}

impl Constraints {
    pub(super) fn has_hidden_words(&self) -> bool {
        self.required.iter().any(|word| word.is_hidden)
    }

    /// The required words that `familiar` lacks. They are counted too, since the caller chose them.
    pub(super) fn unfamiliar_words(&self, familiar: &Dictionary) -> Result<BTreeSet<String>> {
        let mut words = BTreeSet::new();
        for word in &self.required {
            if !familiar.contains(&word.text())? {
                words.insert(word.text());
            }
        }
        Ok(words)
    }

    pub(super) fn has_banned_words(&self) -> bool {
        self.rude_list().is_some() || !self.avoided.is_empty()
    }

    /// Whether any of `letters` is excluded.
    pub(super) fn excludes_any(&self, letters: &[char]) -> bool {
        letters.iter().any(|letter| self.excluded_letters.contains(letter))
    }

    /// What is asked of a cube, a bee or a box apart from its counts, as phrases for an error.
    /// `uniqueness` is the phrase for a unique puzzle of that game.
    pub(super) fn demands(&self, uniqueness: &'static str) -> Vec<&'static str> {
        let mut demands = Vec::new();
        if !self.required.is_empty() {
            demands.push("has the words to include");
        }
        if !self.excluded_letters.is_empty() {
            demands.push("lacks the letters to leave out");
        }
        if self.is_unique {
            demands.push(uniqueness);
        }
        if self.has_banned_words() {
            demands.push("is free of rude or avoided words");
        }
        demands
    }

    /// The list of rude words that are banned, and so cannot be included, if any are.
    pub(super) fn rude_list(&self) -> Option<&'static Dictionary> {
        if self.is_for_classroom {
            Some(MATURE.dictionary())
        } else if self.is_clean {
            Some(RUDE.dictionary())
        } else {
            None
        }
    }

    /// The words of the [`rude_list`](Self::rude_list), and for a classroom the lavatory words.
    pub(super) fn banned_rude_words(&self) -> Result<Vec<Vec<char>>> {
        let mut words = Vec::new();
        if let Some(list) = self.rude_list() {
            for word in list.words() {
                words.push(word?.chars().collect());
            }
        }
        if self.is_for_classroom {
            for word in LAVATORY.dictionary().words() {
                words.push(word?.chars().collect());
            }
        }
        Ok(words)
    }
}
