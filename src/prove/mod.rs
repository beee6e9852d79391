//! Proving the best board, by branch and bound over classes of boards.
//!
//! The idea is Dan Vanderkam's. A *class* allows each cell a range of tiles. A *term* is a
//! choice of tiles for some cells that spells a word. A board scores no more than the terms that
//! it satisfies, so a bound on those can rule out a whole class at once.
//!
//! 1. [`plan`] cuts all boards into classes that fit in memory, and [`shard`] deals them out.
//! 2. [`terms`] lists a class's terms, and [`build`] sorts them into a [`tree`] of bounds.
//! 3. [`search`] fixes the first cells and has their subtrees [`merge`]d, which tightens the bounds.
//! 4. [`descent`] fixes the rest without merging, and the [`judge`] scores what survives.

mod alphabet;
mod build;
mod census;
mod class;
mod climb;
mod descent;
mod findings;
mod grid;
mod judge;
mod key;
mod lexicon;
mod memory;
mod merge;
mod order;
mod plan;
mod prover;
mod search;
mod shard;
mod store;
mod terms;
#[cfg(test)]
mod tests;
mod tree;

pub use prover::Prover;

/// The most cells of a board, so that a set of them is a `u16`.
const MOST_CELLS: usize = 16;

/// Why work on a class ended early.
#[derive(Debug)]
enum Halt {
    /// It outgrew its memory, so its halves must be searched instead.
    TooLarge,
    /// The whole proof was called off.
    Stopped,
    Failed(crate::Error),
}
