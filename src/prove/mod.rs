//! Proving the best board, by branch and bound over classes of boards. The method is Dan
//! Vanderkam's.
//!
//! There are too many boards to score one by one. So the prover takes a whole *class* of boards
//! and computes an upper *bound* on their scores. If the bound is below the *threshold*, the lowest
//! score that is wanted, the class is pruned. If not, it is divided, and each part is tried in
//! turn.
//!
//! # A class and its terms
//!
//! A class allows each cell some tiles. The class `[ch][oa]te` is four boards of one row: `cote`,
//! `cate`, `hote` and `hate`. Cells 0 and 1 are *open*, which means that they have a choice.
//!
//! A *term* is a word's points, with the tiles that one path for that word needs on the open cells.
//! A board scores no more than the sum of the terms that it satisfies. With a dictionary of five
//! words, each worth a point, the terms are:
//!
//! ```text
//!           cot  cote  cat  hot  ate
//! cell 0     c    c     c    h
//! cell 1     o    o     a    o    a
//! ```
//!
//! # The tree and its bound
//!
//! The terms are sorted into a tree, by cell 0 and then by cell 1. A *choice* node stands for a
//! cell. A cell shows only one tile, so its bound is the largest of its children's. A *sum* node
//! adds up its own points and its choices.
//!
//! ```text
//! sum 3
//! ├─ choice of cell 0: 2
//! │  ├─ c: sum 2 ── choice of cell 1: 2 ─┬─ o: 2   cot, cote
//! │  │                                   └─ a: 1   cat
//! │  └─ h: sum 1 ── choice of cell 1: 1 ─── o: 1   hot
//! └─ choice of cell 1: 1 ────────────────── a: 1   ate
//! ```
//!
//! The bound is 3, but no board scores more than 2. It is loose because cell 1 is chosen in more
//! than one place: as O for *cot* and *cote*, and as A for *ate*.
//!
//! # Forcing a cell, and merging
//!
//! To branch, the search *forces* cell 0 to each of its tiles. What remains is that tile's subtree,
//! and the terms that do not use the cell. *Merging* those two joins their choices of cell 1, so
//! that they have to agree:
//!
//! ```text
//!                the tile's subtree     the rest      merged        bound
//! cell 0 = c     o: 2, a: 1             a: 1          o: 2, a: 2    2
//! cell 0 = h     o: 1                   a: 1          o: 1, a: 1    1
//! ```
//!
//! With a threshold of 3, both branches are pruned, and no board has been scored. With a threshold
//! of 2, the first goes on to force cell 1, and `cote` and `cate` are scored exactly.
//!
//! # The modules
//!
//! Each uses only those above it, and the helpers in [`limits`] and [`numbers`].
//!
//! | module | job |
//! | --- | --- |
//! | [`problem`] | restates the board's shape and the dictionary in small numbers |
//! | [`classes`] | divides all boards into classes that fit in memory, and those among shards |
//! | [`tree`] | lists a class's terms, builds their tree, and merges subtrees |
//! | [`search`] | forces cells, prunes, and scores the boards that are left, on several threads |
//! | [`prover`] | the public [`Prover`] |
//! | [`saved`] | keeps finished shards in a folder, and merges them |

mod classes;
mod limits;
mod numbers;
mod problem;
mod prover;
mod saved;
mod search;
#[cfg(test)]
mod tests;
mod tree;

pub use prover::Prover;
pub use saved::SavedProof;
