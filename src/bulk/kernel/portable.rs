//! The kernel's two inner loops in plain Rust, for any processor. The [parent module](super) has a
//! picture of what they do.
//!
//! Both loops keep some items and drop others, in an order that the processor cannot predict. So in
//! place of `if keep { push(item) }` they always write the item, and add `keep` to the length as 0
//! or 1. An item that is not kept is overwritten by the next.

use super::layout::{LANES, Layout};
use super::queue::{Columns, MAX_STATES, NODE_MASK, Queue, node_of, slot_of};
use super::slots::{CELLS_PER_HALF, SlotTable, Slots};
use crate::index::{DenseNode, IS_WORD};

/// The nodes of the words that the states in `queue` lead to. Returns `None` if the queue fills up.
pub(super) fn search<'a>(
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

/// Appends the children of each state in the queue, and theirs in turn. Returns `None` if the queue
/// fills up.
///
/// `HALVES` is how many 32-bit halves of a path are in use: 1 for up to 32 cells, and otherwise 2.
fn expand<const HALVES: usize>(
    queue: &mut Queue,
    nodes: &[DenseNode],
    slots: &Slots,
) -> Option<()> {
    let mut len = queue.len;
    let Columns { states, paths, flags } = queue.columns();
    let mut parent = 0;
    while parent < len {
        if len > MAX_STATES {
            return None;
        }
        let node = nodes[node_of(states[parent])];
        let slot = &slots[slot_of(states[parent])];
        flags[parent] = node.flags;

        // Every child has the same path: the parent's path, and the parent's own cell.
        let mut path = [0; HALVES];
        for half in 0..HALVES {
            path[half] = paths[half][parent] | slot.path_bits[half].own[0];
        }

        for lane in 0..LANES {
            // This gets a bit if the node has no child for the letter, or if the cell is used.
            let mut obstacles = slot.letter_flags[lane] & !node.flags;
            for half in 0..HALVES {
                obstacles |= path[half] & slot.path_bits[half].neighbours[lane];
                paths[half][len] = path[half];
            }
            states[len] = slot.steps[lane].state_after(node);
            len += usize::from(obstacles == 0);
        }
        parent += 1;
    }
    queue.len = len;
    Some(())
}

/// The nodes of the states that are words. They overwrite the states, which must all be expanded.
///
/// A word must use the whole of its last tile. For example, *Iraq* cannot end inside a Qu. Only the
/// slots below `cell_count` are the last letters of tiles.
fn word_nodes(queue: &mut Queue, cell_count: usize) -> &[u32] {
    let len = queue.len;
    let Columns { states, flags, .. } = queue.columns();
    let mut kept = 0;
    for index in 0..len {
        let state = states[index];
        let is_word = flags[index] & IS_WORD != 0;
        let ends_tile = slot_of(state) < cell_count;
        states[kept] = state & NODE_MASK;
        kept += usize::from(is_word & ends_tile);
    }
    &states[..kept]
}
