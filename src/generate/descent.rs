//! The generator's goal for annealing: a board with the counts that were ordered.

use std::ops::ControlFlow;

use super::anneal::{Goal, anneal};
use super::effort::{Effort, WALK_COST};
use super::order::{Census, Order};
use super::pool::TileId;
use super::random::Random;
use super::repair::Repair;
use super::workshop::Workshop;
use crate::board::Board;
use crate::bulk::{MOST_QUICK_CELLS, Scorer};
use crate::error::Result;
use crate::search::Solver;

/// Steps of one descent, before starting afresh.
const STEPS_PER_CELL: usize = 1_000;

/// On a large board, one cell would change too little to be worth a solve.
const CELLS_PER_CHANGE: usize = 100;

/// A change to a cell that is to blame is seldom for the worse, so more can be made at once.
const SUSPECTS_PER_CHANGE: usize = 10;

/// A step that is slow to mend is better forgotten.
const PATIENCE: usize = 2;

/// Varies the free cells of `tiles` towards the order. Each board on the way is mended.
pub(super) fn descend(
    tiles: Vec<TileId>,
    repair: &Repair<'_>,
    order: &Order,
    shop: &mut Workshop,
    effort: &mut Effort<'_>,
) -> Result<Option<Board>> {
    let Workshop { solver, scorer, random } = shop;
    let board = repair.pool.board(&tiles);
    if !order.asks_for_counts() {
        return Ok(Some(board));
    }
    let steps = 1 + (STEPS_PER_CELL * repair.free.len()) as u64;
    let mut descent = Descent { order, solver, scorer, repair, effort, board, is_met: false };
    anneal(&mut descent, tiles, steps, random)?;
    Ok(descent.is_met.then_some(descent.board))
}

struct Descent<'a, 'b> {
    order: &'a Order,
    solver: &'a Solver,
    scorer: &'a mut Scorer,
    repair: &'a Repair<'a>,
    effort: &'a mut Effort<'b>,
    /// The board last rated.
    board: Board,
    is_met: bool,
}

struct Rating {
    distance: f64,
    /// The free cells most worth changing, if the paths of the words are known.
    suspects: Vec<usize>,
}

impl Descent<'_, '_> {
    /// Counts the board in the kernel, which tells no paths.
    fn count_quickly(&mut self) -> Result<Rating> {
        let census = Census { words: self.scorer.score(&self.board)?.words, unused_cells: 0 };
        let distance = self.effort.record(census, census.work(self.board.cell_count()));
        Ok(Rating { distance, suspects: Vec::new() })
    }

    /// Suspects the cells in words if there are too many words, and otherwise the cells in none.
    fn count_with_paths(&mut self) -> Result<Rating> {
        let (board, solution) = (&self.board, self.solver.boggle(&self.board)?);
        let mut is_used = Vec::from_iter(self.repair.placement.tiles.iter().map(Option::is_some));
        for (row, column) in solution.words().iter().flat_map(|word| word.path()) {
            is_used[row * board.columns() + column] = true;
        }
        let unused =
            board.tiles().zip(&is_used).filter(|&(tile, &is_used)| !is_used && !tile.is_empty());
        let unused_cells = if self.order.use_all_cells { unused.count() } else { 0 };
        let census = Census { words: solution.words().len(), unused_cells };
        let distance = self.effort.record(census, census.work(board.cell_count()) * WALK_COST);
        let has_too_many = census.words > *self.order.words.end();
        let suspects =
            self.repair.free.iter().copied().filter(|&cell| is_used[cell] == has_too_many);
        Ok(Rating { distance, suspects: suspects.collect() })
    }
}

impl Goal for Descent<'_, '_> {
    type Rating = Rating;

    fn rate(&mut self, tiles: &[TileId]) -> Result<ControlFlow<(), Rating>> {
        self.repair.pool.fill(&mut self.board, tiles);
        let is_quick = !self.order.use_all_cells
            && !self.solver.rules.is_straight()
            && tiles.len() <= MOST_QUICK_CELLS;
        let rating = if is_quick { self.count_quickly()? } else { self.count_with_paths()? };
        self.is_met = rating.distance == 0.0;
        let is_over = self.is_met || self.effort.is_spent();
        Ok(if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(rating) })
    }

    fn vary(&mut self, tiles: &mut [TileId], current: &Rating, random: &mut Random) {
        let (Repair { pool, free, .. }, suspects) = (self.repair, &current.suspects);
        let before = tiles.to_vec();
        if !suspects.is_empty() && random.below(2) == 0 {
            for _ in 0..=random.below(1 + suspects.len() / SUSPECTS_PER_CHANGE) {
                pool.replace(tiles, random.pick(suspects), free, random);
            }
        } else {
            for _ in 0..=free.len() / CELLS_PER_CHANGE {
                pool.vary(tiles, free, random);
            }
        }
        let mut work = 0;
        if !self.repair.mend(tiles, PATIENCE, random, &mut work) {
            tiles.copy_from_slice(&before);
        }
        self.effort.spend_steps(work);
    }

    fn accepts(&self, current: &Rating, new: &Rating, _: f64, random: &mut Random) -> bool {
        let temperature = 0.3 / self.board.cell_count() as f64;
        random.fraction() < libm::exp((current.distance - new.distance) / temperature)
    }
}
