//! One answer.

use crate::dictionary::level;
use crate::letters::{WILDCARD, with_final_sigma};
use crate::puzzle::Puzzle;

/// A word, what it scores, and how it is made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    text: Box<str>,
    pub(super) points: u64,
    path: Box<[u32]>,
    columns: u32,
    wildcards: Box<[u8]>,
    pub(super) uses_all: bool,
}

impl Word {
    /// The word in lower case, folded as the dictionary is.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What the word scores.
    pub fn points(&self) -> u64 {
        self.points
    }

    /// The row and column, from 0, of each cell on a path that spells the word.
    ///
    /// Where paths score differently it is the best one. It is empty where
    /// cells need not touch, and for a word that is not on the board.
    pub fn path(&self) -> impl ExactSizeIterator<Item = (usize, usize)> + Clone {
        self.path
            .iter()
            .map(|cell| ((cell / self.columns) as usize, (cell % self.columns) as usize))
    }

    /// Which of the word's letters, counting from 0, a wildcard stands for.
    pub fn wildcards(&self) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.wildcards.iter().map(|&place| usize::from(place))
    }

    /// Whether the word uses every letter of a cube or a bee.
    pub fn uses_all(&self) -> bool {
        self.uses_all
    }

    /// The smallest built-in dictionary that has the word: one of [`Dictionary::names`](crate::Dictionary::names).
    pub fn level(&self) -> Option<&'static str> {
        level(&self.text)
    }

    /// A normalised word that scores nothing and has no path.
    pub(super) fn new(text: String) -> Self {
        let (path, wildcards) = (Box::default(), Box::default());
        Self {
            text: with_final_sigma(text.into()).into(),
            points: 0,
            path,
            columns: 1,
            wildcards,
            uses_all: false,
        }
    }

    /// Notes where wildcards stand among the `tiles` that spell the word.
    pub(super) fn spelled_with<'a>(mut self, tiles: impl Iterator<Item = &'a [char]>) -> Self {
        let letters = tiles.flatten().enumerate();
        self.wildcards = letters
            .filter(|&(_, &letter)| letter == WILDCARD)
            .map(|(place, _)| place as u8)
            .collect();
        self
    }

    /// Gives it `points`, and what `puzzle` adds if it `uses_all` the letters.
    pub(super) fn worth(self, points: u64, puzzle: &Puzzle, uses_all: bool) -> Self {
        let extra = puzzle.game.pangram_bonus.filter(|_| uses_all);
        Self { points: points + extra.unwrap_or(0), uses_all: extra.is_some(), ..self }
    }

    pub(super) fn without_points(self) -> Self {
        Self { points: 0, ..self }
    }

    pub(super) fn along(self, path: &[u32], columns: usize) -> Self {
        Self { path: path.into(), columns: columns as u32, ..self }
    }
}

/// Looks up a normalised word among sorted ones.
pub(super) fn find<'a>(words: &'a [Word], text: &str) -> Option<&'a Word> {
    let text = with_final_sigma(text.into());
    words.binary_search_by(|word| word.text().cmp(&text)).ok().map(|place| &words[place])
}
