//! [`Board`]: a rectangle of tiles, which every game uses for its letters.
//!
//! [`parse`] reads a board from text, [`neighbours`] says which cells touch, [`direction`]
//! names the ways that a line can run, and [`symmetry`] recognises rotations and reflections.
//!
//! A tile can have any number of letters, so all the letters are kept in one vector, with the
//! offset at which each cell starts. The board `[qu]i/t.`, whose last cell is a hole, is:
//!
//! ```text
//! letters   q u i t
//! starts    0   2 3 4 4      cell n has letters[starts[n]..starts[n + 1]]
//! ```

mod direction;
mod neighbours;
mod parse;
mod symmetry;

use std::fmt::{self, Write};
use std::hash::{Hash, Hasher};
use std::iter;
use std::str::FromStr;

pub use direction::Direction;
pub(crate) use neighbours::{Neighbours, neighbour_table, neighbours_of, ray, rays};
pub(crate) use parse::{Syntax, parse_dice};
pub(crate) use symmetry::{canonical, canonical_forwards};

use crate::error::{Error, Result};
use crate::letters::{Casing, Fold, WILDCARD};
use crate::limits::{MAX_BOARD_BYTES, MAX_CELLS};
use crate::rules::{Bonus, Rules};

/// The row and column of a cell, both counted from 0.
pub type Position = (usize, usize);

/// Rows, then columns.
pub(crate) type Size = (usize, usize);

/// A rectangle of cells, each a tile of letters, a wildcard or a hole.
///
/// It reads from text in any of the usual forms, and prints on one line in a
/// form that reads back as the same puzzle under any rules.
///
/// A lone `q` is the Qu tile or the letter Q, as the rules that the board is solved under say.
/// `qu` and `[q]` are the same under all rules.
///
/// ```
/// # use gridwords::{Board, Rules};
/// let board: Board = "Q I\nT .".parse()?;
/// assert_eq!(board.to_string(), "qi/t.");
/// assert_eq!(board.settle_q(&Rules::BOGGLE).to_string(), "[qu]i/t.");
/// # Ok::<(), gridwords::Error>(())
/// ```
#[derive(Clone, Eq)]
pub struct Board {
    columns: usize,
    /// The tiles' normalised letters end to end, row by row. A hole has none.
    letters: Vec<char>,
    /// Where each cell's letters start in `letters`. One more entry marks the end.
    starts: Vec<u32>,
    /// Only the cells that have a bonus, sorted by cell.
    bonuses: Vec<(usize, Bonus)>,
    /// The cells that were written as a lone `q`, in order. In `letters` they are all `q` or all
    /// `qu`, as the rules that the board was read under have it.
    lone_qs: Vec<usize>,
    /// That of the words that it was made or solved with.
    pub(crate) casing: Casing,
}

impl Board {
    /// The most bytes of text that [`TextReader`](crate::TextReader) reads for one board: 32 MiB.
    pub const MAX_TEXT_BYTES: usize = MAX_BOARD_BYTES;

    /// Reads a board. `rules` decide what [`tile`](Self::tile) gives for a lone `q`.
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

    /// Reads any number of letters for a [`Cube`](crate::Cube) or a [`Bee`](crate::Bee), where `q`
    /// is just a letter.
    pub fn parse_letters(text: &str) -> Result<Self> {
        Syntax::LETTERS.parse(text)
    }

    /// Whether a line of a puzzle's text is a comment: `# ` and then a word of three letters or
    /// more. In any other line `#` is a hole.
    ///
    /// ```
    /// # use gridwords::Board;
    /// assert!(Board::is_comment("# a good one") && !Board::is_comment("# a/t e"));
    /// ```
    pub fn is_comment(line: &str) -> bool {
        parse::is_comment(line)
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
        if board.columns == 0 {
            return Err(Error::invalid("there are no tiles"));
        }
        Ok(board.with_plain_q())
    }

    /// Makes each lone `q` the Qu tile or the letter Q for good, as `rules` say.
    #[must_use]
    pub fn settle_q(mut self, rules: &Rules) -> Self {
        if self.agrees_on_q(rules) {
            self.lone_qs.clear();
            return self;
        }
        let q = Syntax::new(rules, None).lone_letter(&'q');
        let mut settled = Self { casing: self.casing, ..Self::empty(self.columns) };
        for (cell, tile) in self.tiles_as_written().enumerate() {
            settled.push(tile.unwrap_or(q).iter().copied(), self.bonus_of(cell));
        }
        settled
    }

    /// Makes each lone `q` the letter Q, as it is in every game that is not played on a board.
    pub(crate) fn with_plain_q(self) -> Self {
        self.settle_q(&Rules::BOGGLE.plain_q(true))
    }

    /// Whether its letters are already those that `rules` make of a lone `q`.
    #[inline]
    pub(crate) fn agrees_on_q(&self, rules: &Rules) -> bool {
        self.lone_qs.first().is_none_or(|&cell| (self.letters_of(cell) == ['q']) == rules.plain_q)
    }

    /// The letters of each cell in turn, with `None` for a lone `q`.
    fn tiles_as_written(&self) -> impl Iterator<Item = Option<&[char]>> {
        let cells = self.tiles().enumerate();
        cells.map(|(cell, tile)| self.lone_qs.binary_search(&cell).is_err().then_some(tile))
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
        self.tile_at(row, column).map(String::from_iter)
    }

    /// The position of every cell, holes included, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        (0..self.cell_count()).map(|cell| self.position_of(cell))
    }

    /// A tile as the face of a die shows it: `a` is `A`, and `qu` is `Qu`. It is empty for a hole.
    pub fn face(&self, (row, column): Position) -> String {
        let Some([first, rest @ ..]) = self.tile_at(row, column) else { return String::new() };
        iter::once(self.casing.capital(*first)).chain(rest.iter().copied()).collect()
    }

    /// A cell's bonus, if it has one.
    pub fn bonus(&self, row: usize, column: usize) -> Option<Bonus> {
        self.bonus_of(self.cell_at(row, column)?)
    }

    /// How to draw its letters as capitals.
    pub fn casing(&self) -> Casing {
        self.casing
    }

    /// Sets the casing, which a solver otherwise takes from its dictionary. No tile changes.
    pub fn set_casing(&mut self, casing: Casing) {
        self.casing = casing;
    }

    pub(crate) fn in_one_row(self) -> Self {
        Self { columns: self.cell_count(), ..self }
    }

    pub(crate) fn size(&self) -> Size {
        (self.rows(), self.columns)
    }

    /// The number of the cell at this row and column. `None` off the board.
    pub(crate) fn cell_at(&self, row: usize, column: usize) -> Option<usize> {
        (row < self.rows() && column < self.columns).then(|| row * self.columns + column)
    }

    /// The row and column of a cell.
    pub(crate) fn position_of(&self, cell: usize) -> (usize, usize) {
        (cell / self.columns, cell % self.columns)
    }

    /// The letters at this row and column. `None` for a hole or off the board.
    pub(crate) fn tile_at(&self, row: usize, column: usize) -> Option<&[char]> {
        let letters = self.letters_of(self.cell_at(row, column)?);
        if letters.is_empty() { None } else { Some(letters) }
    }

    /// A board with no cells yet. Add them with [`push`](Self::push).
    pub(crate) fn empty(columns: usize) -> Self {
        Self {
            columns,
            letters: Vec::new(),
            starts: vec![0],
            bonuses: Vec::new(),
            lone_qs: Vec::new(),
            casing: Casing::Usual,
        }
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
        self.lone_qs.clear();
    }

    /// Adds the next cell, in reading order. A cell with no letters is a hole.
    #[inline]
    pub(crate) fn push(&mut self, letters: impl IntoIterator<Item = char>, bonus: Option<Bonus>) {
        if let Some(bonus) = bonus {
            self.bonuses.push((self.cell_count(), bonus));
        }
        // Most tiles have one letter, and for that a loop is quicker than `extend`.
        for letter in letters {
            self.letters.push(letter);
        }
        self.starts.push(self.letters.len() as u32);
    }

    /// Adds a cell that was written as this one letter, without brackets.
    #[inline]
    fn push_lone(&mut self, letter: char, bonus: Option<Bonus>, syntax: Syntax) {
        if letter == 'q' {
            self.lone_qs.push(self.cell_count());
        }
        self.push(syntax.lone_letter(&letter).iter().copied(), bonus);
    }

    /// Cells are numbered row by row from 0, holes included.
    pub(crate) fn cell_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// How many cells are not holes.
    pub(crate) fn tile_count(&self) -> usize {
        self.tiles().filter(|tile| !tile.is_empty()).count()
    }

    #[inline]
    pub(crate) fn letters_of(&self, cell: usize) -> &[char] {
        &self.letters[self.starts[cell] as usize..self.starts[cell + 1] as usize]
    }

    /// If `letters` begin with the cell's tile, how many of them it covers. For the letters of
    /// *quit*, a Qu tile gives `Some(2)`, a wildcard `Some(1)`, and a T or a hole `None`.
    #[inline]
    pub(crate) fn matched_length(&self, cell: usize, letters: &[char]) -> Option<usize> {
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

    pub(crate) fn bonus_of(&self, cell: usize) -> Option<Bonus> {
        let found = self.bonuses.binary_search_by_key(&cell, |&(cell, _)| cell);
        found.ok().map(|index| self.bonuses[index].1)
    }

    pub(crate) fn has_bonus(&self) -> bool {
        !self.bonuses.is_empty()
    }

    pub(crate) fn has_wildcard(&self) -> bool {
        self.letters.contains(&WILDCARD)
    }

    /// A copy with its letters folded to match a dictionary. A tile may grow: ß becomes ss.
    pub(crate) fn folded(&self, fold: Fold) -> Self {
        if fold == Fold::None || self.letters.iter().all(char::is_ascii) {
            return self.clone();
        }
        let mut folded = Self { lone_qs: self.lone_qs.clone(), ..Self::empty(self.columns) };
        folded.casing = self.casing.under(fold);
        for (cell, tile) in self.tiles().enumerate() {
            folded.push(fold.normalise(&String::from_iter(tile)).chars(), self.bonus_of(cell));
        }
        folded
    }
}

pub(crate) fn check_cell_count(cells: usize) -> Result<()> {
    if cells > MAX_CELLS { Err(Error::too_large("the board", MAX_CELLS, "cells")) } else { Ok(()) }
}

/// Boards are equal if they are the same puzzle under all rules, whichever they were read under.
impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.columns == other.columns
            && self.bonuses == other.bonuses
            && self.tiles_as_written().eq(other.tiles_as_written())
    }
}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.columns.hash(state);
        for tile in self.tiles_as_written() {
            tile.hash(state);
        }
    }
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
        for (cell, tile) in self.tiles_as_written().enumerate() {
            let starts_row = cell % self.columns == 0;
            if starts_row && cell > 0 {
                f.write_char('/')?;
            } else if !starts_row && self.has_bonus() {
                // A bonus such as `t:dl` would run into the next letter.
                f.write_char(' ')?;
            }
            match tile {
                Some(letters) => parse::write_tile(f, letters)?,
                None => f.write_char('q')?,
            }
            if let Some(name) = self.bonus_of(cell).map(Bonus::name) {
                write!(f, ":{name}")?;
            }
        }
        // A single row needs a closing slash, or `abcd` would read back as a 2x2 square.
        if self.rows() == 1 { f.write_char('/') } else { Ok(()) }
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
