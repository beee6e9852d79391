//! The kernel for processors with AVX2. Read [`portable`](super::portable) first: this computes the
//! same, with eight lanes in each instruction. The one new idea is [`packing`](super::packing).

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::layout::{LANES, Layout};
use super::packing::{GROUP_SIZE, PACK_STEPS, packing_table};
use super::prefetch::prefetch_node;
use super::queue::{Columns, MAX_STATES, NODE_MASK, Queue, SLOT_SHIFT, node_of, slot_of};
use super::slots::{CELLS_PER_HALF, Lanes, SlotTable, Slots};
use crate::index::{DenseNode, IS_WORD};

/// For each set of lanes, the permutation that packs them.
static PACK_LANES: [Lanes; 256] = packing_table([0, 1, 2, 3, 4, 5, 6, 7]);

/// Proof that this processor has AVX2 and POPCNT. Only [`Avx2::detect`] makes one.
#[derive(Clone, Copy, Debug)]
pub(in crate::bulk) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
            Some(Self(()))
        } else {
            None
        }
    }

    /// See [`portable::search`](super::portable::search).
    pub(super) fn search<'a>(
        self,
        queue: &'a mut Queue,
        nodes: &[DenseNode],
        layout: &Layout,
        table: &mut SlotTable,
    ) -> Option<&'a [u32]> {
        // SAFETY: `self` exists, so the processor has AVX2 and POPCNT.
        unsafe { search(queue, nodes, layout, table) }
    }
}

#[target_feature(enable = "avx2,popcnt")]
fn search<'a>(
    queue: &'a mut Queue,
    nodes: &[DenseNode],
    layout: &Layout,
    table: &mut SlotTable,
) -> Option<&'a [u32]> {
    let slots = table.fill(layout);
    if layout.cell_count <= CELLS_PER_HALF {
        expand::<1>(queue, nodes, slots)?;
    } else {
        expand::<2>(queue, nodes, slots)?;
    }
    Some(word_nodes(queue, layout.cell_count))
}

/// The children of one state.
#[derive(Clone, Copy)]
struct Children<const HALVES: usize> {
    /// Only the first `count` lanes are children.
    states: __m256i,
    /// The path that they share, repeated in every lane.
    path: [__m256i; HALVES],
    /// This is at most [`LANES`].
    count: usize,
}

#[target_feature(enable = "avx2,popcnt")]
fn expand<const HALVES: usize>(
    queue: &mut Queue,
    nodes: &[DenseNode],
    slots: &Slots,
) -> Option<()> {
    let mut len = queue.len;
    let columns = &mut queue.columns();

    let mut next = 0;
    while next < len {
        if len > MAX_STATES {
            return None;
        }
        if len - next >= GROUP_SIZE {
            let group: [Children<HALVES>; GROUP_SIZE] = [
                children_of(columns, next, nodes, slots),
                children_of(columns, next + 1, nodes, slots),
                children_of(columns, next + 2, nodes, slots),
                children_of(columns, next + 3, nodes, slots),
            ];
            for children in group {
                store_children(columns, len, children);
                len += children.count;
            }
            next += GROUP_SIZE;
        } else {
            let children = children_of::<HALVES>(columns, next, nodes, slots);
            store_children(columns, len, children);
            len += children.count;
            next += 1;
        }
    }
    queue.len = len;
    Some(())
}

/// Tests the eight neighbours of the state at index `parent`, and records its node's flags.
#[inline]
#[target_feature(enable = "avx2,popcnt")]
fn children_of<const HALVES: usize>(
    columns: &mut Columns<'_>,
    parent: usize,
    nodes: &[DenseNode],
    slots: &Slots,
) -> Children<HALVES> {
    prefetch_node(nodes, columns, parent);
    let node = &nodes[node_of(columns.states[parent])];
    let slot = &slots[slot_of(columns.states[parent])];
    let flags = splat(node.flags);
    // Storing the whole register saves moving one lane out of it. The next states overwrite the rest.
    store(columns.flags, parent, flags);

    // A lane gets a bit if the node has no child for its letter, or if its cell is used.
    let mut obstacles = _mm256_andnot_si256(flags, load(&slot.letter_flags));
    let mut path = [splat(0); HALVES];
    for (half, bits) in slot.path_bits[..HALVES].iter().enumerate() {
        let parent_path = splat(columns.paths[half][parent]);
        let used = _mm256_and_si256(parent_path, load(&bits.neighbours));
        obstacles = _mm256_or_si256(obstacles, used);
        path[half] = _mm256_or_si256(parent_path, load(&bits.own));
    }
    let live_lanes = sign_bits(_mm256_cmpeq_epi32(obstacles, splat(0)));

    // SAFETY: `steps` is eight `u16`s, which is the 16 bytes read. The load needs no alignment.
    let steps = unsafe { _mm_loadu_si128(slot.steps.as_ptr().cast()) };
    // A byte shuffle cannot cross the middle of a register, so each half gets all eight steps.
    let steps = _mm256_broadcastsi128_si256(steps);
    let live_steps = _mm256_shuffle_epi8(steps, load(&PACK_STEPS[live_lanes]));
    Children {
        states: _mm256_add_epi32(live_steps, splat(node.base)),
        path,
        count: live_lanes.count_ones() as usize,
    }
}

/// Writes all eight lanes of `children` to the queue, starting at `index`.
#[inline]
#[target_feature(enable = "avx2")]
fn store_children<const HALVES: usize>(
    columns: &mut Columns<'_>,
    index: usize,
    children: Children<HALVES>,
) {
    store(columns.states, index, children.states);
    for half in 0..HALVES {
        store(columns.paths[half], index, children.path[half]);
    }
}

#[target_feature(enable = "avx2,popcnt")]
fn word_nodes(queue: &mut Queue, cell_count: usize) -> &[u32] {
    let len = queue.len;
    let Columns { states, flags, .. } = queue.columns();
    // The last group of eight may run past the queue. With no flags, those lanes are not words.
    flags[len..][..LANES].fill(0);
    let (flag_groups, _) = flags[..len + LANES - 1].as_chunks();

    let mut kept = 0;
    for (group, group_flags) in flag_groups.iter().enumerate() {
        let (state_groups, _) = states.as_chunks();
        let group_states = load(&state_groups[group]);

        // Each test leaves its answer in the sign bit of each lane.
        let is_word = _mm256_slli_epi32::<{ IS_WORD.leading_zeros() as i32 }>(load(group_flags));
        let slots = _mm256_srli_epi32::<{ SLOT_SHIFT as i32 }>(group_states);
        let ends_tile = _mm256_cmpgt_epi32(splat(cell_count as u32), slots);
        let word_lanes = sign_bits(_mm256_and_si256(is_word, ends_tile));

        let words = _mm256_permutevar8x32_epi32(group_states, load(&PACK_LANES[word_lanes]));
        store(states, kept, _mm256_and_si256(words, splat(NODE_MASK)));
        kept += word_lanes.count_ones() as usize;
    }
    &states[..kept]
}

/// `value` in every lane.
#[target_feature(enable = "avx2")]
fn splat(value: u32) -> __m256i {
    _mm256_set1_epi32(value.cast_signed())
}

/// An eight-bit number made of the top bit of each lane.
#[target_feature(enable = "avx2")]
fn sign_bits(lanes: __m256i) -> usize {
    _mm256_movemask_ps(_mm256_castsi256_ps(lanes)) as usize
}

#[target_feature(enable = "avx2")]
pub(super) fn load(lanes: &[u32; LANES]) -> __m256i {
    // SAFETY: the array is the 32 bytes read. The load needs no alignment.
    unsafe { _mm256_loadu_si256(lanes.as_ptr().cast()) }
}

/// Writes `lanes` to `column[index..index + LANES]`.
#[target_feature(enable = "avx2")]
pub(super) fn store(column: &mut [u32], index: usize, lanes: __m256i) {
    let destination = &mut column[index..index + LANES];
    // SAFETY: the slice is the 32 bytes written. The store needs no alignment.
    unsafe { _mm256_storeu_si256(destination.as_mut_ptr().cast(), lanes) }
}
