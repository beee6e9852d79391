//! A term as a number.
//!
//! Each open cell has a *digit*: 0 if the term does not use the cell, or else its tile's place
//! in the cell's range, from 1. The cell to be fixed first has the highest digit, so sorting
//! terms puts them in the order of the tree. The first few digits are the *head*, which picks a
//! bucket, and only the *tail* is stored there, with the word's worth in its lowest byte.
//!
//! Cells are numbered by *level*, from 0 for the last to be fixed.

use super::MOST_CELLS;
use super::alphabet::Span;
use super::class::Class;

/// Slots come in rows. The first has just the slot for points, and then each level has a row with
/// a lane for each digit.
pub(super) const LANES: usize = 32;
/// More than the number of any slot, and a power of two, so that indexing needs no check.
pub(super) const SLOTS: usize = ((MOST_CELLS + 1) * LANES).next_power_of_two();
pub(super) const HEAD_BITS: u32 = 14;
pub(super) const WORTH_BITS: u32 = u8::BITS;
/// The top bits of a key times this depend on all of its bits, so they serve as a hash.
pub(super) const SCRAMBLE: u64 = 0x9e37_79b9_7f4a_7c15;

pub(super) fn slot(level: usize, digit: usize) -> usize {
    (level + 1) * LANES + digit
}

#[derive(Clone, Copy)]
pub(super) struct Level {
    pub(super) cell: usize,
    pub(super) span: Span,
    /// Where its digit starts: in the tail if below 64, and else in the head.
    pub(super) shift: u32,
}

pub(super) struct Format {
    pub(super) levels: Vec<Level>,
    /// How many of the levels are in the tail.
    pub(super) tail_levels: usize,
}

impl Format {
    /// The format for fixing cells in `order`, unless their digits do not fit.
    pub(super) fn new(class: &Class, order: &[usize]) -> Option<Self> {
        let width = |&cell: &usize| class.0[cell].len().ilog2() + 1;
        let bits = |cells: &[usize]| cells.iter().map(width).sum::<u32>();
        let head = (0..=order.len()).rfind(|&cells| bits(&order[..cells]) <= HEAD_BITS)?;
        let is_narrow = order.iter().all(|&cell| class.0[cell].len() < LANES);
        if !is_narrow || WORTH_BITS + bits(&order[head..]) > u64::BITS {
            return None;
        }
        let level = |(place, &cell): (usize, &usize)| {
            let (floor, end) = if place < head { (64, head) } else { (WORTH_BITS, order.len()) };
            Level { cell, span: class.0[cell], shift: floor + bits(&order[place + 1..end]) }
        };
        let levels = order.iter().enumerate().rev().map(level).collect();
        Some(Self { levels, tail_levels: order.len() - head })
    }
}
