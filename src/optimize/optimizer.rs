//! [`Optimizer`]: the public interface for searching for the best board.
//!
//! It holds the settings, starts the threads, and reports their progress to the caller.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::thread;

use super::best_boards::BestBoards;
use super::objective::Objective;
use super::runs::{SharedRuns, do_runs};
use crate::board::Board;
use crate::bulk::{Score, Scorer};
use crate::error::{Error, Result};
use crate::generate::{BoardSpec, Dice, Pool};
use crate::search::Solver;
use crate::threads::{HAS_THREADS, supervise};

/// More steps than any search can take, so that only the caller ends it.
const ENDLESS: u64 = u64::MAX;

/// Searches for the board with the most points or words, by simulated annealing from random boards.
///
/// ```
/// # use gridwords::{Dictionary, Optimizer, Solver};
/// # use std::ops::ControlFlow;
/// let optimizer = Optimizer::new(&Solver::new(&Dictionary::common()), 1).size((2, 3)).steps(5_000);
/// let (board, score) = &optimizer.run(|_, _| ControlFlow::Continue(()))?[0];
/// println!("{board} has {} points", score.points);
/// # Ok::<(), gridwords::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Optimizer {
    solver: Solver,
    seed: u64,
    spec: BoardSpec,
    objective: Objective,
    top: usize,
    steps: u64,
    threads: usize,
}

impl Optimizer {
    /// An optimiser for the dictionary and rules of `solver`, on all cores.
    pub fn new(solver: &Solver, seed: u64) -> Self {
        Self {
            solver: solver.clone(),
            seed,
            spec: BoardSpec::default(),
            objective: Objective::Points,
            top: 1,
            steps: ENDLESS,
            threads: thread::available_parallelism().map_or(1, NonZeroUsize::get),
        }
    }

    /// Sets the rows and columns. The default is the square that the dice fill, or without dice,
    /// the usual size for the rules.
    #[must_use]
    pub fn size(mut self, size: (usize, usize)) -> Self {
        self.spec.size = Some(size);
        self
    }

    /// Considers only boards that `dice` can roll.
    #[must_use]
    pub fn dice(mut self, dice: Dice) -> Self {
        self.spec.dice = Some(dice);
        self
    }

    /// Sets what to maximise.
    #[must_use]
    pub fn objective(mut self, objective: Objective) -> Self {
        self.objective = objective;
        self
    }

    /// Sets how many of the best boards to return, at least one.
    ///
    /// A board's rotations and reflections count as the same board. The exception is a word search
    /// whose words may not run backwards, where turning a board can change its words.
    #[must_use]
    pub fn top(mut self, count: usize) -> Self {
        self.top = count.max(1);
        self
    }

    /// Stops after trying this many boards, at least one. The result then depends on
    /// the seed alone, not on the number of threads.
    #[must_use]
    pub fn steps(mut self, steps: u64) -> Self {
        self.steps = steps.max(1);
        self
    }

    /// Sets the number of threads, at least one.
    #[must_use]
    pub fn threads(mut self, count: usize) -> Self {
        self.threads = count.max(1);
        self
    }

    /// Searches until the steps run out or `watch` breaks, and returns the best boards, best first.
    ///
    /// `watch` is called many times a second on this thread, with the steps taken and the best board
    /// so far. A huge board takes seconds to score, so if it breaks before there is one, the result
    /// may be empty. In [WebAssembly](crate#webassembly) it is never called, so it is an error not
    /// to set [`steps`](Self::steps).
    pub fn run(
        &self,
        mut watch: impl FnMut(u64, Option<&(Board, Score)>) -> ControlFlow<()>,
    ) -> Result<Vec<(Board, Score)>> {
        if !HAS_THREADS && self.steps == ENDLESS {
            return Err(Error::invalid("in WebAssembly a search cannot be stopped: set its steps"));
        }
        let pool = self.pool()?;
        let stop = Arc::new(AtomicBool::new(false));
        let shared = SharedRuns {
            pool: &pool,
            seed: self.seed,
            objective: self.objective,
            total_steps: self.steps,
            next_run: AtomicU64::new(0),
            steps_done: AtomicU64::new(0),
            best: BestBoards::new(&pool, self.solver.rules, self.top),
            stop: &stop,
        };

        // The solver sees the flag too, so that it can stop in the middle of a huge board.
        let mut solver = self.solver.clone();
        solver.stop = Some(Arc::clone(&stop));
        let scorer = Scorer::new(&solver).index_at_once();

        // The result is the best boards so far, whether the search finished or was stopped.
        let _finished_or_stopped = supervise(
            self.threads,
            &stop,
            || do_runs(&shared, scorer.clone()).map(ControlFlow::Continue),
            || watch(shared.steps_done.load(Ordering::Relaxed), shared.best.first().as_ref()),
        )?;
        Ok(shared.best.all())
    }

    /// The tiles to make boards of: the caller's dice, or else the dictionary's letters.
    fn pool(&self) -> Result<Pool> {
        let Solver { dictionary, rules, .. } = &self.solver;
        let size = self.spec.resolve_size(rules)?;
        match &self.spec.dice {
            Some(dice) => Ok(Pool::of_dice(dice, dictionary.fold(), size)),
            None => Ok(Pool::of_letters(dictionary.letter_counts().to_vec(), rules, size)),
        }
    }
}
