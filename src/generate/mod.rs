//! Making puzzles: fair rolls of the dice, and searches for puzzles that meet constraints.
//!
//! [`Generator`] collects the caller's [`constraints`] and hands the work to one of three modules:
//!
//! | to make | module | method |
//! | --- | --- | --- |
//! | a board | [`board`] | place the required words, roll the other cells, then change those cells until the constraints hold |
//! | a cube, a bee or an anagram | [`centred`] | shuffle the letters of a dictionary word, and try another word if the constraints do not hold |
//! | a Letter Boxed puzzle | [`boxed`] | spread the letters of two words over the sides, and try two more if the constraints do not hold |
//!
//! [`WordSearchMaker`] needs no dictionary. It makes a [`word_search`] of a list of entries.
//!
//! They are all built from these parts, of which the [optimiser](crate::optimize) shares the last
//! three:
//!
//! | module | job |
//! | --- | --- |
//! | [`placement`] | fitting a list of words onto an empty board |
//! | [`repair`] | removing banned words from a full board |
//! | [`banned_answers`] | finding banned words in a cube, a bee, an anagram or a box |
//! | [`key_words`] | the words that those can be built on |
//! | [`fairness`] | rating such a word |
//! | [`grade`] | telling easy puzzles from hard ones |
//! | [`budget`] | deciding when a search gives up |
//! | [`pool`] | the [`dice`] or letters that a board is made of, and rolling them |
//! | [`spec`] | the size of a new board |
//! | [`mod@anneal`] | simulated annealing |

mod anneal;
mod banned_answers;
mod board;
mod boxed;
mod budget;
mod centred;
mod constraints;
mod context;
mod dice;
mod fairness;
mod generator;
mod grade;
mod key_words;
mod placement;
mod pool;
mod repair;
mod spec;
mod word_search;

pub(crate) use anneal::{AnnealingGoal, anneal};
pub use dice::Dice;
pub use generator::{Generated, Generator};
pub use grade::Grade;
pub(crate) use pool::{Pool, TileId};
pub(crate) use spec::BoardSpec;
pub use word_search::{Difficulty, HiddenWord, ListRecords, Outline, WordSearch, WordSearchMaker};

/// The source of random numbers. Unlike `rand`'s own, it gives the same ones on every platform.
pub(crate) type Random = rand_chacha::ChaCha8Rng;
