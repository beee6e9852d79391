//! The kernel for processors with AVX2. `portable.rs` does the same a lane at a time.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::ops::Range;

use super::{Column, MOST_STATES, Queue};
use crate::bulk::index::{IS_WORD, Node};
use crate::bulk::layout::{Lanes, SLOT_SHIFT, SLOTS, Slot};

/// Proof that this processor runs the kernel: only [`Avx2::detect`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::bulk) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        let is_supported = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        is_supported.then_some(Self(()))
    }

    pub(super) fn expand<const HALVES: usize>(
        self,
        queue: &mut Queue,
        parents: Range<usize>,
        nodes: &[Node],
        slots: &[Slot; SLOTS],
    ) {
        // SAFETY: `self` exists, so the processor has the features.
        unsafe { expand::<HALVES>(queue, parents, nodes, slots) }
    }

    pub(super) fn keep_words(self, queue: &mut Queue, cells: usize) {
        // SAFETY: `self` exists, so the processor has the features.
        unsafe { keep_words(queue, cells) }
    }
}

/// For each set of lanes, the permutation that moves them to the front.
static PACK_LANES: [Lanes; 256] = packings(1, 0);

/// For each set of lanes, the byte shuffle that moves those steps to the front and
/// widens them, the code to a lane's lowest byte and the slot to its highest.
static PACK_STEPS: [Lanes; 256] = packings(0x0200_0002, 0x0180_8000);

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

#[target_feature(enable = "avx2,bmi2,popcnt")]
fn expand<const HALVES: usize>(
    queue: &mut Queue,
    parents: Range<usize>,
    nodes: &[Node],
    slots: &[Slot; SLOTS],
) {
    assert!(
        parents.end <= queue.len
            && queue.len + 8 * parents.len() <= MOST_STATES
            && queue.len <= MOST_STATES
    );
    let node_mask = nodes.len().checked_sub(1).expect("the index has a root");
    let [states, paths @ .., flags] = &mut *queue.columns;
    let mut len = queue.len;
    for parent in parents {
        let node = unsafe { nodes.get_unchecked(states[parent] as usize & node_mask) };
        let slot = &slots[(states[parent] >> SLOT_SHIFT) as usize];
        flags[parent] = node.flags;

        let mut live = shl(splat(node.flags), vector(&slot.codes));
        for half in 0..HALVES {
            let path = splat(paths[half][parent]);
            live = _mm256_andnot_si256(shl(path, vector(&slot.path_shifts[half])), live);
            // SAFETY: each parent adds at most eight to `len`, so the assertion above leaves room.
            unsafe {
                store(&mut paths[half], len, _mm256_or_si256(path, splat(slot.path_bit[half])))
            };
        }
        let live = signs(live);
        // SAFETY: the eight steps are 16 bytes, which is what is read.
        let steps =
            _mm256_broadcastsi128_si256(unsafe { _mm_loadu_si128(slot.steps.as_ptr().cast()) });
        let steps = _mm256_shuffle_epi8(steps, vector(&PACK_STEPS[live]));
        // SAFETY: as for the paths.
        unsafe { store(states, len, _mm256_add_epi32(steps, splat(node.base))) };
        len += live.count_ones() as usize;
    }
    queue.len = len;
}

#[target_feature(enable = "avx2,bmi2,popcnt")]
fn keep_words(queue: &mut Queue, cells: usize) {
    assert!(queue.len <= MOST_STATES);
    let [states, .., flags] = &mut *queue.columns;
    flags[queue.len..][..8].fill(0);
    let mut kept = 0;
    for first in (0..queue.len).step_by(8) {
        let eight = load(states, first);
        let is_word = _mm256_slli_epi32::<{ IS_WORD.leading_zeros() as i32 }>(load(flags, first));
        let slot = _mm256_srli_epi32::<{ SLOT_SHIFT as i32 }>(eight);
        let words = signs(_mm256_and_si256(is_word, _mm256_cmpgt_epi32(splat(cells as u32), slot)));
        // SAFETY: `kept` is at most `first`, where eight states have just been read.
        unsafe {
            store(states, kept, _mm256_permutevar8x32_epi32(eight, vector(&PACK_LANES[words])))
        };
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
fn vector(lanes: &Lanes) -> __m256i {
    load(&lanes.0, 0)
}

#[target_feature(enable = "avx2")]
fn load(column: &[u32], at: usize) -> __m256i {
    // SAFETY: the slice is 32 bytes long, and the load needs no alignment.
    unsafe { _mm256_loadu_si256(column[at..at + 8].as_ptr().cast()) }
}

/// # Safety
///
/// `at + 8` must not exceed the column's length.
#[target_feature(enable = "avx2")]
unsafe fn store(column: &mut Column, at: usize, lanes: __m256i) {
    debug_assert!(at + 8 <= column.len());
    // SAFETY: the caller keeps the 32 bytes in bounds, and the store needs no alignment.
    unsafe { _mm256_storeu_si256(column.as_mut_ptr().add(at).cast(), lanes) }
}

#[target_feature(enable = "avx2")]
fn shl(a: __m256i, b: __m256i) -> __m256i {
    let r;
    unsafe {
        std::arch::asm!("vpsllvd {r}, {a}, {b}", r=lateout(ymm_reg) r, a=in(ymm_reg) a, b=in(ymm_reg) b, options(pure,nomem,nostack,preserves_flags));
    }
    r
}
