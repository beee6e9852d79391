//! Merging subtrees, which is half the work of a large proof.
//!
//! Two nodes merge into one that has the children of both. Children that share a slot are merged
//! in turn, and the rest are shared, not copied. Most nodes have a child or two, so a loop for
//! each would be mostly mispredicted branches and waits for memory. Instead a batch of merges goes
//! through each stage together, in long loops with no branch on the data.

use std::hint::select_unpredictable;
use std::mem;
use std::ops::Range;

use super::key::{LANES, SLOTS};
use super::tree::{Bound, CHUNK, Node, Tree, saturated};
use super::{Halt, MOST_CELLS};

/// A merge's place in its batch times [`SLOTS`], plus a slot.
type Label = u16;

const LABELS: usize = 1 << Label::BITS;
const BATCH: usize = LABELS / SLOTS;

/// Merge a node into the one at this place in the tree.
type Job = (usize, Node);

pub(super) struct Merger {
    /// The jobs of the batches in hand, outermost first.
    jobs: Vec<Job>,
    /// The labels of those batches' new children.
    labels: Vec<Label>,
    stage: Box<Stage>,
}

/// Room for one batch. A node has fewer children than half of [`SLOTS`], so they all fit.
struct Stage {
    children: Box<[Node; LABELS + CHUNK]>,
    labels: Box<[Label; LABELS + CHUNK]>,
    /// For each slot, the last child to take it: its seat, and above that its label.
    holders: [u32; SLOTS],
    /// Children that found their slot taken: their places here, and the holders' seats.
    clashes: Box<[(u16, u16); LABELS]>,
    /// For each merge, the best bound in each row of slots.
    best: [[Bound; SLOTS / LANES]; BATCH],
}

fn boxed<T: Copy + Default, const N: usize>() -> Box<[T; N]> {
    // Through a `Vec`, since the array might not fit on the stack.
    vec![T::default(); N].try_into().unwrap_or_else(|_| unreachable!())
}

impl Merger {
    pub(super) fn new() -> Self {
        let stage = Stage {
            children: boxed(),
            labels: boxed(),
            holders: [0; SLOTS],
            clashes: boxed(),
            best: [[0; SLOTS / LANES]; BATCH],
        };
        Self { jobs: Vec::new(), labels: Vec::new(), stage: Box::new(stage) }
    }

    /// A node with the terms of both.
    pub(super) fn merge(&mut self, tree: &mut Tree, a: Node, b: Node) -> Result<Node, Halt> {
        let place = tree.claim(1)?;
        tree.nodes[place] = a;
        at_least(&mut self.jobs, 1)[0] = (place, b);
        self.run_batch(tree, 0..1, 1, 0)?;
        Ok(tree.nodes[place])
    }

    /// Does the jobs in `batch`. The jobs and labels from `free_job` and `free_label` are unused.
    fn run_batch(
        &mut self,
        tree: &mut Tree,
        batch: Range<usize>,
        free_job: usize,
        free_label: usize,
    ) -> Result<(), Halt> {
        let mut lens = [0; BATCH];
        let staged = self.stage.gather(tree, &self.jobs[batch.clone()], &mut lens);
        let first = tree.claim(staged)?;
        let children = &mut tree.nodes[first..][..staged];
        let labels = &mut at_least(&mut self.labels, free_label + staged)[free_label..][..staged];
        let clashes = self.stage.seat(children, labels);
        let seated = staged - clashes;

        let jobs = &mut at_least(&mut self.jobs, free_job + clashes)[free_job..][..clashes];
        let last_job = free_job + self.stage.settle(children, first, jobs, &mut lens);
        tree.len = first + seated;
        for start in (free_job..last_job).step_by(BATCH) {
            self.run_batch(
                tree,
                start..last_job.min(start + BATCH),
                last_job,
                free_label + seated,
            )?;
        }

        let (labels, jobs) = (&self.labels[free_label..][..seated], &self.jobs[batch]);
        self.stage.finish(&mut tree.nodes, first, labels, jobs, &lens);
        Ok(())
    }
}

// Kept apart, each loop has the registers to itself.
impl Stage {
    /// Copies in the children of both nodes of each job, counts them in `lens`, and returns the total.
    #[inline(never)]
    fn gather(&mut self, tree: &Tree, jobs: &[Job], lens: &mut [u16; BATCH]) -> usize {
        let (nodes, mut count) = (&tree.nodes[..], 0);
        for &(place, other) in jobs {
            tree.prefetch(nodes[place]);
            tree.prefetch(other);
        }
        for (number, (&(place, other), len)) in jobs.iter().zip(lens).enumerate() {
            let pair = [nodes[place], other];
            *len = (pair[0].width() + pair[1].width()) as u16;
            for node in pair {
                let mut copied = 0;
                while copied < node.width() {
                    let to = (count + copied) % LABELS;
                    self.children[to..][..CHUNK]
                        .copy_from_slice(&nodes[node.first() + copied..][..CHUNK]);
                    self.labels[to..][..CHUNK].fill((number * SLOTS) as Label);
                    copied += CHUNK;
                }
                count += node.width();
            }
        }
        count
    }

    /// Moves out each child that is the first in its slot, and returns how many were not.
    #[inline(never)]
    fn seat(&mut self, children: &mut [Node], labels: &mut [Label]) -> usize {
        // That is no child's label, as the last slot is never used.
        self.holders[..(MOST_CELLS + 1) * LANES].fill(u32::MAX);
        let (staged, jobs) = (&self.children[..children.len()], &self.labels[..children.len()]);
        let (labels, clashes) = (&mut labels[..children.len()], &mut *self.clashes);
        let mut count = 0;
        for (place, (&child, &job)) in staged.iter().zip(jobs).enumerate() {
            let (label, seat) = (u32::from(job) | child.slot() as u32, place - count);
            let holder = mem::replace(&mut self.holders[child.slot()], label << 16 | seat as u32);
            // Both are written, and one is kept.
            (children[seat], labels[seat]) = (child, label as Label);
            clashes[count % LABELS] = (place as u16, holder as u16);
            count += usize::from(holder >> 16 == label);
        }
        count
    }

    /// Adds up the clashes between leaves, makes `jobs` of the others, and returns how many.
    #[inline(never)]
    fn settle(
        &self,
        children: &mut [Node],
        first: usize,
        jobs: &mut [Job],
        lens: &mut [u16; BATCH],
    ) -> usize {
        let mut count = 0;
        for &(place, seat) in &self.clashes[..jobs.len()] {
            let (place, seat) = (usize::from(place), usize::from(seat));
            let (holder, other) = (children[seat], self.children[place]);
            let are_leaves = holder.is_leaf() & other.is_leaf();
            let sum = Node::leaf(holder.bound().saturating_add(other.bound()));
            children[seat] = select_unpredictable(are_leaves, sum.in_slot(other.slot()), holder);
            jobs[count] = (first + seat, other);
            count += usize::from(!are_leaves);
            lens[usize::from(self.labels[place]) / SLOTS] -= 1;
        }
        count
    }

    /// Puts each job's new node in its place, now that its children's bounds are known.
    #[inline(never)]
    fn finish(
        &mut self,
        nodes: &mut [Node],
        mut first: usize,
        labels: &[Label],
        jobs: &[Job],
        lens: &[u16; BATCH],
    ) {
        self.best[..jobs.len()].fill([0; SLOTS / LANES]);
        let best = self.best.as_flattened_mut();
        for (child, &label) in nodes[first..].iter().zip(labels) {
            let best = &mut best[usize::from(label) / LANES];
            *best = child.bound().max(*best);
        }
        for ((&(place, other), &len), best) in jobs.iter().zip(lens).zip(&self.best) {
            let levels: u32 = best[1..=MOST_CELLS].iter().copied().map(u32::from).sum();
            let bound = saturated(u32::from(best[0]) + levels);
            nodes[place] = Node::new(bound, first, len.into()).in_slot(other.slot());
            first += usize::from(len);
        }
    }
}

fn at_least<T: Clone + Default>(items: &mut Vec<T>, len: usize) -> &mut [T] {
    if items.len() < len {
        items.resize(len, T::default());
    }
    items
}
