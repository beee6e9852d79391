//! The public [`Prover`]: its options, the check that they allow a proof, and the call that starts
//! the search.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::thread;

use super::classes::{Partition, ShardId};
use super::limits::{MAX_CELLS, MemoryLimits};
use super::problem::Problem;
use super::search::{self, Goal, ProofOptions, ScoredBoards};
use crate::board::Board;
use crate::bulk::Score;
use crate::error::{Error, Result};
use crate::rules::Rules;
use crate::search::Solver;

const MAX_BOARDS: usize = 1_000_000;
const MAX_SHARDS: usize = 1_000_000_000;

/// Finds the best boards among all that the dictionary's letters can make, and misses none.
///
/// It takes boards of up to 16 cells, dictionaries of up to 64 letters, and rules that
/// score by length and use a cell once in a word. Each thread needs up to a gigabyte.
///
/// ```
/// # use gridwords::{Dictionary, Prover, Solver};
/// # use std::ops::ControlFlow;
/// let solver = Solver::new(&Dictionary::from_words(["eat", "tea", "teas", "seat"])?);
/// let proof = Prover::new(&solver, (2, 2)).run(|_, _| ControlFlow::Continue(()))?;
/// let best = proof.continue_value().expect("nothing stopped it");
/// let (_board, score) = &best[0];
/// assert_eq!((best.len(), score.points), (3, 4));
/// # Ok::<(), gridwords::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Prover {
    pub(super) solver: Solver,
    pub(super) size: (usize, usize),
    pub(super) goal: Goal,
    /// The shard's number, from 1, and the number of shards. They are checked when the proof runs.
    pub(super) shard: Option<(usize, usize)>,
    threads: usize,
    // Only tests change these two.
    pub(super) memory: MemoryLimits,
    pub(super) max_boards: usize,
}

impl Prover {
    /// A prover for boards of `(rows, columns)`, with the dictionary and rules of `solver`.
    /// It uses all cores.
    pub fn new(solver: &Solver, size: (usize, usize)) -> Self {
        Self {
            solver: solver.clone(),
            size,
            goal: Goal::Best,
            shard: None,
            threads: thread::available_parallelism().map_or(1, NonZeroUsize::get),
            memory: MemoryLimits::DEFAULT,
            max_boards: MAX_BOARDS,
        }
    }

    /// Finds every board with at least these points, rather than those that tie for the best.
    #[must_use]
    pub fn min_points(mut self, points: u64) -> Self {
        self.goal = Goal::AtLeast(points);
        self
    }

    /// Divides the proof into `count` shards, and does only shard `number`, counting from 1.
    /// It needs [`min_points`](Self::min_points).
    ///
    /// Every board is in exactly one shard, and the shards cost about the same. They are the same
    /// on every machine and with any number of threads, but may differ between versions.
    #[must_use]
    pub fn shard(mut self, number: usize, count: usize) -> Self {
        self.shard = Some((number, count));
        self
    }

    /// Sets the number of threads, at least one.
    #[must_use]
    pub fn threads(mut self, count: usize) -> Self {
        self.threads = count.max(1);
        self
    }

    /// Returns the boards, best first. A board's rotations and reflections are left out.
    ///
    /// `watch` is called many times a second on this thread, with the fraction of the work done,
    /// from 0 to 1, and the best board so far. It can return `Break` to stop the search. The result
    /// is then `Break`, with the boards found so far. Only a result of `Continue` is a proof.
    /// In [WebAssembly](crate#webassembly), `watch` is never called.
    ///
    /// Finding more than a million boards is a [`TooLarge`](crate::ErrorKind::TooLarge) error.
    pub fn run(
        &self,
        mut watch: impl FnMut(f64, Option<&(Board, Score)>) -> ControlFlow<()>,
    ) -> Result<ControlFlow<ScoredBoards, ScoredBoards>> {
        let mut options = self.checked_options()?;
        let problem = Problem::new(&self.solver, self.size)?;
        if problem.alphabet.all().is_empty() {
            return Ok(ControlFlow::Continue(Vec::new()));
        }
        let partition = Partition::new(&problem);
        let outcome = search::run(&self.solver, &partition, &options, &mut watch)?;

        let found_none = matches!(&outcome, ControlFlow::Continue(boards) if boards.is_empty());
        if found_none && self.goal == Goal::Best {
            // No board scores a point, so they all tie for the best.
            options.goal = Goal::AtLeast(0);
            return search::run(&self.solver, &partition, &options, &mut watch);
        }
        Ok(outcome)
    }

    pub(super) fn checked_options(&self) -> Result<ProofOptions> {
        check_size(self.size)?;
        check_rules(&self.solver.rules)?;
        Ok(ProofOptions {
            goal: self.goal,
            shard: self.checked_shard()?,
            threads: self.threads,
            memory: self.memory,
            max_boards: self.max_boards,
        })
    }

    fn checked_shard(&self) -> Result<ShardId> {
        let Some((number, count)) = self.shard else { return Ok(ShardId::WHOLE_PROOF) };
        if count > MAX_SHARDS {
            return Err(Error::too_large("the number of shards", MAX_SHARDS, "shards"));
        }
        if !(1..=count).contains(&number) {
            let cause = format!("there is no shard {number} of {count}: they are numbered from 1");
            return Err(Error::invalid(cause));
        }
        if self.goal == Goal::Best {
            return Err(Error::invalid("a shard needs a minimum of points"));
        }
        Ok(ShardId { index: number as u64 - 1, count: count as u64 })
    }
}

fn check_size((rows, columns): (usize, usize)) -> Result<()> {
    let cell_count = rows.saturating_mul(columns);
    if cell_count == 0 {
        return Err(Error::invalid("a board needs at least one row and one column"));
    }
    if cell_count > MAX_CELLS {
        let board = format!("a {rows}x{columns} board");
        return Err(Error::too_large(&board, MAX_CELLS, "cells in a proof"));
    }
    Ok(())
}

/// The method assumes that a word scores the same on any path, that a path uses a cell once, and
/// that a board scores the same as its reflections.
fn check_rules(rules: &Rules) -> Result<()> {
    if rules.scoring.depends_on_path() {
        let cause = format!("a proof needs rules that score by length, and {rules} does not");
        return Err(Error::invalid(cause));
    }
    if rules.movement.reuse {
        return Err(Error::invalid("a proof cannot allow the reuse of cells"));
    }
    if !rules.allows_backwards() {
        return Err(Error::invalid("a proof needs words that may run backwards"));
    }
    Ok(())
}
