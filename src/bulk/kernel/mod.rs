//! The kernel: a breadth-first search of a board, with almost no branch that depends on its
//! letters.
//!
//! A depth-first walk loses much of its time to mispredicted branches. This search keeps a queue of
//! *states* instead. A state is a prefix that the board can spell: its node in the trie, the cell
//! that it ends on, and the path of cells before that. Expanding a state appends its children.
//! With the words *act*, *cat* and *cats*, the whole queue is:
//!
//! ```text
//! board   cells      prefix      c   a   ca   ac   cat   act   cats
//! c a     0 1        last cell   0   1   1    0    3     3     2
//! s t     2 3        path        -   -   0    1    0 1   0 1   0 1 3
//! ```
//!
//! A state is expanded by testing all eight neighbours in the same way, each in its own *lane*:
//!
//! ```text
//! neighbours' letters      e   r   s   -   t   a   e   n
//! the node has the child   1   0   1   0   0   1   1   0    flags & letter_flags
//! the cell is on the path  1   0   0   0   0   0   0   1    path & neighbours
//! live                     0   0   1   0   0   1   1   0
//! appended to the queue    s   a   e                        base + steps, packed
//! ```
//!
//! The states that are words are picked out, and they are the result.
//!
//! Read [`portable`] next. It does the above in plain Rust, one lane at a time. `avx2` and
//! [`vector128`] do the same with all eight lanes in one register, and `avx512` with the lanes of
//! eight states. All work on a [`queue`], and read the board from a [`layout`], which turns cells
//! into *slots* so that a tile can have several letters. `portable` and `avx2` read it through a
//! table of [`slots`].

mod layout;
mod packing;
mod portable;
mod prefetch;
mod queue;
mod slots;
mod vector128;

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;

use layout::Layout;
pub(crate) use layout::MAX_SLOTS;
use queue::Queue;
use slots::SlotTable;
use vector128::{ByteSlots, Vector128};

use crate::board::Board;
use crate::index::{DenseNode, DenseTrie};
use crate::rules::Movement;

/// One thread's search, with the memory that it reuses from board to board.
pub(super) struct BoardSearch {
    kernel: Kernel,
    layout: Layout,
    slots: SlotTable,
    byte_slots: ByteSlots,
    queue: Queue,
}

impl BoardSearch {
    pub(super) fn new(kernel: Kernel, movement: Movement) -> Self {
        Self {
            kernel,
            layout: Layout::new(movement),
            slots: SlotTable::new(),
            byte_slots: ByteSlots::new(),
            queue: Queue::new(),
        }
    }

    /// The trie's node for each word on the board, once for each path that spells the word. Returns
    /// `None` if the board cannot be laid out, or if the queue fills up.
    pub(super) fn run(&mut self, trie: &DenseTrie, board: &Board) -> Option<&[u32]> {
        self.layout.set_board(board, trie)?;
        self.queue_first_letters(trie.root());

        let Self { kernel, layout, slots, byte_slots, queue } = self;
        let nodes = &trie.nodes;
        match *kernel {
            Kernel::Portable => portable::search(queue, nodes, layout, slots),
            Kernel::Vector128(vector128) => vector128.search(queue, nodes, layout, byte_slots),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx512(avx512, _) if layout.slot_count <= avx512::REGISTER_SLOTS => {
                avx512.search(queue, nodes, layout)
            }
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(avx2) | Kernel::Avx512(_, avx2) => {
                avx2.search(queue, nodes, layout, slots)
            }
        }
    }

    /// Starts the queue with a state for each cell whose first letter begins a word.
    fn queue_first_letters(&mut self, root: DenseNode) {
        let columns = self.queue.columns();
        let mut len = 0;
        for step in &self.layout.steps[..self.layout.cell_count] {
            // To avoid a branch, the state is always written, but `len` grows only if it is valid.
            columns.states[len] = step.state_after(root);
            len += usize::from(root.flags & step.letter_flag() != 0);
        }
        for half in columns.paths {
            half[..MAX_SLOTS].fill(0);
        }
        self.queue.len = len;
    }
}

/// Which version of the inner loops to run. They all find the same states in the same order.
#[derive(Clone, Copy, Debug)]
pub(super) enum Kernel {
    Portable,
    Vector128(Vector128),
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    /// AVX2 takes the boards that are too large for AVX-512.
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512, avx2::Avx2),
}

impl Kernel {
    /// Those that this processor can run, fastest first. The portable one is always last.
    pub(super) fn available() -> Vec<Self> {
        let mut kernels = Vec::new();
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = avx2::Avx2::detect() {
            if let Some(avx512) = avx512::Avx512::detect() {
                kernels.push(Self::Avx512(avx512, avx2));
            }
            kernels.push(Self::Avx2(avx2));
        }
        kernels.extend(Vector128::detect().map(Self::Vector128));
        kernels.push(Self::Portable);
        kernels
    }

    pub(super) fn fastest() -> Self {
        Self::available()[0]
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Portable => "portable",
            Self::Vector128(_) => "128-bit",
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => "AVX2",
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(..) => "AVX-512",
        }
    }
}
