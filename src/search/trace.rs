//! Finding a path for one word.
//!
//! The problem is exponential at worst. So the letters are counted first, and the
//! word is turned to start from its rarer end. If a brief search does not settle
//! it, a backward pass that lets cells repeat marks where finishing is hopeless,
//! and guides a second search.

use super::budget::Budget;
use super::dead_ends::{CellSet, DeadEnds};
use super::grid::{Grid, LetterSet, letter_bit, passing};
use super::offers::{Offers, PathSearch};
use super::stock::Stock;
use crate::error::{Error, Result};
use crate::letters::WILDCARD;
use crate::limits::MAX_WORD_LETTERS;

/// In the table of wildcards needed: the word cannot be finished from here.
const HOPELESS: u8 = u8::MAX;

/// A cell that the path must use, for the letter at this place in the word.
#[derive(Clone, Copy)]
pub(super) struct Pin {
    pub(super) cell: usize,
    pub(super) place: usize,
}

/// A word to trace, and the way to go about it.
#[derive(Clone, Copy)]
struct Task<'a> {
    grid: &'a Grid,
    word: &'a [char],
    pin: Option<Pin>,
    backwards: bool,
}

impl Task<'_> {
    /// The letter that comes after `done` others.
    fn letter(&self, done: usize) -> char {
        self.word[if self.backwards { self.word.len() - 1 - done } else { done }]
    }

    /// How many letters are spelled once `cell` follows `done` of them, if it can.
    #[inline]
    fn advance(&self, done: usize, cell: usize) -> Option<usize> {
        let grid = self.grid;
        let length = grid.board().letters_of(cell).len();
        let left = (self.word.len() - done).checked_sub(length)?;
        let place = if self.backwards { left } else { done };
        let obeys = |pin: Pin| match (place..place + length).contains(&pin.place) {
            true => cell == pin.cell,
            // Unless cells can be used again, the pinned one must be saved for its place.
            false => cell != pin.cell || grid.reuse,
        };
        grid.board()
            .matched_length(cell, &self.word[place..])
            .filter(|_| self.pin.is_none_or(obeys))?;
        Some(done + length)
    }
}

pub(super) struct Tracer {
    stock: Stock,
    /// All of each tile's letters, since a word may be traced backwards.
    offers: Offers,
    /// For each count of letters already spelled and each cell: the fewest wildcards
    /// that finish the word from there. Empty during the brief search.
    needs: Vec<u8>,
    /// A row of zeros, which rules nothing out.
    no_needs: Vec<u8>,
    /// Kept during the guided search of a small board, as are the cells `used`.
    dead_ends: Option<DeadEnds>,
    used: CellSet,
    /// What the search in hand may still take.
    steps_left: u64,
    path: Vec<u32>,
}

impl PathSearch for Tracer {
    fn offers(&mut self) -> &mut Offers {
        &mut self.offers
    }
}

impl Tracer {
    pub(super) fn new(grid: &Grid) -> Self {
        Self {
            stock: Stock::new(grid.board().letters().iter().copied(), grid.reuse),
            offers: Offers::new(grid, usize::MAX),
            needs: Vec::new(),
            no_needs: vec![0; grid.cell_count() + 1],
            dead_ends: (!grid.reuse && grid.cell_count() <= CellSet::BITS as usize)
                .then(DeadEnds::default),
            used: 0,
            steps_left: 0,
            path: Vec::new(),
        }
    }

    /// The cells of a path that spells `word`, if there is one.
    pub(super) fn trace(
        &mut self,
        grid: &Grid,
        word: &[char],
        pin: Option<Pin>,
        budget: &mut Budget,
    ) -> Result<Option<&[u32]>> {
        if word.is_empty() || !self.stock.covers(&word[..word.len().min(MAX_WORD_LETTERS)]) {
            return Ok(None);
        }
        if word.len() > MAX_WORD_LETTERS {
            return Err(Error::too_large("a word", MAX_WORD_LETTERS, "letters"));
        }
        let task = Task { grid, word, pin, backwards: self.is_rarer_at_end(word) };
        let table_size = (word.len() * self.no_needs.len()) as u64;
        self.needs.clear();
        // The brief search gets about as long as the backward pass would take.
        let mut outcome = self.search(task, table_size / 4, budget)?;
        if outcome.is_none() {
            budget.spend(table_size)?;
            self.fill_needs(task);
            self.dead_ends.iter_mut().for_each(DeadEnds::start_word);
            outcome = self.search(task, u64::MAX, budget)?;
        }
        // The path was gathered on the way back out.
        if !task.backwards {
            self.path.reverse();
        }
        Ok((outcome == Some(true)).then_some(&self.path))
    }

    /// Compares the word's letters from both ends inwards, by how many cells have them.
    fn is_rarer_at_end(&self, word: &[char]) -> bool {
        let counts = || word.iter().map(|&letter| self.stock.count(letter));
        counts().rev().lt(counts())
    }

    /// Whether there is a path, or `None` if `allowance` steps were too few to tell.
    fn search(
        &mut self,
        task: Task<'_>,
        allowance: u64,
        budget: &mut Budget,
    ) -> Result<Option<bool>> {
        let steps = budget.advance(allowance);
        self.steps_left = steps;
        self.path.clear();
        let wildcards = self.stock.count(WILDCARD).min(u32::from(HOPELESS - 1)) as u8;
        let first = letter_bit(task.letter(0));
        let is_found = (0..task.grid.cell_count()).any(|cell| {
            self.offers[cell] & first != 0
                && self.needs_after(0)[cell] <= wildcards
                && self.extend(&task, 0, cell, wildcards)
        });
        budget.spend(steps - self.steps_left)?;
        Ok((is_found || self.steps_left > 0).then_some(is_found))
    }

    /// Tries to finish the word with `cell` after `done` letters.
    fn extend(&mut self, task: &Task<'_>, done: usize, cell: usize, wildcards: u8) -> bool {
        let grid = task.grid;
        let Some(steps_left) = self.steps_left.checked_sub(1) else { return false };
        self.steps_left = steps_left;
        let Some(done) = task.advance(done, cell) else { return false };
        if let Some(dead_ends) = self.dead_ends.as_mut().filter(|_| !self.needs.is_empty())
            && dead_ends.revisits(self.used, cell)
        {
            return false;
        }
        let mut is_found = done == task.word.len();
        if !is_found {
            let wildcards = wildcards.saturating_sub(self.wildcards_spent(grid, cell));
            let wanted = letter_bit(task.letter(done));
            let (around, needs) = (&grid.neighbours[cell], self.needs_after(done));
            let onward = passing(around, |next| {
                (self.offers[next] & wanted != 0) & (needs[next] <= wildcards)
            });
            let mut onward = onward.preferring(|next| self.offers[next] != LetterSet::MAX);
            self.used ^= CellSet::wrapping_shl(1, cell as u32);
            is_found = self.through(cell, |tracer| {
                onward.any(|next| tracer.extend(task, done, next, wildcards))
            });
            self.used ^= CellSet::wrapping_shl(1, cell as u32);
        }
        if is_found {
            self.path.push(cell as u32);
        }
        is_found
    }

    /// The row of `needs` for this many letters spelled.
    fn needs_after(&self, done: usize) -> &[u8] {
        if self.needs.is_empty() {
            &self.no_needs
        } else {
            &self.needs[done * self.no_needs.len()..]
        }
    }

    /// The backward pass.
    fn fill_needs(&mut self, task: Task<'_>) {
        let (grid, stride) = (task.grid, self.no_needs.len());
        self.needs.resize(task.word.len() * stride, HOPELESS);
        for done in (0..task.word.len()).rev() {
            let wanted = letter_bit(task.letter(done));
            for cell in (0..grid.cell_count()).filter(|&cell| self.offers[cell] & wanted != 0) {
                let Some(then) = task.advance(done, cell) else { continue };
                let next_row = &self.needs[then * stride..];
                let onward = grid.neighbours[cell].iter().map(|&next| next_row[next as usize]);
                let after = if next_row.is_empty() { 0 } else { onward.fold(HOPELESS, u8::min) };
                // Only the hopeless may reach that mark, however many wildcards a word takes.
                let need = after
                    .saturating_add(self.wildcards_spent(grid, cell))
                    .min(after.max(HOPELESS - 1));
                self.needs[done * stride + cell] = need;
            }
        }
    }

    fn wildcards_spent(&self, grid: &Grid, cell: usize) -> u8 {
        u8::from(self.offers[cell] == LetterSet::MAX && !grid.reuse)
    }
}
