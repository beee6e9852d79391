//! [`Objective`]: the number that the optimiser maximises.

use std::str::FromStr;

use crate::bulk::Score;
use crate::error::{Error, Result, quoted};

/// What makes one board better than another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Objective {
    /// More points.
    #[default]
    Points,
    /// More words.
    Words,
}

impl Objective {
    /// The part of `score` to maximise.
    pub(super) fn value(self, score: Score) -> u64 {
        match self {
            Self::Points => score.points,
            Self::Words => score.words as u64,
        }
    }
}

impl FromStr for Objective {
    type Err = Error;

    /// Reads `points` or `words`.
    fn from_str(name: &str) -> Result<Self> {
        match name.to_ascii_lowercase().as_str() {
            "points" => Ok(Self::Points),
            "words" => Ok(Self::Words),
            _ => Err(Error::invalid(format!("no objective is named {}", quoted(name)))),
        }
    }
}
