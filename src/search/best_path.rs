//! The path on which a word scores most, where bonuses or wildcards make paths differ.

use super::budget::Budget;
use super::grid::Grid;
use crate::error::Result;
use crate::rules::Tally;

/// What the cells of `path` add up to.
pub(super) fn tally(grid: &Grid<'_>, path: &[u32]) -> Tally {
    path.iter().fold(Tally::EMPTY, |sum, &cell| sum.then(tally_of(grid, cell as usize)))
}

fn tally_of(grid: &Grid<'_>, cell: usize) -> Tally {
    Tally::of_tile(grid.board.letters_of(cell), grid.board.bonus_of(cell))
}

/// A branch-and-bound search, reused from word to word.
pub(super) struct BestPath<'a> {
    grid: &'a Grid<'a>,
    tallies: Vec<Tally>,
    /// For each place in the word and each cell: bounds on what the rest of the word
    /// can add from there, found by letting cells repeat. `None` if it cannot be finished.
    bounds: Vec<Option<Tally>>,
    /// No path's multiplier is greater than this.
    top_multiplier: u64,
    is_used: Vec<bool>,
    path: Vec<u32>,
    best: (u64, Vec<u32>),
}

impl<'a> BestPath<'a> {
    pub(super) fn new(grid: &'a Grid<'a>) -> Self {
        let tallies: Vec<_> = (0..grid.cell_count()).map(|cell| tally_of(grid, cell)).collect();
        let whole_board = tallies.iter().copied().fold(Tally::EMPTY, Tally::then);
        Self {
            grid,
            top_multiplier: if grid.reuse { u64::MAX } else { whole_board.multiplier },
            tallies,
            bounds: Vec::new(),
            is_used: vec![false; grid.cell_count()],
            path: Vec::new(),
            best: (0, Vec::new()),
        }
    }

    /// The best path for `word`, given one that is `known`.
    pub(super) fn improve(
        &mut self,
        word: &[char],
        known: &[u32],
        budget: &mut Budget,
    ) -> Result<&[u32]> {
        budget.grant_for_word();
        budget.spend((4 * word.len() * self.grid.cell_count()) as u64)?;
        self.best = (tally(self.grid, known).product(), known.to_vec());
        self.fill_bounds(word);
        for cell in 0..self.grid.cell_count() {
            self.extend(0, cell, Tally::EMPTY, budget)?;
        }
        Ok(&self.best.1)
    }

    fn fill_bounds(&mut self, word: &[char]) {
        let (grid, stride) = (self.grid, self.grid.cell_count() + 1);
        self.bounds.clear();
        self.bounds.resize(word.len() * stride, None);
        let greater = |a: Tally, b: Tally| Tally {
            letters: a.letters.max(b.letters),
            multiplier: a.multiplier.max(b.multiplier),
        };
        for place in (0..word.len()).rev() {
            for cell in 0..grid.cell_count() {
                let Some(length) = grid.spells(cell, &word[place..]) else { continue };
                let next_row = &self.bounds[(place + length) * stride..];
                let onward =
                    grid.neighbours[cell].iter().filter_map(|&next| next_row[next as usize]);
                let after =
                    if next_row.is_empty() { Some(Tally::EMPTY) } else { onward.reduce(greater) };
                self.bounds[place * stride + cell] =
                    after.map(|after| self.tallies[cell].then(after));
            }
        }
    }

    /// Tries `cell` next, at the row of bounds that starts at `row`.
    fn extend(
        &mut self,
        row: usize,
        cell: usize,
        so_far: Tally,
        budget: &mut Budget,
    ) -> Result<()> {
        let Some(rest) = self.bounds[row + cell] else { return Ok(()) };
        let mut bound = so_far.then(rest);
        bound.multiplier = bound.multiplier.min(self.top_multiplier);
        if self.is_used[cell] || bound.product() <= self.best.0 {
            return Ok(());
        }
        budget.spend(1)?;
        let grid = self.grid;
        let next_row = row + grid.board.letters_of(cell).len() * (grid.cell_count() + 1);
        let so_far = so_far.then(self.tallies[cell]);
        self.path.push(cell as u32);
        if next_row == self.bounds.len() {
            self.best = (so_far.product(), self.path.clone());
        } else {
            self.is_used[cell] = !grid.reuse;
            for &next in &grid.neighbours[cell] {
                self.extend(next_row, next as usize, so_far, budget)?;
            }
            self.is_used[cell] = false;
        }
        self.path.pop();
        Ok(())
    }
}
