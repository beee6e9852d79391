//! [`Difficulty`]: the usual choices of directions.

use std::str::FromStr;

use crate::board::Direction::{self, East, NorthEast, South, SouthEast};
use crate::error::{Error, Result};

/// How hard the words of a word search are to find. It parses from `easy`, `medium` or `hard`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Difficulty {
    /// Across and down.
    Easy,
    /// Diagonally too, but never backwards.
    #[default]
    Medium,
    /// All eight directions.
    Hard,
}

impl Difficulty {
    /// What to give [`WordSearchMaker::directions`](crate::WordSearchMaker::directions).
    pub fn directions(self) -> &'static [Direction] {
        match self {
            Self::Easy => &[East, South],
            Self::Medium => &[East, SouthEast, South, NorthEast],
            Self::Hard => &Direction::ALL,
        }
    }
}

impl FromStr for Difficulty {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name.to_lowercase().as_str() {
            "easy" => Ok(Self::Easy),
            "medium" => Ok(Self::Medium),
            "hard" => Ok(Self::Hard),
            _ => Err(Error::invalid("write easy, medium or hard")),
        }
    }
}
