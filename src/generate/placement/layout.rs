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
//!
//! A word search may have two more kinds of fixed cell: the holes outside its outline, and the
//! letters of a message.

use std::mem;

use super::route::PlacedTile;
use crate::board::Direction;
use crate::generate::pool::TileId;

#[derive(Clone, Debug)]
pub(crate) struct Placement {
    /// Each cell's tile, or `None` if the cell is free.
    tiles: Vec<Option<TileId>>,
    /// How many words use each cell.
    word_counts: Vec<u32>,
    /// For each cell, a bit for each [axis](Direction::axis) on which a straight word uses it.
    axes: Vec<u8>,
    /// Each word's cells, in order. The list is empty for a word that is not placed.
    cells_of_word: Vec<Vec<usize>>,
    /// Each word's direction, if it is placed in a straight line.
    directions: Vec<Option<Direction>>,
    /// The cells of the message, in order.
    message_cells: Vec<usize>,
}

impl Placement {
    pub(crate) fn empty(cell_count: usize, word_count: usize) -> Self {
        Self {
            tiles: vec![None; cell_count],
            word_counts: vec![0; cell_count],
            axes: vec![0; cell_count],
            cells_of_word: vec![Vec::new(); word_count],
            directions: vec![None; word_count],
            message_cells: Vec::new(),
        }
    }

    pub(crate) fn tiles(&self) -> &[Option<TileId>] {
        &self.tiles
    }

    /// Whether `cell` has no tile yet.
    pub(crate) fn is_free(&self, cell: usize) -> bool {
        self.tiles[cell].is_none()
    }

    pub(crate) fn cells_of(&self, word: usize) -> &[usize] {
        &self.cells_of_word[word]
    }

    /// Each word's direction. `None` for a word that is not placed, or is not straight.
    pub(crate) fn directions(&self) -> &[Option<Direction>] {
        &self.directions
    }

    /// Whether a word runs through `cell` in this direction or its opposite. The cell may be off
    /// the board.
    pub(super) fn has_word_along(&self, cell: usize, direction: Direction) -> bool {
        self.axes.get(cell).is_some_and(|axes| axes & (1 << direction.axis()) != 0)
    }

    /// How many words share a cell with another.
    pub(super) fn crossing_word_count(&self) -> usize {
        let is_shared = |&cell: &usize| self.word_counts[cell] > 1;
        self.cells_of_word.iter().filter(|cells| cells.iter().any(is_shared)).count()
    }

    /// Fixes `hole`, a tile with no letters, on a free cell. No word can then use the cell.
    pub(crate) fn cut_out(&mut self, cell: usize, hole: TileId) {
        self.tiles[cell] = Some(hole);
    }

    /// Fixes as much of `message` as fits on the free cells, in reading order. Returns its cells.
    pub(crate) fn write_message(&mut self, message: &[TileId]) -> &[usize] {
        let free_cells = (0..self.tiles.len()).filter(|&cell| self.is_free(cell));
        self.message_cells = free_cells.take(message.len()).collect();
        for (&cell, &tile) in self.message_cells.iter().zip(message) {
            self.tiles[cell] = Some(tile);
        }
        &self.message_cells
    }

    /// `direction` is `None` for a route that is not a straight line.
    pub(super) fn place(
        &mut self,
        word: usize,
        route: &[PlacedTile],
        direction: Option<Direction>,
    ) {
        for placed in route {
            self.tiles[placed.cell] = Some(placed.tile);
            self.word_counts[placed.cell] += 1;
            if let Some(direction) = direction {
                self.axes[placed.cell] |= 1 << direction.axis();
            }
        }
        self.cells_of_word[word] = route.iter().map(|placed| placed.cell).collect();
        self.directions[word] = direction;
    }

    /// Takes `word` off the board, if it is on it. Returns the cells that it had.
    pub(super) fn remove(&mut self, word: usize) -> Vec<usize> {
        let cells = mem::take(&mut self.cells_of_word[word]);
        let direction = self.directions[word].take();
        for &cell in &cells {
            self.word_counts[cell] -= 1;
            if self.word_counts[cell] == 0 {
                self.tiles[cell] = None;
            }
            if let Some(direction) = direction {
                self.axes[cell] &= !(1 << direction.axis());
            }
        }
        cells
    }

    pub(crate) fn unplaced_words(&self) -> impl Iterator<Item = usize> {
        (0..self.cells_of_word.len()).filter(|&word| self.cells_of_word[word].is_empty())
    }

    /// Whether every word is placed.
    pub(crate) fn is_complete(&self) -> bool {
        self.unplaced_words().next().is_none()
    }

    /// The cells of `word` that no other word uses.
    pub(super) fn unshared_cells_of(&self, word: usize) -> Vec<usize> {
        let cells = self.cells_of(word);
        let mut unshared = Vec::new();
        for &cell in cells {
            // If the rules allow it, the word itself may use a cell several times.
            let own_uses = cells.iter().filter(|&&other| other == cell).count();
            if self.word_counts[cell] as usize == own_uses {
                unshared.push(cell);
            }
        }
        unshared
    }

    /// Whether `path` runs along all or part of one placed word, in either direction.
    pub(super) fn is_within_one_word(&self, path: &[usize]) -> bool {
        if path.iter().any(|&cell| self.word_counts[cell] == 0) {
            return false;
        }
        self.cells_of_word.iter().any(|cells| cells.contains(&path[0]) && is_part_of(path, cells))
    }

    /// Whether `path` runs along all or part of the message, in either direction.
    pub(super) fn is_within_message(&self, path: &[usize]) -> bool {
        is_part_of(path, &self.message_cells)
    }
}

fn is_part_of(path: &[usize], cells: &[usize]) -> bool {
    cells.windows(path.len()).any(|run| run == path || run.iter().rev().eq(path))
}
