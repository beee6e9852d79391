//! Reading the letters of an anagram.

use super::Puzzle;
use crate::board::Board;
use crate::error::{Error, Result};
use crate::rules::game;

impl Puzzle {
    /// A rack of letters, each of which a word may use once. `?` is a blank, and spaces mean nothing.
    ///
    /// ```
    /// # use gridwords::{Dictionary, Puzzle, Solver};
    /// let solution = Solver::new(&Dictionary::common()).solve(&Puzzle::anagram("dirty room")?)?;
    /// assert!(solution.get("dormitory").is_some_and(|word| word.uses_all()));
    /// # Ok::<(), gridwords::Error>(())
    /// ```
    pub fn anagram(letters: &str) -> Result<Self> {
        let board = match letters.trim() {
            line if !line.contains('\n') => Board::parse_letters(&line.replace(' ', ""))?,
            _ => Board::parse_letters(letters)?,
        };
        if board.tiles().any(<[char]>::is_empty) {
            return Err(Error::invalid("an anagram has no holes: write ? for a blank"));
        }
        Ok(Self::new(&game::ANAGRAM, board.with_plain_q().in_one_row(), Vec::new()))
    }
}
