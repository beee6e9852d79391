//! Bringing every cell of a large board into some word.
//!
//! Annealing judges a change by the whole board, so it mends the unused cells a few at a time, and
//! each step solves the board again. That takes time as the square of the cells. Here each round
//! changes all the unused cells at once and keeps the result, better or worse. Most of them are
//! mended in each round, so a larger board needs only a few rounds more. A round costs as much for
//! the last few cells as for thousands, so each of those is first tried on the small patch around it.
//!
//! This work is not charged to the [budget](crate::generate::budget). The budget is the same for
//! any size, so a very large board would spend it on rounds that were about to succeed. The rounds
//! end by themselves, since they stop once the number of unused cells no longer falls.

use rand::RngExt;

use crate::board::{Board, neighbours_of};
use crate::error::Result;
use crate::generate::context::Context;
use crate::generate::pool::{Pool, TileId, pick};
use crate::generate::repair::BoardDraft;
use crate::search::{Solution, Solver, Word};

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

/// Patches are tried once no more than one cell in this many is unused, and cost about a round.
const CELLS_PER_PATCHED_CELL: usize = 200;
const MAX_TRIES_OF_A_PATCH: usize = 20;
const PATCH_RADIUS: usize = 2;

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
        let solution = solver.boggle(&board)?;
        let unused = unused_cells(&board, &used_cells(&solution, draft));
        if unused.is_empty() {
            break;
        }
        idle_rounds = if unused.len() < fewest_unused { 0 } else { idle_rounds + 1 };
        fewest_unused = fewest_unused.min(unused.len());

        let before = tiles.to_vec();
        let are_few = unused.len() <= tiles.len() / CELLS_PER_PATCHED_CELL;
        for cell in unused {
            for _ in 0..MAX_TRIES_OF_A_PATCH {
                pool.redraw(tiles, cell, free_cells, random);
                if random.random_ratio(1, CELLS_PER_CHANGED_NEIGHBOUR) {
                    let neighbours = neighbours_of(pool.size, solver.rules.movement, cell);
                    let neighbour = pick(&neighbours, random) as usize;
                    // At an edge, the list is filled out with a number that is no cell's.
                    if neighbour < tiles.len() && placement.is_free(neighbour) {
                        pool.redraw(tiles, neighbour, free_cells, random);
                    }
                }
                if !are_few || is_in_new_word(cell, tiles, pool, solver, &solution)? {
                    break;
                }
            }
        }
        if !draft.repair(tiles, MAX_IDLE_SWEEPS, random, &mut 0) {
            tiles.copy_from_slice(&before);
        }
    }
    Ok(())
}

/// Whether the patch around `cell` has a word through it that is not yet in `solution`.
fn is_in_new_word(
    cell: usize,
    tiles: &[TileId],
    pool: &Pool,
    solver: &Solver,
    solution: &Solution,
) -> Result<bool> {
    let (row_count, column_count) = pool.size;
    let (row, column) = (cell / column_count, cell % column_count);
    let rows = row.saturating_sub(PATCH_RADIUS)..row_count.min(row + PATCH_RADIUS + 1);
    let columns = column.saturating_sub(PATCH_RADIUS)..column_count.min(column + PATCH_RADIUS + 1);
    let mut patch = Board::empty(columns.len());
    for row in rows.clone() {
        for &tile in &tiles[row * column_count..][columns.clone()] {
            patch.push(pool.letters(tile).iter().copied(), None);
        }
    }
    let middle = (row - rows.start, column - columns.start);
    let is_new =
        |word: &Word| word.path().any(|cell| cell == middle) && solution.get(word.text()).is_none();
    Ok(solver.boggle(&patch)?.words().iter().any(is_new))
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
