//! How many words a puzzle must have and of what grade, and how far a given puzzle is from that.
//!
//! Annealing needs to know whether a change brought a board closer, so a miss is measured as a
//! distance. The distance depends on the ratio of the counts and not on their difference, which
//! lets one temperature suit small and large targets:
//!
//! ```text
//! target           words   distance
//! at least 100       120   0
//! at least 100        80   ln(105 / 85)   = 0.21
//! at least 1000      800   ln(1005 / 805) = 0.22
//! ```

use crate::error::{Error, ErrorKind};
use crate::generate::grade::{Familiarity, Grade};

/// Added to both counts before taking their ratio, so that a count of 0 has a finite distance.
const SMOOTHING: f64 = 5.0;

/// An unused cell is as bad as missing the number of words by about a tenth.
const DISTANCE_PER_UNUSED_CELL: f64 = 0.1;

/// Missing the grade by five percentage points is as bad as that.
const DISTANCE_PER_PERCENT: f64 = 0.02;

/// What was counted on one puzzle.
#[derive(Clone, Copy)]
pub(crate) struct WordCounts {
    pub(crate) words: usize,
    /// The cells that no word uses. It is left at 0 unless the target is to use all cells.
    pub(crate) unused_cells: usize,
    /// It is left as `None` unless the target has a grade.
    pub(crate) familiarity: Option<Familiarity>,
}

impl WordCounts {
    pub(crate) fn of_words(words: usize) -> Self {
        Self { words, unused_cells: 0, familiarity: None }
    }
}

/// The counts that a puzzle must have.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CountTarget {
    pub(crate) min_words: usize,
    pub(crate) max_words: usize,
    pub(crate) use_all_cells: bool,
    pub(crate) grade: Option<Grade>,
}

impl Default for CountTarget {
    fn default() -> Self {
        Self { min_words: 0, max_words: usize::MAX, use_all_cells: false, grade: None }
    }
}

impl CountTarget {
    /// Whether every puzzle meets it, so that there is no need to count.
    pub(crate) fn accepts_anything(&self) -> bool {
        !self.limits_words() && !self.use_all_cells && self.grade.is_none()
    }

    /// Whether it has a least or a most number of words.
    pub(crate) fn limits_words(&self) -> bool {
        self.min_words > 0 || self.max_words < usize::MAX
    }

    /// How far `counts` are from the target. It is exactly 0 if they meet it.
    pub(crate) fn distance(&self, counts: WordCounts) -> f64 {
        let nearest_allowed = counts.words.clamp(self.min_words, self.max_words);
        let mut distance = (log_scale(counts.words) - log_scale(nearest_allowed)).abs();
        distance += DISTANCE_PER_UNUSED_CELL * counts.unused_cells as f64;
        if let (Some(grade), Some(familiarity)) = (self.grade, counts.familiarity) {
            distance += DISTANCE_PER_PERCENT * familiarity.gap_to(grade);
        }
        distance
    }

    /// For example, "found no 2x2 board with at least 500 words: the closest had 31 words".
    pub(crate) fn unmet_error(&self, puzzle_name: &str, closest: WordCounts) -> Error {
        let mut demands = Vec::new();
        match (self.min_words, self.max_words) {
            (0, usize::MAX) => {}
            (0, max) => demands.push(format!("at most {max} words")),
            (min, usize::MAX) => demands.push(format!("at least {min} words")),
            (min, max) => demands.push(format!("{min} to {max} words")),
        }
        let mut result = format!("the closest had {} words", closest.words);
        if self.use_all_cells {
            demands.push("every cell in a word".to_owned());
            result += &format!(" and left {} of its cells unused", closest.unused_cells);
        }
        if let (Some(grade), Some(familiarity)) = (self.grade, closest.familiarity) {
            demands.push(format!("the grade {grade}"));
            result += &format!(" and was {}", familiarity.grade());
        }
        let demands = demands.join(" and ");
        Error::new(ErrorKind::Unmet, format!("found no {puzzle_name} with {demands}: {result}"))
    }
}

fn log_scale(words: usize) -> f64 {
    libm::log(words as f64 + SMOOTHING)
}
