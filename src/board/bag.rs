//! Puzzles whose letters are a bag around one centre letter.

use std::str::FromStr;

use super::Board;
use crate::error::{Error, ErrorKind, Result, quoted};
use crate::letters::Fold;

/// A word cube, also sold as Target and Word Wheel: each letter may be used
/// once, and every word has the centre letter.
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
        Ok(Self { board, centres: vec![cells / 2], adjacent: false, plurals: true })
    }

    /// A cube whose centre is `letter`, which must be on the board.
    pub fn with_centre(board: Board, letter: &str) -> Result<Self> {
        let cells_with = |fold: Fold| {
            let wanted: Vec<char> = fold.normalise(letter.trim()).chars().collect();
            let folded = board.folded(fold);
            let cells = 0..board.cell_count();
            let cells: Vec<_> = cells.filter(|&cell| folded.letters_of(cell) == wanted).collect();
            (!cells.is_empty() && !wanted.is_empty()).then_some(cells)
        };
        let centres =
            cells_with(Fold::None).or_else(|| cells_with(Fold::Accents)).ok_or_else(|| {
                Error::invalid(format!("the centre {} is not one of the letters", quoted(letter)))
            })?;
        Ok(Self { board, centres, adjacent: false, plurals: true })
    }

    /// Sets whether a word must follow touching cells, through the centre.
    #[must_use]
    pub fn adjacent(mut self, required: bool) -> Self {
        self.adjacent = required;
        self
    }

    /// Sets whether plurals count. If not, a word is dropped when it is another
    /// word plus `-s`, `-es` or `y`→`ies`: a heuristic, which also drops *news*.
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
        Self::new(Board::parse_letters(letters)?)
    }
}

/// A Spelling Bee: letters may repeat, and every word has the first one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bee {
    pub(crate) board: Board,
}

impl Bee {
    /// What using every letter adds to a word's points.
    pub(crate) const PANGRAM_POINTS: u64 = 7;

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

    /// Each rank, lowest first, and the points that earn it in a puzzle worth `total`.
    pub fn ranks(total: u64) -> impl Iterator<Item = (&'static str, u64)> {
        let share = move |percent| (total.saturating_mul(percent).saturating_add(50)) / 100;
        Self::RANKS.into_iter().map(move |(name, percent)| (name, share(percent)))
    }
}

impl FromStr for Bee {
    type Err = Error;

    fn from_str(letters: &str) -> Result<Self> {
        Self::new(Board::parse_letters(letters)?)
    }
}
