//! A cache of the paths that have already failed for the word being traced.
//!
//! Whether a path can be finished depends on which cells it has used and where it ends, but not on
//! the order of the earlier cells. Among wildcards or repeated letters, most paths are just
//! rearrangements of others:
//!
//! ```text
//! a a      0 1      The paths 0, 1, 2 and 1, 0, 2 use the same cells and end on the same one.
//! a a      2 3      If the first could not be finished, there is no need to try the second.
//! ```
//!
//! A path is recorded as soon as it is tried. If it comes up again it must have failed, because
//! the search ends at its first success.
//!
//! The cache is a hash table of fixed size, in which a new path replaces whatever was in its slot.
//! Forgetting a path costs time, but cannot change the answer.

use crate::search::paths::grid::SearchGrid;

const SLOT_BITS: u32 = 13;
const SLOT_COUNT: usize = 1 << SLOT_BITS;

/// 2⁶⁴ divided by the golden ratio. Multiplying by it mixes a key into the top bits.
const HASH_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

/// The cells of a path, one bit each. On a board of more than 64 cells it is meaningless, and the
/// cache stays off.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct UsedCells(u64);

impl UsedCells {
    pub(super) const NONE: Self = Self(0);
    const MAX_CELLS: usize = 64;
    /// The bits that it takes to hold the number of a cell.
    const CELL_BITS: u32 = Self::MAX_CELLS.ilog2();

    #[inline]
    pub(super) fn with(self, cell: usize) -> Self {
        Self(self.0 | 1 << (cell % Self::MAX_CELLS))
    }
}

#[derive(Default)]
pub(super) struct DeadEnds {
    is_on: bool,
    slots: Vec<DeadEnd>,
    /// Counts the words from 1. It is part of each entry, so the slots never need clearing.
    word_number: u64,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct DeadEnd {
    earlier_cells: UsedCells,
    /// The word's number in the high bits, and the path's last cell in the low ones.
    word_and_last_cell: u64,
}

impl DeadEnds {
    /// Turns the cache on for a new word, if it can work on this board. It cannot if cells may be
    /// reused, because then the used cells do not say how much of the word has been spelled.
    pub(super) fn start_word(&mut self, grid: &SearchGrid) {
        self.is_on = !grid.allows_reuse() && grid.cell_count() <= UsedCells::MAX_CELLS;
        if self.is_on {
            self.slots.resize(SLOT_COUNT, DeadEnd::default());
            self.word_number += 1;
        }
    }

    pub(super) fn turn_off(&mut self) {
        self.is_on = false;
    }

    /// Returns whether this path is a known dead end, and records it for next time.
    #[inline]
    pub(super) fn check_and_record(&mut self, earlier_cells: UsedCells, last_cell: usize) -> bool {
        if !self.is_on {
            return false;
        }
        let word_and_last_cell = self.word_number << UsedCells::CELL_BITS | last_cell as u64;
        let entry = DeadEnd { earlier_cells, word_and_last_cell };
        let slot = &mut self.slots[slot_index(earlier_cells, last_cell)];
        let is_known = *slot == entry;
        *slot = entry;
        is_known
    }
}

#[inline]
fn slot_index(UsedCells(earlier_cells): UsedCells, last_cell: usize) -> usize {
    let key = earlier_cells.rotate_left(UsedCells::CELL_BITS) ^ last_cell as u64;
    (key.wrapping_mul(HASH_MULTIPLIER) >> (u64::BITS - SLOT_BITS)) as usize
}
