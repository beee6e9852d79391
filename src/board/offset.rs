//! The direction of one step of a word's path, for drawing arrows and rings.
//!
//! On a board that wraps, a step can leave by one edge and come back in by the opposite one. Its
//! direction is the one in which it left:
//!
//! ```text
//! column   0   1   2   3
//!          T   .   C → A →        both steps of CAT go right
//! ```

use super::Position;

/// The rows and columns that a step moves by. Each is -1, 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offset {
    /// Rows.
    pub down: isize,
    /// Columns.
    pub right: isize,
}

impl Offset {
    /// One column on.
    pub const RIGHT: Self = Self { down: 0, right: 1 };

    /// The direction of the step between two consecutive cells of a path.
    pub fn between((from_row, from_column): Position, (row, column): Position) -> Self {
        Self { down: unit_change(from_row, row), right: unit_change(from_column, column) }
    }

    /// The opposite step.
    pub fn reversed(self) -> Self {
        Self { down: -self.down, right: -self.right }
    }

    /// The position one step on, without wrapping. `None` if its row or column would be negative.
    pub fn step_from(self, (row, column): Position) -> Option<Position> {
        Some((row.checked_add_signed(self.down)?, column.checked_add_signed(self.right)?))
    }
}

/// The direction of a step along one axis.
fn unit_change(from: usize, to: usize) -> isize {
    let change = to.cast_signed() - from.cast_signed();
    let has_wrapped = change.abs() > 1;
    if has_wrapped { -change.signum() } else { change }
}
