//! The solver's settings: a dictionary, rules and a step budget.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::budget::Budget;
use crate::board::Board;
use crate::dictionary::Dictionary;
use crate::letters::{Fold, is_accented};
use crate::puzzle::Puzzle;
use crate::rules::Rules;

/// Finds the words of boards, cubes and bees. It needs no set-up, so make one as needed.
#[derive(Clone, Debug)]
pub struct Solver {
    pub(crate) dictionary: Dictionary,
    pub(crate) rules: Rules,
    max_steps: u64,
    /// Once this is set, a large board is given up with an error.
    pub(crate) stop: Option<Arc<AtomicBool>>,
}

impl Solver {
    /// The step budget unless [`max_steps`](Self::max_steps) sets another: a few seconds' work.
    pub const DEFAULT_MAX_STEPS: u64 = 300_000_000;

    /// A solver under [`Rules::BOGGLE`].
    pub fn new(dictionary: &Dictionary) -> Self {
        Self {
            dictionary: dictionary.clone(),
            rules: Rules::BOGGLE,
            max_steps: Self::DEFAULT_MAX_STEPS,
            stop: None,
        }
    }

    /// Sets the rules. Cubes and bees have their own points, and words of 4
    /// letters or more unless [`Rules::min_length`] has been called.
    #[must_use]
    pub fn rules(mut self, rules: Rules) -> Self {
        self.rules = rules;
        self
    }

    /// Sets the budget for the searches that can take exponential time, as on
    /// a board of one repeated letter. Running out is an
    /// [`OutOfSteps`](crate::ErrorKind::OutOfSteps) error, never a missing word.
    #[must_use]
    pub fn max_steps(mut self, steps: u64) -> Self {
        self.max_steps = steps;
        self
    }

    /// Its dictionary.
    pub fn dictionary(&self) -> &Dictionary {
        &self.dictionary
    }

    /// Whether many of the dictionary's words have accents while `board` has none,
    /// or it has the Catalan `l·l`, so that whoever wrote it probably expects a [`Fold`].
    pub fn suggests_folding(&self, board: &Board) -> bool {
        let lacks_accents =
            self.dictionary.is_accented() && !board.letters().iter().copied().any(is_accented);
        self.dictionary.fold() == Fold::None && (lacks_accents || board.letters().contains(&'·'))
    }

    /// This solver with only the words that `puzzle` admits.
    pub(crate) fn for_puzzle(&self, puzzle: &Puzzle) -> Self {
        let dictionary = if puzzle.plurals {
            self.dictionary.clone()
        } else {
            self.dictionary.without_plurals()
        };
        Self { dictionary, stop: self.stop.clone(), ..*self }
    }

    /// `puzzle` under this solver's rules and dictionary.
    pub(crate) fn prepare(&self, puzzle: &Puzzle) -> Arc<Puzzle> {
        let mut adopted = puzzle.with_rules(self.rules, self.dictionary.fold());
        adopted.plurals &= !self.dictionary.drops_plurals();
        Arc::new(adopted)
    }

    pub(super) fn budget(&self) -> Budget {
        Budget::new(self.max_steps, self.dictionary.stored_words(), self.stop.clone())
    }
}
