//! A board in the form that the kernels read.
//!
//! Each letter of each tile has a *slot*. Slot `n` is the last letter of cell `n`, and the earlier
//! letters of a long tile have extra slots after those of the cells.
//!
//! Slots are joined by numbered *links*. Link `n` goes to the first letter of cell `n`. A cell's slot
//! leads on by the links of its neighbours, one in each of eight lanes. An extra slot leads on by
//! one link only, which has the slot's own number and goes to the tile's next letter:
//!
//! ```text
//! board    cells      number               0       1       2   3       4
//! qu i     0 1        the slot's letter    u       i       -   t       q
//! .  t     2 3        the slot's links     1 2 3   0 2 3   …   0 1 2   4
//!                     the link's slot      4       1       -   3       0
//! ```
//!
//! The link of the hole, cell 2, goes nowhere. So holes, long tiles and wrapping are all just data,
//! and the kernels have no code for any of them.

use super::queue::SlotStep;
use crate::board::{Board, neighbour_table};
use crate::index::DenseTrie;
use crate::rules::Movement;

/// The most slots that a board may need: one for each cell, and one for each extra letter of a
/// tile.
pub(crate) const MAX_SLOTS: usize = 64;

/// One lane for each neighbour of a cell.
pub(super) const LANES: usize = 8;

/// A link that always goes nowhere. It fills the lanes that a slot does not need.
pub(super) const NO_LINK: u8 = u8::MAX;

pub(super) struct Layout {
    /// Where each link goes. There are 256 so that indexing by a `u8` needs no bounds check.
    pub(super) steps: [SlotStep; 256],
    /// The links that lead on from each slot.
    pub(super) links: [[u8; LANES]; MAX_SLOTS],
    pub(super) cell_count: usize,
    pub(super) slot_count: usize,
    pub(super) columns: usize,
    pub(super) movement: Movement,
}

impl Layout {
    /// A layout with no board yet.
    pub(super) fn new(movement: Movement) -> Self {
        Self {
            steps: [SlotStep::NOWHERE; 256],
            links: [[NO_LINK; LANES]; MAX_SLOTS],
            cell_count: 0,
            slot_count: 0,
            columns: 0,
            movement,
        }
    }

    /// Lays out `board`. Returns `None` if it needs too many slots, or has a letter with no code.
    pub(super) fn set_board(&mut self, board: &Board, trie: &DenseTrie) -> Option<()> {
        if board.cell_count() > MAX_SLOTS {
            return None;
        }
        if board.cell_count() != self.cell_count || board.columns() != self.columns {
            self.set_shape(board);
        }
        self.set_steps(board, trie)
    }

    /// The move in each lane of `slot`.
    #[inline(always)]
    pub(super) fn steps_from(&self, slot: usize) -> [SlotStep; LANES] {
        self.links[slot].map(|link| self.steps[usize::from(link)])
    }

    /// Fills in what depends only on the board's size, which seldom changes from board to board.
    fn set_shape(&mut self, board: &Board) {
        self.cell_count = board.cell_count();
        self.columns = board.columns();

        let table = neighbour_table(board.rows(), board.columns(), self.movement);
        for (links, neighbours) in self.links.iter_mut().zip(table) {
            // The table marks the edge of the board by the number just past the last cell.
            let is_cell = |number| (number as usize) < self.cell_count;
            *links = neighbours.map(|cell| if is_cell(cell) { cell as u8 } else { NO_LINK });
        }
        for extra_slot in self.cell_count..MAX_SLOTS {
            self.links[extra_slot] = [NO_LINK; LANES];
            self.links[extra_slot][0] = extra_slot as u8;
        }
    }

    fn set_steps(&mut self, board: &Board, trie: &DenseTrie) -> Option<()> {
        let mut slot_count = self.cell_count;
        for (cell, tile) in board.tiles().enumerate() {
            let Some((&last_letter, earlier_letters)) = tile.split_last() else {
                self.steps[cell] = SlotStep::NOWHERE;
                continue;
            };
            // Work backwards, giving each letter a slot whose link goes to the letter after it.
            let mut step = SlotStep::new(cell, trie.code(last_letter)?);
            for &letter in earlier_letters.iter().rev() {
                if slot_count == MAX_SLOTS {
                    return None;
                }
                self.steps[slot_count] = step;
                step = SlotStep::new(slot_count, trie.code(letter)?);
                slot_count += 1;
            }
            self.steps[cell] = step;
        }
        self.slot_count = slot_count;
        Some(())
    }
}
