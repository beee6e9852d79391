//! What each thread of the optimiser does: one run of annealing after another.
//!
//! A step swaps two cells or redraws one. A board that is no worse is always kept. A worse one is
//! kept with the chance (new value / old value) ^ (1 / temperature). Using the ratio lets one
//! temperature suit every dictionary and way of scoring. On a 4×4 board:
//!
//! ```text
//! points           chance at the start of a run    at its end
//! 1000 -> 990      76%                             59%
//! 1000 -> 900       6%                             0.4%
//! ```

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use rand::{RngExt, SeedableRng};

use super::best_boards::BestBoards;
use super::objective::Objective;
use crate::board::Board;
use crate::bulk::Scorer;
use crate::error::Result;
use crate::generate::{AnnealingGoal, Pool, Random, TileId, anneal};

/// A run starts at this temperature divided by the number of cells, since one cell matters less on
/// a larger board.
const START_TEMPERATURE_TIMES_CELLS: f64 = 0.6;

/// The share of its temperature that a run has lost by its end.
const COOLING: f64 = 0.5;

/// The shortest run, which is used for boards of up to five cells.
const MIN_RUN_STEPS: u64 = 1_000;

/// How often a step tries to change the board. There is a limit because some dice allow no change.
const MAX_MUTATION_TRIES: usize = 100;

/// Threads report their steps in batches, as updating one counter at every step would slow them.
const STEPS_PER_REPORT: u64 = 64;

/// What the threads of one search share.
pub(super) struct SharedRuns<'a> {
    pub(super) pool: &'a Pool,
    pub(super) seed: u64,
    pub(super) objective: Objective,
    /// The steps of all the runs together.
    pub(super) total_steps: u64,
    /// The number of the first run that no thread has taken.
    pub(super) next_run: AtomicU64,
    /// Roughly how many steps have been taken, for showing progress.
    pub(super) steps_done: AtomicU64,
    pub(super) best: BestBoards<'a>,
    /// Set when the threads must stop.
    pub(super) stop: &'a AtomicBool,
}

impl SharedRuns<'_> {
    /// The length of the run numbered `run`. The last run gets the steps that are left over, and
    /// any after it get 0.
    fn steps_of_run(&self, run: u64) -> u64 {
        let full_run = (self.pool.cell_count() as u64).saturating_pow(4).max(MIN_RUN_STEPS);
        let steps_left = self.total_steps.saturating_sub(run.saturating_mul(full_run));
        steps_left.min(full_run)
    }

    fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }
}

/// Takes runs and does them, until none is left or the search is stopped.
pub(super) fn do_runs(shared: &SharedRuns<'_>, scorer: Scorer) -> Result<()> {
    let pool = shared.pool;
    let mut goal = ScoreGoal {
        shared,
        scorer,
        cells: (0..pool.cell_count()).collect(),
        board: pool.board(&[]),
        steps_taken: 0,
    };
    loop {
        let run = shared.next_run.fetch_add(1, Ordering::Relaxed);
        let steps = shared.steps_of_run(run);
        if steps == 0 {
            return Ok(());
        }
        let mut random = Random::seed_from_u64(shared.seed);
        random.set_stream(run);
        let start = pool.roll(&mut random);
        anneal(&mut goal, start, steps, &mut random)?;

        // Test this after the run, so that even a search that is stopped at once tries a board.
        if shared.is_stopped() {
            return Ok(());
        }
    }
}

/// One thread's goal for annealing: the highest value of the objective.
struct ScoreGoal<'a> {
    shared: &'a SharedRuns<'a>,
    scorer: Scorer,
    /// The cells that may change, which is all of them.
    cells: Vec<usize>,
    /// The board that was rated last, kept to reuse its memory.
    board: Board,
    steps_taken: u64,
}

impl AnnealingGoal for ScoreGoal<'_> {
    type Rating = u64;

    fn rate(&mut self, tiles: &[TileId]) -> Result<ControlFlow<(), u64>> {
        let shared = self.shared;
        shared.pool.refill(&mut self.board, tiles);
        let score = self.scorer.score(&self.board)?;
        let value = shared.objective.value(score);
        shared.best.offer(tiles, value, score);

        self.steps_taken += 1;
        if self.steps_taken.is_multiple_of(STEPS_PER_REPORT) {
            shared.steps_done.fetch_add(STEPS_PER_REPORT, Ordering::Relaxed);
        }
        if shared.is_stopped() {
            return Ok(ControlFlow::Break(()));
        }
        Ok(ControlFlow::Continue(value))
    }

    fn mutate(&mut self, tiles: &mut [TileId], _current: &u64, random: &mut Random) {
        for _ in 0..MAX_MUTATION_TRIES {
            let has_changed = self.shared.pool.mutate(tiles, &self.cells, random);
            if has_changed {
                return;
            }
        }
    }

    fn accepts(&self, &current: &u64, &new: &u64, progress: f64, random: &mut Random) -> bool {
        if new >= current {
            return true;
        }
        let start_temperature = START_TEMPERATURE_TIMES_CELLS / self.cells.len() as f64;
        let temperature = start_temperature * (1.0 - COOLING * progress);
        random.random::<f64>() < libm::pow(new as f64 / current as f64, temperature.recip())
    }
}
