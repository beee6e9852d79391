//! The kernel's queue, and how a state is packed into it.
//!
//! A state's [slot](super::layout) and trie node share one `u32`:
//!
//! ```text
//! bits   31 to 26   25 to 0
//!        slot       index of the node
//! ```
//!
//! The rest of a state is at the same index in other arrays, the [`Columns`]. With an array for
//! each field, a vector kernel can write that field of many states in one store.
//!
//! States are never removed from the front. They stay until the end of the search, so that the words
//! can be picked out of them.

use crate::index::{DenseNode, NO_LETTER, child_flag};

/// How many states fit in the queue. A board that needs more goes to the ordinary solver.
pub(super) const MAX_STATES: usize = 1 << 18;

/// The padding lets a kernel read and write a little past the last state. It also keeps the columns
/// from being a power of two apart, which would make them compete for the same cache sets.
const COLUMN_LENGTH: usize = MAX_STATES + 200;

const COLUMN_COUNT: usize = 4;

/// The lowest bit of a state's slot.
pub(super) const SLOT_SHIFT: u32 = 26;

pub(super) const NODE_MASK: u32 = (1 << SLOT_SHIFT) - 1;

type Column = [u32; COLUMN_LENGTH];

pub(super) struct Queue {
    /// The columns, end to end. In one allocation, they can all be reached from one register.
    memory: Box<[u32; COLUMN_COUNT * COLUMN_LENGTH]>,
    pub(super) len: usize,
}

/// The whole of each column, including the part beyond the queue's `len`.
pub(super) struct Columns<'a> {
    /// Each state's slot and node.
    pub(super) states: &'a mut Column,
    /// A bit for each cell that the state used before its current one. The first column has cells
    /// 0 to 31, and the second has the rest.
    pub(super) paths: [&'a mut Column; 2],
    /// The flags of each state's node. They are copied here when the state is expanded, so that
    /// picking out the words does not have to read the trie again. The AVX-512 kernel needs no copy,
    /// and collects its words here.
    pub(super) flags: &'a mut Column,
}

impl Queue {
    pub(super) fn new() -> Self {
        // `Box::new` could build the array on the stack, which is too small for it.
        let zeros = vec![0; COLUMN_COUNT * COLUMN_LENGTH];
        Self { memory: zeros.try_into().expect("the lengths are equal"), len: 0 }
    }

    #[inline]
    pub(super) fn columns(&mut self) -> Columns<'_> {
        let ([states, low_cells, high_cells, flags], _) = self.memory.as_chunks_mut() else {
            unreachable!("there are four columns");
        };
        Columns { states, paths: [low_cells, high_cells], flags }
    }
}

pub(super) fn node_of(state: u32) -> usize {
    (state & NODE_MASK) as usize
}

pub(super) fn slot_of(state: u32) -> usize {
    (state >> SLOT_SHIFT) as usize
}

/// A move to a slot, in two bytes. Spread out to four and added to a node's base, it is the state
/// that the move leads to:
///
/// ```text
/// byte      3           2   1   0
/// step      slot << 2   0   0   code
/// + base    0           ─── base ───
/// = state   slot << 2   base + code
/// ```
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct SlotStep(u16);

impl SlotStep {
    /// No node has a child for [`NO_LETTER`], so this move is never made.
    pub(super) const NOWHERE: Self = Self::new(0, NO_LETTER);

    /// A move to `slot`, whose letter has `code`.
    pub(super) const fn new(slot: usize, code: u8) -> Self {
        // The slot goes at the top of these 16 bits, as it is at the top of a state's 32.
        let slot_bits = (slot as u16) << (SLOT_SHIFT - u16::BITS);
        Self(slot_bits | code as u16)
    }

    /// The code is the low byte, and the slot is in the high one.
    pub(super) const fn to_bits(self) -> u16 {
        self.0
    }

    /// The flag that a trie node needs for this move.
    pub(super) const fn letter_flag(self) -> u32 {
        let [code, _] = self.0.to_le_bytes();
        child_flag(code)
    }

    /// The state that this move leads to. It is meaningless unless `node` has the child.
    pub(super) fn state_after(self, node: DenseNode) -> u32 {
        let [code, slot_bits] = self.0.to_le_bytes();
        node.base + u32::from_le_bytes([code, 0, 0, slot_bits])
    }
}
