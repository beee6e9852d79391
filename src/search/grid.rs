//! A board made ready for searching.

use std::num::NonZeroU32;
use std::sync::Arc;

use crate::board::{Board, Neighbours, neighbour_table};
use crate::letters::WILDCARD;
use crate::puzzle::Puzzle;

/// Letters as bits. It is exact within one alphabet, and elsewhere a filter that never misses.
pub(super) type LetterSet = u64;

#[inline]
pub(super) fn letter_bit(letter: char) -> LetterSet {
    1 << (u32::from(letter) % LetterSet::BITS)
}

/// The letters that a tile's `letter` can stand for.
pub(super) fn letters_matching(letter: char) -> LetterSet {
    if letter == WILDCARD { LetterSet::MAX } else { letter_bit(letter) }
}

/// Which of `cells` pass `test`, as bits. Branching on each would mispredict.
#[inline]
pub(super) fn passing(cells: &Neighbours, test: impl Fn(usize) -> bool) -> Places<'_> {
    let bits =
        cells.iter().rev().fold(0u32, |bits, &cell| bits << 1 | u32::from(test(cell as usize)));
    Places { cells, bits }
}

pub(super) struct Places<'a> {
    cells: &'a Neighbours,
    bits: u32,
}

impl Places<'_> {
    /// The same cells, with those that pass `test` first.
    #[inline]
    pub(super) fn preferring(self, test: impl Fn(usize) -> bool) -> Self {
        let later = self.bits & !passing(self.cells, test).bits;
        Self { bits: (self.bits ^ later) | later << 8, ..self }
    }
}

impl Iterator for Places<'_> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let cell = self.cells[NonZeroU32::new(self.bits)?.trailing_zeros() as usize % 8];
        self.bits &= self.bits - 1;
        Some(cell as usize)
    }
}

pub(super) struct Grid {
    pub(super) puzzle: Arc<Puzzle>,
    pub(super) neighbours: Vec<Neighbours>,
    pub(super) reuse: bool,
}

impl Grid {
    pub(super) fn new(puzzle: &Arc<Puzzle>) -> Self {
        let (board, movement) = (&puzzle.board, puzzle.movement());
        let neighbours = neighbour_table(board.rows(), board.columns(), movement);
        Self { puzzle: Arc::clone(puzzle), neighbours, reuse: movement.reuse }
    }

    #[inline]
    pub(super) fn board(&self) -> &Board {
        &self.puzzle.board
    }

    pub(super) fn cell_count(&self) -> usize {
        self.neighbours.len()
    }
}
