//! The search of a laid-out board: breadth first, with no branch on the data.
//!
//! A *state* is a node of the index and the slot that reached it. States wait in
//! a queue, beside the cells of their paths. Expanding one asks about all eight
//! neighbours at once, a lane each:
//!
//! ```text
//!   neighbours' letters      e   r   s   -   t   a   e   n
//!   the node has the child   1   0   1   0   0   1   1   0    flags & letters
//!   the cell is on the path  1   0   0   0   0   0   0   1    path & neighbours
//!   live                     0   0   1   0   0   1   1   0
//!   appended to the queue    s   a   e                        base + steps, packed
//! ```
//!
//! When the queue runs dry, the states that are words are picked out and
//! counted, once each.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

use std::hint::select_unpredictable;
use std::mem;
use std::ops::Range;

use super::Score;
use super::layout::{Layout, SLOT_SHIFT, SLOTS, Slots, Step, Way};
use crate::index::{Index, Node};

/// The queue's length. A board that needs more goes to the walk.
const MOST_STATES: usize = 1 << 18;

/// A way to expand states. All give the same queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kernel {
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    Portable,
}

impl Kernel {
    /// The fastest that this processor runs.
    pub(super) fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = avx2::Avx2::detect() {
            return Self::Avx2(avx2);
        }
        Self::Portable
    }

    /// Appends the children of the states in `parents`. The queue must have room for eight each.
    fn expand<const HALVES: usize>(
        self,
        queue: &mut Queue,
        parents: Range<usize>,
        nodes: &[Node],
        slots: &Slots,
    ) {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(avx2) => avx2.expand::<HALVES>(queue, parents, nodes, slots),
            Self::Portable => portable::expand::<HALVES>(queue, parents, nodes, slots),
        }
    }

    /// Cuts the queue's states down to those that are words, and end on the last letter of a cell.
    fn keep_words(self, queue: &mut Queue, cells: usize) {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(avx2) => avx2.keep_words(queue, cells),
            Self::Portable => portable::keep_words(queue, cells),
        }
    }
}

/// The slack lets a kernel read ahead, and keeps the columns from competing for cache sets.
const COLUMN_LENGTH: usize = MOST_STATES + 200;

struct Queue {
    /// States, then the two halves of their paths, then the flags of their nodes once expanded.
    columns: Box<[[u32; COLUMN_LENGTH]; 4]>,
    len: usize,
}

fn node_of(state: u32) -> usize {
    (state & ((1 << SLOT_SHIFT) - 1)) as usize
}

fn slot_of(state: u32) -> usize {
    (state >> SLOT_SHIFT) as usize
}

/// The state that `step` leads to from a node.
fn state_after(node: Node, step: Step) -> u32 {
    let [code, slot] = step.to_le_bytes();
    node.base + u32::from_le_bytes([code, 0, 0, slot])
}

/// What a node is worth as a word, and the last board that counted it.
#[derive(Clone, Copy)]
#[repr(align(4))]
struct Mark {
    board: u16,
    points: u16,
}

/// One thread's working memory.
pub(super) struct Frontier {
    kernel: Kernel,
    queue: Queue,
    marks: Vec<Mark>,
    board: u16,
}

impl Frontier {
    pub(super) fn new(kernel: Kernel, index: &Index) -> Self {
        // Copied from heap to heap, since in an unoptimised build even one column overflows the stack.
        let zeros = vec![0; COLUMN_LENGTH];
        let columns = zeros.as_chunks().0.repeat(4).try_into().unwrap_or_else(|_| unreachable!());
        let marks = index.points.iter().map(|&points| Mark { board: 0, points }).collect();
        Self { kernel, queue: Queue { columns, len: 0 }, marks, board: 0 }
    }

    /// The board's totals, or `None` if its states do not fit in the queue.
    pub(super) fn score(&mut self, index: &Index, layout: &Layout) -> Option<Score> {
        self.search(index, layout).map(|()| self.count_words())
    }

    /// The nodes of the board's words, some more than once, or `None` as for the totals.
    pub(super) fn words(
        &mut self,
        index: &Index,
        layout: &Layout,
    ) -> Option<impl Iterator<Item = usize> + use<'_>> {
        self.search(index, layout)?;
        Some(self.queue.columns[0][..self.queue.len].iter().map(|&state| node_of(state)))
    }

    /// Leaves in the queue the states that are words.
    fn search(&mut self, index: &Index, layout: &Layout) -> Option<()> {
        self.start(index.nodes[0], layout.ways_in());
        let mut expanded = 0;
        while expanded < self.queue.len {
            let room = Some((MOST_STATES - self.queue.len) / 8).filter(|&room| room > 0)?;
            let parents = expanded..self.queue.len.min(expanded + room);
            expanded = parents.end;
            match layout.cell_count() {
                ..=32 => {
                    self.kernel.expand::<1>(&mut self.queue, parents, &index.nodes, &layout.slots)
                }
                _ => self.kernel.expand::<2>(&mut self.queue, parents, &index.nodes, &layout.slots),
            }
        }
        self.kernel.keep_words(&mut self.queue, layout.cell_count());
        Some(())
    }

    fn start(&mut self, root: Node, ways_in: &[Way]) {
        let [states, paths @ .., _] = &mut *self.queue.columns;
        self.queue.len = 0;
        for &(step, flag) in ways_in {
            states[self.queue.len] = state_after(root, step);
            self.queue.len += usize::from(root.flags & flag != 0);
        }
        paths.iter_mut().for_each(|half| half[..SLOTS].fill(0));
    }

    fn count_words(&mut self) -> Score {
        self.board = self.board.checked_add(1).unwrap_or_else(|| {
            self.marks.iter_mut().for_each(|mark| mark.board = 0);
            1
        });
        let (marks, board) = (&mut self.marks[..], self.board);
        let mut score = Score::default();
        for &state in &self.queue.columns[0][..self.queue.len] {
            let mark = &mut marks[node_of(state)];
            let is_new = mem::replace(&mut mark.board, board) < board;
            score.points += select_unpredictable(is_new, u64::from(mark.points), 0);
            score.words += usize::from(is_new);
        }
        score
    }
}
