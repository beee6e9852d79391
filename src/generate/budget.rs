//! Deciding when the search for a puzzle gives up, and remembering how close it came.
//!
//! The limit is on work done and not on time, so that a seed gives the same result on any machine.
//! One unit of work is about the time that the scorer's vector kernel takes to find one word.
//! For example, counting a 4×4 board of 100 words costs 100 + 8 × 16 = 228 units in the kernel,
//! and 20 times as much with the solver.

use super::constraints::{CountTarget, WordCounts};
use crate::error::Error;

/// The work that one puzzle may take: a second or two.
const UNITS_PER_PUZZLE: u64 = 200_000_000;

/// Counting a puzzle's words costs this much for each cell, on top of one unit for each word.
const UNITS_PER_CELL: usize = 8;

/// The cost of one step in placing words, pairing them or looking for banned ones.
const UNITS_PER_STEP: u64 = 3;

/// A way to count the words of a puzzle.
#[derive(Clone, Copy)]
pub(super) enum CountedBy {
    /// The scorer's vector kernel, for a board.
    Kernel,
    /// The scorer's table of letter sets, for a cube or a bee.
    LetterSets,
    /// The solver, which also finds each word's path.
    Solver,
    /// The solver on a box, where it follows many more prefixes for each word that it finds.
    BoxSolver,
}

impl CountedBy {
    /// How many times slower it is than the kernel.
    fn slowdown(self) -> u64 {
        match self {
            Self::Kernel => 1,
            Self::LetterSets => 10,
            Self::Solver => 20,
            Self::BoxSolver => 100,
        }
    }
}

/// The work left for one puzzle, and the closest that the search has come to its target.
pub(super) struct WorkBudget {
    units_left: u64,
    target: CountTarget,
    closest: Option<WordCounts>,
}

impl WorkBudget {
    pub(super) fn new(target: CountTarget) -> Self {
        Self { units_left: UNITS_PER_PUZZLE, target, closest: None }
    }

    /// Allows `factor` times the work that is left.
    pub(super) fn multiply(&mut self, factor: u64) {
        self.units_left *= factor;
    }

    pub(super) fn is_spent(&self) -> bool {
        self.units_left == 0
    }

    /// Pays for steps taken in placing words, pairing them or looking for banned ones.
    pub(super) fn spend_on_steps(&mut self, steps: u64) {
        self.spend(steps.saturating_mul(UNITS_PER_STEP));
    }

    /// Pays for finding that a puzzle of `cells` cells has `words` words.
    pub(super) fn spend_on_counting(&mut self, words: usize, cells: usize, method: CountedBy) {
        let kernel_units = (words + UNITS_PER_CELL * cells) as u64;
        self.spend(kernel_units * method.slowdown());
    }

    /// Remembers `counts` if they are the closest yet, and returns their distance from the target.
    pub(super) fn record(&mut self, counts: WordCounts) -> f64 {
        let distance = self.target.distance(counts);
        if self.closest.is_none_or(|closest| distance < self.target.distance(closest)) {
            self.closest = Some(counts);
        }
        distance
    }

    /// Whether `counts` miss the target. Only then are they [recorded](Self::record), since a puzzle
    /// that meets it may still be turned down for another reason.
    pub(super) fn record_if_missed(&mut self, counts: WordCounts) -> bool {
        self.target.distance(counts) > 0.0 && self.record(counts) > 0.0
    }

    /// The error that says how close the search came. `None` if no counts were recorded.
    pub(super) fn closest_miss(&self, puzzle_name: &str) -> Option<Error> {
        let closest = self.closest?;
        Some(self.target.unmet_error(puzzle_name, closest))
    }

    fn spend(&mut self, units: u64) {
        self.units_left = self.units_left.saturating_sub(units);
    }
}
