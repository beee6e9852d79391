//! The tree of bounds.
//!
//! A node stands for some terms that agree on their first few cells. It has a child for each
//! cell and tile that one of them uses next, and one in slot 0 for the terms that end here.
//! A cell shows one tile, so the node's bound is the sum over cells of the best child there.

use std::hint::{black_box, select_unpredictable};

use super::Halt;
use super::key::{LANES, SLOTS, slot};
use super::memory::grow;

/// A bound in the lexicon's units. Sums stop at the largest, which means "that or more".
pub(super) type Bound = u16;

/// Children are copied this many at a time, however few there are. Most nodes then take one
/// copy, and the loop is predictable.
pub(super) const CHUNK: usize = 8;

/// From the lowest bits: the bound, the slot in its parent, how many children it has, and where.
#[derive(Clone, Copy, Default)]
pub(super) struct Node(u64);

impl Node {
    const SLOT_SHIFT: u32 = Bound::BITS;
    const LEN_SHIFT: u32 = Self::SLOT_SHIFT + SLOTS.ilog2();
    const FIRST_SHIFT: u32 = Self::LEN_SHIFT + SLOTS.ilog2();

    /// A node whose terms all end there.
    pub(super) fn leaf(points: Bound) -> Self {
        Self::new(points, points.into(), 0)
    }

    pub(super) fn new(bound: Bound, first: usize, len: usize) -> Self {
        let (first, len) = (first as u64, len as u64);
        Self(u64::from(bound) | len << Self::LEN_SHIFT | first << Self::FIRST_SHIFT)
    }

    pub(super) fn bound(self) -> Bound {
        self.0 as Bound
    }

    pub(super) fn slot(self) -> usize {
        (self.0 >> Self::SLOT_SHIFT) as usize % SLOTS
    }

    pub(super) fn in_slot(self, slot: usize) -> Self {
        let mask = (SLOTS as u64 - 1) << Self::SLOT_SHIFT;
        Self(self.0 & !mask | (slot as u64) << Self::SLOT_SHIFT)
    }

    pub(super) fn first(self) -> usize {
        (self.0 >> Self::FIRST_SHIFT) as usize
    }

    pub(super) fn len(self) -> usize {
        (self.0 >> Self::LEN_SHIFT) as usize % SLOTS
    }

    pub(super) fn is_leaf(self) -> bool {
        self.len() == 0
    }

    /// How many children it has, counting the one that stands for a leaf's points.
    pub(super) fn width(self) -> usize {
        self.len().max(1)
    }

    /// The node less its first chunk of children. Meaningless unless it has more.
    pub(super) fn after_chunk(self) -> Self {
        let one_child = (1 << Self::FIRST_SHIFT) - (1 << Self::LEN_SHIFT);
        Self(self.0.wrapping_add(CHUNK as u64 * one_child))
    }
}

/// The first nodes are a leaf for each bound. A leaf points at its like, so it can be
/// opened as any other node is.
const LEAVES: usize = Bound::MAX as usize + 1;

pub(super) struct Tree {
    /// Each node's children lie together. A chunk may be read from any of them.
    pub(super) nodes: Vec<Node>,
    /// How many are in use. Lowering it frees the newest.
    pub(super) len: usize,
    most_nodes: usize,
}

impl Tree {
    pub(super) fn new(most_nodes: usize) -> Self {
        let most_nodes = LEAVES + most_nodes;
        assert!(most_nodes <= 1 << (u64::BITS - Node::FIRST_SHIFT));
        let mut nodes: Vec<_> = (0..=Bound::MAX).map(Node::leaf).collect();
        nodes.extend([Node::default(); CHUNK]);
        Self { nodes, len: LEAVES, most_nodes }
    }

    pub(super) fn clear(&mut self) {
        self.len = LEAVES;
    }

    pub(super) fn children(&self, node: Node) -> &[Node] {
        &self.nodes[node.first()..][..node.width()]
    }

    /// Touches a node's first chunk of children. In a loop of its own, the waits for memory overlap.
    #[inline]
    pub(super) fn prefetch(&self, node: Node) {
        black_box(
            [0, CHUNK - 1]
                .map(|place| self.nodes.get(node.first() + place).map_or(0, |child| child.slot())),
        );
    }

    /// Makes a node of `children`, which must be in order of slot.
    #[inline]
    pub(super) fn add(&mut self, children: &[Node]) -> Result<Node, Halt> {
        if children.last().is_none_or(|last| last.slot() == 0) {
            return Ok(Node::leaf(children.first().map_or(0, |own| own.bound())));
        }
        let first = self.claim(children.len())?;
        let (mut settled, mut total, mut row) = (0, 0, 0);
        for (place, &child) in self.nodes[first..].iter_mut().zip(children) {
            *place = child;
            settled = select_unpredictable(child.slot() / LANES == row, settled, total);
            (total, row) = (total.max(settled + u32::from(child.bound())), child.slot() / LANES);
        }
        Ok(Node::new(saturated(total), first, children.len()))
    }

    /// A node of the terms that do not use `level`, which must be the highest of `node`'s,
    /// and one of those that do for each digit.
    pub(super) fn split(
        &mut self,
        node: Node,
        level: usize,
    ) -> Result<(Node, [Node; LANES]), Halt> {
        let (mut others, mut own) = (Vec::new(), [Node::leaf(0); LANES]);
        for &child in self.children(node) {
            match child.slot().checked_sub(slot(level, 0)) {
                Some(digit) => own[digit] = child,
                None => others.push(child),
            }
        }
        others.sort_unstable_by_key(|child| child.slot());
        Ok((self.add(&others)?, own))
    }

    /// Takes the next `count` places, and returns the first.
    #[inline]
    pub(super) fn claim(&mut self, count: usize) -> Result<usize, Halt> {
        grow(&mut self.nodes, self.len + count + CHUNK, self.most_nodes)?;
        self.len += count;
        Ok(self.len - count)
    }
}

pub(super) fn saturated(sum: u32) -> Bound {
    Bound::try_from(sum).unwrap_or(Bound::MAX)
}
