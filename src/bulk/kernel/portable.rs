//! The kernel for any processor, and the plain statement of what the vector kernel does.

use std::ops::Range;

use super::{Queue, node_of, slot_of, state_after};
use crate::bulk::layout::Slots;
use crate::index::{IS_WORD, Node};

pub(super) fn expand<const HALVES: usize>(
    queue: &mut Queue,
    parents: Range<usize>,
    nodes: &[Node],
    slots: &Slots,
) {
    let [states, paths @ .., flags] = &mut *queue.columns;
    let mut len = queue.len;
    for parent in parents {
        let node = nodes[node_of(states[parent])];
        let slot = &slots[slot_of(states[parent])];
        let path: [u32; HALVES] =
            std::array::from_fn(|half| paths[half][parent] | slot.halves[half].own.0[0]);
        flags[parent] = node.flags;
        for lane in 0..8 {
            let missing = slot.letters.0[lane] & !node.flags;
            let on_path = |half: usize| path[half] & slot.halves[half].neighbours.0[lane];
            let obstacles = (0..HALVES).map(on_path).fold(missing, |all, more| all | more);
            // Always written, and kept only if live.
            states[len] = state_after(node, slot.steps[lane]);
            (0..HALVES).for_each(|half| paths[half][len] = path[half]);
            len += usize::from(obstacles == 0);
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
        kept += usize::from((flags & IS_WORD != 0) & (slot_of(state) < cells));
    }
    queue.len = kept;
}
