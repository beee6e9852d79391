//! [`Direction`]: the eight ways that a straight line of cells can run.
//!
//! North is the top of the board. Two opposite directions share an axis, so there are four axes:
//!
//! ```text
//! nw  n  ne        1  2  3
//!  w  .  e         0  .  0
//! sw  s  se        3  2  1
//! ```

use std::fmt;
use std::str::FromStr;

use super::Position;
use crate::error::{Error, Result, quoted};
use crate::rules::Movement;

/// The way that a word runs in a word search. It prints and parses as a compass point: `e`, `se`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// To the right.
    East,
    /// Down and to the right.
    SouthEast,
    /// Down.
    South,
    /// Down and to the left.
    SouthWest,
    /// To the left.
    West,
    /// Up and to the left.
    NorthWest,
    /// Up.
    North,
    /// Up and to the right.
    NorthEast,
}

impl Direction {
    /// Every direction, clockwise from east.
    pub const ALL: [Self; 8] = [
        Self::East,
        Self::SouthEast,
        Self::South,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
        Self::North,
        Self::NorthEast,
    ];

    /// The direction of one step of a path. A step that wraps round the board has the direction in
    /// which it left. `None` if the two cells are one.
    pub fn between(from: Position, to: Position) -> Option<Self> {
        let unit_change = |from: usize, to: usize| {
            let change = to.cast_signed() - from.cast_signed();
            if change.abs() > 1 { -change.signum() } else { change }
        };
        let offset = (unit_change(from.0, to.0), unit_change(from.1, to.1));
        Self::ALL.into_iter().find(|direction| direction.offset() == offset)
    }

    /// The position one step on, without wrapping. `None` if its row or column would be negative.
    pub(crate) fn step_from(self, (row, column): Position) -> Option<Position> {
        let (down, right) = self.offset();
        Some((row.checked_add_signed(down)?, column.checked_add_signed(right)?))
    }

    /// The change of row and then the change of column, from one cell to the next.
    pub const fn offset(self) -> (isize, isize) {
        match self {
            Self::East => (0, 1),
            Self::SouthEast => (1, 1),
            Self::South => (1, 0),
            Self::SouthWest => (1, -1),
            Self::West => (0, -1),
            Self::NorthWest => (-1, -1),
            Self::North => (-1, 0),
            Self::NorthEast => (-1, 1),
        }
    }

    pub(crate) fn opposite(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }

    /// The number of its axis, as the module's picture shows.
    pub(crate) fn axis(self) -> usize {
        self as usize % 4
    }

    pub(crate) fn is_diagonal(self) -> bool {
        let (down, right) = self.offset();
        down != 0 && right != 0
    }

    /// Whether a word in this direction reads naturally: to the right, or straight down.
    fn is_forwards(self) -> bool {
        matches!(self, Self::NorthEast | Self::East | Self::SouthEast | Self::South)
    }

    /// Whether a straight word may run this way.
    pub(crate) fn is_allowed_by(self, movement: Movement) -> bool {
        (movement.diagonals || !self.is_diagonal()) && (movement.backwards || self.is_forwards())
    }

    fn name(self) -> &'static str {
        ["e", "se", "s", "sw", "w", "nw", "n", "ne"][self as usize]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Direction {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match Self::ALL.into_iter().find(|direction| direction.name().eq_ignore_ascii_case(name)) {
            Some(direction) => Ok(direction),
            None => Err(Error::invalid(format!("no direction is named {}", quoted(name)))),
        }
    }
}
