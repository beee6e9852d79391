//! Solving puzzles, and judging a player's words.
//!
//! Start with [`searcher`]. It reads which cell may follow which in the puzzle's game, and runs one
//! of three searches:
//!
//! | the next cell is | as in | search |
//! | --- | --- | --- |
//! | a neighbour | Boggle | [`paths::walk`] |
//! | the next in a straight line | a word search | [`lines`] |
//! | anywhere, or on another side | a cube, a bee or Letter Boxed | [`bag::cube`] |
//!
//! All three build words a letter at a time while following the same letters through the
//! dictionary. As soon as no word begins with the letters so far, they go back and try something
//! else. That is called a *prefix miss*.
//!
//! A search adds each [`word`] to the [`answers`], which a [`solver`] hands over as a [`solution`].
//! Any search that can take exponential time counts its steps against a [`budget`].
//!
//! The [`referee`] looks for one word at a time, and [`chains`] links the words of a Letter Boxed
//! solution. [`counted`] says which words a player is expected to find, and [`progress`] how far one
//! has got.

mod answers;
mod bag;
mod budget;
mod chains;
mod counted;
mod letter_mask;
mod lines;
mod paths;
mod progress;
mod referee;
mod searcher;
mod solution;
mod solver;
mod sorted_words;
mod trie;
mod word;

pub(crate) use counted::counted_rare_pangrams;
pub(crate) use letter_mask::LetterMask;
pub use progress::Progress;
pub use referee::{Referee, Verdict};
pub use solution::Solution;
pub use solver::Solver;
pub use word::Word;
