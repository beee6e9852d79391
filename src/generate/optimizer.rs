//! The optimiser: independent runs of annealing, spread over threads.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;

use super::ascent::{ascend, run_length};
use super::dice::Dice;
use super::leaders::Leaders;
use super::pool::Pool;
use super::random::Random;
use super::shape::Shape;
use crate::board::Board;
use crate::bulk::{Score, Scorer};
use crate::error::{Error, Result, quoted};
use crate::search::Solver;
use crate::threads::supervise;

/// What makes one board better than another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Objective {
    /// More points.
    #[default]
    Points,
    /// More words.
    Words,
}

impl FromStr for Objective {
    type Err = Error;

    /// Reads `points` or `words`.
    fn from_str(name: &str) -> Result<Self> {
        match name.to_ascii_lowercase().as_str() {
            "points" => Ok(Self::Points),
            "words" => Ok(Self::Words),
            _ => Err(Error::invalid(format!("no objective is named {}", quoted(name)))),
        }
    }
}

/// Searches for the best board, knowing nothing but the dictionary and the rules.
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
    shape: Shape,
    objective: Objective,
    top: usize,
    steps: u64,
    threads: usize,
}

/// What the threads of one search share.
struct Shared<'a> {
    pool: &'a Pool,
    leaders: Leaders<'a>,
    next_run: AtomicU64,
    steps_done: AtomicU64,
    stop: Arc<AtomicBool>,
}

impl Optimizer {
    /// An optimiser for the dictionary and rules of `solver`, on all cores.
    pub fn new(solver: &Solver, seed: u64) -> Self {
        Self {
            solver: solver.clone(),
            seed,
            shape: Shape::default(),
            objective: Objective::Points,
            top: 1,
            steps: u64::MAX,
            threads: thread::available_parallelism().map_or(1, NonZeroUsize::get),
        }
    }

    /// Sets the rows and columns. The default is the square that the dice fill, or the game's own.
    #[must_use]
    pub fn size(mut self, size: (usize, usize)) -> Self {
        self.shape.size = Some(size);
        self
    }

    /// Considers only boards that `dice` can roll.
    #[must_use]
    pub fn dice(mut self, dice: Dice) -> Self {
        self.shape.dice = Some(dice);
        self
    }

    /// Sets what to maximise.
    #[must_use]
    pub fn objective(mut self, objective: Objective) -> Self {
        self.objective = objective;
        self
    }

    /// Keeps this many boards, at least one, that differ by more than rotation or reflection.
    /// Where words may not run backwards, an image with other words is another board.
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
    /// `watch` is called many times a second on this thread, with the steps
    /// taken and the best board so far.
    pub fn run(
        &self,
        watch: impl FnMut(u64, &(Board, Score)) -> ControlFlow<()>,
    ) -> Result<Vec<(Board, Score)>> {
        self.run_until(|| false, watch)
    }

    /// As [`run`](Self::run), but it also stops when `is_over`, which is asked from the start.
    ///
    /// A huge board takes seconds to score, so there may be none to return.
    pub fn run_until(
        &self,
        mut is_over: impl FnMut() -> bool,
        mut watch: impl FnMut(u64, &(Board, Score)) -> ControlFlow<()>,
    ) -> Result<Vec<(Board, Score)>> {
        let size = self.shape.size_under(&self.solver.rules)?;
        let pool = Pool::new(self.shape.dice.as_ref(), &self.solver, size);
        let shared = Shared {
            pool: &pool,
            leaders: Leaders::new(&pool, self.solver.rules, self.top),
            next_run: AtomicU64::new(0),
            steps_done: AtomicU64::new(0),
            stop: Arc::default(),
        };
        let mut solver = self.solver.clone();
        solver.stop = Some(Arc::clone(&shared.stop));
        let scorer = Scorer::new(&solver).index_at_once();
        let work = || self.work(&shared, scorer.clone()).map(ControlFlow::Continue);
        // However it ends, the best so far are the answer.
        let _ = supervise(self.threads, &shared.stop, work, || {
            let (steps, best) = (shared.steps_done.load(Relaxed), shared.leaders.first(1));
            best.iter().try_for_each(|best| watch(steps, best))?;
            if is_over() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        Ok(shared.leaders.first(self.top))
    }

    /// Takes runs until there are none left. A run's number alone decides what it does.
    fn work(&self, shared: &Shared<'_>, mut scorer: Scorer) -> Result<()> {
        /// Threads would slow each other down by counting every step.
        const STEPS_PER_REPORT: u64 = 64;

        let length = run_length(shared.pool.cell_count());
        let (mut board, mut taken) = (Board::empty(shared.pool.size.1), 0u64);
        // One board is tried however soon the search is stopped.
        while taken == 0 || !shared.stop.load(Relaxed) {
            let run = shared.next_run.fetch_add(1, Relaxed);
            let steps @ 1.. = self.steps.saturating_sub(run.saturating_mul(length)).min(length)
            else {
                break;
            };
            ascend(shared.pool, steps, &mut Random::new(self.seed, run), |tiles| {
                shared.pool.fill(&mut board, tiles);
                let score = scorer.score(&board)?;
                let value = match self.objective {
                    Objective::Points => score.points,
                    Objective::Words => score.words as u64,
                };
                shared.leaders.offer(tiles, value, score);
                taken += 1;
                if taken.is_multiple_of(STEPS_PER_REPORT) {
                    shared.steps_done.fetch_add(STEPS_PER_REPORT, Relaxed);
                }
                Ok(if shared.stop.load(Relaxed) {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(value)
                })
            })?;
        }
        Ok(())
    }
}
