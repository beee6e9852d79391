//! The words of a word search, which run in straight lines.

use std::sync::Arc;

use super::answers::Answers;
use super::budget::Budget;
use super::grid::letters_matching;
use super::pricer::Pricer;
use super::trie::{ROOT, Trie};
use super::word::Word;
use crate::board::rays;
use crate::error::Result;
use crate::letters::WILDCARD;
use crate::limits::MAX_WORD_LETTERS;
use crate::puzzle::Puzzle;

pub(super) struct Lines {
    puzzle: Arc<Puzzle>,
    pricer: Pricer,
}

impl Lines {
    pub(super) fn new(puzzle: &Arc<Puzzle>) -> Self {
        Self { puzzle: Arc::clone(puzzle), pricer: Pricer::new(puzzle) }
    }

    /// Adds every word to `answers`, following the dictionary along each ray.
    pub(super) fn gather(&self, answers: &mut Answers<'_>, budget: &mut Budget) -> Result<()> {
        let (board, dictionary) = (&self.puzzle.board, answers.dictionary);
        let letters = board.letters().iter().fold(0, |set, &letter| set | letters_matching(letter));
        let trie = Trie::new(dictionary.fst(), letters);
        let mut reader =
            Reader { lines: self, trie, answers, budget, word: Vec::new(), path: Vec::new() };
        reader.trie.open(ROOT, false)?;
        for cell in 0..board.cell_count() {
            reader.budget.check_at(cell)?;
            for ray in rays(board.size(), self.puzzle.movement(), cell) {
                reader.read(ROOT, &[], ray)?;
            }
        }
        Ok(())
    }

    /// The word with these `letters`, on the first ray that has it.
    pub(super) fn find(&self, letters: &[char]) -> Option<Word> {
        let board = &self.puzzle.board;
        let starts =
            (0..board.cell_count()).filter(|&cell| board.matched_length(cell, letters).is_some());
        let mut path = Vec::new();
        for mut ray in starts.flat_map(|cell| rays(board.size(), self.puzzle.movement(), cell)) {
            let mut rest = letters;
            path.clear();
            while let Some(cell) = ray.next()
                && let Some(length) = board.matched_length(cell, rest)
            {
                path.push(cell as u32);
                rest = &rest[length..];
            }
            if rest.is_empty() {
                return Some(self.pricer.along(&self.puzzle, letters, &path));
            }
        }
        None
    }
}

struct Reader<'a, 'b> {
    lines: &'a Lines,
    trie: Trie<'a>,
    answers: &'a mut Answers<'b>,
    budget: &'a mut Budget,
    word: Vec<char>,
    path: Vec<u32>,
}

impl Reader<'_, '_> {
    /// Extends the prefix at `node` with what is left of a `tile`, and then with the cells of `ray`.
    fn read(
        &mut self,
        node: usize,
        tile: &[char],
        mut ray: impl Iterator<Item = usize> + Clone,
    ) -> Result<()> {
        let Lines { puzzle, pricer } = self.lines;
        let Some((&letter, rest)) = tile.split_first() else {
            if self.trie.take_word(node) && self.answers.admits(&self.word) {
                self.budget.grant_for_word();
                self.answers.push(pricer.along(puzzle, &self.word, &self.path))?;
            }
            let next = ray.next().map(|cell| (cell, puzzle.board.letters_of(cell)));
            if let Some((cell, tile @ [_, ..])) = next {
                self.path.push(cell as u32);
                self.read(node, tile, ray)?;
                self.path.pop();
            }
            return Ok(());
        };
        let children = match letter {
            WILDCARD => self.trie.children(node),
            _ => self.trie.child(node, letter).map_or(0..0, |child| child..child + 1),
        };
        // Last first, since pruning a child moves those after it.
        for child in children.rev() {
            self.budget.spend(u64::from(letter == WILDCARD))?;
            self.word.push(self.trie.letter(child));
            self.trie.open(child, self.word.len() == MAX_WORD_LETTERS)?;
            self.read(child, rest, ray.clone())?;
            self.word.pop();
            self.trie.prune(node, child);
        }
        Ok(())
    }
}
