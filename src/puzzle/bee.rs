//! [`Bee`]: reading a Spelling Bee. Its centre letter is always moved to the first cell.

use std::fmt;
use std::str::FromStr;

use super::{Puzzle, centre};
use crate::board::{Board, Syntax};
use crate::error::{Error, Result};
use crate::rules::game;

/// A Spelling Bee: letters may repeat, and every word has the centre one.
///
/// In text the centre is marked as a [`Cube`](crate::Cube)'s is, or else it is the first letter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bee(Puzzle);

impl Bee {
    /// A bee whose centre is the board's first cell. Every cell must have a letter.
    pub fn new(board: Board) -> Result<Self> {
        if board.has_wildcard() || board.tiles().any(<[char]>::is_empty) {
            return Err(Error::invalid("a Spelling Bee has only letters: no wildcard or hole"));
        }
        Puzzle::with_default_centre(&game::BEE, board).map(Self)
    }

    /// A bee whose centre is `letter`, which must be on the board. It moves to the first cell.
    pub fn with_centre(board: Board, letter: &str) -> Result<Self> {
        let board = board.with_plain_q();
        let cells = centre::cells_with(&board, letter)?;
        Self::new(move_to_front(&board, cells[0]))
    }

    /// Each rank, lowest first, and the points that earn it in a puzzle worth `total`.
    pub fn ranks(total: u64) -> impl Iterator<Item = (&'static str, u64)> {
        game::BEE.ranks.thresholds(total).into_iter()
    }
}

/// A copy of `board` with the cell `first` at the front, and the others in their order.
fn move_to_front(board: &Board, first: usize) -> Board {
    let mut moved = Board::empty(board.columns());
    moved.push(board.letters_of(first).iter().copied(), board.bonus_of(first));
    for cell in 0..board.cell_count() {
        if cell != first {
            moved.push(board.letters_of(cell).iter().copied(), board.bonus_of(cell));
        }
    }
    moved
}

impl FromStr for Bee {
    type Err = Error;

    fn from_str(letters: &str) -> Result<Self> {
        let (board, marked) = Syntax::LETTERS.parse_marked(letters, &game::BEE)?;
        match marked {
            Some(cell) => Self::new(move_to_front(&board, cell)),
            None => Self::new(board),
        }
    }
}

impl fmt::Display for Bee {
    /// Its letters, centre first.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<Bee> for Puzzle {
    fn from(bee: Bee) -> Self {
        bee.0
    }
}
