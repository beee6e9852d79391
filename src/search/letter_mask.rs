//! [`LetterMask`]: a set of letters in 64 bits, so that comparing two sets takes one instruction.
//!
//! A letter's bit is its code point modulo 64. The letters `a` to `z` all get different bits, but
//! other letters can share one: `i` and `é` are both bit 41. So a mask can wrongly say that it has
//! a letter, though never that it lacks one. The searches use masks to rule letters out, and
//! compare the real letters afterwards.

use crate::letters::WILDCARD;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LetterMask(u64);

impl LetterMask {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self(u64::MAX);

    /// The number of `letter`'s bit.
    #[inline]
    pub(crate) fn bit_of(letter: char) -> u32 {
        u32::from(letter) % u64::BITS
    }

    /// Just this letter.
    #[inline]
    pub(crate) fn of(letter: char) -> Self {
        Self(1 << Self::bit_of(letter))
    }

    /// Every letter that these letters of a board can stand for. With a wildcard, that is all.
    pub(crate) fn of_board_letters(letters: &[char]) -> Self {
        let mut mask = Self::NONE;
        for &letter in letters {
            if letter == WILDCARD {
                return Self::ALL;
            }
            mask.insert(letter);
        }
        mask
    }

    #[inline]
    pub(crate) fn insert(&mut self, letter: char) {
        self.0 |= Self::of(letter).0;
    }

    #[inline]
    pub(crate) fn may_contain(self, letter: char) -> bool {
        self.overlaps(Self::of(letter))
    }

    #[inline]
    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// How many of the bits below `letter`'s are set.
    #[inline]
    pub(crate) fn count_below(self, letter: char) -> usize {
        let lower_bits = Self::of(letter).0 - 1;
        (self.0 & lower_bits).count_ones() as usize
    }
}
