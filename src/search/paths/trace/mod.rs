//! The tracer, which finds a path for one word or proves that there is none.
//!
//! Among wildcards or repeated letters this can take exponential time. So the tracer goes through
//! these stages, and stops as soon as it has the answer:
//!
//! 1. **Count the letters.** Most words need one that the board does not have.
//! 2. **Choose a direction.** Starting from the rarer end of the word leaves fewer paths to try.
//! 3. **Search briefly**, depth first, for a few steps. This settles nearly every word.
//! 4. **Search with a guide.** The [`backward_pass`] marks the cells from which the word cannot be
//!    finished. The same search then runs to the end, avoiding those cells and known [`dead_ends`].
//!
//! ```text
//! e e e     0 1 2     sell   Stage 1 rules it out, as the board has only one L.
//! e l s     3 4 5     eels   S is rarer than E, so stage 2 chooses to trace s, l, e, e.
//!                            Stage 3 finds the cells 5, 4, 0, 1. The path is 1, 0, 4, 5.
//! ```

mod backward_pass;
mod dead_ends;
mod target;

use backward_pass::WildcardsNeeded;
use dead_ends::{DeadEnds, UsedCells};
pub(super) use target::PinnedCell;
use target::TraceTarget;

use super::grid::{FreeCells, NeighbourSet, SearchGrid};
use crate::error::{Error, Result};
use crate::letters::WILDCARD;
use crate::limits::MAX_WORD_LETTERS;
use crate::search::bag::letter_counts::LetterCounts;
use crate::search::budget::{Budget, StepAllowance};

/// A step of the search takes about as long as this many entries of the backward pass.
const TABLE_ENTRIES_PER_STEP: u64 = 4;

/// The tracer for one board. Its buffers are reused from word to word.
pub(super) struct Tracer {
    letter_counts: LetterCounts,
    free_cells: FreeCells,
    wildcards_needed: WildcardsNeeded,
    dead_ends: DeadEnds,
    steps: StepAllowance,
    /// Filled only once the word is found, as the recursion returns. So the cell that the search
    /// reached last comes first.
    path: Vec<u32>,
}

/// How far along the word the search has got.
#[derive(Clone, Copy)]
struct PartialPath {
    /// The number of letters that have cells.
    spelled: usize,
    wildcards_left: u8,
    used_cells: UsedCells,
}

impl Tracer {
    pub(super) fn new(grid: &SearchGrid) -> Self {
        Self {
            letter_counts: LetterCounts::of_puzzle(grid.puzzle()),
            free_cells: FreeCells::by_any_letter(grid),
            wildcards_needed: WildcardsNeeded::new(grid),
            dead_ends: DeadEnds::default(),
            steps: StepAllowance::default(),
            path: Vec::new(),
        }
    }

    /// The cells of a path that spells `word`, if there is one. It uses the pinned cell, if any.
    pub(super) fn trace(
        &mut self,
        grid: &SearchGrid,
        word: &[char],
        pin: Option<PinnedCell>,
        budget: &mut Budget,
    ) -> Result<Option<&[u32]>> {
        // Stage 1: count the letters. A word over the limit is an error only if it passes this.
        let within_limit = &word[..word.len().min(MAX_WORD_LETTERS)];
        if word.is_empty() || !self.letter_counts.can_spell(within_limit) {
            return Ok(None);
        }
        if word.len() > MAX_WORD_LETTERS {
            return Err(Error::too_large("a word", MAX_WORD_LETTERS, "letters"));
        }

        // Stage 2: choose a direction.
        let target = TraceTarget { grid, word, pin, is_reversed: self.is_rarer_at_end(word) };

        // Stage 3: search for about as long as the backward pass would take.
        let table_entries = (word.len() * grid.table_width()) as u64;
        self.wildcards_needed.clear();
        self.dead_ends.turn_off();
        let mut is_found = self.search(&target, table_entries / TABLE_ENTRIES_PER_STEP, budget)?;

        // Stage 4: if that was too short to tell, search again with a guide.
        if !is_found && self.steps.is_used_up() {
            budget.spend(table_entries)?;
            self.wildcards_needed.fill(&target, &self.free_cells);
            self.dead_ends.start_word(grid);
            is_found = self.search(&target, StepAllowance::UNLIMITED, budget)?;
        }

        if !is_found {
            return Ok(None);
        }
        if !target.is_reversed {
            self.path.reverse();
        }
        Ok(Some(&self.path))
    }

    /// Whether the board has fewer of the word's last letter than of its first. A tie is decided
    /// by the next letter in from each end, and so on.
    fn is_rarer_at_end(&self, word: &[char]) -> bool {
        let from_start = word.iter().map(|&letter| self.letter_counts.count(letter));
        let from_end = from_start.clone().rev();
        from_end.lt(from_start)
    }

    /// Searches from every cell, for up to `max_steps`. Returns whether it found a path.
    fn search(
        &mut self,
        target: &TraceTarget<'_>,
        max_steps: u64,
        budget: &mut Budget,
    ) -> Result<bool> {
        self.steps = budget.allow(max_steps);
        self.path.clear();
        let wildcards = self.letter_counts.count(WILDCARD).min(u32::from(WildcardsNeeded::MAX));
        let start = PartialPath {
            spelled: 0,
            wildcards_left: wildcards as u8,
            used_cells: UsedCells::NONE,
        };

        let first_letter = target.next_letter(0);
        let mut is_found = false;
        for cell in 0..target.grid.cell_count() {
            if self.free_cells.can_supply(cell, first_letter)
                && self.wildcards_needed.row(0)[cell] <= start.wildcards_left
                && self.extend(target, start, cell)
            {
                is_found = true;
                break;
            }
        }
        budget.charge(self.steps)?;
        Ok(is_found)
    }

    /// The depth-first search. Returns whether the word can be finished with `cell` next.
    fn extend(&mut self, target: &TraceTarget<'_>, before: PartialPath, cell: usize) -> bool {
        if self.steps.is_used_up() {
            return false;
        }
        self.steps.take_step();
        let Some(spelled) = target.spelled_with(before.spelled, cell) else { return false };
        if self.dead_ends.check_and_record(before.used_cells, cell) {
            return false;
        }
        if spelled == target.word.len() {
            self.path.push(cell as u32);
            return true;
        }

        let mut after = PartialPath { spelled, used_cells: before.used_cells.with(cell), ..before };
        if self.free_cells.uses_up_wildcard(cell) {
            after.wildcards_left = after.wildcards_left.saturating_sub(1);
        }
        let neighbours = self.promising_neighbours(target, after, cell);
        let taken = self.free_cells.take(cell);
        for neighbour in neighbours {
            if self.extend(target, after, neighbour) {
                self.free_cells.put_back(taken);
                self.path.push(cell as u32);
                return true;
            }
        }
        self.free_cells.put_back(taken);
        false
    }

    /// The free neighbours of `cell` that have the next letter, except those that the backward pass
    /// has ruled out. Wildcards come last, to save them for the letters that need them.
    #[inline]
    fn promising_neighbours<'a>(
        &self,
        target: &TraceTarget<'a>,
        path: PartialPath,
        cell: usize,
    ) -> NeighbourSet<'a> {
        let next_letter = target.next_letter(path.spelled);
        let needed = self.wildcards_needed.row(path.spelled);
        let mut neighbours = NeighbourSet::passing(target.grid.neighbours(cell), |next| {
            // `&` rather than `&&`, which would branch.
            self.free_cells.can_supply(next, next_letter) & (needed[next] <= path.wildcards_left)
        });
        neighbours.move_to_back(|next| self.free_cells.is_wildcard(next));
        neighbours
    }
}
