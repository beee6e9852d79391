//! Forcing the last cells of a class without merging.
//!
//! Instead of one merged tree, this search keeps a set of *pending* subtrees: those whose terms
//! agree with the cells forced so far. They are listed by slot, that is, by the cell and tile that
//! they need next. Each slot also has a running sum of its subtrees' bounds. The bound of the whole
//! is the points so far, plus the largest sum for each open cell.
//!
//! For example, take `[ch][oa]te` from the [overview](crate::prove), with cell 0 forced to C:
//!
//! ```text
//!                               cell 1 = o    cell 1 = a
//! from the subtree of C         2             1
//! from the terms without it                   1
//! running sum                   2             2             The bound is 2.
//! ```
//!
//! Adding before taking the largest makes the subtrees agree on their next cell. Merging would make
//! them agree at every depth, so this bound can be looser, but it makes no new nodes.
//!
//! To force a cell to a tile, the subtrees in that slot are *expanded*: their children become
//! pending in their own slots. The subtrees in the cell's other slots are ignored from then on.

use super::worker::ProofWorker;
use crate::prove::classes::BoardClass;
use crate::prove::limits::Halt;
use crate::prove::problem::TileRange;
use crate::prove::tree::{
    Arena, Bound, CHUNK, Level, POINTS_SLOT, ROW_LEN, SLOT_COUNT, SumNode, slot_of,
};

/// A sum of bounds. It is signed because every x86-64 has a vector maximum for `i16`, but not
/// for `u16`.
type Sum = i16;

/// The largest bound that this search accepts. A larger one could overflow a sum.
pub(super) const MAX_SUM: Bound = Sum::MAX as Bound;

/// The state of the search at one depth. Only the slots of the levels still open are up to date.
#[derive(Clone)]
#[repr(align(64))]
struct SumFrame {
    /// For each slot, the sum of the bounds that are pending there. [`POINTS_SLOT`] has the points
    /// of the terms whose cells have all been forced.
    sums: [Sum; SLOT_COUNT],
    /// For each slot, where its list ends in [`RunningSums::pending`].
    list_ends: [u32; SLOT_COUNT],
}

impl SumFrame {
    /// The points so far, plus the largest sum of each of the lowest `level_count` levels.
    fn bound(&self, level_count: usize) -> Sum {
        let (rows, _) = self.sums.as_chunks::<ROW_LEN>();
        let largest = |row: &[Sum; ROW_LEN]| row.iter().copied().fold(0, Sum::max);
        self.sums[POINTS_SLOT] + rows[1..=level_count].iter().map(largest).sum::<Sum>()
    }
}

pub(super) struct RunningSums {
    /// A list of the pending subtrees for each slot. Leaves are left out, since they have nothing
    /// to expand. A deeper frame only appends to the lists, so backtracking needs no undoing.
    pending: Vec<SumNode>,
    /// For each slot, where its list starts in `pending`.
    list_starts: Box<[u32; SLOT_COUNT]>,
    /// Indexed by the number of levels that are still open.
    frames: Vec<SumFrame>,
    /// The children of the subtrees that were expanded last.
    children: Vec<SumNode>,
    /// Scratch space for a [`ChildCopier`].
    unfinished: Vec<SumNode>,
}

impl RunningSums {
    pub(super) fn new(cell_count: usize) -> Self {
        let mut list_starts = Box::new([0; SLOT_COUNT]);
        let mut total = 0;
        for (slot, start) in list_starts.iter_mut().enumerate() {
            *start = total;
            // One entry is spare, because `list_children` writes even the nodes that it leaves out.
            total += max_pending(slot, cell_count) + 1;
        }
        // A slot of level n has up to 2^(cell_count - n - 1) subtrees, each with up to n rows of
        // children. That is at most 2^cell_count / 4 rows, at levels 1 and 2. `SLOT_COUNT` more
        // leaves room for a chunk to overrun.
        let max_children = (ROW_LEN << cell_count) / 4 + SLOT_COUNT;
        let empty_frame = SumFrame { sums: [0; SLOT_COUNT], list_ends: *list_starts };
        Self {
            pending: vec![SumNode::default(); total as usize],
            list_starts,
            frames: vec![empty_frame; cell_count + 1],
            children: vec![SumNode::default(); max_children],
            unfinished: vec![SumNode::default(); max_children],
        }
    }

    /// Scores each board of `class` that cannot be pruned. The open cells of the class are
    /// `levels`, and its terms are those of the two `roots`, whose bounds must add up to at most
    /// [`MAX_SUM`].
    pub(super) fn search(
        &mut self,
        arena: &Arena,
        roots: [SumNode; 2],
        levels: &[Level],
        class: &mut BoardClass,
        worker: &mut ProofWorker<'_>,
    ) -> Result<(), Halt> {
        let open = levels.len();
        self.frames[open] = SumFrame { sums: [0; SLOT_COUNT], list_ends: *self.list_starts };
        for root in roots {
            self.children[..root.width()].copy_from_slice(arena.children(root));
            self.sum_children(open, root.width());
            self.list_children(open, root.width());
        }
        self.force_next_cell(arena, levels, class, worker)
    }

    /// Forces the last of `levels` to each of its tiles, and searches on from there.
    fn force_next_cell(
        &mut self,
        arena: &Arena,
        levels: &[Level],
        class: &mut BoardClass,
        worker: &mut ProofWorker<'_>,
    ) -> Result<(), Halt> {
        let Some((level, lower)) = levels.split_last() else {
            return worker.score_only_board(class);
        };
        let threshold = worker.threshold()?;
        // Levels count from 0, so this is both the level to force and how many stay open after it.
        let open = lower.len();
        let bound_without_cell = self.frames[open + 1].bound(open);

        for (slot, tile) in (slot_of(open, 1)..).zip(level.range.tiles()) {
            // This bound is looser than the one after expanding, but costs almost nothing.
            let quick_bound = bound_without_cell + self.frames[open + 1].sums[slot];
            if (quick_bound as Bound) < threshold {
                continue;
            }
            class[level.cell] = TileRange::single(tile);
            if worker.is_redundant(class) {
                continue;
            }
            let child_count = self.expand(arena, open, slot);
            if self.frames[open].bound(open) as Bound >= threshold {
                // Most tiles are pruned, so the lists are brought up to date only now.
                self.inherit_lists(open);
                self.list_children(open, child_count);
                self.force_next_cell(arena, lower, class, worker)?;
            }
        }
        class[level.cell] = level.range;
        Ok(())
    }

    /// Expands the subtrees in `slot` of frame `open + 1`, and sets the sums of frame `open`.
    /// Returns how many children there are.
    fn expand(&mut self, arena: &Arena, open: usize, slot: usize) -> usize {
        let (child_count, expanded_bounds) = self.copy_children(arena, open + 1, slot);
        let open_slots = ..slot_of(open, 0);
        let (frame, parent) = self.frame_and_parent(open);
        frame.sums[open_slots].copy_from_slice(&parent.sums[open_slots]);
        // The rest of the slot's sum came from leaves, whose points are now certain.
        frame.sums[POINTS_SLOT] += parent.sums[slot] - expanded_bounds;
        self.sum_children(open, child_count);
        child_count
    }

    /// Fills `self.children` from the subtrees in `slot` of frame `open`. Returns the number of
    /// children, and the sum of the subtrees' bounds.
    fn copy_children(&mut self, arena: &Arena, open: usize, slot: usize) -> (usize, Sum) {
        let start = self.list_starts[slot] as usize;
        let end = self.frames[open].list_ends[slot] as usize;
        let subtrees = &self.pending[start..end];
        for &subtree in subtrees {
            arena.prefetch(subtree);
        }

        let mut copier = ChildCopier {
            children: &mut self.children,
            child_count: 0,
            unfinished: &mut self.unfinished,
            unfinished_count: 0,
        };
        let mut bounds = 0;
        for &subtree in subtrees {
            copier.copy_first_chunk(arena, subtree);
            bounds += subtree.bound() as Sum;
        }
        (copier.finish(arena), bounds)
    }

    /// Adds the bounds of the first `count` of `self.children` to the sums of frame `open`.
    fn sum_children(&mut self, open: usize, count: usize) {
        let sums = &mut self.frames[open].sums;
        for child in &self.children[..count] {
            sums[child.slot()] += child.bound() as Sum;
        }
    }

    /// Starts the lists of frame `open` with the subtrees that are pending in its parent.
    fn inherit_lists(&mut self, open: usize) {
        let open_slots = ..slot_of(open, 0);
        let (frame, parent) = self.frame_and_parent(open);
        frame.list_ends[open_slots].copy_from_slice(&parent.list_ends[open_slots]);
    }

    /// Appends the first `count` of `self.children` to the lists of frame `open`.
    fn list_children(&mut self, open: usize, count: usize) {
        let list_ends = &mut self.frames[open].list_ends;
        let pending = &mut self.pending[..];
        for &child in &self.children[..count] {
            // To avoid a branch, write every child, but lengthen the list only if it is not a leaf.
            let end = list_ends[child.slot()];
            pending[end as usize] = child;
            list_ends[child.slot()] = end + u32::from(!child.is_leaf());
        }
    }

    fn frame_and_parent(&mut self, open: usize) -> (&mut SumFrame, &SumFrame) {
        let (lower, higher) = self.frames.split_at_mut(open + 1);
        (&mut lower[open], &higher[0])
    }
}

/// The most subtrees that can be pending in `slot`. Each is reached through a different subset of
/// the higher levels, so there are no more than there are subsets.
fn max_pending(slot: usize, cell_count: usize) -> u32 {
    let row = slot / ROW_LEN;
    // The first row has only leaves.
    if row == 0 { 0 } else { (1 << cell_count) >> row }
}

/// Copies the children of many nodes into one array.
///
/// A loop over each node's children would often be mispredicted. So this copies one fixed-size
/// chunk from every node, and comes back afterwards to the few nodes that have more.
struct ChildCopier<'a> {
    children: &'a mut [SumNode],
    child_count: usize,
    /// A queue of nodes, each without the children that have been copied already.
    unfinished: &'a mut [SumNode],
    unfinished_count: usize,
}

impl ChildCopier<'_> {
    #[inline]
    fn copy_first_chunk(&mut self, arena: &Arena, node: SumNode) {
        let start = self.child_count;
        self.children[start..start + CHUNK].copy_from_slice(arena.first_chunk(node));
        self.child_count += node.child_count().min(CHUNK);
        // To avoid a branch, queue every node, but count it only if it has more children.
        self.unfinished[self.unfinished_count] = node.skip_children(CHUNK);
        self.unfinished_count += usize::from(node.child_count() > CHUNK);
    }

    /// Copies the remaining chunks, and returns the number of children.
    #[inline]
    fn finish(mut self, arena: &Arena) -> usize {
        let mut next = 0;
        while next < self.unfinished_count {
            self.copy_first_chunk(arena, self.unfinished[next]);
            next += 1;
        }
        self.child_count
    }
}
