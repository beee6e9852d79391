//! Terms in buckets, which share one stock of memory that lasts from class to class.

use super::Halt;
use super::key::HEAD_BITS;
use super::memory::grow;

/// Terms in a block.
const BLOCK: usize = 128;

pub(super) struct Store {
    tails: Vec<u64>,
    /// For each block in use, where its bucket ended before it.
    earlier: Vec<u32>,
    /// Where each bucket ends in `tails`, or 0 if it is empty.
    ends: Box<[u32; 1 << HEAD_BITS]>,
    most_terms: usize,
}

impl Store {
    pub(super) fn new(most_terms: usize) -> Self {
        let ends = Box::new([0; 1 << HEAD_BITS]);
        Self { tails: Vec::new(), earlier: Vec::new(), ends, most_terms }
    }

    pub(super) fn clear(&mut self) {
        self.earlier.clear();
        self.ends.fill(0);
    }

    #[inline]
    pub(super) fn push(&mut self, head: usize, tail: u64) -> Result<(), Halt> {
        let mut end = self.ends[head] as usize;
        if end.is_multiple_of(BLOCK) {
            end = self.add_block(end)?;
        }
        self.tails[end] = tail;
        self.ends[head] = end as u32 + 1;
        Ok(())
    }

    /// Appends a bucket's terms to `tails`.
    pub(super) fn read(&self, head: usize, tails: &mut Vec<u64>) {
        let mut end = self.ends[head] as usize;
        while end > 0 {
            let block = (end - 1) / BLOCK;
            tails.extend_from_slice(&self.tails[block * BLOCK..end]);
            end = self.earlier[block] as usize;
        }
    }

    #[cold]
    fn add_block(&mut self, earlier: usize) -> Result<usize, Halt> {
        let start = self.earlier.len() * BLOCK;
        grow(&mut self.tails, start + BLOCK, self.most_terms)?;
        self.earlier.push(earlier as u32);
        Ok(start)
    }
}
