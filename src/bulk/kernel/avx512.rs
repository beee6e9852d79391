//! The kernel for processors with AVX-512. Read [`portable`](super::portable) first: this finds the
//! same states, but expands a *group* of eight at once.
//!
//! A register has 64 bytes, so there is a byte for each of the eight links of each of the eight
//! states. One instruction takes each byte as the number of a bit, and tests that bit. A link is the
//! number of a bit in the state's path, and its letter's code is the number of a bit in the node's
//! flags. The links that pass both tests are *edges*, and each edge becomes a child. Here the first
//! two states end on cells 5 and 6 of a 4×4 board:
//!
//! ```text
//! state of the group        0                         1                          … 7
//! its links                 0  1  2  4  6  8  9  10   1  2  3  5  7  9  10 11
//! the cell is not used      1  0  1  1  1  1  1  1    0  0  1  1  1  1  1  1
//! the links' letters        p  e  r  l  t  s  i  n    e  r  s  a  g  i  n  e
//! the node has the child    0  1  1  0  0  0  1  0    0  0  0  0  1  0  0  0
//! edges, packed             (0, 2)  (0, 9)  (1, 7)  …
//! ```
//!
//! The whole layout is held in registers, which limits a board to [`REGISTER_SLOTS`].

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::avx2;
use super::layout::Layout;
use super::queue::{Columns, MAX_STATES, NODE_MASK, Queue, SLOT_SHIFT, node_of};
use crate::index::{DenseNode, IS_WORD, NO_LETTER};

/// An edge is one byte. These bits are its link, and the three above are its state's place in the
/// group.
const LINK_BITS: u32 = 5;

/// The most slots that this kernel takes. A board has as many links as slots.
pub(super) const REGISTER_SLOTS: usize = 1 << LINK_BITS;

const GROUP_SIZE: usize = 8;

/// How many states have their nodes fetched together. Fetching in a loop of its own lets many cache
/// misses overlap, and is quicker than the gather instruction.
const BATCH_SIZE: usize = 4 * GROUP_SIZE;

/// How many children fit in a register, at 32 bits each.
const CHILDREN_PER_STORE: usize = 16;

/// Proof that this processor has the parts of AVX-512 that are used here, as Intel's have from Ice
/// Lake and AMD's from Zen 4. Only [`Avx512::detect`] makes one.
#[derive(Clone, Copy, Debug)]
pub(in crate::bulk) struct Avx512(());

impl Avx512 {
    pub(super) fn detect() -> Option<Self> {
        let is_supported = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vbmi")
            && is_x86_feature_detected!("avx512vbmi2")
            && is_x86_feature_detected!("avx512bitalg")
            && is_x86_feature_detected!("popcnt");
        is_supported.then_some(Self(()))
    }

    /// See [`portable::search`](super::portable::search). The layout must fit in [`REGISTER_SLOTS`].
    pub(super) fn search<'a>(
        self,
        queue: &'a mut Queue,
        nodes: &[DenseNode],
        layout: &Layout,
    ) -> Option<&'a [u32]> {
        // SAFETY: `self` exists, so the processor has every feature that `search` enables.
        unsafe { search(queue, nodes, layout) }
    }
}

#[target_feature(enable = "avx512f,avx512vl,avx512bw,avx512vbmi,avx512vbmi2,avx512bitalg,popcnt")]
fn search<'a>(queue: &'a mut Queue, nodes: &[DenseNode], layout: &Layout) -> Option<&'a [u32]> {
    let board = BoardRegisters::new(layout);
    let mut len = queue.len;
    // Words are picked out while the flags are still in a register, so that column is free for them.
    let Columns { states, paths: [paths, _], flags: words } = queue.columns();
    let mut word_count = 0;

    let mut batch = [DenseNode::default(); BATCH_SIZE + GROUP_SIZE];
    let mut next = 0;
    while next < len {
        let batch_len = (len - next).min(BATCH_SIZE);
        // The last group may run past the queue. Those states need a node that can be fetched, the
        // root, and then one with no flags, so that they lead to nothing.
        states[len..][..GROUP_SIZE].fill(0);
        fetch_nodes(nodes, &states[next..][..batch_len.next_multiple_of(GROUP_SIZE)], &mut batch);
        batch[batch_len..][..GROUP_SIZE].fill(DenseNode::default());

        for offset in (0..batch_len).step_by(GROUP_SIZE) {
            if len > MAX_STATES {
                return None;
            }
            let first = next + offset;
            let group = Group::load(&board, &batch[offset..], &states[first..], &paths[first..]);
            len += group.store_children(&board, &mut states[len..], &mut paths[len..]);
            word_count += group.store_words(&board, &mut words[word_count..]);
        }
        next += batch_len;
    }
    Some(&words[..word_count])
}

/// Copies the node of each state to `batch`. It goes by whole groups, because a loop with fewer
/// possible lengths is mispredicted less often.
#[inline]
fn fetch_nodes(nodes: &[DenseNode], states: &[u32], batch: &mut [DenseNode]) {
    let (state_groups, _) = states.as_chunks::<GROUP_SIZE>();
    let (node_groups, _) = batch.as_chunks_mut::<GROUP_SIZE>();
    for (state_group, node_group) in state_groups.iter().zip(node_groups) {
        for place in 0..GROUP_SIZE {
            node_group[place] = nodes[node_of(state_group[place])];
        }
    }
}

/// A [`Layout`] as tables that a permutation can look up.
struct BoardRegisters {
    /// The eight links of each slot, eight slots to a register.
    links: [__m512i; 4],
    /// A byte for each link, with the code of the letter that it goes to. Only the low six bits of
    /// a link are read, so [`NO_LINK`](super::layout::NO_LINK) finds the last, which is no letter.
    codes: __m512i,
    /// The step of each link, spread to 32 bits as [`SlotStep`](super::queue::SlotStep) shows.
    steps: [__m512i; 2],
    /// The number of cells, once for each state of a group.
    cell_count: __m512i,
    /// A bit for each cell, or none if cells may be reused, once for each state of a group. An extra
    /// slot has no bit, so it is never on a path and its link always counts as unused.
    single_use: __m512i,
}

impl BoardRegisters {
    #[inline]
    #[target_feature(enable = "avx512f,avx512bw")]
    fn new(layout: &Layout) -> Self {
        let (links, _) = layout.links.as_chunks::<8>();
        // SAFETY: each is eight slots of eight bytes, which is the 64 bytes read. No load or store
        // in this file needs alignment.
        let links = [0, 1, 2, 3].map(|i| unsafe { _mm512_loadu_si512(links[i].as_ptr().cast()) });
        // SAFETY: the slice is 32 steps of two bytes, which is the 64 bytes read.
        let steps = unsafe { _mm512_loadu_si512(layout.steps[..REGISTER_SLOTS].as_ptr().cast()) };

        let low_bytes = _mm512_cvtepi16_epi8(steps);
        let no_letters = _mm512_set1_epi8(NO_LETTER.cast_signed());
        let single_use = if layout.movement.reuse { 0 } else { (1 << layout.cell_count) - 1 };
        Self {
            links,
            codes: _mm512_inserti64x4::<0>(no_letters, low_bytes),
            steps: [
                spread_steps(_mm512_extracti64x4_epi64::<0>(steps)),
                spread_steps(_mm512_extracti64x4_epi64::<1>(steps)),
            ],
            cell_count: _mm512_set1_epi64(layout.cell_count as i64),
            single_use: _mm512_set1_epi64(single_use),
        }
    }

    /// The eight links of each of eight slots.
    #[inline]
    #[target_feature(enable = "avx512f")]
    fn links_of(&self, slots: __m512i) -> __m512i {
        // A permutation reads two registers, which is sixteen slots.
        let if_low = _mm512_permutex2var_epi64(self.links[0], slots, self.links[1]);
        let if_high = _mm512_permutex2var_epi64(self.links[2], slots, self.links[3]);
        let is_high = _mm512_test_epi64_mask(slots, _mm512_set1_epi64(16));
        _mm512_mask_blend_epi64(is_high, if_low, if_high)
    }
}

/// Widens sixteen steps to 32 bits each, moving each high byte to the top.
#[inline]
#[target_feature(enable = "avx512f")]
fn spread_steps(steps: __m256i) -> __m512i {
    let wide = _mm512_cvtepu16_epi32(steps);
    let codes = _mm512_and_si512(wide, _mm512_set1_epi32(0xff));
    let slots = _mm512_slli_epi32::<24>(_mm512_srli_epi32::<8>(wide));
    _mm512_or_si512(slots, codes)
}

/// Eight states. Each has 32 bits in the first field, and 64 in the others.
struct Group {
    node_indexes: __m256i,
    /// A node's flags are its low half, and its base is its high half.
    nodes: __m512i,
    slots: __m512i,
    /// These include each state's own cell, so they are the paths of its children.
    paths: __m512i,
}

impl Group {
    /// Reads the first eight items of each slice.
    #[inline]
    #[target_feature(enable = "avx512f")]
    fn load(board: &BoardRegisters, nodes: &[DenseNode], states: &[u32], paths: &[u32]) -> Self {
        // SAFETY: the slice is eight nodes of eight bytes, which is the 64 bytes read.
        let nodes = unsafe { _mm512_loadu_si512(nodes[..GROUP_SIZE].as_ptr().cast()) };
        let states = load_eight(states);
        let slots = _mm512_cvtepu32_epi64(_mm256_srli_epi32::<{ SLOT_SHIFT as i32 }>(states));

        let slot_bits = _mm512_sllv_epi64(_mm512_set1_epi64(1), slots);
        let own_cells = _mm512_and_si512(slot_bits, board.single_use);
        let paths = _mm512_or_si512(_mm512_cvtepu32_epi64(load_eight(paths)), own_cells);

        let node_indexes = _mm256_and_si256(states, _mm256_set1_epi32(NODE_MASK.cast_signed()));
        Self { node_indexes, nodes, slots, paths }
    }

    /// Writes the children to the start of the two slices, and returns how many there are. Up to
    /// sixteen more items are overwritten.
    #[inline]
    #[target_feature(enable = "avx512f,avx512bw,avx512vbmi,avx512vbmi2,avx512bitalg,popcnt")]
    fn store_children(
        &self,
        board: &BoardRegisters,
        states: &mut [u32],
        paths: &mut [u32],
    ) -> usize {
        let links = board.links_of(self.slots);
        let codes = _mm512_permutexvar_epi8(links, board.codes);
        let unused_cells = _mm512_xor_si512(self.paths, _mm512_set1_epi64(-1));
        let is_unused = _mm512_bitshuffle_epi64_mask(unused_cells, links);
        let is_live = _mm512_mask_bitshuffle_epi64_mask(is_unused, self.nodes, codes);
        let count = is_live.count_ones() as usize;

        // Only `NO_LINK` is too large to share a byte with a place, and it is never live.
        let mut edges = _mm512_maskz_compress_epi8(is_live, _mm512_or_si512(links, places()));
        // Move each base to the low half of its 64 bits, where a path is.
        let bases = _mm512_srli_epi64::<32>(self.nodes);
        let mut stored = 0;
        // A group has eight children on average, so this seldom goes round again. It stores even
        // when there are none, to save a branch.
        loop {
            let wide_edges = _mm512_cvtepu8_epi32(_mm512_castsi512_si128(edges));
            // The permutation reads only the low five bits, which are the link.
            let steps = _mm512_permutex2var_epi32(board.steps[0], wide_edges, board.steps[1]);
            // A parent has two 32-bit lanes, and its base and its path are in the first.
            let parent_lanes = _mm512_slli_epi32::<1>(_mm512_srli_epi32::<LINK_BITS>(wide_edges));
            let children = _mm512_add_epi32(_mm512_permutexvar_epi32(parent_lanes, bases), steps);
            store_sixteen(&mut states[stored..], children);
            store_sixteen(&mut paths[stored..], _mm512_permutexvar_epi32(parent_lanes, self.paths));

            stored += CHILDREN_PER_STORE;
            if stored >= count {
                return count;
            }
            // Rotate the next sixteen bytes to the front.
            edges = _mm512_alignr_epi32::<4>(edges, edges);
        }
    }

    /// Writes the nodes that are words to the start of `words`, and returns how many there are.
    /// It always writes eight items.
    #[inline]
    #[target_feature(enable = "avx512f,avx512vl,popcnt")]
    fn store_words(&self, board: &BoardRegisters, words: &mut [u32]) -> usize {
        let ends_tile = _mm512_cmplt_epu64_mask(self.slots, board.cell_count);
        let word_flag = _mm512_set1_epi64(IS_WORD.into());
        let is_word = _mm512_mask_test_epi64_mask(ends_tile, self.nodes, word_flag);
        // Packing straight into memory is one instruction, but a very slow one on Zen 4.
        avx2::store(words, 0, _mm256_maskz_compress_epi32(is_word, self.node_indexes));
        is_word.count_ones() as usize
    }
}

/// The top three bits of every possible edge: each state's place in the group, in all its bytes.
#[inline]
#[target_feature(enable = "avx512f")]
fn places() -> __m512i {
    let place = |place: u8| i64::from_le_bytes([place << LINK_BITS; 8]);
    let [p0, p1, p2, p3, p4, p5, p6, p7] = [0, 1, 2, 3, 4, 5, 6, 7].map(place);
    _mm512_setr_epi64(p0, p1, p2, p3, p4, p5, p6, p7)
}

#[inline]
#[target_feature(enable = "avx512f")]
fn load_eight(source: &[u32]) -> __m256i {
    avx2::load(source.first_chunk().expect("the queue is padded"))
}

#[inline]
#[target_feature(enable = "avx512f")]
fn store_sixteen(destination: &mut [u32], lanes: __m512i) {
    // SAFETY: the slice is the 64 bytes written.
    unsafe { _mm512_storeu_si512(destination[..16].as_mut_ptr().cast(), lanes) }
}
