//! [`Cube`]: reading a word cube and choosing its centre.

use std::fmt;
use std::str::FromStr;

use super::{Puzzle, centre};
use crate::board::{Board, Syntax};
use crate::error::{Error, Result};
use crate::rules::game;

/// A word cube, also sold as Target and Word Wheel: each letter may be used
/// once, and every word has the centre letter.
///
/// In text, the centre is the letter in brackets. Failing that, it is the only capital, unless
/// that is the first letter. Otherwise it is the middle letter. Text that singles out a letter in
/// any other way, such as `i ncbcoune`, is an error.
///
/// ```
/// # use gridwords::{Board, Cube};
/// let middle: Cube = "ncbcioune".parse()?;
/// let named = Cube::with_centre(Board::parse_letters("ncbcioune")?, "I")?;
/// assert_eq!(middle.centre(), named.centre());
/// # Ok::<(), gridwords::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cube(Puzzle);

impl Cube {
    /// A cube whose centre is the middle one of an odd number of cells.
    pub fn new(board: Board) -> Result<Self> {
        Self::with_marked_centre(board, None)
    }

    /// A cube whose centre is `letter`, which must be on the board.
    pub fn with_centre(board: Board, letter: &str) -> Result<Self> {
        let board = board.with_plain_q();
        let centres = centre::cells_with(&board, letter)?;
        Ok(Self(Puzzle::new(&game::CUBE, board, centres)))
    }

    /// Reads a cube whose cells make a rectangle, as an [`adjacent`](Self::adjacent) cube needs.
    ///
    /// `size` gives its rows and columns. A `centre` overrules any that the text marks.
    pub fn parse_grid(
        text: &str,
        size: Option<(usize, usize)>,
        centre: Option<&str>,
    ) -> Result<Self> {
        let syntax = Syntax::grid_of_letters(size);
        if let Some(letter) = centre {
            return Self::with_centre(syntax.parse(text)?, letter);
        }
        let (board, marked) = syntax.parse_marked(text, &game::CUBE)?;
        Self::with_marked_centre(board, marked)
    }

    /// Sets whether a word must follow touching cells, through the centre.
    #[must_use]
    pub fn adjacent(mut self, required: bool) -> Self {
        self.0.game = if required { &game::ADJACENT_CUBE } else { &game::CUBE };
        self
    }

    /// The row and column of the centre letter.
    pub fn centre(&self) -> (usize, usize) {
        self.0.centre().expect("every cube is made with a centre")
    }

    fn with_marked_centre(board: Board, marked: Option<usize>) -> Result<Self> {
        match marked {
            Some(cell) => Ok(Self(Puzzle::new(&game::CUBE, board.with_plain_q(), vec![cell]))),
            None => Puzzle::with_default_centre(&game::CUBE, board).map(Self),
        }
    }
}

impl FromStr for Cube {
    type Err = Error;

    fn from_str(letters: &str) -> Result<Self> {
        let (board, marked) = Syntax::LETTERS.parse_marked(letters, &game::CUBE)?;
        Self::with_marked_centre(board, marked)
    }
}

impl fmt::Display for Cube {
    /// Its letters in rows, with the centre marked unless it is the middle one.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<Cube> for Puzzle {
    fn from(cube: Cube) -> Self {
        cube.0
    }
}
