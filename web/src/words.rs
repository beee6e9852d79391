//! Words and hints as the page shows them.

use gridwords::play::Tracer;
use gridwords::report::{self, marks};
use gridwords::{Puzzle, Solution, Word};
use serde::Serialize;
use tsify::Tsify;

use crate::figure::indexes;

/// A word, or a chain of words with spaces between them.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Answer {
    pub text: String,
    /// Its points, or `bonus`. It is empty in a game that counts only words.
    pub remark: String,
    pub is_pangram: bool,
}

impl Answer {
    pub fn of(word: &Word, puzzle: &Puzzle) -> Self {
        Self {
            // The page marks a pangram in its own way.
            text: marks::marked(word).trim_end_matches('*').to_owned(),
            remark: if puzzle.has_points() { word.points().to_string() } else { String::new() },
            is_pangram: word.uses_all(),
        }
    }

    pub fn plain(text: &str) -> Self {
        Self { text: text.to_owned(), remark: String::new(), is_pangram: false }
    }
}

/// The cells of an [`Answer`]'s text.
pub fn cells_of(text: &str, solution: &Solution) -> Vec<usize> {
    let tracer = Tracer::new(solution);
    let mut cells = Vec::new();
    // A wildcard's letter may be in brackets.
    for word in text.replace(['(', ')'], "").split(' ') {
        match solution.get(word) {
            Some(answer) if solution.puzzle().has_paths() => cells.extend(answer.path()),
            _ => cells.extend(tracer.cells_of(word).unwrap_or_default()),
        }
    }
    indexes(cells, solution.puzzle())
}

#[derive(Serialize, Tsify)]
pub struct Hints {
    /// A first letter, a length, and how many words have both.
    lengths: Vec<(String, usize, usize)>,
    /// Two first letters, and how many words have them.
    starts: Vec<(String, usize)>,
    /// The first letter and the length of each word of one chain.
    chain: Vec<(String, usize)>,
    pangrams: usize,
}

impl From<report::Hints> for Hints {
    fn from(hints: report::Hints) -> Self {
        let capital = |letter| hints.casing.capital(letter).to_string();
        let mut lengths = Vec::new();
        for (&letter, counts) in &hints.lengths {
            lengths.extend(counts.iter().map(|(&length, &count)| (capital(letter), length, count)));
        }
        let starts = hints.starts.iter();
        Self {
            lengths,
            starts: starts
                .map(|(pair, &count)| (pair.chars().map(capital).collect(), count))
                .collect(),
            chain: hints.chain.iter().map(|link| (capital(link.first), link.length)).collect(),
            pangrams: hints.uses_all,
        }
    }
}
