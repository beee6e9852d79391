//! The walk: the depth-first search that finds every word of a board.
//!
//! From each cell, it extends a path to each of the eight neighbours that the path has not used.
//! It follows the same letters down a [`Trie`] of the dictionary. When no word begins with those
//! letters, that is a *prefix miss*, and the walk prunes the path and all that would grow from it.
//!
//! Here is the walk from the C, if the dictionary is *car*, *cart* and *cat*. Each ✗ is a prefix
//! miss:
//!
//! ```text
//! c a r      c
//! x t z      ├ ca
//!            │ ├ car             a word
//!            │ │ ├ cart          a word
//!            │ │ │ ├ cartx ✗
//!            │ │ │ └ cartz ✗
//!            │ │ └ carz ✗
//!            │ ├ cax ✗
//!            │ ├ cat             a word
//!            │ │ ├ catr ✗
//!            │ │ ├ catx ✗
//!            │ │ └ catz ✗
//!            │ └ caz ✗
//!            ├ cx ✗
//!            └ ct ✗
//! ```
//!
//! [`BoardWalk::visit`] is that search. The two methods after it add a cell's letters to the word.
//!
//! A word is reported with the first path that spells it. Cells are tried in reading order, and
//! neighbours in the order ↖ ↑ ↗ ← → ↙ ↓ ↘.

use std::sync::Arc;

use super::best_path::BestPath;
use super::fuel::Fuel;
use super::grid::{FreeCells, SearchGrid};
use super::word_by_word;
use crate::dictionary::FstReader;
use crate::error::Result;
use crate::letters::WILDCARD;
use crate::puzzle::Puzzle;
use crate::search::answers::Answers;
use crate::search::budget::Budget;
use crate::search::trie::{NodeId, ROOT, Trie};
use crate::search::word::Word;

/// Adds every word of the puzzle to `answers`, by walking from each cell in turn.
pub(in crate::search) fn find_words(
    puzzle: &Arc<Puzzle>,
    fst: FstReader<'_>,
    answers: &mut Answers<'_>,
    budget: &mut Budget,
) -> Result<()> {
    let grid = SearchGrid::new(puzzle);
    let mut walk = BoardWalk::new(&grid, fst, answers, budget)?;
    for (cell, tile) in puzzle.board.tiles().enumerate() {
        walk.budget.check_stop(cell)?;
        if !tile.is_empty() {
            walk.push_tile(ROOT, cell, tile)?;
        }
        if walk.fuel.is_empty() {
            // There are too many paths. Free the walk's memory, and find the rest another way.
            drop(walk);
            drop(grid);
            return word_by_word::find_words(puzzle, fst, answers, budget);
        }
        walk.fuel.add_for_finished_cell();
    }
    Ok(())
}

struct BoardWalk<'a, 'dictionary> {
    grid: &'a SearchGrid,
    trie: Trie<'a>,
    /// The cells of the current path.
    path: Vec<u32>,
    /// The letters that the path spells.
    word: Vec<char>,
    free_cells: FreeCells,
    /// Runs out if the board has too many paths to walk.
    fuel: Fuel,
    /// Only for a board on which one path can score more than another.
    best_path: Option<BestPath>,
    answers: &'a mut Answers<'dictionary>,
    budget: &'a mut Budget,
}

impl<'a, 'dictionary> BoardWalk<'a, 'dictionary> {
    /// The depth-first search. The path has just reached `cell`, and spells the prefix at `node`.
    #[inline(always)]
    fn visit(&mut self, node: NodeId, cell: usize) -> Result<()> {
        self.path.push(cell as u32);
        if self.trie.take_word(node) {
            self.record_word()?;
        }

        // Prune prefix misses: of the eight neighbours, keep only the free ones whose letter can
        // follow this prefix in some word.
        let next_letters = self.trie.child_letters(node);
        let neighbours = self.free_cells.neighbours_with(self.grid, cell, next_letters);

        let taken = self.free_cells.take(cell);
        for neighbour in neighbours {
            self.push_tile(node, neighbour, self.grid.board().letters_of(neighbour))?;
        }
        self.free_cells.put_back(taken);
        self.path.pop();
        Ok(())
    }

    /// Follows the first letter of `tile` down the trie from `node`. A wildcard follows every
    /// letter in turn.
    ///
    /// `tile` is the letters of `cell` that are not in the word yet. It is usually just one.
    #[inline(always)]
    fn push_tile(&mut self, node: NodeId, cell: usize, tile: &[char]) -> Result<()> {
        let letter = tile[0];
        let rest_of_tile = &tile[1..];
        if letter == WILDCARD {
            // Go backwards, because removing a child from the trie moves the ones after it.
            for child in self.trie.children(node).rev() {
                self.push_letter(node, child, cell, rest_of_tile)?;
            }
            return Ok(());
        }
        let Some(child) = self.trie.child(node, letter) else {
            // Another prefix miss. `visit` does not test a starting cell, or the U of a Qu tile.
            return Ok(());
        };
        self.push_letter(node, child, cell, rest_of_tile)
    }

    /// Adds the letter of `child` to the word, searches on from there, and takes it off again.
    fn push_letter(
        &mut self,
        parent: NodeId,
        child: NodeId,
        cell: usize,
        rest_of_tile: &[char],
    ) -> Result<()> {
        if !self.fuel.spend_for_letter() {
            return Ok(());
        }
        self.word.push(self.trie.letter(child));
        self.trie.open(child, self.word.len())?;
        if rest_of_tile.is_empty() {
            self.visit(child, cell)?;
        } else {
            self.push_tile(child, cell, rest_of_tile)?;
        }
        self.word.pop();
        self.trie.remove_if_empty(parent, child);
        Ok(())
    }

    /// Adds the current word to the answers, if it counts.
    fn record_word(&mut self) -> Result<()> {
        self.fuel.add_for_word(self.trie.nodes_made());
        if !self.answers.accepts(&self.word) {
            return Ok(());
        }
        let path = match &mut self.best_path {
            Some(search) => search.improve(self.grid, &self.word, &self.path, self.budget)?,
            None => &self.path,
        };
        self.answers.push(Word::on_path(self.grid.puzzle(), &self.word, path))
    }

    fn new(
        grid: &'a SearchGrid,
        fst: FstReader<'a>,
        answers: &'a mut Answers<'dictionary>,
        budget: &'a mut Budget,
    ) -> Result<Self> {
        Ok(Self {
            grid,
            trie: Trie::new(fst, grid.board().letters(), grid.max_word_letters())?,
            path: Vec::new(),
            word: Vec::new(),
            free_cells: FreeCells::by_first_letter(grid),
            fuel: Fuel::new(grid.cell_count()),
            best_path: BestPath::if_paths_differ(grid),
            answers,
            budget,
        })
    }
}
