//! [`Grade`]: how hard a puzzle is, going by how familiar its words are.
//!
//! A puzzle's *familiarity* is the percentage of its answers in `standard` that are also in `basic`,
//! less a penalty for each key word that is not in `basic`. Its game has two [`GradeBounds`], which
//! divide that scale in three. For a cube with 40 answers in `standard`, and bounds of 49 and 60:
//!
//! ```text
//! answers in basic   key word in basic   familiarity     grade
//!        26                 yes          65              easy
//!        26                 no           65 - 10 = 55    medium
//!        16                 yes          40              hard
//! ```
//!
//! Those two lists are used whichever one the puzzle is made for, so that a puzzle has one grade.
//! Rude words are not counted.

use std::fmt;
use std::str::FromStr;

use crate::bulk::Scorer;
use crate::dictionary::{BASIC, Dictionary, STANDARD};
use crate::error::{Error, Result, quoted};
use crate::puzzle::Puzzle;
use crate::rules::GradeBounds;
use crate::search::Solver;

/// What a key word that is not in `basic` takes from a puzzle's familiarity.
const UNFAMILIAR_KEY_PENALTY: f64 = 10.0;

/// How hard a puzzle is. [`Generator::grade_of`](super::Generator::grade_of) gives the method.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// Its words are more familiar than in most puzzles of its game.
    Easy,
    /// Its words are about as familiar as usual.
    Medium,
    /// Its words are less familiar than in most puzzles of its game.
    Hard,
}

impl Grade {
    /// Every grade, easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// The name that [`FromStr`] reads.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Grade {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match Self::ALL.iter().find(|grade| grade.name().eq_ignore_ascii_case(name)) {
            Some(&grade) => Ok(grade),
            None => Err(Error::invalid(format!("no grade is named {}", quoted(name)))),
        }
    }
}

/// One puzzle's familiarity, with the bounds of its game.
#[derive(Clone, Copy)]
pub(crate) struct Familiarity {
    percent: f64,
    bounds: GradeBounds,
}

impl Familiarity {
    pub(crate) fn grade(self) -> Grade {
        if self.percent >= f64::from(self.bounds.easy_from) {
            Grade::Easy
        } else if self.percent >= f64::from(self.bounds.medium_from) {
            Grade::Medium
        } else {
            Grade::Hard
        }
    }

    /// How many percentage points it is from having `grade`. It is exactly 0 if it has that grade.
    pub(crate) fn gap_to(self, grade: Grade) -> f64 {
        if self.grade() == grade {
            return 0.0;
        }
        let bound = match (grade, self.grade()) {
            (Grade::Easy, _) | (Grade::Medium, Grade::Easy) => self.bounds.easy_from,
            _ => self.bounds.medium_from,
        };
        // A puzzle that is exactly on the bound may still be on the wrong side of it.
        1.0 + (self.percent - f64::from(bound)).abs()
    }
}

/// Solves puzzles with `basic` and `standard`, under the rules of the generator's own solver.
#[derive(Clone, Debug)]
pub(super) struct Grader {
    solver: Solver,
    basic: Scorer,
    standard: Scorer,
}

impl Grader {
    pub(super) fn new(solver: &Solver) -> Self {
        let scorer = |list: &Dictionary| Scorer::new(&solver.with_dictionary(&list.familiar()));
        Self {
            solver: solver.clone(),
            basic: scorer(BASIC.dictionary()),
            standard: scorer(STANDARD.dictionary()),
        }
    }

    /// `key` is empty for a board.
    pub(super) fn familiarity(&mut self, puzzle: &Puzzle, key: &[String]) -> Result<Familiarity> {
        let basic_answers = self.basic.words(puzzle)?.len();
        // A puzzle with no answers has a familiarity of 0, and so is hard.
        let standard_answers = self.standard.words(puzzle)?.len().max(1);
        let mut percent = 100.0 * basic_answers as f64 / standard_answers as f64;
        for word in key {
            if !BASIC.contains(word) {
                percent -= UNFAMILIAR_KEY_PENALTY;
            }
        }
        // The rules decide whether a plain board is Boggle or a word search.
        let game = self.solver.prepare(puzzle).game;
        Ok(Familiarity { percent, bounds: game.grade_bounds })
    }
}
