//! Boards and the puzzles made of them: their tiles, their syntax and their neighbours.

mod bag;
mod neighbours;
mod parse;
mod symmetry;

use std::fmt::{self, Write};
use std::str::FromStr;

pub use bag::{Bee, Cube};
pub(crate) use neighbours::{Neighbours, around, neighbours, rays};
pub(crate) use parse::{Syntax, parse_dice};
pub(crate) use symmetry::{canonical, canonical_forwards};

use crate::error::{Error, Result};
use crate::letters::{Fold, WILDCARD};
use crate::limits::MAX_CELLS;
use crate::rules::{Bonus, Rules};

/// Rows, then columns.
pub(crate) type Size = (usize, usize);

/// A rectangle of cells, each a tile of letters, a wildcard or a hole.
///
/// It reads from text in any of the usual forms, and prints on one line in a
/// form that reads back the same under any rules.
///
/// ```
/// # use gridwords::Board;
/// let board: Board = "Q I\nT .".parse()?;
/// assert_eq!(board.tile(0, 0).as_deref(), Some("qu"));
/// assert_eq!(board.to_string(), "[qu]i/t.");
/// # Ok::<(), gridwords::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    columns: usize,
    /// The tiles' normalised letters end to end, row by row. A hole has none.
    letters: Vec<char>,
    /// Where each cell's letters start, and where the last one's end.
    starts: Vec<u32>,
    /// The few cells that have a bonus, in order.
    bonuses: Vec<(usize, Bonus)>,
}

impl Board {
    /// Reads a board. `rules` decide whether a lone `q` is the Qu tile.
    ///
    /// Rows end at a line end or `/`; one run of letters is a square. `.` is a hole,
    /// `?` a wildcard, `[th]` a tile of several letters and `t:dl` a bonus cell.
    /// Spaced cells, CSV, tables and JSON are read too.
    pub fn parse(text: &str, rules: &Rules) -> Result<Self> {
        Syntax::new(rules, None).parse(text)
    }

    /// Reads a board that has this many rows and columns, so it can be one run of any length.
    pub fn parse_sized(text: &str, rules: &Rules, size: (usize, usize)) -> Result<Self> {
        Syntax::new(rules, Some(size)).parse(text)
    }

    /// Reads any number of letters for a [`Cube`] or a [`Bee`], where `q` is just a letter.
    pub fn parse_letters(text: &str) -> Result<Self> {
        Syntax::LETTERS.parse(text)
    }

    /// A board of these rows of tiles, taken as they are: `q` is the plain letter and `qu` the
    /// Qu tile. An empty tile is a hole, `?` a wildcard, and `t:dl` has a bonus.
    ///
    /// ```
    /// # use gridwords::Board;
    /// let board = Board::from_tiles([["Qu", "i"], ["t", ""]])?;
    /// assert_eq!(board.to_string(), "[qu]i/t.");
    /// # Ok::<(), gridwords::Error>(())
    /// ```
    pub fn from_tiles(
        rows: impl IntoIterator<Item: IntoIterator<Item: AsRef<str>>>,
    ) -> Result<Self> {
        let mut board = Self::empty(0);
        for (number, row) in (1..).zip(rows) {
            let before = board.cell_count();
            for tile in row {
                parse::push_tile(tile.as_ref(), &mut board)?;
                check_cell_count(board.cell_count())?;
            }
            let width = board.cell_count() - before;
            if number == 1 {
                board.columns = width;
            } else if width != board.columns {
                let cause = format!("row {number} has {width} cells, not {}", board.columns);
                return Err(Error::invalid(cause));
            }
        }
        Some(board)
            .filter(|board| board.columns > 0)
            .ok_or_else(|| Error::invalid("there are no tiles"))
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.cell_count() / self.columns
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// A cell's letters in lower case, or `?` for a wildcard. `None` for a hole or off the board.
    pub fn tile(&self, row: usize, column: usize) -> Option<String> {
        let letters = self.letters_of(self.cell_at(row, column)?);
        (!letters.is_empty()).then(|| letters.iter().collect())
    }

    /// A cell's bonus, if it has one: `dl`, `tl`, `dw` or `tw`.
    pub fn bonus(&self, row: usize, column: usize) -> Option<&'static str> {
        self.bonus_of(self.cell_at(row, column)?).name()
    }

    pub(crate) fn size(&self) -> Size {
        (self.rows(), self.columns)
    }

    pub(crate) fn cell_at(&self, row: usize, column: usize) -> Option<usize> {
        (row < self.rows() && column < self.columns).then(|| row * self.columns + column)
    }

    /// A board with no cells yet, to [`push`](Self::push) them on.
    pub(crate) fn empty(columns: usize) -> Self {
        Self { columns, letters: Vec::new(), starts: vec![0], bonuses: Vec::new() }
    }

    fn reserve(&mut self, cells: usize) {
        self.letters.reserve(cells);
        self.starts.reserve(cells);
    }

    /// Empties the board and keeps its memory.
    pub(crate) fn clear(&mut self) {
        self.letters.clear();
        self.starts.truncate(1);
        self.bonuses.clear();
    }

    #[inline]
    pub(crate) fn push(&mut self, letters: impl IntoIterator<Item = char>, bonus: Bonus) {
        if bonus != Bonus::NONE {
            self.bonuses.push((self.cell_count(), bonus));
        }
        // Quicker than `extend` for the one letter that most tiles have.
        letters.into_iter().for_each(|letter| self.letters.push(letter));
        self.starts.push(self.letters.len() as u32);
    }

    /// Cells are numbered row by row from 0, holes included.
    pub(crate) fn cell_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// The cells that are not holes.
    pub(crate) fn tile_count(&self) -> usize {
        self.tiles().filter(|tile| !tile.is_empty()).count()
    }

    #[inline]
    pub(crate) fn letters_of(&self, cell: usize) -> &[char] {
        &self.letters[self.starts[cell] as usize..self.starts[cell + 1] as usize]
    }

    /// How many of `letters` the cell's tile spells, if they begin with it.
    #[inline]
    pub(crate) fn spells(&self, cell: usize, letters: &[char]) -> Option<usize> {
        let tile = self.letters_of(cell);
        let fits = match *tile {
            [] => false,
            [WILDCARD] => !letters.is_empty(),
            [letter] => letters.first() == Some(&letter),
            _ => letters.starts_with(tile),
        };
        fits.then_some(tile.len())
    }

    /// The letters of each cell in turn.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = &[char]> + Clone {
        self.starts.windows(2).map(|ends| &self.letters[ends[0] as usize..ends[1] as usize])
    }

    /// The letters of every tile, wildcards included.
    pub(crate) fn letters(&self) -> &[char] {
        &self.letters
    }

    pub(crate) fn bonus_of(&self, cell: usize) -> Bonus {
        let found = self.bonuses.binary_search_by_key(&cell, |&(cell, _)| cell);
        found.map_or(Bonus::NONE, |index| self.bonuses[index].1)
    }

    pub(crate) fn has_bonus(&self) -> bool {
        !self.bonuses.is_empty()
    }

    pub(crate) fn has_wildcard(&self) -> bool {
        self.letters.contains(&WILDCARD)
    }

    /// The board as a dictionary with this folding sees it. One letter may become two.
    pub(crate) fn folded(&self, fold: Fold) -> Self {
        if fold == Fold::None || self.letters.iter().all(char::is_ascii) {
            return self.clone();
        }
        let mut folded = Self::empty(self.columns);
        for (cell, tile) in self.tiles().enumerate() {
            folded.push(fold.normalise(&String::from_iter(tile)).chars(), self.bonus_of(cell));
        }
        folded
    }
}

pub(crate) fn check_cell_count(cells: usize) -> Result<()> {
    if cells > MAX_CELLS { Err(Error::too_large("the board", MAX_CELLS, "cells")) } else { Ok(()) }
}

impl FromStr for Board {
    type Err = Error;

    /// Reads a board under [`Rules::BOGGLE`].
    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text, &Rules::BOGGLE)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (cell, tile) in self.tiles().enumerate() {
            match cell % self.columns {
                0 if cell > 0 => f.write_char('/')?,
                1.. if self.has_bonus() => f.write_char(' ')?,
                _ => {}
            }
            parse::write_cell(f, tile, self.bonus_of(cell))?;
        }
        // Without it, one row would be read as a square.
        if self.rows() == 1 { f.write_char('/') } else { Ok(()) }
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
