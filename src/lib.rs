//! Solves word-grid puzzles.

mod board;
mod bulk;
mod dictionary;
mod error;
mod generate;
mod letters;
mod limits;
mod rules;
mod search;
mod text;

pub use board::{Bee, Board, Cube};
pub use bulk::{Score, Scorer};
pub use dictionary::{Dictionary, DictionaryBuilder};
pub use error::{Error, ErrorKind, Result};
pub use generate::{Dice, Generator, Objective, Optimizer};
pub use letters::Fold;
pub use rules::Rules;
pub use search::{Solution, Solver, Verdict, Word};
pub use text::{TextReader, WordList};
