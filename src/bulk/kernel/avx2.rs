//! The kernel for processors with AVX2. `portable.rs` does the same a lane at a time.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::ops::Range;

use super::{MOST_STATES, Queue, node_of, slot_of};
use crate::bulk::layout::{Lanes, SLOT_SHIFT, Slots};
use crate::index::{IS_WORD, Node};

/// States expanded together. Where a state's children go depends on how many the
/// one before had, and a load tends to wait for an earlier store whose address
/// is unknown. So a group does all its loads, and only then its stores.
const GROUP: usize = 4;

/// How far along the queue to fetch nodes ahead of need.
const LOOK_AHEAD: usize = 16;

/// For each set of lanes, the permutation that moves them to the front.
static PACK_LANES: [Lanes; 256] = packings(1, 0);

/// For each set of lanes, the byte shuffle that moves those steps to the front and
/// widens them: the code to a lane's lowest byte, the slot to its highest, zeros between.
static PACK_STEPS: [Lanes; 256] = packings(0x0200_0002, 0x0180_8000);

/// Proof that this processor runs the kernel: only [`Avx2::detect`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::bulk) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")).then_some(Self(()))
    }

    pub(super) fn expand<const HALVES: usize>(
        self,
        queue: &mut Queue,
        parents: Range<usize>,
        nodes: &[Node],
        slots: &Slots,
    ) {
        // SAFETY: `self` exists, so the processor has the features.
        unsafe { expand::<HALVES>(queue, parents, nodes, slots) }
    }

    pub(super) fn keep_words(self, queue: &mut Queue, cells: usize) {
        // SAFETY: `self` exists, so the processor has the features.
        unsafe { keep_words(queue, cells) }
    }
}

/// A state's children in the first `count` lanes, and the path that they share.
#[derive(Clone, Copy)]
struct Children<const HALVES: usize> {
    states: __m256i,
    path: [__m256i; HALVES],
    count: usize,
}

#[target_feature(enable = "avx2,popcnt")]
fn expand<const HALVES: usize>(
    queue: &mut Queue,
    parents: Range<usize>,
    nodes: &[Node],
    slots: &Slots,
) {
    let mut len = queue.len;
    assert!(parents.end <= len && len <= MOST_STATES && 8 * parents.len() <= MOST_STATES - len);
    let mut append = |queue: &mut Queue, children: Children<HALVES>| {
        let lanes = [children.states].into_iter().chain(children.path);
        for (column, lanes) in queue.columns.iter_mut().zip(lanes) {
            // SAFETY: this runs once for each parent and adds at most eight to `len`. The
            // assertion leaves that much room in a column, and the store needs no alignment.
            unsafe { _mm256_storeu_si256(column.as_mut_ptr().add(len).cast(), lanes) };
        }
        len += children.count;
    };

    let mut next = parents.start;
    while next < parents.end.saturating_sub(GROUP - 1) {
        let mut expand = |member| children_of(queue, next + member, nodes, slots);
        let group: [_; GROUP] = [expand(0), expand(1), expand(2), expand(3)];
        for children in group {
            append(queue, children);
        }
        next += GROUP;
    }
    for parent in next..parents.end {
        let children = children_of(queue, parent, nodes, slots);
        append(queue, children);
    }
    queue.len = len;
}

#[inline]
#[target_feature(enable = "avx2,popcnt")]
fn children_of<const HALVES: usize>(
    queue: &mut Queue,
    parent: usize,
    nodes: &[Node],
    slots: &Slots,
) -> Children<HALVES> {
    let [states, paths @ .., flags] = &mut *queue.columns;
    // Past the end of the queue this fetches something useless, which is harmless.
    let upcoming = nodes.as_ptr().wrapping_add(node_of(states[parent + LOOK_AHEAD]));
    #[allow(unused_unsafe, reason = "it is unsafe in the oldest supported Rust")]
    // SAFETY: a prefetch is only a hint, and cannot fault at any address.
    unsafe {
        _mm_prefetch::<_MM_HINT_T0>(upcoming.cast())
    };
    let (node, slot) = (&nodes[node_of(states[parent])], &slots[slot_of(states[parent])]);
    flags[parent] = node.flags;

    let mut obstacles = _mm256_andnot_si256(splat(node.flags), load(&slot.letters.0));
    let mut path = [splat(0); HALVES];
    for (half, bits) in slot.halves[..HALVES].iter().enumerate() {
        let before = splat(paths[half][parent]);
        obstacles = _mm256_or_si256(obstacles, _mm256_and_si256(before, load(&bits.neighbours.0)));
        path[half] = _mm256_or_si256(before, load(&bits.own.0));
    }
    let live = signs(_mm256_cmpeq_epi32(obstacles, splat(0)));

    // SAFETY: the eight steps are 16 bytes, and the load needs no alignment.
    let steps = _mm256_broadcastsi128_si256(unsafe { _mm_loadu_si128(slot.steps.as_ptr().cast()) });
    let steps = _mm256_shuffle_epi8(steps, load(&PACK_STEPS[live].0));
    Children {
        states: _mm256_add_epi32(steps, splat(node.base)),
        path,
        count: live.count_ones() as usize,
    }
}

#[target_feature(enable = "avx2,popcnt")]
fn keep_words(queue: &mut Queue, cells: usize) {
    let [states, .., flags] = &mut *queue.columns;
    flags[queue.len..][..8].fill(0);
    let mut kept = 0;
    for (group, flags) in flags[..queue.len + 7].as_chunks().0.iter().enumerate() {
        let eight = load(&states.as_chunks().0[group]);
        let is_word = _mm256_slli_epi32::<{ IS_WORD.leading_zeros() as i32 }>(load(flags));
        let slot = _mm256_srli_epi32::<{ SLOT_SHIFT as i32 }>(eight);
        let words = signs(_mm256_and_si256(is_word, _mm256_cmpgt_epi32(splat(cells as u32), slot)));
        let packed = _mm256_permutevar8x32_epi32(eight, load(&PACK_LANES[words].0));
        // SAFETY: `kept` is at most `8 * group`, where eight states have just been read,
        // and the store needs no alignment.
        unsafe { _mm256_storeu_si256(states.as_mut_ptr().add(kept).cast(), packed) };
        kept += words.count_ones() as usize;
    }
    queue.len = kept;
}

#[target_feature(enable = "avx2")]
fn splat(value: u32) -> __m256i {
    _mm256_set1_epi32(value.cast_signed())
}

/// The sign bit of each lane.
#[target_feature(enable = "avx2")]
fn signs(lanes: __m256i) -> usize {
    _mm256_movemask_ps(_mm256_castsi256_ps(lanes)) as usize
}

#[target_feature(enable = "avx2")]
fn load(lanes: &[u32; 8]) -> __m256i {
    // SAFETY: the array is 32 bytes, and the load needs no alignment.
    unsafe { _mm256_loadu_si256(lanes.as_ptr().cast()) }
}

/// For each set of lanes, their numbers in order, each times `scale` plus `offset`.
const fn packings(scale: u32, offset: u32) -> [Lanes; 256] {
    let mut table = [Lanes([0; 8]); 256];
    let mut set = 0;
    while set < 256 {
        let (mut lane, mut count) = (0, 0);
        while lane < 8 {
            table[set].0[count] = lane * scale + offset;
            count += set >> lane & 1;
            lane += 1;
        }
        set += 1;
    }
    table
}
