//! [`Searcher`]: running the search that suits a puzzle's game, within a budget.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::answers::Answers;
use super::bag::cube;
use super::budget::Budget;
use super::lines;
use super::paths::{walk, word_by_word};
use super::sorted_words::SortedWords;
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::rules::NextCell;

/// What a search needs besides its puzzle, which has the rules.
#[derive(Clone, Debug)]
pub(super) struct Searcher {
    pub(super) dictionary: Dictionary,
    pub(super) max_steps: u64,
    pub(super) stop: Option<Arc<AtomicBool>>,
}

impl Searcher {
    /// Every word of `puzzle`, whose letters are folded as the dictionary's are.
    pub(super) fn words(&self, puzzle: &Arc<Puzzle>) -> Result<SortedWords> {
        let fst = self.dictionary.fst();
        let mut answers = Answers::new(&self.dictionary, puzzle.min_length());
        let mut budget = self.budget();
        match puzzle.game.next_cell {
            NextCell::Neighbour if puzzle.centres.is_empty() => {
                walk::find_words(puzzle, fst, &mut answers, &mut budget)?;
            }
            // The walk finds only one path for each word, and that path might miss the centre.
            NextCell::Neighbour => {
                word_by_word::find_words(puzzle, fst, &mut answers, &mut budget)?;
            }
            NextCell::InLine => {
                lines::find_words(puzzle, fst, &mut answers, &mut budget)?;
            }
            NextCell::Any | NextCell::OtherSide => {
                cube::find_words(puzzle, fst, &mut answers, &mut budget)?;
            }
        }
        Ok(SortedWords::new(answers.into_words()))
    }

    /// A full budget for one search.
    pub(super) fn budget(&self) -> Budget {
        Budget::new(self.max_steps, self.dictionary.stored_word_count(), self.stop.clone())
    }
}
