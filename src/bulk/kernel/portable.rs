//! The kernel for any processor, and the plain statement of what the vector kernel does.

use std::ops::Range;

use super::{Queue, state_after};
use crate::bulk::index::{IS_WORD, Node};
use crate::bulk::layout::{SLOT_SHIFT, SLOTS, Slot};

pub(super) fn expand<const HALVES: usize>(
    queue: &mut Queue,
    parents: Range<usize>,
    nodes: &[Node],
    slots: &[Slot; SLOTS],
) {
    let [states, paths @ .., flags] = &mut *queue.columns;
    let mut len = queue.len;
    for parent in parents {
        let node = nodes[states[parent] as usize & (nodes.len() - 1)];
        let slot = &slots[(states[parent] >> SLOT_SHIFT) as usize];
        let path: [u32; HALVES] =
            std::array::from_fn(|half| paths[half][parent] | slot.path_bit[half]);
        flags[parent] = node.flags;
        for lane in 0..8 {
            let on_path = |half: usize| path[half].unbounded_shl(slot.path_shifts[half].0[lane]);
            let live = node.flags.wrapping_shl(slot.codes.0[lane])
                & !(0..HALVES).fold(0, |any, half| any | on_path(half));
            // Always written, and kept only if live.
            states[len] = state_after(node, slot.steps[lane]);
            (0..HALVES).for_each(|half| paths[half][len] = path[half]);
            len += (live >> 31) as usize;
        }
    }
    queue.len = len;
}

pub(super) fn keep_words(queue: &mut Queue, cells: usize) {
    let [states, .., flags] = &mut *queue.columns;
    let mut kept = 0;
    for (place, flags) in flags[..queue.len].iter().enumerate() {
        let state = states[place];
        states[kept] = state;
        kept += usize::from((flags & IS_WORD != 0) & (((state >> SLOT_SHIFT) as usize) < cells));
    }
    queue.len = kept;
}
