//! Some letters, in no order, packed into one number.
//!
//! Each letter code has four bits, or one hexadecimal digit, which counts that letter. The digit of
//! the spare code counts all the letters. With the codes a = 0, t = 1, s = 2 and c = 3:
//!
//! ```text
//! digit      30 (size)   ...   3 (c)   2 (s)   1 (t)   0 (a)
//! cat, act   3           ...   1       0       1       1
//! tact       4           ...   1       0       2       1
//! ```
//!
//! So adding a letter is one addition, and anagrams have equal keys.

use crate::index::codes::SPARE_CODE;

const DIGIT_BITS: u8 = 4;
const DIGIT_MASK: u128 = (1 << DIGIT_BITS) - 1;
const SIZE_SHIFT: u8 = DIGIT_BITS * SPARE_CODE;

/// 2¹²⁸ divided by the golden ratio, and made odd. Multiplying by it mixes every digit of a key
/// into the top bits of the product.
const HASH_MULTIPLIER: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;

/// It is aligned to 4 bytes and not 16, so that a table's entry takes 20 bytes and not 32.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(C, packed(4))]
pub(super) struct LetterKey(u128);

impl LetterKey {
    pub(super) const EMPTY: Self = Self(0);

    /// This key with one more letter. A key has room for 15.
    #[inline]
    pub(super) fn with(self, code: u8) -> Self {
        let one_letter = (1 << (DIGIT_BITS * code)) | (1 << SIZE_SHIFT);
        Self(self.0 + one_letter)
    }

    #[inline]
    pub(super) fn contains(self, code: u8) -> bool {
        (self.0 >> (DIGIT_BITS * code)) & DIGIT_MASK != 0
    }

    /// How many letters it has, counting repeats.
    #[inline]
    pub(super) fn size(self) -> usize {
        (self.0 >> SIZE_SHIFT) as usize
    }

    #[inline]
    pub(super) fn hash(self) -> u32 {
        let product = self.0.wrapping_mul(HASH_MULTIPLIER);
        (product >> (u128::BITS - u32::BITS)) as u32
    }
}
