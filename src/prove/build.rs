//! Sorting a class's terms into a tree.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::Halt;
use super::key::{Format, SCRAMBLE, WORTH_BITS, slot};
use super::store::Store;
use super::tree::{Bound, Node, Tree};

/// The table of chains fits in the second-level cache.
const CHAIN_BITS: u32 = 14;

#[derive(Default)]
pub(super) struct Builder {
    /// One bucket's terms.
    tails: Vec<u64>,
    /// The children of the nodes that are being built, outermost first.
    open: Vec<Node>,
    /// Recent subtrees of one term. Most terms end in one, and few of them differ.
    chains: Vec<(u64, Node)>,
    /// For each bit of a tail, the level and the shift of its digit.
    digits: Vec<(u8, u8)>,
}

impl Builder {
    /// Makes `tree` that of the terms in `store`, and returns its root.
    pub(super) fn build(
        &mut self,
        (format, store): (&Format, &Store),
        tree: &mut Tree,
        stop: &AtomicBool,
    ) -> Result<Node, Halt> {
        self.open.clear();
        self.chains.clear();
        self.chains.resize(1 << CHAIN_BITS, (0, Node::default()));
        self.digits.clear();
        self.digits.resize(64, (0, WORTH_BITS as u8));
        for (number, level) in format.levels[..format.tail_levels].iter().enumerate() {
            self.digits[level.shift as usize..].fill((number as u8, level.shift as u8));
        }
        tree.clear();
        self.open_head((format, store), tree, stop, format.levels.len(), 0)?;
        tree.add(&self.open)
    }

    /// Lists the children for the terms that agree with `head` on all but the lowest `levels`.
    fn open_head(
        &mut self,
        (format, store): (&Format, &Store),
        tree: &mut Tree,
        stop: &AtomicBool,
        levels: usize,
        head: usize,
    ) -> Result<(), Halt> {
        if levels == format.tail_levels {
            if stop.load(Relaxed) {
                return Err(Halt::Stopped);
            }
            let mut tails = std::mem::take(&mut self.tails);
            tails.clear();
            store.read(head, &mut tails);
            tails.sort_unstable();
            let outcome =
                if tails.is_empty() { Ok(0) } else { self.open_tails(tree, &tails, u64::MAX) };
            self.tails = tails;
            return outcome.map(drop);
        }
        let (number, level) = (levels - 1, format.levels[levels - 1]);
        self.open_head((format, store), tree, stop, number, head)?;
        for digit in 1..=level.span.len() {
            let start = self.open.len();
            self.open_head(
                (format, store),
                tree,
                stop,
                number,
                head | digit << (level.shift - 64),
            )?;
            if self.open.len() > start {
                self.close(tree, start, slot(number, digit))?;
            }
        }
        Ok(())
    }

    /// Lists the children for the first run of `tails` that differ only within `mask`, and says how long it is.
    fn open_tails(&mut self, tree: &mut Tree, tails: &[u64], mask: u64) -> Result<usize, Halt> {
        let prefix = tails[0] & !mask;
        let (mut done, mut points) = (0, 0 as Bound);
        while let Some(&tail) = tails.get(done)
            && (tail ^ prefix) >> WORTH_BITS == 0
        {
            points = points.saturating_add(Bound::from(tail as u8));
            done += 1;
        }
        if done > 0 {
            self.open.push(Node::leaf(points));
        }
        while let Some(&tail) = tails.get(done)
            && tail ^ prefix <= mask
        {
            let (slot, lower) = self.first_digit(tail ^ prefix);
            if tails.get(done + 1).is_some_and(|next| next ^ tail <= lower) {
                let start = self.open.len();
                done += self.open_tails(tree, &tails[done..], lower)?;
                self.close(tree, start, slot)?;
            } else {
                let chain = self.chain(tree, tail & lower)?;
                self.open.push(chain.in_slot(slot));
                done += 1;
            }
        }
        Ok(done)
    }

    /// The subtree of just one term.
    #[inline]
    fn chain(&mut self, tree: &mut Tree, tail: u64) -> Result<Node, Halt> {
        let place = (tail.wrapping_mul(SCRAMBLE) >> (64 - CHAIN_BITS)) as usize;
        if self.chains[place].0 != tail {
            self.chains[place] = (tail, self.new_chain(tree, tail)?);
        }
        Ok(self.chains[place].1)
    }

    #[inline(never)]
    fn new_chain(&mut self, tree: &mut Tree, tail: u64) -> Result<Node, Halt> {
        if tail >> WORTH_BITS == 0 {
            return Ok(Node::leaf(tail as Bound));
        }
        let (slot, lower) = self.first_digit(tail);
        let child = self.chain(tree, tail & lower)?;
        tree.add(&[child.in_slot(slot)])
    }

    /// The slot of a tail's highest digit, and the bits below it.
    fn first_digit(&self, tail: u64) -> (usize, u64) {
        let (level, shift) = self.digits[(tail | 1).ilog2() as usize];
        (slot(level.into(), (tail >> shift) as usize), (1 << shift) - 1)
    }

    /// Puts a node in the place of its children, which are listed from `start`.
    #[inline]
    fn close(&mut self, tree: &mut Tree, start: usize, slot: usize) -> Result<(), Halt> {
        self.open[start] = tree.add(&self.open[start..])?.in_slot(slot);
        self.open.truncate(start + 1);
        Ok(())
    }
}
