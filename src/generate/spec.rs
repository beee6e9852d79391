//! The size and dice that a caller chose for a new board, and the size that follows from them.
//!
//! | size given | dice given | the board is |
//! | --- | --- | --- |
//! | none | none | the usual square for the rules, such as 4×4 for Boggle |
//! | none | 25 | 5×5 |
//! | none | 20 | an error, as 20 is not a square |
//! | 3×4 | 16 | 3×4, and each roll leaves four dice out |
//! | 5×5 | 16 | an error, as there are too few dice |

use super::dice::Dice;
use crate::board::{Size, check_cell_count};
use crate::error::{Error, ErrorKind, Result};
use crate::rules::Rules;

/// A field is `None` if the caller did not set it.
#[derive(Clone, Debug, Default)]
pub(crate) struct BoardSpec {
    pub(crate) size: Option<Size>,
    pub(crate) dice: Option<Dice>,
}

impl BoardSpec {
    /// The board's rows and columns, as the module's table shows.
    pub(crate) fn resolve_size(&self, rules: &Rules) -> Result<Size> {
        let default_side = match &self.dice {
            Some(dice) => dice.count().isqrt(),
            None => rules.side,
        };
        let (rows, columns) = self.size.unwrap_or((default_side, default_side));

        let cell_count = rows.saturating_mul(columns);
        check_cell_count(cell_count)?;
        if cell_count == 0 {
            return Err(Error::invalid("a board needs at least one row and one column"));
        }

        if let Some(dice) = &self.dice {
            let count = dice.count();
            if count < cell_count {
                let cause = format!("{count} dice cannot fill a {rows}x{columns} board");
                return Err(Error::invalid(cause));
            }
            if count > cell_count && self.size.is_none() {
                let cause = format!("{count} dice do not make a square");
                return Err(Error::new(ErrorKind::UnknownShape, cause));
            }
        }
        Ok((rows, columns))
    }
}
