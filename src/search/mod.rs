//! The searches, and the solver that chooses among them.
//!
//! | module | finds |
//! | --- | --- |
//! | [`walk`] | every word of a board, by following the dictionary from each cell |
//! | [`bag`] | every word that a bag of tiles can spell |
//! | [`trace`] | a path for one word |
//! | [`best_path`] | the path on which one word scores most |

mod answers;
mod bag;
mod best_path;
mod budget;
mod dead_ends;
mod grid;
mod offers;
mod paths;
mod plurals;
mod pricer;
mod solution;
mod solver;
mod spelling;
mod stock;
mod trace;
mod trie;
mod verdict;
mod walk;
mod word;

pub use solution::Solution;
pub use solver::Solver;
pub use verdict::Verdict;
pub use word::Word;
