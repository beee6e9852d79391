//! The prover: what it accepts, and how its work is spread over threads.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;

use super::climb::{CLIMBS, climb};
use super::findings::{Findings, Goal};
use super::grid::Grid;
use super::judge::{ALL_WORK, Judge, Shared};
use super::lexicon::Lexicon;
use super::memory::Allowance;
use super::plan::Plan;
use super::search::Search;
use super::shard::Shard;
use super::{Halt, MOST_CELLS};
use crate::board::Board;
use crate::bulk::{Score, Scorer};
use crate::error::{Error, Result};
use crate::search::Solver;
use crate::threads::supervise;

const MOST_BOARDS: usize = 1_000_000;
const MOST_SHARDS: usize = 1_000_000_000;

type Boards = Vec<(Board, Score)>;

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
/// assert_eq!((best.len(), best[0].1.points), (3, 4));
/// # Ok::<(), gridwords::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Prover {
    solver: Solver,
    size: (usize, usize),
    goal: Goal,
    shard: Option<(usize, usize)>,
    threads: usize,
    pub(super) allowance: Allowance,
    pub(super) most_boards: usize,
}

impl Prover {
    /// A prover for boards of these rows and columns, with the dictionary and rules of
    /// `solver`, on all cores.
    pub fn new(solver: &Solver, size: (usize, usize)) -> Self {
        Self {
            solver: solver.clone(),
            size,
            goal: Goal::Best,
            shard: None,
            threads: thread::available_parallelism().map_or(1, NonZeroUsize::get),
            allowance: Allowance::USUAL,
            most_boards: MOST_BOARDS,
        }
    }

    /// Finds every board with at least these points, rather than those that tie for the best.
    #[must_use]
    pub fn min_points(mut self, points: u64) -> Self {
        self.goal = Goal::Reach(points);
        self
    }

    /// Does only part `number`, from 1, of `count`. It needs [`min_points`](Self::min_points).
    ///
    /// The parts share no board, cost about the same, and together are the whole. They are the
    /// same on every machine and any number of threads, but may differ between versions.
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

    /// Returns the boards, best first, each once up to rotation and reflection.
    ///
    /// `watch` is called many times a second on this thread, with the share of the work done,
    /// from 0 to 1, and the best board so far. If it breaks, so does the result, with the boards
    /// found until then. Only a result that continues is a proof.
    ///
    /// More than a million boards are a [`TooLarge`](crate::ErrorKind::TooLarge) error.
    pub fn run(
        &self,
        mut watch: impl FnMut(f64, Option<&(Board, Score)>) -> ControlFlow<()>,
    ) -> Result<ControlFlow<Boards, Boards>> {
        self.check()?;
        let grid = Grid::new(self.size, &self.solver.rules);
        let lexicon = Lexicon::new(&self.solver, grid.cell_count())?;
        if lexicon.alphabet.all().len() == 0 {
            return Ok(ControlFlow::Continue(Vec::new()));
        }
        let plan = Plan::new(&grid, &lexicon);
        match (self.goal, self.pursue(self.goal, &plan, &mut watch)?) {
            // No board has a point, so they all tie.
            (Goal::Best, ControlFlow::Continue(boards)) if boards.is_empty() => {
                self.pursue(Goal::Reach(0), &plan, &mut watch)
            }
            (_, outcome) => Ok(outcome),
        }
    }

    fn check(&self) -> Result<()> {
        let ((rows, columns), rules) = (self.size, &self.solver.rules);
        let refusal = match (rows.saturating_mul(columns), self.shard, self.goal) {
            (0, ..) => "a board needs at least one row and one column".to_owned(),
            (cells, ..) if cells > MOST_CELLS => {
                let board = format!("a {rows}x{columns} board");
                return Err(Error::too_large(&board, MOST_CELLS, "cells in a proof"));
            }
            _ if rules.scoring.depends_on_path() => {
                format!("a proof needs rules that score by length, and {rules} does not")
            }
            _ if rules.movement.reuse => "a proof cannot allow the reuse of cells".to_owned(),
            _ if !rules.allows_backwards() => {
                "a proof needs words that may run backwards".to_owned()
            }
            (_, Some((_, count)), _) if count > MOST_SHARDS => {
                return Err(Error::too_large("the number of shards", MOST_SHARDS, "shards"));
            }
            (_, Some((number, count)), _) if !(1..=count).contains(&number) => {
                format!("there is no shard {number} of {count}: they are numbered from 1")
            }
            (_, Some(_), Goal::Best) => "a shard needs a minimum of points".to_owned(),
            _ => return Ok(()),
        };
        Err(Error::invalid(refusal))
    }

    fn pursue(
        &self,
        goal: Goal,
        plan: &Plan<'_>,
        watch: &mut impl FnMut(f64, Option<&(Board, Score)>) -> ControlFlow<()>,
    ) -> Result<ControlFlow<Boards, Boards>> {
        let (number, count) = self.shard.unwrap_or((1, 1));
        let place = (number as u64 - 1, count as u64);
        let shard = Shard::new(plan, place, self.allowance.planned_terms, self.threads);
        let shared = Shared {
            plan,
            findings: Findings::new(&plan.lexicon.alphabet, self.size, goal, self.most_boards),
            stop: AtomicBool::new(false),
            done: AtomicU64::new(0),
        };
        let (next_climb, next_turn) = (AtomicU64::new(0), AtomicU64::new(0));
        let climbs = if let Goal::Best = goal { CLIMBS } else { 0 };
        let scorer = Scorer::new(&self.solver).index_at_once();
        let work = || {
            let mut judge = Judge::new(&shared, scorer.clone());
            claims(&next_climb, climbs).try_for_each(|seed| climb(&mut judge, seed))?;
            let mut search = Search::new(judge, self.allowance);
            claims(&next_turn, shard.turns)
                .try_for_each(|turn| search.run(shard.piece(turn).as_ref(), ALL_WORK / shard.turns))
        };
        let outcome = || match work() {
            Ok(()) => Ok(ControlFlow::Continue(())),
            Err(Halt::Failed(error)) => Err(error),
            Err(Halt::Stopped | Halt::TooLarge) => Ok(ControlFlow::Break(())),
        };
        let flow = supervise(self.threads, &shared.stop, outcome, || {
            let share = shared.done.load(Relaxed) as f64 / ALL_WORK as f64;
            watch(share, shared.findings.best().as_ref())
        })?;
        let boards = shared.findings.take()?;
        Ok(if flow.is_break() { ControlFlow::Break(boards) } else { ControlFlow::Continue(boards) })
    }
}

/// The numbers below `count` that no other thread has taken from `next`.
fn claims(next: &AtomicU64, count: u64) -> impl Iterator<Item = u64> {
    std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(move |&taken| taken < count)
}
