//! Finding a path for one word.
//!
//! The problem is exponential at worst, so three things come before the search:
//! the letters are counted; the word is turned to start from its rarer end; and
//! a backward pass, which lets cells repeat, marks where finishing is hopeless.

use super::budget::Budget;
use super::grid::{Grid, passing};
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

pub(super) struct Tracer<'a> {
    grid: &'a Grid<'a>,
    stock: Stock,
    /// For each count of letters already spelled and each cell: the fewest wildcards
    /// that finish the word from there. Rows have a last column for "off the board".
    needs: Vec<u8>,
    /// The letters that each entry of `needs` spells.
    advances: Vec<u8>,
    /// [`HOPELESS`] for a cell on the path, else 0.
    blocked: Vec<u8>,
    path: Vec<u32>,
}

impl<'a> Tracer<'a> {
    pub(super) fn new(grid: &'a Grid<'a>) -> Self {
        Self {
            grid,
            stock: Stock::new(grid.board.letters().iter().copied(), grid.reuse),
            needs: Vec::new(),
            advances: Vec::new(),
            blocked: vec![0; grid.cell_count() + 1],
            path: Vec::new(),
        }
    }

    /// The cells of a path that spells `word`, if there is one.
    pub(super) fn trace(
        &mut self,
        word: &[char],
        pin: Option<Pin>,
        budget: &mut Budget,
    ) -> Result<Option<&[u32]>> {
        if word.is_empty() || !self.stock.covers(word) {
            return Ok(None);
        }
        if word.len() > MAX_WORD_LETTERS {
            return Err(Error::too_large("a word", MAX_WORD_LETTERS, "letters"));
        }
        budget.spend((word.len() * self.grid.cell_count()) as u64)?;
        let backwards = self.is_rarer_at_end(word);
        if !self.fill_tables(word, pin, backwards) {
            return Ok(None);
        }
        self.path.clear();
        let wildcards = self.stock.count(WILDCARD).min(u32::from(HOPELESS - 1)) as u8;
        for cell in 0..self.grid.cell_count() {
            if self.needs[cell] <= wildcards && self.extend(0, cell, wildcards, budget)? {
                // The path was gathered on the way back out.
                if !backwards {
                    self.path.reverse();
                }
                return Ok(Some(&self.path));
            }
        }
        Ok(None)
    }

    /// Compares the word's letters from both ends inwards, by how many cells have them.
    fn is_rarer_at_end(&self, word: &[char]) -> bool {
        let counts = || word.iter().map(|&letter| self.stock.count(letter).wrapping_sub(1));
        counts().rev().lt(counts())
    }

    /// The backward pass. Returns whether there is any hope.
    fn fill_tables(&mut self, word: &[char], pin: Option<Pin>, backwards: bool) -> bool {
        let (grid, stride) = (self.grid, self.grid.cell_count() + 1);
        self.needs.clear();
        self.needs.resize(word.len() * stride, HOPELESS);
        self.advances.resize(word.len() * stride, 0);
        let mut has_start = false;
        for done in (0..word.len()).rev() {
            for (cell, tile) in grid.board.tiles().enumerate() {
                let Some(left) = (word.len() - done).checked_sub(tile.len()) else { continue };
                let place = if backwards { left } else { done };
                let obeys = |pin: Pin| {
                    (cell == pin.cell) == (place..place + tile.len()).contains(&pin.place)
                };
                if grid.spells(cell, &word[place..]).is_none() || !pin.is_none_or(obeys) {
                    continue;
                }
                let next_row = &self.needs[(done + tile.len()) * stride..];
                let onward = grid.neighbours[cell].iter().map(|&next| next_row[next as usize]);
                let after = if left == 0 { 0 } else { onward.fold(HOPELESS, u8::min) };
                let need = after.saturating_add(u8::from(tile == [WILDCARD] && !grid.reuse));
                self.needs[done * stride + cell] = need;
                self.advances[done * stride + cell] = tile.len() as u8;
                has_start |= done == 0 && need != HOPELESS;
            }
        }
        has_start
    }

    /// Puts `cell` on the path, at the table row that starts at `row`, and tries to finish.
    fn extend(
        &mut self,
        row: usize,
        cell: usize,
        wildcards: u8,
        budget: &mut Budget,
    ) -> Result<bool> {
        budget.spend(1)?;
        let grid = self.grid;
        let next_row = row + usize::from(self.advances[row + cell]) * self.blocked.len();
        let mut is_found = next_row == self.needs.len();
        if !is_found {
            let is_spent = !grid.reuse && grid.board.letters_of(cell) == [WILDCARD];
            let wildcards = wildcards - u8::from(is_spent);
            let needs = &self.needs[next_row..];
            let mut onward = passing(&grid.neighbours[cell], |next| {
                needs[next] | self.blocked[next] <= wildcards
            });
            self.blocked[cell] = if grid.reuse { 0 } else { HOPELESS };
            while !is_found && let Some(next) = onward.next() {
                is_found = self.extend(next_row, next, wildcards, budget)?;
            }
            self.blocked[cell] = 0;
        }
        self.path.extend(is_found.then_some(cell as u32));
        Ok(is_found)
    }
}
