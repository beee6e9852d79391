//! A board in the form that the kernel reads.
//!
//! Each letter of each tile has a *slot*, which lists the slots that can come next, one in each of
//! eight lanes. Slot `n` is the last letter of cell `n`, and leads to the first letters of that
//! cell's neighbours. The earlier letters of a long tile have extra slots after those of the cells,
//! and each leads only to the tile's next letter:
//!
//! ```text
//! board    cells      slot       0       1       2   3       4
//! qu i     0 1        letter     u       i           t       q
//! .  t     2 3        leads to   1 3     4 3         4 1     0
//! ```
//!
//! Nothing leads to the hole, cell 2. So holes, long tiles and wrapping are all just data, and the
//! kernel has no code for any of them.

use std::ops::Deref;

use super::queue::SlotStep;
use crate::board::{Board, neighbour_table};
use crate::index::{DenseTrie, NO_LETTER, child_flag};
use crate::rules::Movement;

/// The most slots that a board may need: one for each cell, and one for each extra letter of a
/// tile.
pub(crate) const MAX_SLOTS: usize = 64;

/// One lane for each neighbour of a cell.
pub(super) const LANES: usize = 8;

/// A path has a bit for each cell. A lane holds 32 bits, so a path is kept in two halves.
pub(super) const CELLS_PER_HALF: usize = 32;

/// A number for each lane, aligned for loading into a vector register.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub(super) struct Lanes(pub(super) [u32; LANES]);

impl Deref for Lanes {
    type Target = [u32; LANES];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

pub(super) type Slots = [Slot; MAX_SLOTS];

/// Where a word can go after one letter of the board.
///
/// The alignment pads it to a power of two, so that indexing needs a shift and no multiplication.
#[derive(Clone, Copy)]
#[repr(C, align(256))]
pub(super) struct Slot {
    /// The move to the next slot in each lane.
    pub(super) steps: [SlotStep; LANES],
    /// The flag that a trie node needs for each of those moves.
    pub(super) letter_flags: Lanes,
    /// For each half of a path.
    pub(super) path_bits: [PathBits; 2],
}

/// A slot's bits in one half of a path. A cell that belongs to the other half has none.
#[derive(Clone, Copy)]
pub(super) struct PathBits {
    /// The bit of the neighbouring cell in each lane.
    pub(super) neighbours: Lanes,
    /// The bit of this slot's cell, repeated in every lane. It is zero if cells may be reused, and
    /// then every path stays empty and never blocks a move.
    pub(super) own: Lanes,
}

impl Slot {
    /// A slot that leads nowhere and adds nothing to a path.
    const BLANK: Self = Self {
        steps: [LaneLink::NOWHERE.step; LANES],
        letter_flags: Lanes([LaneLink::NOWHERE.letter_flag; LANES]),
        path_bits: [PathBits { neighbours: Lanes([0; LANES]), own: Lanes([0; LANES]) }; 2],
    };
}

/// What a lane must hold in order to lead to a particular slot.
#[derive(Clone, Copy)]
pub(super) struct LaneLink {
    pub(super) step: SlotStep,
    pub(super) letter_flag: u32,
}

impl LaneLink {
    /// No node has a child for [`NO_LETTER`], so this link is never followed.
    const NOWHERE: Self = Self::to(0, NO_LETTER);

    /// A link to `slot`, whose letter has `code`.
    const fn to(slot: usize, code: u8) -> Self {
        Self { step: SlotStep::new(slot, code), letter_flag: child_flag(code) }
    }
}

pub(super) struct Layout {
    slots: Box<Slots>,
    /// The link to the first letter of each cell. Entries past the last cell lead nowhere. There
    /// are 256 so that indexing by a `u8` needs no bounds check.
    link_to_cell: [LaneLink; 256],
    /// Each cell's neighbours. A direction with none holds the number just past the last cell.
    neighbours: Vec<[u8; LANES]>,
    columns: usize,
    movement: Movement,
}

impl Layout {
    /// A layout with no board yet.
    pub(super) fn new(movement: Movement) -> Self {
        Self {
            slots: Box::new([Slot::BLANK; MAX_SLOTS]),
            link_to_cell: [LaneLink::NOWHERE; 256],
            neighbours: Vec::new(),
            columns: 0,
            movement,
        }
    }

    pub(super) fn slots(&self) -> &Slots {
        &self.slots
    }

    pub(super) fn cell_count(&self) -> usize {
        self.neighbours.len()
    }

    /// The link to the first letter of each cell, which is where a word can start.
    pub(super) fn links_to_cells(&self) -> &[LaneLink] {
        &self.link_to_cell[..self.cell_count()]
    }

    /// Lays out `board`. Returns `None` if it needs too many slots, or has a letter with no code.
    pub(super) fn set_board(&mut self, board: &Board, trie: &DenseTrie) -> Option<()> {
        if board.cell_count() > MAX_SLOTS {
            return None;
        }
        if board.cell_count() != self.cell_count() || board.columns() != self.columns {
            self.set_shape(board);
        }
        self.link_letters_within_tiles(board, trie)?;
        self.link_cells_to_neighbours();
        Some(())
    }

    /// Fills in what depends only on the board's size, which seldom changes from board to board.
    fn set_shape(&mut self, board: &Board) {
        self.slots.fill(Slot::BLANK);
        self.link_to_cell.fill(LaneLink::NOWHERE);
        self.neighbours.clear();
        self.columns = board.columns();

        let table = neighbour_table(board.rows(), board.columns(), self.movement);
        for (cell, neighbours) in table.into_iter().enumerate() {
            for (half, bits) in self.slots[cell].path_bits.iter_mut().enumerate() {
                bits.neighbours = Lanes(neighbours.map(|other| path_bit(other as usize, half)));
                if !self.movement.reuse {
                    bits.own = Lanes([path_bit(cell, half); LANES]);
                }
            }
            self.neighbours.push(neighbours.map(|other| other as u8));
        }
    }

    /// Fills in `link_to_cell`, and the extra slots of long tiles.
    fn link_letters_within_tiles(&mut self, board: &Board, trie: &DenseTrie) -> Option<()> {
        let mut next_extra_slot = board.cell_count();
        for (cell, tile) in board.tiles().enumerate() {
            let Some((&last_letter, earlier_letters)) = tile.split_last() else {
                self.link_to_cell[cell] = LaneLink::NOWHERE;
                continue;
            };
            // Work backwards, giving each letter a slot that leads to the letter after it.
            let mut link = LaneLink::to(cell, trie.code(last_letter)?);
            for &letter in earlier_letters.iter().rev() {
                let slot = self.slots.get_mut(next_extra_slot)?;
                slot.steps[0] = link.step;
                slot.letter_flags.0[0] = link.letter_flag;
                link = LaneLink::to(next_extra_slot, trie.code(letter)?);
                next_extra_slot += 1;
            }
            self.link_to_cell[cell] = link;
        }
        Some(())
    }

    fn link_cells_to_neighbours(&mut self) {
        for (slot, neighbours) in self.slots.iter_mut().zip(&self.neighbours) {
            let link_to = |cell: u8| self.link_to_cell[usize::from(cell)];
            slot.steps = neighbours.map(|cell| link_to(cell).step);
            slot.letter_flags = Lanes(neighbours.map(|cell| link_to(cell).letter_flag));
        }
    }
}

/// The bit of `cell` in one half of a path, or zero if the cell is not in that half.
fn path_bit(cell: usize, half: usize) -> u32 {
    if cell / CELLS_PER_HALF == half { 1 << (cell % CELLS_PER_HALF) } else { 0 }
}
