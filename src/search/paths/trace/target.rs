//! [`TraceTarget`]: the word to trace, and which cells fit it at each point.
//!
//! The tracer counts how many letters it has spelled, from whichever end it started. This module
//! turns that count into a place in the word, so that nothing else need care about the direction.
//! Tracing *quit* over the tiles Qu, I and T goes like this:
//!
//! ```text
//!            forwards               reversed
//! spelled    0     2    3    4      0    1    2     4
//! next tile  qu    i    t           t    i    qu
//! ```

use std::ops::Range;

use crate::search::letter_mask::LetterMask;
use crate::search::paths::grid::SearchGrid;

/// A cell that the path must use, and the letter of the word that it must supply.
#[derive(Clone, Copy)]
pub(in crate::search::paths) struct PinnedCell {
    pub(in crate::search::paths) cell: usize,
    pub(in crate::search::paths) letter_index: usize,
}

pub(super) struct TraceTarget<'a> {
    pub(super) grid: &'a SearchGrid,
    pub(super) word: &'a [char],
    pub(super) pin: Option<PinnedCell>,
    /// The word is traced from its last letter to its first.
    pub(super) is_reversed: bool,
}

impl TraceTarget<'_> {
    /// The letter to look for once `spelled` letters have cells.
    #[inline]
    pub(super) fn next_letter(&self, spelled: usize) -> LetterMask {
        let index = if self.is_reversed { self.word.len() - 1 - spelled } else { spelled };
        LetterMask::of(self.word[index])
    }

    /// How many letters are spelled if `cell` comes after `spelled` of them. `None` if the cell
    /// does not fit there.
    #[inline]
    pub(super) fn spelled_with(&self, spelled: usize, cell: usize) -> Option<usize> {
        let board = self.grid.board();
        let length = board.letters_of(cell).len();
        let letters_left = (self.word.len() - spelled).checked_sub(length)?;
        let start = if self.is_reversed { letters_left } else { spelled };
        board.matched_length(cell, &self.word[start..])?;
        if self.obeys_pin(cell, start..start + length) { Some(spelled + length) } else { None }
    }

    /// Whether the pin lets `cell` supply the letters at these indexes of the word.
    #[inline]
    fn obeys_pin(&self, cell: usize, letter_indexes: Range<usize>) -> bool {
        let Some(pin) = self.pin else { return true };
        if letter_indexes.contains(&pin.letter_index) {
            cell == pin.cell
        } else {
            // Unless cells can be used again, the pinned one must be saved for its own letter.
            cell != pin.cell || self.grid.allows_reuse()
        }
    }
}
