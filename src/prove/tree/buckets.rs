//! The terms of a class, grouped by the head of their [key](super::key).
//!
//! Grouping them is the first pass of a radix sort. Each bucket can then be sorted on its own, in
//! the cache.
//!
//! The sizes of the buckets are not known in advance, and differ from class to class. So all
//! buckets take blocks from one array, which is reused for the next class. Each block links back to
//! the previous block of its bucket. With blocks of 4 instead of 128, and two buckets A and B:
//!
//! ```text
//! index           0 1 2 3   4 5 6 7   8 9 10 11
//! tails           A A A A   B B . .   A . .  .       A ends at 9, and B at 6
//! previous_ends   0         0         4
//! ```

use super::key::HEAD_BITS;
use crate::prove::limits::{Halt, grow};

const BLOCK_LEN: usize = 128;
const BUCKET_COUNT: usize = 1 << HEAD_BITS;

pub(crate) struct TermBuckets {
    tails: Vec<u64>,
    /// For each block in use, where the previous block of its bucket ends, or 0 if there is none.
    previous_ends: Vec<u32>,
    /// For each bucket, the index just past its last term, or 0 if it is empty.
    ends: Box<[u32; BUCKET_COUNT]>,
    max_terms: usize,
}

impl TermBuckets {
    pub(super) fn new(max_terms: usize) -> Self {
        let ends = Box::new([0; BUCKET_COUNT]);
        Self { tails: Vec::new(), previous_ends: Vec::new(), ends, max_terms }
    }

    pub(super) fn clear(&mut self) {
        self.previous_ends.clear();
        self.ends.fill(0);
    }

    #[inline]
    pub(super) fn push(&mut self, head: usize, tail: u64) -> Result<(), Halt> {
        let mut end = self.ends[head] as usize;
        // This is true both of an empty bucket and of one whose last block is full.
        if end.is_multiple_of(BLOCK_LEN) {
            end = self.add_block(end)?;
        }
        self.tails[end] = tail;
        self.ends[head] = end as u32 + 1;
        Ok(())
    }

    /// Replaces the contents of `tails` with the terms of one bucket, in no particular order.
    pub(super) fn read(&self, head: usize, tails: &mut Vec<u64>) {
        tails.clear();
        let mut end = self.ends[head] as usize;
        while end > 0 {
            let block = (end - 1) / BLOCK_LEN;
            tails.extend_from_slice(&self.tails[block * BLOCK_LEN..end]);
            end = self.previous_ends[block] as usize;
        }
    }

    /// Takes a new block for the bucket that ends at `previous_end`, and returns where it starts.
    #[cold]
    fn add_block(&mut self, previous_end: usize) -> Result<usize, Halt> {
        let start = self.previous_ends.len() * BLOCK_LEN;
        grow(&mut self.tails, start + BLOCK_LEN, self.max_terms)?;
        self.previous_ends.push(previous_end as u32);
        Ok(start)
    }
}
