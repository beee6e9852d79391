//! [`WordSearch`]: a finished puzzle and its key.

use super::entry::{Entry, bad_entries, tiles_of};
use super::finding::places_of;
use crate::board::{Board, Direction};
use crate::error::{Error, Result};
use crate::letters::{Casing, Fold, with_final_form};
use crate::rules::Rules;
use crate::text::WordList;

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

    /// The letters of an entry on a board of this `casing`, as [`HiddenWord::word`] gives them.
    pub fn word(entry: &str, fold: Fold, casing: Casing) -> String {
        word_of(&tiles_of(&casing.apply(entry), fold).concat())
    }

    /// An error, with its line, for each entry that could be [found](Self::find) on no board, such
    /// as one with a digit. A list that is to be hidden has a
    /// [stricter check](crate::WordSearchMaker::check).
    pub fn check_list(list: &WordList, fold: Fold) -> impl Iterator<Item = Error> {
        bad_entries(list, fold, Casing::Usual, |_| Ok(()))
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
        Ok(Self::find_all(board, [entry], fold)?.remove(0))
    }

    /// As [`find`](Self::find) for each of `entries`, but it reads the board only once.
    pub fn find_all(
        board: &Board,
        entries: impl IntoIterator<Item: AsRef<str>>,
        fold: Fold,
    ) -> Result<Vec<Vec<HiddenWord>>> {
        let entries =
            entries.into_iter().map(|entry| Entry::new(entry.as_ref(), fold, board.casing));
        let entries = entries.collect::<Result<Vec<_>>>()?;
        Ok(places_of(&entries, &board.folded(fold).settle_q(&Rules::WORD_SEARCH)))
    }
}

fn word_of(letters: &[char]) -> String {
    with_final_form(String::from_iter(letters).into()).into_owned()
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
            word: word_of(&entry.letters()),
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
