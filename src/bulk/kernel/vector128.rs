//! The kernel for 128-bit vectors: Arm's NEON, WebAssembly's SIMD, and SSE4.2 on x86-64. Read
//! [`portable`](super::portable) first: this finds the same states.
//!
//! Eight lanes of 32 bits would take two registers, but a lane tests only two bits. So a state is
//! put in one register, in which a set bit is an *obstacle*:
//!
//! ```text
//! bits   0 to 63                 64 to 95                         96 to 127
//!        the cells on its path   the letters that have no child   its node's base, never tested
//! ```
//!
//! A lane is then two bytes. One shuffle copies into each lane the byte that has its cell and the
//! byte that has its letter, and a mask keeps one bit of each. For a neighbour in cell 10, whose
//! letter has code 3:
//!
//! ```text
//!                     its cell   its letter
//! bit of the state    10         64 + 3
//! byte to copy        1          8
//! mask                00000100   00001000
//! ```
//!
//! The lanes that come out as zero are live, and are [packed](super::packing) into the queue.

use fearless_simd::prelude::*;
use fearless_simd::{Level, u8x16, u16x8, u32x4};

use super::layout::{LANES, Layout, MAX_SLOTS};
use super::packing::{GROUP_SIZE, PACK_STEPS};
use super::prefetch::prefetch_node;
use super::queue::{Columns, MAX_STATES, NODE_MASK, Queue, SLOT_SHIFT, SlotStep, node_of, slot_of};
use super::slots::CELLS_PER_HALF;
use crate::index::{DenseNode, IS_WORD};

/// The bit of a state's register that stands for the letter with code 0.
const FIRST_LETTER_BIT: u16 = 64;

/// How many states fit in a register, at 32 bits each.
const STATES_PER_REGISTER: usize = 4;

/// Proof that this processor has 128-bit vectors.
#[derive(Clone, Copy, Debug)]
pub(in crate::bulk) struct Vector128(Level);

impl Vector128 {
    pub(super) fn detect() -> Option<Self> {
        let level = Level::new();
        instructions(level).map(|_| Self(level))
    }

    /// See [`portable::search`](super::portable::search).
    pub(super) fn search<'a>(
        self,
        queue: &'a mut Queue,
        nodes: &[DenseNode],
        layout: &Layout,
        slots: &mut ByteSlots,
    ) -> Option<&'a [u32]> {
        let simd = instructions(self.0)?;
        // Only code that is inlined into this closure is compiled with the vector instructions.
        simd.vectorize(
            #[inline(always)]
            || {
                slots.fill(simd, layout);
                if layout.cell_count <= CELLS_PER_HALF {
                    expand::<_, 1>(simd, queue, nodes, slots)?;
                } else {
                    expand::<_, 2>(simd, queue, nodes, slots)?;
                }
                Some(word_nodes(simd, queue, layout.cell_count))
            },
        )
    }
}

/// This platform's instructions for 128-bit vectors, if `level` includes them.
#[allow(unreachable_code, unused_variables, reason = "each platform reaches one line")]
fn instructions(level: Level) -> Option<impl Simd> {
    #[cfg(target_arch = "x86_64")]
    return level.as_sse4_2();
    #[cfg(target_arch = "aarch64")]
    return level.as_neon();
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    return level.as_wasm_simd128();
    #[cfg(not(any(
        target_arch = "x86_64",
        target_arch = "aarch64",
        target_feature = "simd128"
    )))]
    return None::<fearless_simd::Fallback>;
}

/// Where a word can go after one letter of the board. Each field fills a register.
#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
struct ByteSlot {
    /// The move to the next slot in each lane, as the bits of a [`SlotStep`].
    steps: [u16; LANES],
    /// The two bytes of a state that each lane tests.
    bytes: [u8; 2 * LANES],
    /// The bit to test in each of those bytes.
    masks: [u8; 2 * LANES],
    /// The bits to flip in a state's path and node to make them obstacles. That adds the slot's own
    /// cell to the path, and turns the letters that have a child into those that have none.
    flips: [u32; 4],
}

/// The slots, in memory that is reused from board to board.
pub(super) struct ByteSlots([ByteSlot; MAX_SLOTS]);

impl ByteSlots {
    pub(super) fn new() -> Self {
        Self([ByteSlot::default(); MAX_SLOTS])
    }

    #[inline(always)]
    fn fill<S: Simd>(&mut self, simd: S, layout: &Layout) {
        let mask_of_bit = u8x16::from_fn(simd, |bit| 1 << (bit % 8));
        for (number, slot) in self.0[..layout.slot_count].iter_mut().enumerate() {
            slot.steps = layout.steps_from(number).map(SlotStep::to_bits);

            // A link is the number of its cell's bit. `NO_LINK` is out of range and may copy any
            // byte, but its letter is always an obstacle.
            let cell_bits = u16x8::from_slice(simd, &layout.links[number].map(u16::from));
            let codes = u16x8::from_slice(simd, &slot.steps) & 0xff;
            let letter_bits = codes + FIRST_LETTER_BIT;
            let bits = (cell_bits | (letter_bits << 8)).to_bytes();
            (bits >> 3).store_slice(&mut slot.bytes);
            mask_of_bit.swizzle_dyn(bits & 7).store_slice(&mut slot.masks);

            let is_single_use = number < layout.cell_count && !layout.movement.reuse;
            let own_cell = u64::from(is_single_use) << number;
            slot.flips = [own_cell as u32, (own_cell >> CELLS_PER_HALF) as u32, u32::MAX, 0];
        }
    }
}

/// The children of one state.
#[derive(Clone, Copy)]
struct Children<S: Simd> {
    /// Only the first `count` lanes are children.
    states: [u32x4<S>; 2],
    /// Each half of the path that they share, repeated in every lane.
    path: [u32x4<S>; 2],
    count: usize,
}

#[inline(always)]
fn expand<S: Simd, const HALVES: usize>(
    simd: S,
    queue: &mut Queue,
    nodes: &[DenseNode],
    slots: &ByteSlots,
) -> Option<()> {
    let mut len = queue.len;
    let columns = &mut queue.columns();

    let mut next = 0;
    while next < len {
        if len > MAX_STATES {
            return None;
        }
        if len - next >= GROUP_SIZE {
            let group: [Children<S>; GROUP_SIZE] = [
                children_of::<S, HALVES>(simd, columns, next, nodes, slots),
                children_of::<S, HALVES>(simd, columns, next + 1, nodes, slots),
                children_of::<S, HALVES>(simd, columns, next + 2, nodes, slots),
                children_of::<S, HALVES>(simd, columns, next + 3, nodes, slots),
            ];
            for children in group {
                store_children::<S, HALVES>(columns, len, children);
                len += children.count;
            }
            next += GROUP_SIZE;
        } else {
            let children = children_of::<S, HALVES>(simd, columns, next, nodes, slots);
            store_children::<S, HALVES>(columns, len, children);
            len += children.count;
            next += 1;
        }
    }
    queue.len = len;
    Some(())
}

/// Tests the eight neighbours of the state at index `parent`, and records its node's flags.
#[inline(always)]
fn children_of<S: Simd, const HALVES: usize>(
    simd: S,
    columns: &mut Columns<'_>,
    parent: usize,
    nodes: &[DenseNode],
    slots: &ByteSlots,
) -> Children<S> {
    prefetch_node(nodes, columns, parent);
    let node = nodes[node_of(columns.states[parent])];
    let slot = &slots.0[slot_of(columns.states[parent])];
    columns.flags[parent] = node.flags;

    let mut state = [0, 0, node.flags, node.base];
    for (half, cells) in state[..HALVES].iter_mut().enumerate() {
        *cells = columns.paths[half][parent];
    }
    let obstacles = u32x4::from_slice(simd, &state) ^ u32x4::from_slice(simd, &slot.flips);
    let copied = obstacles.to_bytes().swizzle_dyn(u8x16::from_slice(simd, &slot.bytes));
    let tested: u16x8<S> = (copied & u8x16::from_slice(simd, &slot.masks)).bitcast();
    let live_lanes = usize::from(tested.simd_eq(0).to_bitmask() as u8);

    let steps: u32x4<S> = u16x8::from_slice(simd, &slot.steps).bitcast();
    let (first, second) = PACK_STEPS[live_lanes].split_at(STATES_PER_REGISTER);
    let first = steps.swizzle_dyn_precise(u32x4::from_slice(simd, first).to_bytes());
    let second = steps.swizzle_dyn_precise(u32x4::from_slice(simd, second).to_bytes());
    let [low_cells, high_cells, _, base] = *obstacles;
    Children {
        states: [first + base, second + base],
        path: [u32x4::splat(simd, low_cells), u32x4::splat(simd, high_cells)],
        count: live_lanes.count_ones() as usize,
    }
}

/// Writes all eight lanes of `children` to the queue, starting at `index`.
#[inline(always)]
fn store_children<S: Simd, const HALVES: usize>(
    columns: &mut Columns<'_>,
    index: usize,
    children: Children<S>,
) {
    let [first, second] = children.states;
    first.combine(second).store_slice(&mut columns.states[index..index + LANES]);
    for half in 0..HALVES {
        let path = children.path[half];
        path.combine(path).store_slice(&mut columns.paths[half][index..index + LANES]);
    }
}

#[inline(always)]
fn word_nodes<S: Simd>(simd: S, queue: &mut Queue, cell_count: usize) -> &[u32] {
    let len = queue.len;
    let Columns { states, flags, .. } = queue.columns();
    // The last register may run past the queue. With no flags, those lanes are not words.
    flags[len..][..STATES_PER_REGISTER].fill(0);
    let (flag_groups, _) =
        flags[..len + STATES_PER_REGISTER - 1].as_chunks::<STATES_PER_REGISTER>();

    let mut kept = 0;
    for (group, group_flags) in flag_groups.iter().enumerate() {
        let (state_groups, _) = states.as_chunks::<STATES_PER_REGISTER>();
        let group_states = u32x4::from_slice(simd, &state_groups[group]);
        let is_word = (u32x4::from_slice(simd, group_flags) & IS_WORD).simd_eq(IS_WORD);
        let ends_tile = (group_states >> SLOT_SHIFT).simd_lt(cell_count as u32);
        let word_lanes = is_word & ends_tile;

        let words = (group_states & NODE_MASK).compress(word_lanes);
        words.store_slice(&mut states[kept..kept + STATES_PER_REGISTER]);
        kept += word_lanes.to_bitmask().count_ones() as usize;
    }
    &states[..kept]
}
