//! What a setter asks of a puzzle.

use std::ops::RangeInclusive;

use crate::error::{Error, ErrorKind, Result, quoted};
use crate::search::Solver;

#[derive(Clone, Debug)]
pub(super) struct Order {
    pub(super) words: RangeInclusive<usize>,
    pub(super) include: Vec<String>,
    pub(super) use_all_cells: bool,
}

/// What a puzzle has of the things that an order counts.
#[derive(Clone, Copy)]
pub(super) struct Census {
    pub(super) words: usize,
    pub(super) unused_cells: usize,
}

impl Census {
    /// The effort of counting a puzzle of this many cells in the kernel.
    pub(super) fn work(self, cells: usize) -> u64 {
        (self.words + 8 * cells) as u64
    }
}

impl Order {
    /// How far a puzzle is from the order: 0 if it meets it.
    pub(super) fn distance(&self, census: Census) -> f64 {
        // In ratios, softened near zero, so that one temperature suits every target.
        let scaled = |words: usize| libm::log(words as f64 + 5.0);
        let nearest = census.words.clamp(*self.words.start(), *self.words.end());
        (scaled(census.words) - scaled(nearest)).abs() + 0.1 * census.unused_cells as f64
    }

    pub(super) fn asks_for_counts(&self) -> bool {
        self.words != (0..=usize::MAX) || self.use_all_cells
    }

    /// The error for when the search got no nearer than `closest`.
    pub(super) fn unmet(&self, puzzle: &str, closest: Census) -> Error {
        let words = match (*self.words.start(), *self.words.end()) {
            (0, usize::MAX) => None,
            (0, most) => Some(format!("at most {most} words")),
            (least, usize::MAX) => Some(format!("at least {least} words")),
            (least, most) => Some(format!("{least} to {most} words")),
        };
        let cells = self.use_all_cells.then(|| "every cell in a word".to_owned());
        let wanted = words.into_iter().chain(cells).collect::<Vec<_>>().join(" and ");
        let mut cause =
            format!("found no {puzzle} with {wanted}: the closest had {} words", closest.words);
        if self.use_all_cells {
            cause += &format!(" and left {} of its cells unused", closest.unused_cells);
        }
        Error::new(ErrorKind::Unmet, cause)
    }

    /// Refuses at once what no search could meet.
    pub(super) fn check(&self, solver: &Solver, min_length: usize) -> Result<()> {
        let (least, most) = self.words.clone().into_inner();
        if least > most {
            return Err(Error::invalid(format!(
                "no puzzle has at least {least} and at most {most} words"
            )));
        }
        for word in &self.include {
            let fault = if !solver.dictionary.contains(word)? {
                "is not in the dictionary"
            } else if word.chars().count() < min_length {
                "is too short to count"
            } else {
                continue;
            };
            return Err(Error::invalid(format!("cannot include {}: it {fault}", quoted(word))));
        }
        Ok(())
    }
}
