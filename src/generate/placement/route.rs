//! Routes, and what the searches for them ([lines](super::lines) and [paths](super::paths)) need to
//! know.
//!
//! A route is one way to put a word on the board: its cells in order, and the tile for each.
//! The tiles are part of the choice, because a pool may spell a word in several ways:
//!
//! ```text
//! position in QUIT        0       1   2   3
//! tiles that fit there    Qu, Q   U   I   T      so a route is Qu I T, or Q U I T
//! ```

use rand::RngExt;

use crate::generate::Random;
use crate::generate::pool::{Pool, TileId};
use crate::rules::Movement;

/// A board with more cells than this has room almost anywhere, so it is not searched in full.
const MAX_SEARCHED_CELLS: usize = 6_400;

const SAMPLED_CELLS: usize = 2_500;

#[derive(Clone, Copy)]
pub(super) struct PlacedTile {
    pub(super) cell: usize,
    pub(super) tile: TileId,
}

pub(super) type Route = Vec<PlacedTile>;

/// The cells to try a word's first tile on: all of them, or a random sample of a huge board.
pub(super) fn start_cells(cell_count: usize, random: &mut Random) -> Vec<usize> {
    if cell_count > MAX_SEARCHED_CELLS {
        (0..SAMPLED_CELLS).map(|_| random.random_range(..cell_count)).collect()
    } else {
        (0..cell_count).collect()
    }
}

/// One word that needs a path, and the board that it must fit onto.
pub(super) struct RouteRequest<'a> {
    pub(super) pool: &'a Pool,
    pub(super) movement: Movement,
    /// Each cell's tile, where an earlier word has put one.
    pub(super) board: &'a [Option<TileId>],
    /// For each position in the word, the tiles that fit there, as the module's picture shows.
    pub(super) tiles_at: Vec<Vec<TileId>>,
}

impl<'a> RouteRequest<'a> {
    pub(super) fn new(
        word: &[char],
        board: &'a [Option<TileId>],
        pool: &'a Pool,
        movement: Movement,
    ) -> Self {
        let tiles_at =
            (0..word.len()).map(|position| pool.tiles_starting(&word[position..])).collect();
        Self { pool, movement, board, tiles_at }
    }

    pub(super) fn word_length(&self) -> usize {
        self.tiles_at.len()
    }

    pub(super) fn has_huge_board(&self) -> bool {
        self.board.len() > MAX_SEARCHED_CELLS
    }

    /// The tile that `cell` already has, from an earlier word or from this word's `route` so far.
    pub(super) fn tile_on(&self, cell: usize, route: &[PlacedTile]) -> Option<TileId> {
        if let Some(tile) = self.board[cell] {
            return Some(tile);
        }
        route.iter().find(|placed| placed.cell == cell).map(|placed| placed.tile)
    }
}
