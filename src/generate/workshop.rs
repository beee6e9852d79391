//! What every kind of puzzle is made with.

use super::random::Random;
use crate::bulk::Scorer;
use crate::search::Solver;

#[derive(Clone, Debug)]
pub(super) struct Workshop {
    pub(super) solver: Solver,
    pub(super) scorer: Scorer,
    pub(super) random: Random,
}

impl Workshop {
    pub(super) fn new(solver: &Solver, seed: u64) -> Self {
        Self { solver: solver.clone(), scorer: Scorer::new(solver), random: Random::new(seed, 0) }
    }
}
