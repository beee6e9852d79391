//! A board laid out for the kernel.
//!
//! Each letter of each tile gets a *slot*, which lists the slots that can come
//! next. Inside a tile such as Qu that is just the tile's next letter. So holes,
//! wrapping and long tiles are all data, and the kernel knows none of them.
//!
//! Slot `n` is the last letter of cell `n`. Any earlier letters follow the cells.

use crate::board::{Board, neighbour_table};
use crate::index::{Index, NO_LETTER, child_flag};
use crate::rules::Movement;

/// The most letters, and the most cells, of a board that the kernel takes.
pub(crate) const SLOTS: usize = 64;

/// A state has its slot in the bits from here up, and its node in those below.
pub(super) const SLOT_SHIFT: u32 = 26;

/// A step onto a slot: its letter's code in the low byte, and above it the top byte of a state there.
pub(super) type Step = u16;

/// A step, and the flag that a node has if it allows it.
pub(super) type Way = (Step, u32);

const NO_WAY: Way = (NO_LETTER as Step, child_flag(NO_LETTER));

/// A number for each of a slot's eight ways onward.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub(super) struct Lanes(pub(super) [u32; 8]);

pub(super) type Slots = [Slot; SLOTS];

/// A slot's eight ways onward.
#[derive(Clone, Copy)]
#[repr(C, align(256))]
pub(super) struct Slot {
    pub(super) steps: [Step; 8],
    /// The flag that a node has if it allows each step.
    pub(super) letters: Lanes,
    /// A path is a set of cells, in two halves of 32 bits.
    pub(super) halves: [PathBits; 2],
}

#[derive(Clone, Copy)]
pub(super) struct PathBits {
    /// The bit of each neighbour.
    pub(super) neighbours: Lanes,
    /// What this slot adds to a path, in every lane.
    pub(super) own: Lanes,
}

impl Slot {
    /// A slot that leads nowhere and is no cell.
    const BLANK: Self = Self {
        steps: [NO_WAY.0; 8],
        letters: Lanes([NO_WAY.1; 8]),
        halves: [PathBits { neighbours: Lanes([0; 8]), own: Lanes([0; 8]) }; 2],
    };
}

pub(super) struct Layout {
    pub(super) slots: Box<Slots>,
    /// The way onto each cell's first letter. Any byte can index it.
    onto_cell: [Way; 256],
    neighbours: Vec<[u8; 8]>,
    columns: usize,
    movement: Movement,
}

impl Layout {
    pub(super) fn new(movement: Movement) -> Self {
        let slots = Box::new([Slot::BLANK; SLOTS]);
        Self { slots, onto_cell: [NO_WAY; 256], neighbours: Vec::new(), columns: 0, movement }
    }

    pub(super) fn cell_count(&self) -> usize {
        self.neighbours.len()
    }

    pub(super) fn ways_in(&self) -> &[Way] {
        &self.onto_cell[..self.cell_count()]
    }

    /// Lays out `board`, unless it is too large or has a letter that the index lacks.
    pub(super) fn set(&mut self, board: &Board, index: &Index) -> Option<()> {
        let cells = Some(board.cell_count()).filter(|&cells| cells <= SLOTS)?;
        if (cells, board.columns()) != (self.cell_count(), self.columns) {
            self.reshape(board);
        }
        let way = |slot: usize, letter| {
            let code = index.code(letter)?;
            Some(((slot << (SLOT_SHIFT - 16)) as Step | Step::from(code), child_flag(code)))
        };
        let mut used = cells;
        for (cell, tile) in board.tiles().enumerate() {
            let mut letters = tile.iter().rev();
            let mut onward = letters.next().map_or(Some(NO_WAY), |&last| way(cell, last))?;
            for &letter in letters {
                let slot = self.slots.get_mut(used)?;
                (slot.steps[0], slot.letters.0[0]) = onward;
                onward = way(used, letter)?;
                used += 1;
            }
            self.onto_cell[cell] = onward;
        }
        for (slot, neighbours) in self.slots.iter_mut().zip(&self.neighbours) {
            slot.steps = neighbours.map(|cell| self.onto_cell[usize::from(cell)].0);
            slot.letters = Lanes(neighbours.map(|cell| self.onto_cell[usize::from(cell)].1));
        }
        Some(())
    }

    /// Fills in what depends only on the shape, which seldom changes from board to board.
    fn reshape(&mut self, board: &Board) {
        let table = neighbour_table(board.rows(), board.columns(), self.movement);
        self.slots.fill(Slot::BLANK);
        self.onto_cell.fill(NO_WAY);
        for (cell, (slot, around)) in self.slots.iter_mut().zip(&table).enumerate() {
            slot.halves = [0, 32].map(|first| {
                let bit = |cell: u32| 1u32.unbounded_shl(cell.wrapping_sub(first));
                let own = if self.movement.reuse { 0 } else { bit(cell as u32) };
                PathBits { neighbours: Lanes(around.map(bit)), own: Lanes([own; 8]) }
            });
        }
        self.neighbours = table.iter().map(|around| around.map(|cell| cell as u8)).collect();
        self.columns = board.columns();
    }
}
