//! A term packed into a number, its *key*. Sorted keys are in the order of the tree.
//!
//! The key has a *digit* for each open cell. It is 0 if the term does not use the cell. Otherwise
//! it is the tile's position in the cell's range, counting from 1. In the class `[ch][oa]te`, the
//! digits of *cat* are 1 2, those of *hot* are 2 1, and those of *ate* are 0 2.
//!
//! The cell that is forced first has the highest *level*, and the most significant digit. Each
//! digit has just the bits that its cell needs. With five open cells, a key might be:
//!
//! ```text
//!  head: up to 14 bits      tail: 64 bits
//! ┌─────────┬─────────┐    ┌────────┬─────────┬─────────┬─────────┬────────────────┐
//! │ level 4 │ level 3 │    │ unused │ level 2 │ level 1 │ level 0 │ points: 8 bits │
//! └─────────┴─────────┘    └────────┴─────────┴─────────┴─────────┴────────────────┘
//! ```
//!
//! The *head* picks one of the [buckets](super::buckets), so only the *tail* has to be stored.

use crate::prove::classes::{BoardClass, MAX_TILES_PER_CELL};
use crate::prove::problem::TileRange;

pub(super) const HEAD_BITS: u32 = 14;
pub(super) const TAIL_BITS: u32 = u64::BITS;
pub(super) const POINTS_BITS: u32 = u8::BITS;

/// An open cell, and the position of its digit.
#[derive(Clone, Copy)]
pub(crate) struct Level {
    pub(crate) cell: usize,
    pub(crate) range: TileRange,
    /// The lowest bit of the digit in the whole key. The head begins at bit [`TAIL_BITS`].
    pub(super) shift: u32,
}

/// Where each digit is in the keys of one class.
pub(crate) struct KeyLayout {
    /// From level 0, which is the cell that is forced last.
    pub(crate) levels: Vec<Level>,
    /// How many of the levels are in the tail.
    pub(super) tail_levels: usize,
}

impl KeyLayout {
    /// The layout for forcing the open cells in `order`, or `None` if their digits do not fit.
    pub(crate) fn new(class: &BoardClass, order: &[usize]) -> Option<Self> {
        if order.iter().any(|&cell| class[cell].len() > MAX_TILES_PER_CELL) {
            return None;
        }
        // The head takes as many of the first cells as it has room for.
        let head_len =
            (0..=order.len()).rfind(|&len| bits_for(class, &order[..len]) <= HEAD_BITS)?;
        let (head_cells, tail_cells) = order.split_at(head_len);
        if POINTS_BITS + bits_for(class, tail_cells) > TAIL_BITS {
            return None;
        }

        let mut layout = Self { levels: Vec::new(), tail_levels: tail_cells.len() };
        layout.push_levels(class, tail_cells, POINTS_BITS);
        layout.push_levels(class, head_cells, TAIL_BITS);
        Some(layout)
    }

    /// Adds a level for each of `cells`, the last one first, with digits from bit `shift` upwards.
    fn push_levels(&mut self, class: &BoardClass, cells: &[usize], mut shift: u32) {
        for &cell in cells.iter().rev() {
            self.levels.push(Level { cell, range: class[cell], shift });
            shift += digit_bits(class[cell]);
        }
    }
}

fn bits_for(class: &BoardClass, cells: &[usize]) -> u32 {
    cells.iter().map(|&cell| digit_bits(class[cell])).sum()
}

/// The bits for a digit from 0 to the number of tiles, inclusive.
fn digit_bits(range: TileRange) -> u32 {
    range.len().ilog2() + 1
}

/// Hashes a key to a number of `bits` bits, by Fibonacci hashing.
#[inline]
pub(super) fn hash(key: u64, bits: u32) -> usize {
    /// Two to the power of 64, divided by the golden ratio.
    const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

    (key.wrapping_mul(MULTIPLIER) >> (u64::BITS - bits)) as usize
}
