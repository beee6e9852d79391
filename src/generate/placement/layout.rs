//! [`Placement`]: where the required words lie on a board whose other cells are still empty.
//!
//! Words are known by their index in the list being placed. They may share cells, and removing a
//! word leaves the cells that another still uses:
//!
//! ```text
//! cells    word 0 is CAT, on cells 0 1 2     after removing
//!          word 1 is TOE, on cells 2 5 8     word 0
//! 0 1 2    C A T                             . . T
//! 3 4 5    . . O                             . . O
//! 6 7 8    . . E                             . . E
//! ```

use std::mem;

use super::route::PlacedTile;
use crate::generate::pool::TileId;

#[derive(Clone, Debug)]
pub(crate) struct Placement {
    /// Each cell's tile, or `None` if no word uses the cell.
    tiles: Vec<Option<TileId>>,
    /// Each word's cells, in order. The list is empty for a word that is not placed.
    cells_of_word: Vec<Vec<usize>>,
}

impl Placement {
    pub(super) fn empty(cell_count: usize, word_count: usize) -> Self {
        Self { tiles: vec![None; cell_count], cells_of_word: vec![Vec::new(); word_count] }
    }

    pub(crate) fn tiles(&self) -> &[Option<TileId>] {
        &self.tiles
    }

    /// Whether no word uses `cell`.
    pub(crate) fn is_free(&self, cell: usize) -> bool {
        self.tiles[cell].is_none()
    }

    pub(super) fn place(&mut self, word: usize, route: &[PlacedTile]) {
        for placed in route {
            self.tiles[placed.cell] = Some(placed.tile);
        }
        self.cells_of_word[word] = route.iter().map(|placed| placed.cell).collect();
    }

    /// Takes `word` off the board, if it is on it.
    pub(super) fn remove(&mut self, word: usize) {
        for cell in mem::take(&mut self.cells_of_word[word]) {
            let is_shared = self.cells_of_word.iter().any(|other| other.contains(&cell));
            if !is_shared {
                self.tiles[cell] = None;
            }
        }
    }

    pub(crate) fn unplaced_words(&self) -> impl Iterator<Item = usize> {
        (0..self.cells_of_word.len()).filter(|&word| self.cells_of_word[word].is_empty())
    }

    /// Whether every word is placed.
    pub(crate) fn is_complete(&self) -> bool {
        self.unplaced_words().next().is_none()
    }

    /// The cells that some word uses, in ascending order.
    pub(super) fn used_cells(&self) -> Vec<usize> {
        let mut cells = self.cells_of_word.concat();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// Whether `path` runs along all or part of one placed word, in either direction.
    pub(super) fn is_within_one_word(&self, path: &[usize]) -> bool {
        let mut runs = self.cells_of_word.iter().flat_map(|cells| cells.windows(path.len()));
        runs.any(|run| run == path || run.iter().rev().eq(path))
    }
}
