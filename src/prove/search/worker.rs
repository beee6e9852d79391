//! One thread's link to the rest of the proof.
//!
//! The search asks its [`ProofWorker`] what can be pruned, either by the threshold or by symmetry.
//! When it is down to a single board, the worker scores that exactly and records it.
//!
//! A proof of the best board starts with a threshold of one point, which prunes almost nothing. So
//! the workers first raise it with a quick [local search](ProofWorker::local_search).

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;

use super::results::ProofResults;
use crate::board::Board;
use crate::bulk::Scorer;
use crate::prove::classes::{BoardClass, Partition};
use crate::prove::limits::Halt;
use crate::prove::numbers::random_below;
use crate::prove::problem::{Problem, Symmetry, TileNumber};
use crate::prove::tree::Bound;

/// The work of a whole shard, for reporting progress. It is large so that it can be divided among
/// branches many times over.
pub(super) const TOTAL_WORK: u64 = 1 << 62;

/// What the threads of one proof share.
pub(super) struct SharedState<'a> {
    pub(super) partition: &'a Partition<'a>,
    pub(super) results: ProofResults<'a>,
    /// Set to make every thread return.
    pub(super) stop: AtomicBool,
    /// Out of [`TOTAL_WORK`].
    pub(super) work_done: AtomicU64,
}

impl SharedState<'_> {
    pub(super) fn fraction_done(&self) -> f64 {
        self.work_done.load(Relaxed) as f64 / TOTAL_WORK as f64
    }
}

pub(super) struct ProofWorker<'a> {
    pub(super) shared: &'a SharedState<'a>,
    /// The symmetries of the current subproblem.
    pub(super) symmetries: &'a [Symmetry],
    scorer: Scorer,
    /// Reused for each board that is scored.
    board: Board,
}

impl<'a> ProofWorker<'a> {
    pub(super) fn new(shared: &'a SharedState<'a>, scorer: Scorer) -> Self {
        let board = Board::empty(shared.partition.problem.geometry.columns);
        Self { shared, symmetries: &[], scorer, board }
    }

    pub(super) fn problem(&self) -> &'a Problem {
        self.shared.partition.problem
    }

    /// The current threshold, in the unit of bounds. A class whose bound is less is pruned.
    ///
    /// The search calls this at every branch, so it is also where a thread learns that it must
    /// stop.
    pub(super) fn threshold(&self) -> Result<Bound, Halt> {
        self.check_not_stopped()?;
        let units = self.shared.results.threshold().div_ceil(self.problem().words.point_unit);
        Ok(Bound::try_from(units).unwrap_or(Bound::MAX))
    }

    /// Whether `class` can be skipped because a rotation or reflection of each of its boards is
    /// searched instead.
    pub(super) fn is_redundant(&self, class: &BoardClass) -> bool {
        // The middle cells tend to be forced first, so comparing them first gives an early answer.
        let order = &self.problem().geometry.middle_first;
        self.symmetries.iter().any(|symmetry| class.sorts_after_image(symmetry, order))
    }

    /// Scores and records the board of a class that has no open cell.
    pub(super) fn score_only_board(&mut self, class: &BoardClass) -> Result<(), Halt> {
        let cell_count = self.problem().geometry.cell_count();
        self.score_and_record(&class.first_board()[..cell_count])?;
        Ok(())
    }

    /// Looks for a good board by making small random changes, and records each board that it tries.
    /// A poor result makes the proof slower, but never wrong.
    pub(super) fn local_search(&mut self, seed: u64) -> Result<(), Halt> {
        let cell_count = self.problem().geometry.cell_count();
        let tile_count = self.problem().alphabet.all().len();
        // With 26 letters, this is about 5,000 steps for a 3×3 board, and 27,000 for a 4×4.
        let step_count = (cell_count.pow(3) * tile_count / 4) as u64;

        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut current: Vec<TileNumber> =
            (0..cell_count).map(|_| random_below(&mut rng, tile_count) as TileNumber).collect();
        let mut current_points = 0;
        let mut candidate = current.clone();
        for steps_left in (0..step_count).rev() {
            candidate.copy_from_slice(&current);
            change_at_random(&mut candidate, tile_count, &mut rng);
            let points = self.score_and_record(&candidate)?;

            // Accepting a slightly worse board helps to escape a local maximum. The tolerance
            // starts at one cell's share of the points, and falls to nothing.
            let tolerance = current_points * steps_left / step_count / cell_count as u64;
            if points + tolerance >= current_points {
                current_points = points;
                current.copy_from_slice(&candidate);
            }
        }
        Ok(())
    }

    /// Returns a board's points, and records the board if it reaches the threshold.
    fn score_and_record(&mut self, tiles: &[TileNumber]) -> Result<u64, Halt> {
        self.check_not_stopped()?;
        let alphabet = &self.problem().alphabet;
        alphabet.fill(&mut self.board, tiles.iter().map(|&tile| alphabet.letter_of(tile)));
        let score = self.scorer.score(&self.board).map_err(Halt::Failed)?;
        self.shared.results.record(tiles, score).map_err(Halt::Failed)?;
        Ok(score.points)
    }

    fn check_not_stopped(&self) -> Result<(), Halt> {
        if self.shared.stop.load(Relaxed) { Err(Halt::Stopped) } else { Ok(()) }
    }
}

/// Either swaps two cells or gives one cell a random tile.
fn change_at_random(board: &mut [TileNumber], tile_count: usize, rng: &mut ChaCha8Rng) {
    if random_below(rng, 2) == 0 {
        let first = random_below(rng, board.len());
        let second = random_below(rng, board.len());
        board.swap(first, second);
    } else {
        let tile = random_below(rng, tile_count) as TileNumber;
        let cell = random_below(rng, board.len());
        board[cell] = tile;
    }
}
