//! The searches for puzzles whose words follow touching cells, as in Boggle.
//!
//! Read [`walk`] first. It is the only one that an ordinary board needs.
//!
//! | module | job |
//! | --- | --- |
//! | [`walk`] | finds every word, by a depth-first search from each cell |
//! | [`fuel`] | decides when the walk should give up |
//! | [`word_by_word`] | finds every word where the walk cannot, by tracing each possible one |
//! | [`trace`] | finds a path for one word, or proves that there is none |
//! | [`first_path`] | finds the walk's path for a word that is known to be on the board |
//! | [`best_path`] | finds the path on which a word scores most |
//! | [`grid`] | gives all of these the neighbours of a cell, and tracks which cells are free |

mod best_path;
pub(super) mod first_path;
mod fuel;
mod grid;
mod trace;
pub(super) mod walk;
pub(super) mod word_by_word;
