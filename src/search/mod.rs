//! The searches, and the solver and the referee that use them. [`choice`] picks one.
//!
//! | module | finds |
//! | --- | --- |
//! | [`walk`] | every word of a board, by following the dictionary from each cell |
//! | [`bag`] | every word that a bag of tiles can spell |
//! | [`lines`] | every word that runs in a straight line |
//! | [`chains`] | the fewest words that link up and use every letter |
//! | [`trace`] | a path for one word |
//! | [`best_path`] | the path on which one word scores most |

mod answers;
mod bag;
mod best_path;
mod budget;
mod chains;
mod choice;
mod dead_ends;
mod grid;
mod judging;
mod known;
mod lines;
mod offers;
mod paths;
mod pricer;
mod referee;
mod solution;
mod solver;
mod solving;
mod spelling;
mod stock;
mod trace;
mod trie;
mod verdict;
mod walk;
mod word;

pub use referee::Referee;
pub use solution::Solution;
pub use solver::Solver;
pub use verdict::Verdict;
pub use word::Word;
