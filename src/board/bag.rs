//! Puzzles whose letters are a bag around one centre letter.

use std::fmt;
use std::str::FromStr;

use super::{Board, Syntax};
use crate::error::{Error, ErrorKind, Result, quoted};
use crate::letters::Fold;

/// A word cube, also sold as Target and Word Wheel: each letter may be used
/// once, and every word has the centre letter.
///
/// In text the centre is the one letter in brackets, or else the one capital
/// unless it comes first, or else the middle letter.
///
/// ```
/// # use gridwords::{Board, Cube};
/// let middle: Cube = "ncbcioune".parse()?;
/// let named = Cube::with_centre(Board::parse_letters("ncbcioune")?, "I")?;
/// assert_eq!(middle.centre(), named.centre());
/// # Ok::<(), gridwords::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cube {
    pub(crate) board: Board,
    /// The middle cell, or every cell with the named letter. Never empty.
    pub(crate) centres: Vec<usize>,
    pub(crate) adjacent: bool,
    pub(crate) plurals: bool,
}

impl Cube {
    /// A cube whose centre is the middle one of an odd number of cells.
    pub fn new(board: Board) -> Result<Self> {
        let cells = board.cell_count();
        if cells.is_multiple_of(2) {
            let cause = format!("{cells} letters have no middle one");
            return Err(Error::new(ErrorKind::UnknownCentre, cause));
        }
        if board.letters_of(cells / 2).is_empty() {
            return Err(Error::new(ErrorKind::UnknownCentre, "the middle cell is a hole"));
        }
        Ok(Self::centred(board, vec![cells / 2]))
    }

    /// Reads a cube whose cells must make a rectangle, of `size` if that is given, as they must
    /// for [`adjacent`](Self::adjacent). A `centre` overrules any that is marked.
    pub fn parse_grid(
        text: &str,
        size: Option<(usize, usize)>,
        centre: Option<&str>,
    ) -> Result<Self> {
        let (board, marked) = Syntax::grid_of_letters(size).parse_marked(text)?;
        match centre {
            Some(letter) => Self::with_centre(board, letter),
            None => Self::marked(board, marked),
        }
    }

    fn marked(board: Board, cell: Option<usize>) -> Result<Self> {
        match cell {
            Some(cell) => Ok(Self::centred(board, vec![cell])),
            None => Self::new(board),
        }
    }

    fn centred(board: Board, centres: Vec<usize>) -> Self {
        Self { board, centres, adjacent: false, plurals: true }
    }

    /// A cube whose centre is `letter`, which must be on the board.
    pub fn with_centre(board: Board, letter: &str) -> Result<Self> {
        let centres = cells_with(&board, letter)?;
        Ok(Self::centred(board, centres))
    }

    /// Sets whether a word must follow touching cells, through the centre.
    #[must_use]
    pub fn adjacent(mut self, required: bool) -> Self {
        self.adjacent = required;
        self
    }

    /// Sets whether plurals count: see [`Dictionary::without_plurals`](crate::Dictionary::without_plurals).
    #[must_use]
    pub fn plurals(mut self, allowed: bool) -> Self {
        self.plurals = allowed;
        self
    }

    /// The row and column of the centre letter.
    pub fn centre(&self) -> (usize, usize) {
        (self.centres[0] / self.board.columns, self.centres[0] % self.board.columns)
    }
}

impl FromStr for Cube {
    type Err = Error;

    fn from_str(letters: &str) -> Result<Self> {
        let (board, marked) = Syntax::LETTERS.parse_marked(letters)?;
        Self::marked(board, marked)
    }
}

impl fmt::Display for Cube {
    /// Its letters in rows, with the centre marked unless it is the middle one.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_middle = 2 * self.centres[0] + 1 == self.board.cell_count();
        self.board.write_letters(f, Some(self.centres[0]).filter(|_| !is_middle))
    }
}

/// A Spelling Bee: letters may repeat, and every word has the centre one.
///
/// In text the centre is marked as a [`Cube`]'s is, or else it is the first letter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bee {
    pub(crate) board: Board,
}

impl Bee {
    /// Each rank and the percentage of all the points that earns it.
    const RANKS: [(&str, u64); 10] = [
        ("Beginner", 0),
        ("Good Start", 2),
        ("Moving Up", 5),
        ("Good", 8),
        ("Solid", 15),
        ("Nice", 25),
        ("Great", 40),
        ("Amazing", 50),
        ("Genius", 70),
        ("Queen Bee", 100),
    ];

    /// A bee whose centre is the board's first cell. Every cell must have a letter.
    pub fn new(board: Board) -> Result<Self> {
        if board.has_wildcard() || board.tiles().any(<[char]>::is_empty) {
            return Err(Error::invalid("a Spelling Bee has only letters: no wildcard or hole"));
        }
        Ok(Self { board })
    }

    /// A bee whose centre is `letter`, which must be on the board. It moves to the first cell.
    pub fn with_centre(board: Board, letter: &str) -> Result<Self> {
        Self::new(board.starting_with(cells_with(&board, letter)?[0]))
    }

    /// Each rank, lowest first, and the points that earn it in a puzzle worth `total`.
    pub fn ranks(total: u64) -> impl Iterator<Item = (&'static str, u64)> {
        let share = move |percent| (total.saturating_mul(percent).saturating_add(50)) / 100;
        Self::RANKS.into_iter().map(move |(name, percent)| (name, share(percent)))
    }
}

impl FromStr for Bee {
    type Err = Error;

    fn from_str(letters: &str) -> Result<Self> {
        let (board, marked) = Syntax::LETTERS.parse_marked(letters)?;
        Self::new(marked.map_or_else(|| board.clone(), |cell| board.starting_with(cell)))
    }
}

impl fmt::Display for Bee {
    /// Its letters, centre first.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.board.write_letters(f, None)
    }
}

impl Board {
    /// The same cells with this one moved to the front.
    fn starting_with(&self, first: usize) -> Self {
        let mut board = Self::empty(self.columns);
        for cell in [first].into_iter().chain((0..self.cell_count()).filter(|&cell| cell != first))
        {
            board.push(self.letters_of(cell).iter().copied(), self.bonus_of(cell));
        }
        board
    }

    /// Writes the letters of a cube or a bee so that they read back, with the `marked` centre.
    pub(crate) fn write_letters(
        &self,
        f: &mut fmt::Formatter<'_>,
        marked: Option<usize>,
    ) -> fmt::Result {
        let is_plain = |tile: &[char]| tile.len() == 1 && tile != ['q'];
        // Only between the bars of a drawing do brackets mark a Q or a long tile.
        let between =
            if marked.is_none_or(|cell| is_plain(self.letters_of(cell))) { "" } else { "│" };
        let is_square = self.rows() == self.columns;
        for (cell, tile) in self.tiles().enumerate() {
            let starts_row =
                cell > 0 && cell % self.columns == 0 && !(is_square && between.is_empty());
            f.write_str(if starts_row {
                "/"
            } else if cell > 0 {
                between
            } else {
                ""
            })?;
            let letters = String::from_iter(tile);
            match tile.len() {
                0 => f.write_str(".")?,
                length if Some(cell) == marked || (length > 1 && between.is_empty()) => {
                    write!(f, "[{letters}]")?
                }
                _ => f.write_str(&letters)?,
            }
        }
        Ok(())
    }
}

/// The cells that have `letter`, of which there must be one. Accents count only if they can.
fn cells_with(board: &Board, letter: &str) -> Result<Vec<usize>> {
    let under = |fold: Fold| {
        let wanted: Vec<char> = fold.normalise(letter.trim()).chars().collect();
        let folded = board.folded(fold);
        let cells = 0..board.cell_count();
        let cells: Vec<_> = cells.filter(|&cell| folded.letters_of(cell) == wanted).collect();
        (!cells.is_empty() && !wanted.is_empty()).then_some(cells)
    };
    under(Fold::None).or_else(|| under(Fold::Accents)).ok_or_else(|| {
        Error::invalid(format!("the centre {} is not one of the letters", quoted(letter)))
    })
}
