//! The one place that chooses a search for a puzzle.

use std::sync::Arc;

use super::answers::Answers;
use super::budget::Budget;
use super::lines::Lines;
use super::paths::Paths;
use super::spelling::Spelling;
use super::word::Word;
use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::rules::NextCell;

/// A way to find all of a puzzle's words, or any one of them.
pub(super) enum Search {
    Paths(Paths),
    Lines(Lines),
    Spelling(Arc<Puzzle>),
}

impl Search {
    pub(super) fn choose(puzzle: &Arc<Puzzle>) -> Self {
        match puzzle.game.next_cell {
            NextCell::Neighbour => Self::Paths(Paths::new(puzzle)),
            NextCell::InLine => Self::Lines(Lines::new(puzzle)),
            NextCell::Any | NextCell::OtherSide => Self::Spelling(Arc::clone(puzzle)),
        }
    }

    /// Adds every word to `answers`.
    pub(super) fn gather(&mut self, answers: &mut Answers<'_>, budget: &mut Budget) -> Result<()> {
        match self {
            Self::Paths(paths) => {
                // The walk cannot require a cell, and gives up among wildcards or repeated letters.
                let is_finished =
                    answers.puzzle.centres.is_empty() && paths.walk(answers, budget)?;
                if is_finished { Ok(()) } else { paths.trace_each(answers, budget) }
            }
            Self::Lines(lines) => lines.gather(answers, budget),
            Self::Spelling(puzzle) => Spelling::new(puzzle).gather(answers, budget),
        }
    }

    /// The word with these `letters`, if it can be made, with one of the `centres` if there are any.
    pub(super) fn find(
        &mut self,
        letters: &[char],
        centres: &[usize],
        budget: &mut Budget,
    ) -> Result<Option<Word>> {
        match self {
            Self::Paths(paths) => paths.find(letters, centres, budget),
            Self::Lines(lines) => Ok(lines.find(letters)),
            Self::Spelling(puzzle) => Spelling::new(puzzle).find(letters, centres, budget),
        }
    }
}
