//! Giving a word found along a path its points, and the path that earns them.

use super::best_path::{BestPath, tally};
use super::budget::Budget;
use super::grid::Grid;
use super::word::Word;
use crate::error::Result;
use crate::puzzle::Puzzle;

pub(super) struct Pricer {
    has_wildcard: bool,
    /// Only where paths differ, so that a plain solve never pays for it.
    best_path: Option<BestPath>,
}

impl Pricer {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let board = &puzzle.board;
        Self { has_wildcard: board.has_wildcard(), best_path: None }
    }

    /// The word along the path that is best for it, given one that is `known`.
    pub(super) fn at_best(
        &mut self,
        grid: &Grid,
        letters: &[char],
        known: &[u32],
        budget: &mut Budget,
    ) -> Result<Word> {
        let puzzle = &grid.puzzle;
        if !puzzle.scoring().depends_on_path() || !(self.has_wildcard || puzzle.board.has_bonus()) {
            return Ok(self.along(puzzle, letters, known));
        }
        let search = self.best_path.get_or_insert_with(|| BestPath::new(grid));
        let best = search.improve(grid, letters, known, budget)?;
        Ok(self.along(puzzle, letters, &best))
    }

    pub(super) fn along(&self, puzzle: &Puzzle, letters: &[char], path: &[u32]) -> Word {
        let board = &puzzle.board;
        let mut word = Word::new(String::from_iter(letters)).along(path, board.columns());
        if self.has_wildcard {
            word = word.spelled_with(path.iter().map(|&cell| board.letters_of(cell as usize)));
        }
        let uses_all = puzzle.is_pangram_path(path);
        word.worth(puzzle.scoring().points(letters.len(), || tally(board, path)), puzzle, uses_all)
    }
}
