//! Fixing the last cells without merging.
//!
//! Fixing a cell brings its subtrees into play, and their children wait in a list for each
//! slot. A slot's bounds are summed before the best slot of each cell is taken, which makes all
//! the subtrees agree on their next tile, as merging would at every depth.

use super::Halt;
use super::alphabet::Span;
use super::class::Class;
use super::judge::Judge;
use super::key::{LANES, Level, SLOTS, slot};
use super::tree::{Bound, CHUNK, Node, Tree};

/// Signed, since every x86-64 can take the maximum of a vector of these.
type Sum = i16;

/// The largest bound whose sums cannot overflow.
pub(super) const HIGHEST_BOUND: Bound = Sum::MAX as Bound;

/// The state with some levels left to fix. Only the slots of those are kept up.
#[derive(Clone)]
#[repr(align(64))]
struct Frame {
    /// For each slot, the sum of the bounds that wait there. Slot 0 has the points won.
    sums: [Sum; SLOTS],
    /// Where each slot's list ends.
    ends: [u32; SLOTS],
}

impl Frame {
    /// The points won, and the best sum of each of the lowest `levels`.
    fn bound(&self, levels: usize) -> Sum {
        let best = |lanes: &[Sum; LANES]| lanes.iter().copied().fold(0, Sum::max);
        self.sums[0] + self.sums.as_chunks().0[1..=levels].iter().map(best).sum::<Sum>()
    }
}

pub(super) struct Descent {
    /// The nodes that wait in each slot, but for leaves, which need only their sum.
    waiting: Vec<Node>,
    /// Where each slot's list starts.
    starts: Box<[u32; SLOTS]>,
    /// One for each number of levels left.
    frames: Vec<Frame>,
    /// The children that the latest tile brought into play.
    arrivals: Vec<Node>,
    /// Nodes that have children yet to arrive.
    queue: Vec<Node>,
}

impl Descent {
    pub(super) fn new(cells: usize) -> Self {
        // A slot has at most a node for each set of the levels above it. One more is written idly.
        let room = |slot: usize| match slot / LANES {
            0 => 1,
            row => (1 << cells >> row) + 1,
        };
        let (mut starts, mut total) = (Box::new([0; SLOTS]), 0);
        for (slot, start) in starts.iter_mut().enumerate() {
            *start = total;
            total += room(slot);
        }
        // Each level up halves the nodes, and adds a row to the children that each may have.
        let most_arrivals = (LANES << cells) / 4 + SLOTS;
        Self {
            waiting: vec![Node::default(); total as usize],
            frames: vec![Frame { sums: [0; SLOTS], ends: *starts }; cells + 1],
            starts,
            arrivals: vec![Node::default(); most_arrivals],
            queue: vec![Node::default(); most_arrivals],
        }
    }

    /// Shows `judge` each board of `class` that the terms of `roots` cannot rule out.
    ///
    /// The sum of their bounds must be no more than [`HIGHEST_BOUND`].
    pub(super) fn search(
        &mut self,
        (tree, roots): (&Tree, [Node; 2]),
        levels: &[Level],
        class: &mut Class,
        judge: &mut Judge<'_>,
    ) -> Result<(), Halt> {
        let left = levels.len();
        self.frames[left] = Frame { sums: [0; SLOTS], ends: *self.starts };
        for root in roots {
            self.arrivals[..root.width()].copy_from_slice(tree.children(root));
            self.add_arrivals(left, root.width());
            self.enlist_arrivals(left, root.width());
        }
        self.branch(tree, levels, class, judge)
    }

    /// Tries each tile on the highest of `levels`.
    fn branch(
        &mut self,
        tree: &Tree,
        levels: &[Level],
        class: &mut Class,
        judge: &mut Judge<'_>,
    ) -> Result<(), Halt> {
        let Some((level, lower)) = levels.split_last() else { return judge.score(class) };
        let (left, needed) = (lower.len(), judge.needed()?);
        let others = self.frames[left + 1].bound(left);
        for (slot, tile) in (slot(left, 1)..).zip(level.span.tiles()) {
            if ((others + self.frames[left + 1].sums[slot]) as Bound) < needed {
                continue;
            }
            class.0[level.cell] = Span::of(tile);
            if !judge.is_mirrored(class) && self.fix(tree, left, slot, needed) {
                self.branch(tree, lower, class, judge)?;
            }
        }
        class.0[level.cell] = level.span;
        Ok(())
    }

    /// Makes the frame that follows from choosing `chosen`, unless its bound is below `needed`.
    fn fix(&mut self, tree: &Tree, left: usize, chosen: usize, needed: Bound) -> bool {
        let live = ..slot(left, 0);
        let (arrivals, opened) = self.gather(tree, left + 1, chosen);
        let (frame, above) = self.frame_and_above(left);
        frame.sums[live].copy_from_slice(&above.sums[live]);
        // What is left of the slot's sum belongs to its leaves.
        frame.sums[0] += above.sums[chosen] - opened;
        self.add_arrivals(left, arrivals);
        let survives = self.frames[left].bound(left) as Bound >= needed;
        if survives {
            let (frame, above) = self.frame_and_above(left);
            frame.ends[live].copy_from_slice(&above.ends[live]);
            self.enlist_arrivals(left, arrivals);
        }
        survives
    }

    fn frame_and_above(&mut self, left: usize) -> (&mut Frame, &Frame) {
        let (lower, upper) = self.frames.split_at_mut(left + 1);
        (&mut lower[left], &upper[0])
    }

    /// Makes the children of the nodes in `slot` the arrivals. Returns their number, and the sum
    /// of the nodes' bounds. With no branch to mispredict, the waits for memory overlap.
    fn gather(&mut self, tree: &Tree, left: usize, slot: usize) -> (usize, Sum) {
        let nodes =
            &self.waiting[self.starts[slot] as usize..self.frames[left].ends[slot] as usize];
        let (queue, arrivals) = (&mut self.queue[..], &mut self.arrivals[..]);
        nodes.iter().for_each(|&node| tree.prefetch(node));
        let mut count = 0;
        let mut take_chunk = |node: Node, queue: &mut [Node], queued: &mut usize| {
            arrivals[count..count + CHUNK]
                .copy_from_slice(&tree.nodes[node.first()..node.first() + CHUNK]);
            count += node.len().min(CHUNK);
            queue[*queued] = node.after_chunk();
            *queued += usize::from(node.len() > CHUNK);
        };
        let (mut next, mut queued, mut bounds) = (0, 0, 0);
        for &node in nodes {
            take_chunk(node, queue, &mut queued);
            bounds += node.bound() as Sum;
        }
        while next < queued {
            take_chunk(queue[next], queue, &mut queued);
            next += 1;
        }
        (count, bounds)
    }

    fn add_arrivals(&mut self, left: usize, count: usize) {
        let sums = &mut self.frames[left].sums;
        for node in &self.arrivals[..count] {
            sums[node.slot()] += node.bound() as Sum;
        }
    }

    fn enlist_arrivals(&mut self, left: usize, count: usize) {
        let (ends, waiting) = (&mut self.frames[left].ends, &mut self.waiting[..]);
        for &node in &self.arrivals[..count] {
            let end = ends[node.slot()];
            waiting[end as usize] = node;
            ends[node.slot()] = end + u32::from(!node.is_leaf());
        }
    }
}
