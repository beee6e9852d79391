//! The depth-first search of a board, which abandons a path at its first prefix miss.

use super::budget::Budget;
use super::grid::{Grid, letters_matching};
use super::offers::{Offers, PathSearch};
use super::trie::{ROOT, Trie};
use crate::dictionary::FstReader;
use crate::error::Result;
use crate::letters::WILDCARD;
use crate::limits::MAX_WORD_LETTERS;

// A walk runs on fuel, a unit for each tile it lays. An ordinary board of any
// size earns more than it burns. One that does not is repetitive or full of
// wildcards, and is quicker to finish a word at a time.
const FUEL_TO_START: u64 = 400_000;
const FUEL_TO_START_PER_CELL: u64 = 64;
const FUEL_PER_FINISHED_CELL: u64 = 8_000;
const FUEL_PER_WORD: u64 = 16;

/// At 32 bytes a node, this is where the walk stops remembering and gives up.
const MOST_NODES: usize = 12_000_000;

/// Calls `found` once with each word of the grid and the cells of one path for it.
///
/// Returns whether it finished. If not, the caller is left to find the rest.
pub(super) fn walk(
    grid: &Grid,
    graph: FstReader<'_>,
    budget: &mut Budget,
    found: impl FnMut(&[char], &[u32], &mut Budget) -> Result<()>,
) -> Result<bool> {
    let letters = grid.board().letters();
    let mut walk = Walk {
        grid,
        trie: Trie::new(
            graph,
            letters.iter().fold(0, |set, &letter| set | letters_matching(letter)),
        ),
        offers: Offers::new(grid, 1),
        budget,
        longest: if grid.reuse { MAX_WORD_LETTERS } else { MAX_WORD_LETTERS.min(letters.len()) },
        word: Vec::new(),
        path: Vec::new(),
        fuel: FUEL_TO_START + FUEL_TO_START_PER_CELL * grid.cell_count() as u64,
        found,
    };
    walk.trie.open(ROOT, false)?;
    for cell in 0..grid.cell_count() {
        walk.budget.check_at(cell)?;
        if walk.offers[cell] != 0 {
            walk.lay(ROOT, cell, grid.board().letters_of(cell))?;
        }
        if walk.fuel == 0 {
            return Ok(false);
        }
        walk.fuel += FUEL_PER_FINISHED_CELL;
    }
    Ok(true)
}

struct Walk<'a, F> {
    grid: &'a Grid,
    trie: Trie<'a>,
    offers: Offers,
    budget: &'a mut Budget,
    longest: usize,
    word: Vec<char>,
    path: Vec<u32>,
    fuel: u64,
    found: F,
}

impl<F> PathSearch for Walk<'_, F> {
    fn offers(&mut self) -> &mut Offers {
        &mut self.offers
    }
}

impl<F: FnMut(&[char], &[u32], &mut Budget) -> Result<()>> Walk<'_, F> {
    /// Extends the prefix at `node` with `tile`, which is what is left of `cell`'s letters.
    #[inline(always)]
    fn lay(&mut self, node: usize, cell: usize, tile: &[char]) -> Result<()> {
        let (letter, rest) = (tile[0], &tile[1..]);
        if letter == WILDCARD {
            // Last first, since pruning a child moves those after it.
            return self
                .trie
                .children(node)
                .rev()
                .try_for_each(|child| self.descend(node, child, cell, rest));
        }
        match self.trie.child(node, letter) {
            Some(child) => self.descend(node, child, cell, rest),
            None => Ok(()),
        }
    }

    fn descend(&mut self, parent: usize, node: usize, cell: usize, rest: &[char]) -> Result<()> {
        if self.fuel == 0 {
            return Ok(());
        }
        self.fuel -= 1;
        self.word.push(self.trie.letter(node));
        self.trie.open(node, self.word.len() == self.longest)?;
        if rest.is_empty() {
            self.visit(node, cell)?;
        } else {
            self.lay(node, cell, rest)?;
        }
        self.word.pop();
        self.trie.prune(parent, node);
        Ok(())
    }

    /// The path has reached `cell`, and spells the prefix at `node`.
    #[inline(always)]
    fn visit(&mut self, node: usize, cell: usize) -> Result<()> {
        self.path.push(cell as u32);
        if self.trie.take_word(node) {
            (self.found)(&self.word, &self.path, self.budget)?;
            let may_go_on = self.fuel > 0 && self.trie.len() < MOST_NODES;
            self.fuel = if may_go_on { self.fuel + FUEL_PER_WORD } else { 0 };
        }
        let grid = self.grid;
        let mut onward = self.offers.around(grid, cell, self.trie.child_letters(node));
        self.through(cell, |walk| {
            onward.try_for_each(|next| walk.lay(node, next, grid.board().letters_of(next)))
        })?;
        self.path.pop();
        Ok(())
    }
}
