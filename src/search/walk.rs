//! The depth-first search of a board, which abandons a path at its first prefix miss.

use super::grid::{Grid, LetterSet, letters_matching, passing};
use super::trie::{ROOT, Trie};
use crate::dictionary::Graph;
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
    grid: &Grid<'_>,
    graph: Graph<'_>,
    found: impl FnMut(&[char], &[u32]) -> Result<()>,
) -> Result<bool> {
    let letters = grid.board.letters();
    let mut walk = Walk {
        grid,
        trie: Trie::new(
            graph,
            letters.iter().fold(0, |set, &letter| set | letters_matching(letter)),
        ),
        offers: grid.first_letters(),
        longest: if grid.reuse { MAX_WORD_LETTERS } else { MAX_WORD_LETTERS.min(letters.len()) },
        word: Vec::new(),
        path: Vec::new(),
        fuel: FUEL_TO_START + FUEL_TO_START_PER_CELL * grid.cell_count() as u64,
        found,
    };
    walk.trie.open(ROOT, false)?;
    for cell in 0..grid.cell_count() {
        if walk.offers[cell] != 0 {
            walk.lay(ROOT, cell, grid.board.letters_of(cell))?;
        }
        if walk.fuel == 0 {
            return Ok(false);
        }
        walk.fuel += FUEL_PER_FINISHED_CELL;
    }
    Ok(true)
}

struct Walk<'a, F> {
    grid: &'a Grid<'a>,
    trie: Trie<'a>,
    /// What each cell can add to a word: nothing if it is on the path, a hole or off the board.
    offers: Vec<LetterSet>,
    longest: usize,
    word: Vec<char>,
    path: Vec<u32>,
    fuel: u64,
    found: F,
}

impl<F: FnMut(&[char], &[u32]) -> Result<()>> Walk<'_, F> {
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
            (self.found)(&self.word, &self.path)?;
            let may_go_on = self.fuel > 0 && self.trie.len() < MOST_NODES;
            self.fuel = if may_go_on { self.fuel + FUEL_PER_WORD } else { 0 };
        }
        let (grid, wanted, offer) = (self.grid, self.trie.child_letters(node), self.offers[cell]);
        let onward = passing(&grid.neighbours[cell], |next| self.offers[next] & wanted != 0);
        self.offers[cell] = if grid.reuse { offer } else { 0 };
        for next in onward {
            self.lay(node, next, grid.board.letters_of(next))?;
        }
        self.offers[cell] = offer;
        self.path.pop();
        Ok(())
    }
}
