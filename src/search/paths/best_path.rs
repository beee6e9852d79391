//! Finding the path on which a word scores most.
//!
//! In a game such as Ruzzle, bonus cells and wildcards make one path worth more than another. Most
//! words have so few paths that a brief search tries them all. If it does not finish, the search is
//! run again as a branch and bound.
//!
//! The bounds come from a pass over the word from its last letter to its first. For each letter and
//! each cell that has it, the pass finds the most that the rest of the word could add from there.
//! It lets cells be used twice, which makes it quick and can only make a bound too high.
//!
//! For *cat*, where C is worth 4 and the other letters 1:
//!
//! ```text
//! c      a         letter   cell    bound, as letters × multiplier
//! a:tl   t:dw      T        t:dw    1 × 2
//!                  A        a       (1 + 1) × 2
//!                  A        a:tl    (3 + 1) × 2
//!                  C        c       (4 + 4) × 2, by the better of its two neighbours
//! ```
//!
//! Suppose that the known path uses the plain A, and scores 12. After the C, that A is bounded by
//! (4 + 2) × 2 = 12, which is no better, so it is pruned. The other A is followed, and gives 16.

use super::grid::{FreeCells, SearchGrid};
use crate::error::Result;
use crate::rules::PathValue;
use crate::search::budget::{Budget, StepAllowance};
use crate::search::letter_mask::LetterMask;
use crate::search::word::{value_of_cell, value_of_path};

/// The search for one board. Its buffers are reused from word to word.
pub(super) struct BestPath {
    cell_values: Vec<PathValue>,
    /// No path has a greater multiplier than this. It corrects a bound that has counted the same
    /// word bonus many times.
    max_multiplier: u64,
    /// A row for each letter of the word, with a bound for each cell. `None` means that the word
    /// cannot be finished from that cell. The table is empty during the brief search.
    bounds: Vec<Option<PathValue>>,
    free_cells: FreeCells,
    steps: StepAllowance,
    path: Vec<u32>,
    best_path: Vec<u32>,
    best_total: u64,
}

impl BestPath {
    /// A search for this board, or `None` if all paths for a word score the same on it.
    pub(super) fn if_paths_differ(grid: &SearchGrid) -> Option<Self> {
        let board = grid.board();
        let paths_differ = grid.puzzle().scoring().depends_on_path()
            && (board.has_bonus() || board.has_wildcard());
        if !paths_differ {
            return None;
        }

        let cell_values: Vec<PathValue> =
            (0..grid.cell_count()).map(|cell| value_of_cell(board, cell)).collect();
        let mut whole_board = PathValue::EMPTY;
        for &value in &cell_values {
            whole_board = whole_board.followed_by(value);
        }
        Some(Self {
            cell_values,
            max_multiplier: if grid.allows_reuse() { u64::MAX } else { whole_board.multiplier },
            bounds: Vec::new(),
            free_cells: FreeCells::by_first_letter(grid),
            steps: StepAllowance::default(),
            path: Vec::new(),
            best_path: Vec::new(),
            best_total: 0,
        })
    }

    /// The best path for `word`. That is `known_path`, unless another scores more.
    pub(super) fn improve(
        &mut self,
        grid: &SearchGrid,
        word: &[char],
        known_path: &[u32],
        budget: &mut Budget,
    ) -> Result<&[u32]> {
        budget.refund_for_word();
        known_path.clone_into(&mut self.best_path);
        self.best_total = value_of_path(grid.board(), known_path).total();

        // Bounds cost a step for each letter and cell. First try without them, for half as long.
        let cost_of_bounds = (word.len() * grid.cell_count()) as u64;
        self.bounds.clear();
        self.search(grid, word, cost_of_bounds / 2, budget)?;
        if self.steps.is_used_up() {
            budget.spend(cost_of_bounds)?;
            self.fill_bounds(grid, word);
            self.search(grid, word, StepAllowance::UNLIMITED, budget)?;
        }
        Ok(&self.best_path)
    }

    /// Tries the paths from every cell, for up to `max_steps`.
    fn search(
        &mut self,
        grid: &SearchGrid,
        word: &[char],
        max_steps: u64,
        budget: &mut Budget,
    ) -> Result<()> {
        self.steps = budget.allow(max_steps);
        let first_letter = LetterMask::of(word[0]);
        for cell in 0..grid.cell_count() {
            if self.free_cells.can_supply(cell, first_letter) {
                self.extend(grid, word, 0, cell, PathValue::EMPTY);
            }
        }
        budget.charge(self.steps)
    }

    /// Tries every way to finish the word with `cell` next. The path so far has `spelled` letters,
    /// and is worth `value`.
    fn extend(
        &mut self,
        grid: &SearchGrid,
        word: &[char],
        spelled: usize,
        cell: usize,
        value: PathValue,
    ) {
        if self.steps.is_used_up() || !self.could_beat_best(grid, spelled, cell, value) {
            return;
        }
        let Some(length) = grid.board().matched_length(cell, &word[spelled..]) else { return };
        self.steps.take_step();
        let spelled = spelled + length;
        let value = value.followed_by(self.cell_values[cell]);

        self.path.push(cell as u32);
        if let Some(&next_letter) = word.get(spelled) {
            let next_letter = LetterMask::of(next_letter);
            let neighbours = self.free_cells.neighbours_with(grid, cell, next_letter);
            let taken = self.free_cells.take(cell);
            for neighbour in neighbours {
                self.extend(grid, word, spelled, neighbour, value);
            }
            self.free_cells.put_back(taken);
        } else if value.total() > self.best_total {
            self.best_total = value.total();
            self.best_path.clone_from(&self.path);
        }
        self.path.pop();
    }

    /// Whether a path with `cell` next could still score more than the best one so far.
    fn could_beat_best(
        &self,
        grid: &SearchGrid,
        spelled: usize,
        cell: usize,
        value: PathValue,
    ) -> bool {
        if self.bounds.is_empty() {
            return true;
        }
        let Some(rest) = self.bounds[spelled * grid.table_width() + cell] else { return false };
        let mut bound = value.followed_by(rest);
        bound.multiplier = bound.multiplier.min(self.max_multiplier);
        bound.total() > self.best_total
    }

    /// The pass from the last letter to the first.
    fn fill_bounds(&mut self, grid: &SearchGrid, word: &[char]) {
        let width = grid.table_width();
        self.bounds.resize(word.len() * width, None);
        for spelled in (0..word.len()).rev() {
            for cell in 0..grid.cell_count() {
                let Some(length) = grid.board().matched_length(cell, &word[spelled..]) else {
                    continue;
                };
                let rest = if spelled + length == word.len() {
                    Some(PathValue::EMPTY)
                } else {
                    let next_row = &self.bounds[(spelled + length) * width..];
                    let neighbours = grid.neighbours(cell).iter();
                    neighbours.filter_map(|&next| next_row[next as usize]).reduce(upper_bound)
                };
                if let Some(rest) = rest {
                    let bound = self.cell_values[cell].followed_by(rest);
                    self.bounds[spelled * width + cell] = Some(bound);
                }
            }
        }
    }
}

/// A value that is at least as good as both `a` and `b`, whatever comes before them on the path.
fn upper_bound(a: PathValue, b: PathValue) -> PathValue {
    PathValue { letters: a.letters.max(b.letters), multiplier: a.multiplier.max(b.multiplier) }
}
