//! Asking the processor for memory before it is needed. The trie is larger than the nearer caches.

#![allow(unsafe_code)]

use super::queue::{Columns, node_of};
use crate::index::DenseNode;

/// How many states ahead to ask for trie nodes.
const DISTANCE: usize = 48;

/// Starts loading the node of a state that comes some way after `parent`, if the platform can.
#[inline(always)]
#[allow(unused_variables, reason = "some platforms have no such instruction")]
pub(super) fn prefetch_node(nodes: &[DenseNode], columns: &Columns<'_>, parent: usize) {
    // Past the end of the queue this is a stale state, and prefetching its node is harmless.
    let address = nodes.as_ptr().wrapping_add(node_of(columns.states[parent + DISTANCE]));
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has this instruction. It is only a hint, and cannot fault at any address.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: the instruction is only a hint. It changes nothing, and cannot fault at any address.
    unsafe {
        use std::arch::asm;
        asm!("prfm pldl1keep, [{}]", in(reg) address, options(readonly, nostack, preserves_flags));
    }
}
