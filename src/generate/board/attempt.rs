//! One attempt at a board, with a fixed size, pool and list of banned words.
//!
//! It goes through the [four stages](super): place, roll, repair and anneal. If the repair or the
//! annealing fails, it starts again from an empty board, since the required words may have been
//! placed badly.

use super::reach_counts::reach_counts;
use crate::board::Board;
use crate::error::Result;
use crate::generate::budget::WorkBudget;
use crate::generate::constraints::{CountTarget, RequiredWord};
use crate::generate::context::Context;
use crate::generate::placement::{BannedWords, Placement, Placer};
use crate::generate::pool::Pool;
use crate::generate::repair::BoardDraft;

/// The attempt ends when this many repairs in a row have failed.
const MAX_FAILED_REPAIRS: usize = 3;

/// The repair of a new roll may make this many sweeps without progress, on a board of any size.
const MIN_IDLE_SWEEPS: usize = 5;

/// It may make as many more as cover this many cells. Sweeps of a small board are cheap, and one
/// of them may clear it by luck.
const EXTRA_IDLE_CELLS: usize = 30_000;

pub(super) struct Attempt<'a> {
    /// The words to place, longest first.
    pub(super) words: &'a [RequiredWord],
    pub(super) pool: &'a Pool,
    pub(super) banned: &'a BannedWords,
    pub(super) target: CountTarget,
    /// How many required words are counted although they are not familiar.
    pub(super) unfamiliar_words: usize,
}

pub(super) enum AttemptOutcome {
    Success(Board),
    /// Some word did not fit. This is the best placement that was found, and it is incomplete.
    NoRoom(Placement),
    /// The banned words could not all be removed.
    Unrepairable,
    /// The budget ran out before the counts were met.
    OutOfBudget,
}

impl Attempt<'_> {
    /// If there is a `ready_placement`, the first pass uses it instead of placing the words.
    pub(super) fn run(
        &self,
        mut ready_placement: Option<Placement>,
        context: &mut Context,
        budget: &mut WorkBudget,
    ) -> Result<AttemptOutcome> {
        let max_idle_sweeps = MIN_IDLE_SWEEPS + EXTRA_IDLE_CELLS / self.pool.cell_count();
        let mut failed_repairs = 0;
        while failed_repairs < MAX_FAILED_REPAIRS {
            let random = &mut context.random;
            let mut placer = Placer::new(self.words, self.pool, context.solver.rules, self.banned);
            let placement = match ready_placement.take() {
                Some(placement) => placement,
                None => placer.place_thoroughly(random),
            };
            if !placement.is_complete() {
                return Ok(AttemptOutcome::NoRoom(placement));
            }

            let mut tiles = self.pool.roll_around(placement.tiles(), random);

            let draft = BoardDraft::new(self.pool, &placement, self.banned);
            let mut steps = placer.steps();
            if !draft.repair(&mut tiles, max_idle_sweeps, random, &mut steps) {
                failed_repairs += 1;
                continue;
            }
            failed_repairs = 0;
            budget.spend_on_steps(steps);

            if let Some(board) =
                reach_counts(tiles, &draft, self.target, self.unfamiliar_words, context, budget)?
            {
                return Ok(AttemptOutcome::Success(board));
            }
            if budget.is_spent() {
                return Ok(AttemptOutcome::OutOfBudget);
            }
        }
        Ok(AttemptOutcome::Unrepairable)
    }
}
