//! The path on which a word scores most, where bonuses or wildcards make paths differ.

use super::budget::Budget;
use super::grid::{Grid, letter_bit};
use super::offers::{Offers, PathSearch};
use crate::board::Board;
use crate::error::Result;
use crate::rules::PathValue;

/// What the cells of `path` add up to.
pub(super) fn tally(board: &Board, path: &[u32]) -> PathValue {
    path.iter().fold(PathValue::EMPTY, |sum, &cell| sum.followed_by(tally_of(board, cell as usize)))
}

fn tally_of(board: &Board, cell: usize) -> PathValue {
    PathValue::of_tile(board.letters_of(cell), board.bonus_of(cell))
}

/// A branch-and-bound search, reused from word to word.
pub(super) struct BestPath {
    tallies: Vec<PathValue>,
    /// For each place in the word and each cell: bounds on what the rest of the word
    /// can add from there, found by letting cells repeat. `None` if it cannot be finished.
    /// Empty during the first, brief search.
    bounds: Vec<Option<PathValue>>,
    /// No path's multiplier is greater than this.
    top_multiplier: u64,
    offers: Offers,
    steps_left: u64,
    path: Vec<u32>,
    best: (u64, Vec<u32>),
}

impl PathSearch for BestPath {
    fn offers(&mut self) -> &mut Offers {
        &mut self.offers
    }
}

impl BestPath {
    pub(super) fn new(grid: &Grid) -> Self {
        let tallies: Vec<_> =
            (0..grid.cell_count()).map(|cell| tally_of(grid.board(), cell)).collect();
        let whole_board = tallies.iter().copied().fold(PathValue::EMPTY, PathValue::followed_by);
        Self {
            top_multiplier: if grid.reuse { u64::MAX } else { whole_board.multiplier },
            tallies,
            bounds: Vec::new(),
            offers: Offers::new(grid, 1),
            steps_left: 0,
            path: Vec::new(),
            best: (0, Vec::new()),
        }
    }

    /// The best path for `word`, given one that is `known`.
    pub(super) fn improve(
        &mut self,
        grid: &Grid,
        word: &[char],
        known: &[u32],
        budget: &mut Budget,
    ) -> Result<Vec<u32>> {
        budget.grant_for_word();
        self.best = (tally(grid.board(), known).total(), known.to_vec());
        // Most words have so few paths that trying them all is quicker than finding bounds.
        let table_size = (word.len() * grid.cell_count()) as u64;
        self.bounds.clear();
        if !self.search(grid, word, table_size / 2, budget)? {
            budget.spend(table_size)?;
            self.fill_bounds(grid, word);
            self.search(grid, word, u64::MAX, budget)?;
        }
        Ok(std::mem::take(&mut self.best.1))
    }

    /// Returns whether `allowance` steps were enough.
    fn search(
        &mut self,
        grid: &Grid,
        word: &[char],
        allowance: u64,
        budget: &mut Budget,
    ) -> Result<bool> {
        let steps = budget.advance(allowance);
        self.steps_left = steps;
        let first = letter_bit(word[0]);
        for cell in 0..grid.cell_count() {
            if self.offers[cell] & first != 0 {
                self.extend(grid, word, 0, cell, PathValue::EMPTY);
            }
        }
        budget.spend(steps - self.steps_left)?;
        Ok(self.steps_left > 0)
    }

    fn fill_bounds(&mut self, grid: &Grid, word: &[char]) {
        let stride = grid.cell_count() + 1;
        self.bounds.resize(word.len() * stride, None);
        let greater = |a: PathValue, b: PathValue| PathValue {
            letters: a.letters.max(b.letters),
            multiplier: a.multiplier.max(b.multiplier),
        };
        for place in (0..word.len()).rev() {
            for cell in 0..grid.cell_count() {
                let Some(length) = grid.board().matched_length(cell, &word[place..]) else {
                    continue;
                };
                let next_row = &self.bounds[(place + length) * stride..];
                let onward =
                    grid.neighbours[cell].iter().filter_map(|&next| next_row[next as usize]);
                let after = if next_row.is_empty() {
                    Some(PathValue::EMPTY)
                } else {
                    onward.reduce(greater)
                };
                self.bounds[place * stride + cell] =
                    after.map(|after| self.tallies[cell].followed_by(after));
            }
        }
    }

    /// Tries `cell` for the letters from `place` on.
    fn extend(&mut self, grid: &Grid, word: &[char], place: usize, cell: usize, so_far: PathValue) {
        if self.steps_left == 0 || !self.could_win(place, cell, so_far) {
            return;
        }
        let Some(length) = grid.board().matched_length(cell, &word[place..]) else { return };
        self.steps_left -= 1;
        let so_far = so_far.followed_by(self.tallies[cell]);
        self.path.push(cell as u32);
        if place + length < word.len() {
            let onward = self.offers.around(grid, cell, letter_bit(word[place + length]));
            self.through(cell, |search| {
                onward.for_each(|next| search.extend(grid, word, place + length, next, so_far));
            });
        } else if so_far.total() > self.best.0 {
            self.best = (so_far.total(), self.path.clone());
        }
        self.path.pop();
    }

    fn could_win(&self, place: usize, cell: usize, so_far: PathValue) -> bool {
        let Some(&rest) = self.bounds.get(place * (self.tallies.len() + 1) + cell) else {
            return true;
        };
        rest.map(|rest| so_far.followed_by(rest)).is_some_and(|bound| {
            let multiplier = bound.multiplier.min(self.top_multiplier);
            PathValue { multiplier, ..bound }.total() > self.best.0
        })
    }
}
