//! The words of a word search, which run in straight lines.
//!
//! A *ray* is the line of cells that starts at one cell and runs in one direction. The search reads
//! along every ray, following its letters down the [`Trie`], and stops at the first prefix miss.
//! These are the rays from the C, if the dictionary is *cat*, *cats* and *cod*:
//!
//! ```text
//! c a t s x      →   c, ca, cat (a word), cats (a word), catsx (a prefix miss)
//! o z x x x      ↓   c, co, cod (a word), and the ray ends
//! d x x x x      ↘   c, cz (a prefix miss)
//! ```
//!
//! A ray never forks, so the only choice to make is which letter a wildcard stands for. Those
//! choices are the only steps that count against the budget.

use super::answers::Answers;
use super::budget::Budget;
use super::trie::{NodeId, ROOT, Trie};
use super::word::Word;
use crate::board::{Board, rays};
use crate::dictionary::FstReader;
use crate::error::Result;
use crate::letters::WILDCARD;
use crate::limits::MAX_WORD_LETTERS;
use crate::puzzle::Puzzle;

/// Adds every word of the puzzle to `answers`.
pub(super) fn find_words(
    puzzle: &Puzzle,
    fst: FstReader<'_>,
    answers: &mut Answers<'_>,
    budget: &mut Budget,
) -> Result<()> {
    let board = &puzzle.board;
    let trie = Trie::new(fst, board.letters(), MAX_WORD_LETTERS)?;
    let mut search =
        LineSearch { puzzle, trie, word: Vec::new(), path: Vec::new(), answers, budget };
    for cell in 0..board.cell_count() {
        search.budget.check_stop(cell)?;
        for ray in rays(board.size(), puzzle.movement(), cell) {
            search.follow_ray(ROOT, ray)?;
        }
    }
    Ok(())
}

struct LineSearch<'a, 'dictionary> {
    puzzle: &'a Puzzle,
    trie: Trie<'a>,
    /// The letters read so far along the current ray, and their cells.
    word: Vec<char>,
    path: Vec<u32>,
    answers: &'a mut Answers<'dictionary>,
    budget: &'a mut Budget,
}

impl LineSearch<'_, '_> {
    /// The word so far is the prefix at `node`. Records it if it is a whole word, and goes on to
    /// the next cell of `ray`.
    fn follow_ray(
        &mut self,
        node: NodeId,
        mut ray: impl Iterator<Item = usize> + Clone,
    ) -> Result<()> {
        if self.trie.take_word(node) && self.answers.accepts(&self.word) {
            self.budget.refund_for_word();
            self.answers.push(Word::on_path(self.puzzle, &self.word, &self.path))?;
        }
        let Some(cell) = ray.next() else { return Ok(()) };
        let tile = self.puzzle.board.letters_of(cell);
        let is_hole = tile.is_empty();
        if !is_hole {
            self.path.push(cell as u32);
            self.push_tile(node, tile, ray)?;
            self.path.pop();
        }
        Ok(())
    }

    /// Adds the letters of `tile` to the prefix at `node`, one in each call, and then goes on
    /// along `ray`.
    fn push_tile(
        &mut self,
        node: NodeId,
        tile: &[char],
        ray: impl Iterator<Item = usize> + Clone,
    ) -> Result<()> {
        let Some((&letter, rest_of_tile)) = tile.split_first() else {
            return self.follow_ray(node, ray);
        };
        let matching_children = if letter == WILDCARD {
            self.trie.children(node)
        } else if let Some(child) = self.trie.child(node, letter) {
            child..child + 1
        } else {
            // A prefix miss.
            return Ok(());
        };
        // Go backwards, because removing a child moves the ones after it.
        for child in matching_children.rev() {
            if letter == WILDCARD {
                self.budget.spend(1)?;
            }
            self.word.push(self.trie.letter(child));
            self.trie.open(child, self.word.len())?;
            self.push_tile(child, rest_of_tile, ray.clone())?;
            self.word.pop();
            self.trie.remove_if_empty(node, child);
        }
        Ok(())
    }
}

/// Looks for one word, and returns it on the first ray that spells it.
pub(super) fn find_word(puzzle: &Puzzle, letters: &[char]) -> Option<Word> {
    let board = &puzzle.board;
    let mut path = Vec::new();
    let starts =
        (0..board.cell_count()).filter(|&cell| board.matched_length(cell, letters).is_some());
    for cell in starts {
        for ray in rays(board.size(), puzzle.movement(), cell) {
            if ray_spells(board, ray, letters, &mut path) {
                return Some(Word::on_path(puzzle, letters, &path));
            }
        }
    }
    None
}

/// Whether `ray` begins with `letters`. If so, `path` is left holding their cells.
fn ray_spells(
    board: &Board,
    ray: impl Iterator<Item = usize>,
    letters: &[char],
    path: &mut Vec<u32>,
) -> bool {
    path.clear();
    let mut rest = letters;
    for cell in ray {
        let Some(length) = board.matched_length(cell, rest) else { break };
        path.push(cell as u32);
        rest = &rest[length..];
    }
    rest.is_empty()
}
