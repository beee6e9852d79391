//! The branch-and-bound search of one shard, on several threads.
//!
//! Each thread takes the next subproblem from a shared counter until none is left. Meanwhile the
//! calling thread reports progress.
//!
//! | module | job |
//! | --- | --- |
//! | [`branch`] | builds a subproblem's tree, and forces its first cells by merging |
//! | [`order`] | chooses the order in which the cells are forced |
//! | [`running_sums`] | forces the remaining cells, without merging |
//! | [`worker`] | tells a thread what it can prune, and scores the boards that are left |
//! | [`results`] | keeps the boards that reach the threshold |

mod branch;
mod order;
mod results;
mod running_sums;
mod worker;

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use branch::BranchAndBound;
use results::ProofResults;
pub(super) use results::{Goal, ScoredBoards};
use worker::{ProofWorker, SharedState, TOTAL_WORK};

use super::classes::{Partition, Shard, ShardId};
use super::limits::{Halt, MemoryLimits};
use crate::board::Board;
use crate::bulk::{Score, Scorer};
use crate::error::Result;
use crate::search::Solver;
use crate::threads::supervise;

/// How many local searches the threads do between them, before a proof of the best board.
const LOCAL_SEARCH_COUNT: u64 = 8;

pub(super) struct ProofOptions {
    pub(super) goal: Goal,
    pub(super) shard: ShardId,
    pub(super) threads: usize,
    pub(super) memory: MemoryLimits,
    pub(super) max_boards: usize,
}

/// Searches one shard. `watch` and the result are as in [`Prover::run`](super::Prover::run).
pub(super) fn run(
    solver: &Solver,
    partition: &Partition<'_>,
    options: &ProofOptions,
    watch: &mut impl FnMut(f64, Option<&(Board, Score)>) -> ControlFlow<()>,
) -> Result<ControlFlow<ScoredBoards, ScoredBoards>> {
    let &ProofOptions { goal, shard, threads, memory, max_boards } = options;
    let queue = WorkQueue::new(Shard::new(partition, shard, memory.estimated_terms, threads), goal);
    let scorer = Scorer::new(solver).index_at_once();
    let shared = SharedState {
        partition,
        results: ProofResults::new(partition.problem, goal, max_boards),
        stop: AtomicBool::new(false),
        work_done: AtomicU64::new(0),
    };

    let run_thread = || match queue.work(ProofWorker::new(&shared, scorer.clone()), memory) {
        Ok(()) => Ok(ControlFlow::Continue(())),
        Err(Halt::Failed(error)) => Err(error),
        // `TooLarge` does not get this far, since the search splits a class until it fits.
        Err(Halt::Stopped | Halt::TooLarge) => Ok(ControlFlow::Break(())),
    };
    let report_progress = || watch(shared.fraction_done(), shared.results.best().as_ref());
    let flow = supervise(threads, &shared.stop, run_thread, report_progress)?;

    let boards = shared.results.into_boards()?;
    Ok(if flow.is_break() { ControlFlow::Break(boards) } else { ControlFlow::Continue(boards) })
}

/// The work that the threads share: first the local searches, and then the subproblems.
struct WorkQueue<'a> {
    shard: Shard<'a>,
    local_search_seeds: SharedCounter,
    subproblem_positions: SharedCounter,
}

impl<'a> WorkQueue<'a> {
    fn new(shard: Shard<'a>, goal: Goal) -> Self {
        // A local search serves only to raise the threshold, so a fixed threshold needs none.
        let local_searches = if goal == Goal::Best { LOCAL_SEARCH_COUNT } else { 0 };
        Self {
            local_search_seeds: SharedCounter::new(local_searches),
            subproblem_positions: SharedCounter::new(shard.subproblem_count()),
            shard,
        }
    }

    /// Works on the current thread until the queue is empty.
    fn work(&self, mut worker: ProofWorker<'a>, memory: MemoryLimits) -> Result<(), Halt> {
        while let Some(seed) = self.local_search_seeds.take() {
            worker.local_search(seed)?;
        }
        let mut search = BranchAndBound::new(worker, memory);
        while let Some(position) = self.subproblem_positions.take() {
            let work = TOTAL_WORK / self.shard.subproblem_count();
            match self.shard.subproblem(position) {
                Some(subproblem) => search.solve(&subproblem, work)?,
                None => search.skip(work),
            }
        }
        Ok(())
    }
}

/// Gives out each number in `0..end` once, to whichever thread asks next.
struct SharedCounter {
    next: AtomicU64,
    end: u64,
}

impl SharedCounter {
    fn new(end: u64) -> Self {
        Self { next: AtomicU64::new(0), end }
    }

    fn take(&self) -> Option<u64> {
        let number = self.next.fetch_add(1, Relaxed);
        if number < self.end { Some(number) } else { None }
    }
}
