//! Turning what the searches find into answers: filtered, priced and gathered.

use super::best_path::{BestPath, tally};
use super::budget::Budget;
use super::grid::Grid;
use super::plurals::is_plural;
use super::solution::Solution;
use super::word::{Word, find};
use crate::board::Board;
use crate::dictionary::{Dictionary, nonsense};
use crate::error::{Error, Result};
use crate::limits::MAX_ANSWERS;
use crate::rules::Scoring;

/// The words of a solution in the making.
pub(super) struct Answers<'a> {
    dictionary: &'a Dictionary,
    min_length: usize,
    pub(super) plurals: bool,
    words: Vec<Word>,
}

impl<'a> Answers<'a> {
    pub(super) fn new(dictionary: &'a Dictionary, min_length: usize) -> Self {
        Self { dictionary, min_length, plurals: true, words: Vec::new() }
    }

    /// The text of a word from the FST, unless it is too short or excluded.
    pub(super) fn admit(&self, letters: &[char]) -> Option<String> {
        let text = (letters.len() >= self.min_length).then(|| String::from_iter(letters));
        text.filter(|text| !self.dictionary.graph().excludes(text))
    }

    pub(super) fn push(&mut self, word: Word) -> Result<()> {
        if self.words.len() == MAX_ANSWERS {
            return Err(Error::too_large("the answer", MAX_ANSWERS, "words"));
        }
        // A forged dictionary can hold far more words than it states.
        let most = self.dictionary.word_count();
        if self.words.len() > 2 * most && self.sort_and_deduplicate() > most {
            return Err(nonsense());
        }
        if self.plurals || !is_plural(word.text(), self.dictionary.graph())? {
            self.words.push(word);
        }
        Ok(())
    }

    /// Whether a normalised word is among the first `count`, which must have been sorted.
    pub(super) fn has_among_first(&self, count: usize, text: &str) -> bool {
        find(&self.words[..count], text).is_some()
    }

    pub(super) fn into_solution(mut self, board: Board) -> Solution {
        self.sort_and_deduplicate();
        Solution::new(board, self.words, self.dictionary, self.min_length)
    }

    /// Long tiles can spell a word in several ways. One that uses every letter is kept.
    /// Returns how many words there are.
    pub(super) fn sort_and_deduplicate(&mut self) -> usize {
        self.words.sort_by(|a, b| a.text().cmp(b.text()).then(b.uses_all.cmp(&a.uses_all)));
        self.words.dedup_by(|later, earlier| later.text() == earlier.text());
        self.words.len()
    }
}

/// Gives a word found on a grid its points, and the path that earns them.
pub(super) struct Pricer<'a> {
    grid: &'a Grid<'a>,
    scoring: Scoring,
    has_wildcard: bool,
    /// Only where paths differ, so that a plain solve never pays for it.
    best_path: Option<BestPath<'a>>,
}

impl<'a> Pricer<'a> {
    pub(super) fn new(grid: &'a Grid<'a>, scoring: Scoring) -> Self {
        let has_wildcard = grid.board.has_wildcard();
        let paths_differ = scoring.depends_on_path() && (has_wildcard || grid.board.has_bonus());
        Self { grid, scoring, has_wildcard, best_path: paths_differ.then(|| BestPath::new(grid)) }
    }

    pub(super) fn price(
        &mut self,
        text: String,
        letters: &[char],
        path: &[u32],
        budget: &mut Budget,
    ) -> Result<Word> {
        let board = self.grid.board;
        let path = match &mut self.best_path {
            Some(search) => search.improve(letters, path, budget)?,
            None => path,
        };
        let mut word = Word::new(text).along(path, board.columns());
        if self.has_wildcard {
            word = word.spelled_with(path.iter().map(|&cell| board.letters_of(cell as usize)));
        }
        word.points = self.scoring.points(letters.len(), || tally(self.grid, path));
        Ok(word)
    }
}
