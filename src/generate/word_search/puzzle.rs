//! [`WordSearch`]: a finished puzzle and its key. Also finding an entry on a board from elsewhere.
//!
//! To find an entry, every direction is tried from every cell. A tile must be used whole, so a line
//! through a Qu tile spells *quit* but not *Iraq*.

use super::entry::{Entry, tiles_of};
use crate::board::{Board, Direction, ray};
use crate::error::Result;
use crate::letters::{Fold, with_final_form};
use crate::rules::Rules;

/// A grid, and where each entry is hidden in it. A [`WordSearchMaker`](crate::WordSearchMaker)
/// makes one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordSearch {
    pub(super) board: Board,
    pub(super) words: Vec<HiddenWord>,
}

impl WordSearch {
    /// The grid. The cells outside its [`Outline`](crate::Outline) are holes.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The entries in the order given, without any that repeats the letters of an earlier one.
    pub fn words(&self) -> &[HiddenWord] {
        &self.words
    }

    /// The cells that an entry or a message takes. Two entries with the same cells are repeats.
    ///
    /// ```
    /// # use gridwords::{Fold, WordSearch};
    /// assert_eq!(WordSearch::cells("Süß!", Fold::None), ["s", "ü", "ß"]);
    /// assert_eq!(WordSearch::cells("Süß!", Fold::German), ["s", "u", "e", "s", "s"]);
    /// ```
    pub fn cells(text: &str, fold: Fold) -> Vec<String> {
        tiles_of(text, fold).into_iter().map(String::from_iter).collect()
    }

    /// Every place where `entry` can be read on `board`, in any of the eight directions.
    ///
    /// The places are in the reading order of their first cells, and there are none if the entry is
    /// missing. A palindrome's two readings are one place. Both the entry and the board are folded,
    /// and a capital I is read by the board's [casing](Board::casing).
    /// An entry that could not be hidden, such as one with a digit, is an error.
    ///
    /// ```
    /// # use gridwords::{Board, Direction, Fold, WordSearch};
    /// let board: Board = "hotdog/xaxxxx/cxxxxx".parse()?;
    /// let places = WordSearch::find(&board, "Cat", Fold::None)?;
    /// assert_eq!(places[0].path(), [(2, 0), (1, 1), (0, 2)]);
    /// assert_eq!(places[0].direction(), Direction::NorthEast);
    /// # Ok::<(), gridwords::Error>(())
    /// ```
    pub fn find(board: &Board, entry: &str, fold: Fold) -> Result<Vec<HiddenWord>> {
        let entry = Entry::new(entry, fold, board.casing)?;
        let letters = entry.letters();
        let board = board.folded(fold).settle_q(&Rules::WORD_SEARCH);

        let mut places = Vec::new();
        for start in 0..board.cell_count() {
            if board.matched_length(start, &letters).is_none() {
                continue;
            }
            for direction in Direction::ALL {
                let Some(cells) = cells_spelling(&letters, &board, start, direction) else {
                    continue;
                };
                // A palindrome was already found from its other end, if that comes first.
                let end = cells[cells.len() - 1];
                if end < start {
                    let back = cells_spelling(&letters, &board, end, direction.opposite());
                    if back.is_some_and(|back| back.len() == cells.len()) {
                        continue;
                    }
                }
                places.push(HiddenWord::new(&entry, &board, &cells, direction));
                // An entry that is all on one tile reads the same in every direction.
                if cells.len() == 1 {
                    break;
                }
            }
        }
        Ok(places)
    }
}

/// The cells of the line from `start`, if it spells `letters`.
fn cells_spelling(
    letters: &[char],
    board: &Board,
    start: usize,
    direction: Direction,
) -> Option<Vec<usize>> {
    let line = ray(board.size(), Rules::WORD_SEARCH.movement, start, direction);
    let mut rest = letters;
    for (index, cell) in line.clone().enumerate() {
        rest = &rest[board.matched_length(cell, rest)?..];
        if rest.is_empty() {
            return Some(line.take(index + 1).collect());
        }
    }
    None
}

/// An entry of a [`WordSearch`], and its place in the grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HiddenWord {
    entry: String,
    word: String,
    path: Vec<(usize, usize)>,
    direction: Direction,
}

impl HiddenWord {
    pub(super) fn new(entry: &Entry, board: &Board, cells: &[usize], direction: Direction) -> Self {
        Self {
            entry: entry.typed.clone(),
            word: with_final_form(String::from_iter(entry.letters()).into()).into_owned(),
            path: cells.iter().map(|&cell| board.position_of(cell)).collect(),
            direction,
        }
    }

    /// The entry as it was typed, such as `St. John's`.
    pub fn entry(&self) -> &str {
        &self.entry
    }

    /// Its letters, folded and in lower case, such as `stjohns`.
    pub fn word(&self) -> &str {
        &self.word
    }

    /// The row and column of each of its cells, from first to last, counting from 0.
    pub fn path(&self) -> &[(usize, usize)] {
        &self.path
    }

    /// The way that it runs.
    pub fn direction(&self) -> Direction {
        self.direction
    }
}
