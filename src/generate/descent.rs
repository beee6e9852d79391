//! The generator's goal for annealing: a board with the counts that were ordered.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::anneal::{Goal, anneal};
use super::effort::{Effort, WALK_COST};
use super::order::{Census, Order};
use super::pool::{Pool, TileId};
use super::random::Random;
use super::workshop::Workshop;
use crate::board::Board;
use crate::bulk::{MOST_QUICK_CELLS, Scorer};
use crate::error::Result;
use crate::search::Solver;

/// Steps of one descent, before starting afresh.
const STEPS_PER_CELL: usize = 1_000;

/// Rolls a board around the `fixed` tiles and varies the others towards the order.
pub(super) fn descend(
    shop: &mut Workshop,
    order: &Order,
    pool: &Pool,
    fixed: &[Option<TileId>],
    effort: &mut Effort<'_>,
) -> Result<Option<Board>> {
    let Workshop { solver, scorer, random } = shop;
    let tiles = pool.roll_around(fixed, random);
    let board = pool.board(&tiles);
    if !order.asks_for_counts() {
        return Ok(Some(board));
    }
    let free: Vec<usize> = (0..fixed.len()).filter(|&cell| fixed[cell].is_none()).collect();
    let steps = 1 + (STEPS_PER_CELL * free.len()) as u64;
    let mut descent = Descent { order, solver, scorer, pool, effort, free, board, is_met: false };
    anneal(&mut descent, tiles, steps, random)?;
    Ok(descent.is_met.then_some(descent.board))
}

struct Descent<'a, 'b> {
    order: &'a Order,
    solver: &'a Solver,
    scorer: &'a mut Scorer,
    pool: &'a Pool,
    effort: &'a mut Effort<'b>,
    free: Vec<usize>,
    /// The board last rated.
    board: Board,
    is_met: bool,
}

impl Goal for Descent<'_, '_> {
    type Rating = f64;

    fn rate(&mut self, tiles: &[TileId]) -> Result<ControlFlow<(), f64>> {
        self.pool.fill(&mut self.board, tiles);
        let board = &self.board;
        let census = if self.order.use_all_cells {
            let solution = self.solver.boggle(board)?;
            let used: HashSet<_> = solution.words().iter().flat_map(|word| word.path()).collect();
            Census { words: solution.words().len(), unused_cells: board.tile_count() - used.len() }
        } else {
            Census { words: self.scorer.score(board)?.words, unused_cells: 0 }
        };
        let is_quick = !self.order.use_all_cells && board.cell_count() <= MOST_QUICK_CELLS;
        let work = census.work(board.cell_count());
        let distance = self.effort.record(census, if is_quick { work } else { work * WALK_COST });
        self.is_met = distance == 0.0;
        let is_over = self.is_met || self.effort.is_spent();
        Ok(if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(distance) })
    }

    fn vary(&mut self, tiles: &mut [TileId], _: &f64, random: &mut Random) {
        // On a large board, one cell would change too little to be worth a solve.
        for _ in 0..=self.free.len() / 100 {
            self.pool.vary(tiles, &self.free, random);
        }
    }

    fn accepts(&self, current: &f64, new: &f64, _: f64, random: &mut Random) -> bool {
        let temperature = 0.3 / self.pool.cell_count() as f64;
        random.fraction() < libm::exp((current - new) / temperature)
    }
}
