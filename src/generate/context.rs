//! The solver, scorers and random numbers that the generators share.

use rand::SeedableRng;

use super::Random;
use super::fairness::KeyWordRater;
use super::grade::Grader;
use crate::bulk::Scorer;
use crate::search::Solver;

/// What a [`Generator`](super::Generator) keeps for its whole life, however its settings change.
#[derive(Clone, Debug)]
pub(super) struct Context {
    /// Has the dictionary and the rules, and finds words together with their paths.
    pub(super) solver: Solver,
    /// Finds the same words much faster, but without their paths.
    pub(super) scorer: Scorer,
    /// The same two for only the familiar words, which are the ones that constraints count.
    pub(super) familiar_solver: Solver,
    pub(super) familiar_scorer: Scorer,
    pub(super) grader: Grader,
    pub(super) rater: KeyWordRater,
    pub(super) random: Random,
}

impl Context {
    pub(super) fn new(solver: &Solver, seed: u64) -> Self {
        let scorer = Scorer::new(solver);
        let familiar_solver = solver.with_dictionary(&solver.dictionary.familiar());
        // A user's own list is all familiar, and one index will do for both.
        let is_built_in = solver.dictionary.is_built_in();
        Self {
            solver: solver.clone(),
            familiar_scorer: if is_built_in {
                Scorer::new(&familiar_solver)
            } else {
                scorer.clone()
            },
            familiar_solver,
            scorer,
            grader: Grader::new(solver),
            rater: KeyWordRater::new(&solver.dictionary),
            random: Random::seed_from_u64(seed),
        }
    }
}
