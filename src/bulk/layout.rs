//! A board laid out for the kernel.
//!
//! Each letter of each tile gets a *slot*, which lists the slots that can come
//! next. Inside a tile such as Qu that is just the tile's next letter. So holes,
//! wrapping and long tiles are all data, and the kernel knows none of them.
//!
//! Slot `n` is the last letter of cell `n`. Any earlier letters follow the cells.

use super::index::{Index, NO_LETTER};
use crate::board::{Board, neighbours};
use crate::rules::Movement;

/// The most letters, and the most cells, of a board that the kernel takes.
pub(crate) const SLOTS: usize = 64;

/// A state has its slot in the bits from here up, and its node in those below.
pub(super) const SLOT_SHIFT: u32 = 26;

/// A step onto a slot: its letter's code, and the top byte of a state there.
pub(super) type Step = [u8; 2];

const NO_STEP: Step = [NO_LETTER, 0];

/// A number for each of a slot's eight ways onward.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub(super) struct Lanes(pub(super) [u32; 8]);

/// A path is a set of cells in two 32-bit halves, the first cell in the sign bit.
#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Slot {
    /// The codes of `steps`: how far to shift a node's flags to ask for each letter.
    pub(super) codes: Lanes,
    /// How far to shift each half of a path to ask for each neighbour; 32 or more asks nothing.
    pub(super) path_shifts: [Lanes; 2],
    pub(super) steps: [Step; 8],
    /// What this slot adds to a path.
    pub(super) path_bit: [u32; 2],
}

impl Slot {
    /// A slot that leads nowhere and is no cell.
    const BLANK: Self = Self {
        codes: Lanes([NO_LETTER as u32; 8]),
        path_shifts: [Lanes([32; 8]); 2],
        steps: [NO_STEP; 8],
        path_bit: [0; 2],
    };
}

pub(super) struct Layout {
    pub(super) slots: Box<[Slot; SLOTS]>,
    /// The step onto each cell's first letter. Any byte can index it.
    onto_cell: [Step; 256],
    neighbours: Vec<[u8; 8]>,
    columns: usize,
    movement: Movement,
}

impl Layout {
    pub(super) fn new(movement: Movement) -> Self {
        let slots = Box::new([Slot::BLANK; SLOTS]);
        Self { slots, onto_cell: [NO_STEP; 256], neighbours: Vec::new(), columns: 0, movement }
    }

    pub(super) fn cell_count(&self) -> usize {
        self.neighbours.len()
    }

    pub(super) fn first_steps(&self) -> &[Step] {
        &self.onto_cell[..self.cell_count()]
    }

    /// Lays out `board`, unless it is too large or has a letter that the index lacks.
    pub(super) fn set(&mut self, board: &Board, index: &Index) -> Option<()> {
        let cells = Some(board.cell_count()).filter(|&cells| cells <= SLOTS)?;
        if (cells, board.columns()) != (self.cell_count(), self.columns) {
            self.reshape(board);
        }
        let step =
            |slot: usize, letter| Some([index.code(letter)?, (slot << (SLOT_SHIFT - 24)) as u8]);
        let mut used = cells;
        for (cell, tile) in board.tiles().enumerate() {
            let mut letters = tile.iter().rev();
            let mut onward = letters.next().map_or(Some(NO_STEP), |&last| step(cell, last))?;
            for &letter in letters {
                self.slots.get_mut(used)?.steps[0] = onward;
                onward = step(used, letter)?;
                used += 1;
            }
            self.onto_cell[cell] = onward;
        }
        for (slot, neighbours) in self.slots.iter_mut().zip(&self.neighbours) {
            slot.steps = neighbours.map(|cell| self.onto_cell[usize::from(cell)]);
        }
        for slot in &mut self.slots[..used] {
            slot.codes = Lanes(slot.steps.map(|step| u32::from(u16::from_le_bytes(step) & 0xff)));
        }
        Some(())
    }

    /// Fills in what depends only on the shape, which seldom changes from board to board.
    fn reshape(&mut self, board: &Board) {
        let table = neighbours(board.rows(), board.columns(), self.movement);
        self.slots.fill(Slot::BLANK);
        self.onto_cell.fill(NO_STEP);
        for (cell, (slot, around)) in self.slots.iter_mut().zip(&table).enumerate() {
            slot.path_shifts =
                [0, 32].map(|first| Lanes(around.map(|next| next.wrapping_sub(first))));
            slot.path_bit[cell / 32] = u32::from(!self.movement.reuse) << 31 >> (cell % 32);
        }
        self.neighbours = table.iter().map(|around| around.map(|cell| cell as u8)).collect();
        self.columns = board.columns();
    }
}
