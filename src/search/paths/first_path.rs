//! Finding a path for a word that is known to be on the board.
//!
//! The scorer's kernel finds a board's words without their paths, and this fills them in. It is a
//! plain depth-first search that tries cells in the same order as the [walk](super::walk), so each
//! word gets the path that the walk would have given it. For *tea*:
//!
//! ```text
//! t e x      0 1 2      0, 1      no A touches that E, so go back
//! e x x      3 4 5      0, 3, 6   the first path, which ends the search
//! a a x      6 7 8      0, 3, 7   never tried
//! ```
//!
//! It needs no step budget, because the kernel has already followed every path that it can try.

use std::sync::Arc;

use super::grid::{FreeCells, SearchGrid};
use crate::puzzle::Puzzle;
use crate::search::letter_mask::LetterMask;

pub(in crate::search) struct FirstPath {
    grid: SearchGrid,
    free_cells: FreeCells,
    path: Vec<u32>,
}

impl FirstPath {
    pub(in crate::search) fn new(puzzle: &Arc<Puzzle>) -> Self {
        let grid = SearchGrid::new(puzzle);
        let free_cells = FreeCells::by_first_letter(&grid);
        Self { grid, free_cells, path: Vec::new() }
    }

    /// The cells of the first path that spells `word`.
    pub(in crate::search) fn find(&mut self, word: &[char]) -> &[u32] {
        self.path.clear();
        let first_letter = LetterMask::of(word[0]);
        for cell in 0..self.grid.cell_count() {
            if self.free_cells.can_supply(cell, first_letter)
                && extend(&self.grid, &mut self.free_cells, &mut self.path, cell, word)
            {
                break;
            }
        }
        &self.path
    }
}

/// Tries to spell `letters` from `cell` on. If that works, their cells are left on `path`.
fn extend(
    grid: &SearchGrid,
    free_cells: &mut FreeCells,
    path: &mut Vec<u32>,
    cell: usize,
    letters: &[char],
) -> bool {
    let Some(length) = grid.board().matched_length(cell, letters) else { return false };
    path.push(cell as u32);
    let rest = &letters[length..];
    let Some(&next_letter) = rest.first() else { return true };

    let neighbours = free_cells.neighbours_with(grid, cell, LetterMask::of(next_letter));
    let taken = free_cells.take(cell);
    for neighbour in neighbours {
        if extend(grid, free_cells, path, neighbour, rest) {
            free_cells.put_back(taken);
            return true;
        }
    }
    free_cells.put_back(taken);
    path.pop();
    false
}
