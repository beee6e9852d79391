//! The size of a new board.

use super::dice::Dice;
use crate::board::check_cell_count;
use crate::error::{Error, ErrorKind, Result};
use crate::rules::Rules;

/// What a caller has said about a board's size and dice.
#[derive(Clone, Debug, Default)]
pub(super) struct Shape {
    pub(super) size: Option<(usize, usize)>,
    pub(super) dice: Option<Dice>,
}

impl Shape {
    /// The size asked for, or else the square that the dice fill, or else the game's own.
    pub(super) fn size_under(&self, rules: &Rules) -> Result<(usize, usize)> {
        let dice = self.dice.as_ref().map(|set| set.dice.len());
        let side = dice.map_or(rules.side, usize::isqrt);
        let (rows, columns) = self.size.unwrap_or((side, side));
        let cells = rows.saturating_mul(columns);
        check_cell_count(cells)?;
        match (cells, dice) {
            (0, _) => Err(Error::invalid("a board needs at least one row and one column")),
            (cells, Some(dice)) if cells > dice => {
                Err(Error::invalid(format!("{dice} dice cannot fill a {rows}x{columns} board")))
            }
            (cells, Some(dice)) if cells < dice && self.size.is_none() => {
                let cause = format!("{dice} dice do not make a square");
                Err(Error::new(ErrorKind::UnknownShape, cause))
            }
            _ => Ok((rows, columns)),
        }
    }
}
