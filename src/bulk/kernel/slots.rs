//! A [`Layout`] with each slot's links looked up in advance, for the kernels whose lanes have 32
//! bits. Everything that they test about a neighbour is then in the slot, in that neighbour's
//! lane.

use std::ops::Deref;

use super::layout::{LANES, Layout, MAX_SLOTS};
use super::queue::SlotStep;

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
        steps: [SlotStep::NOWHERE; LANES],
        letter_flags: Lanes([SlotStep::NOWHERE.letter_flag(); LANES]),
        path_bits: [PathBits { neighbours: Lanes([0; LANES]), own: Lanes([0; LANES]) }; 2],
    };
}

/// The slots, in memory that is reused from board to board.
pub(super) struct SlotTable {
    slots: Box<Slots>,
    /// The cells and columns of the board, on which the path bits depend.
    shape: (usize, usize),
}

impl SlotTable {
    pub(super) fn new() -> Self {
        Self { slots: Box::new([Slot::BLANK; MAX_SLOTS]), shape: (0, 0) }
    }

    /// This is inlined so that it is compiled with its caller's vector instructions.
    #[inline(always)]
    pub(super) fn fill(&mut self, layout: &Layout) -> &Slots {
        let shape = (layout.cell_count, layout.columns);
        if shape != self.shape {
            self.shape = shape;
            self.set_path_bits(layout);
        }
        for (number, slot) in self.slots[..layout.slot_count].iter_mut().enumerate() {
            slot.steps = layout.steps_from(number);
            slot.letter_flags = Lanes(slot.steps.map(SlotStep::letter_flag));
        }
        &self.slots
    }

    fn set_path_bits(&mut self, layout: &Layout) {
        self.slots.fill(Slot::BLANK);
        for cell in 0..layout.cell_count {
            let links = layout.links[cell];
            for (half, bits) in self.slots[cell].path_bits.iter_mut().enumerate() {
                bits.neighbours = Lanes(links.map(|link| path_bit(usize::from(link), half)));
                if !layout.movement.reuse {
                    bits.own = Lanes([path_bit(cell, half); LANES]);
                }
            }
        }
    }
}

/// The bit of `cell` in one half of a path, or zero if the cell is not in that half.
fn path_bit(cell: usize, half: usize) -> u32 {
    if cell / CELLS_PER_HALF == half { 1 << (cell % CELLS_PER_HALF) } else { 0 }
}
