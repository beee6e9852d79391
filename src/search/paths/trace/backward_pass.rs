//! The backward pass, which tells the tracer's second search where not to go.
//!
//! It fills a table with a row for each letter of the word and a column for each cell. An entry is
//! the fewest wildcards that it takes to finish the word if that cell supplies that letter. The
//! search skips a cell whose entry is more than the wildcards that it has left.
//!
//! The pass starts at the letter that the search will reach last. For each earlier letter, a cell's
//! entry is the least of its neighbours' entries for the next letter, plus one if it is a wildcard.
//! This is the table for *cat* on a board of one row. A `-` means that the word cannot be finished:
//!
//! ```text
//! board   c a x c ? t t
//! T       - - - - 1 0 0
//! A       - - - - 1 - -      the real A has no T beside it
//! C       - - - 1 - - -      so the first C is ruled out without a search
//! ```
//!
//! The pass lets a path use a cell twice, which is why it is quick. So it may keep a cell that the
//! search then finds to be useless, but it never rules out a good one.

use super::target::TraceTarget;
use crate::search::paths::grid::{FreeCells, SearchGrid};

/// The entry for a cell from which the word cannot be finished.
const IMPOSSIBLE: u8 = u8::MAX;

pub(super) struct WildcardsNeeded {
    /// The rows end to end, in the order that the letters are traced. Empty until it is filled.
    table: Vec<u8>,
    /// One row of zeros. While the table is empty this stands for every row, and rules nothing out.
    zeros: Vec<u8>,
}

impl WildcardsNeeded {
    /// Counts of wildcards stop at this, to keep them below [`IMPOSSIBLE`].
    pub(super) const MAX: u8 = IMPOSSIBLE - 1;

    pub(super) fn new(grid: &SearchGrid) -> Self {
        Self { table: Vec::new(), zeros: vec![0; grid.table_width()] }
    }

    /// Forgets the last word.
    pub(super) fn clear(&mut self) {
        self.table.clear();
    }

    /// The entries for the letter that comes after `spelled` others, indexed by cell.
    #[inline]
    pub(super) fn row(&self, spelled: usize) -> &[u8] {
        let width = self.zeros.len();
        if self.table.is_empty() { &self.zeros } else { &self.table[spelled * width..] }
    }

    /// Runs the pass. The table must be empty, and every cell free.
    pub(super) fn fill(&mut self, target: &TraceTarget<'_>, free_cells: &FreeCells) {
        let grid = target.grid;
        let width = grid.table_width();
        self.table.resize(target.word.len() * width, IMPOSSIBLE);

        for spelled in (0..target.word.len()).rev() {
            let letter = target.next_letter(spelled);
            for cell in 0..grid.cell_count() {
                if !free_cells.can_supply(cell, letter) {
                    continue;
                }
                let Some(spelled_after) = target.spelled_with(spelled, cell) else { continue };
                let mut needed = self.needed_after(target, spelled_after, cell);
                if needed < Self::MAX && free_cells.uses_up_wildcard(cell) {
                    needed += 1;
                }
                self.table[spelled * width + cell] = needed;
            }
        }
    }

    /// The fewest wildcards that finish the word from a path of `spelled` letters ending at `cell`.
    #[inline]
    fn needed_after(&self, target: &TraceTarget<'_>, spelled: usize, cell: usize) -> u8 {
        if spelled == target.word.len() {
            return 0;
        }
        let row = self.row(spelled);
        let mut fewest = IMPOSSIBLE;
        for &neighbour in target.grid.neighbours(cell) {
            fewest = fewest.min(row[neighbour as usize]);
        }
        fewest
    }
}
