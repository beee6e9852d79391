//! Sorting a puzzle's words and dropping repeats, without comparing any text.
//!
//! A word's rank is its position in byte order. So it is enough to set one bit for each rank, and
//! then read the bits back from the lowest. A puzzle has few of the dictionary's words, so most
//! 64-bit blocks stay empty. A second, smaller set of bits says which blocks to visit.
//!
//! ```text
//! ranks given   130, 5, 3, 5
//!
//! block         0 (ranks 0-63)   1 (64-127)   2 (128-191)
//! bits set      3 and 5          none         2
//! occupied      1                0            1
//!
//! read back     3, 5, 130
//! ```

use crate::text::WordBuffer;

/// The bits in a block.
const BITS: usize = u64::BITS as usize;

/// Working memory for [`sort`](Self::sort). Between calls, all its bits are clear.
#[derive(Clone, Default)]
pub(crate) struct RankSet {
    /// A bit for each rank.
    blocks: Vec<u64>,
    /// A bit for each block that is not empty.
    occupied: Vec<u64>,
    sorted: Vec<u32>,
}

impl RankSet {
    /// Returns `ranks` in ascending order, each once. They must all be below `word_count`.
    pub(crate) fn sort(
        &mut self,
        ranks: impl IntoIterator<Item = u32>,
        word_count: usize,
    ) -> &mut [u32] {
        self.blocks.resize(word_count.div_ceil(BITS), 0);
        self.occupied.resize(self.blocks.len().div_ceil(BITS), 0);
        for rank in ranks {
            let rank = rank as usize;
            let block = rank / BITS;
            self.blocks[block] |= 1 << (rank % BITS);
            self.occupied[block / BITS] |= 1 << (block % BITS);
        }

        self.sorted.clear();
        for (group, occupied) in self.occupied.iter_mut().enumerate() {
            while *occupied != 0 {
                let block = BITS * group + occupied.trailing_zeros() as usize;
                let bits = &mut self.blocks[block];
                self.sorted.push((BITS * block) as u32 + bits.trailing_zeros());
                // `x & (x - 1)` clears the lowest set bit of `x`.
                *bits &= *bits - 1;
                // Do the same to `occupied` if the block is now empty. This is arithmetic and not
                // an `if`, because the processor cannot predict how many words a block has.
                *occupied &= *occupied - u64::from(*bits == 0);
            }
        }
        &mut self.sorted
    }
}

/// A puzzle's words in byte order, as positions in a larger buffer of words.
pub(crate) struct FoundWords<'a> {
    pub(crate) texts: &'a WordBuffer,
    pub(crate) positions: &'a [u32],
}

impl<'a> FoundWords<'a> {
    pub(crate) fn into_texts(self) -> impl ExactSizeIterator<Item = &'a str> {
        self.positions.iter().map(|&position| self.texts.get(position as usize))
    }
}
