//! Bringing every cell of a large board into some word.
//!
//! Annealing judges a change by the whole board, so it mends the unused cells a few at a time, and
//! each step solves the board again. That takes time as the square of the cells. Here each round
//! changes all the unused cells at once and keeps the result, better or worse. Most of them are
//! mended in each round, so a larger board needs only a few rounds more.
//!
//! This work is not charged to the [budget](crate::generate::budget). The budget is the same for
//! any size, so a very large board would spend it on rounds that were about to succeed. The rounds
//! end by themselves, since they stop once the number of unused cells no longer falls.

use rand::RngExt;

use crate::board::{Board, neighbours_of};
use crate::error::Result;
use crate::generate::context::Context;
use crate::generate::pool::{TileId, pick};
use crate::generate::repair::BoardDraft;
use crate::search::Solution;

/// Up to this many cells, annealing is quick enough.
const MAX_SMALL_BOARD_CELLS: usize = 100;

/// The work is left to annealing after this many rounds in a row without a new best.
const MAX_IDLE_ROUNDS: usize = 15;

/// Some cells are in no word whatever their own letter, so one in this many has a neighbour changed
/// too. That can take other cells out of their words, which is why it is not done for all.
const CELLS_PER_CHANGED_NEIGHBOUR: u32 = 4;

/// A round's new tiles may spell banned words, which are then [repaired](BoardDraft::repair). If
/// the repair makes more than this many sweeps in a row without progress, the round is undone.
const MAX_IDLE_SWEEPS: usize = 5;

/// Changes the free cells of `tiles` until all are used, or until that stops making progress.
pub(super) fn cover_cells(
    tiles: &mut [TileId],
    draft: &BoardDraft<'_>,
    context: &mut Context,
) -> Result<()> {
    let BoardDraft { pool, free_cells, placement, .. } = draft;
    let Context { familiar_solver: solver, random, .. } = context;
    if tiles.len() <= MAX_SMALL_BOARD_CELLS {
        return Ok(());
    }

    let mut fewest_unused = usize::MAX;
    let mut idle_rounds = 0;
    while idle_rounds < MAX_IDLE_ROUNDS {
        let board = pool.board(tiles);
        let unused = unused_cells(&board, &used_cells(&solver.boggle(&board)?, draft));
        if unused.is_empty() {
            break;
        }
        idle_rounds = if unused.len() < fewest_unused { 0 } else { idle_rounds + 1 };
        fewest_unused = fewest_unused.min(unused.len());

        let before = tiles.to_vec();
        for cell in unused {
            pool.redraw(tiles, cell, free_cells, random);
            if random.random_ratio(1, CELLS_PER_CHANGED_NEIGHBOUR) {
                let neighbours = neighbours_of(pool.size, solver.rules.movement, cell);
                let neighbour = pick(&neighbours, random) as usize;
                // At an edge, the list is filled out with a number that is no cell's.
                if neighbour < tiles.len() && placement.is_free(neighbour) {
                    pool.redraw(tiles, neighbour, free_cells, random);
                }
            }
        }
        if !draft.repair(tiles, MAX_IDLE_SWEEPS, random, &mut 0) {
            tiles.copy_from_slice(&before);
        }
    }
    Ok(())
}

/// For each cell, whether it is on the path of some word.
pub(super) fn used_cells(solution: &Solution, draft: &BoardDraft<'_>) -> Vec<bool> {
    // A required word uses its cells too, although the solver may not know the word.
    let mut is_used: Vec<bool> = draft.placement.tiles().iter().map(Option::is_some).collect();
    for word in solution.words() {
        for (row, column) in word.path() {
            is_used[row * solution.board().columns() + column] = true;
        }
    }
    is_used
}

/// The cells that have a tile, but are not used.
pub(super) fn unused_cells(board: &Board, is_used: &[bool]) -> Vec<usize> {
    let mut unused = Vec::new();
    for (cell, tile) in board.tiles().enumerate() {
        if !is_used[cell] && !tile.is_empty() {
            unused.push(cell);
        }
    }
    unused
}
