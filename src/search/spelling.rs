//! The words of a puzzle whose cells need not touch, valued as its game values them.

use std::borrow::Cow;

use super::answers::Answers;
use super::bag::{Bag, Tile};
use super::budget::Budget;
use super::word::Word;
use crate::error::Result;
use crate::letters::WILDCARD;
use crate::puzzle::Puzzle;

pub(super) struct Spelling<'a> {
    puzzle: &'a Puzzle,
}

impl<'a> Spelling<'a> {
    pub(super) fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle }
    }

    /// Adds every word to `answers`.
    pub(super) fn gather(&self, answers: &mut Answers<'_>, budget: &mut Budget) -> Result<()> {
        self.bag().spell(answers.dictionary.fst(), budget, |letters, tiles, _| {
            if let Some(tiles) = self.with_centre(tiles, &self.puzzle.centres)
                && self.puzzle.allows_letter_order(letters)
                && let Some(text) = answers.admit(letters)
            {
                answers.push(self.value(text, letters, &tiles))?;
            }
            Ok(())
        })
    }

    /// The word with these `letters`, if the tiles spell it, with one of the `centres` if there are any.
    pub(super) fn find(
        &self,
        letters: &[char],
        centres: &[usize],
        budget: &mut Budget,
    ) -> Result<Option<Word>> {
        let mut best: Option<Word> = None;
        self.bag().cut(letters, &mut Vec::new(), budget, &mut |tiles| {
            if let Some(tiles) = self.with_centre(tiles, centres)
                && best.as_ref().is_none_or(|word| !word.uses_all())
            {
                let word = self.value(String::from_iter(letters), letters, &tiles);
                best = best.take().filter(|_| !word.uses_all()).or(Some(word));
            }
        })?;
        Ok(best.filter(|_| self.puzzle.allows_letter_order(letters)))
    }

    fn bag(&self) -> Bag<'a> {
        Bag::new(self.puzzle.board.tiles(), self.puzzle.movement().reuse)
    }

    /// The `tiles` of a word, if the centre is or can be among them.
    fn with_centre<'b>(
        &self,
        tiles: &'b [Tile<'a>],
        centres: &[usize],
    ) -> Option<Cow<'b, [Tile<'a>]>> {
        let centre = centres.first().map(|&cell| self.puzzle.board.letters_of(cell));
        if centre.is_none_or(|centre| tiles.iter().any(|tile| tile.letters() == centre)) {
            return Some(tiles.into());
        }
        // A wildcard at the centre has to be used, and can replace any single letter.
        let spare = tiles.iter().position(|tile| tile.letters().len() == 1);
        let (spare, mut tiles) = (spare.filter(|_| centre == Some(&[WILDCARD]))?, tiles.to_vec());
        tiles[spare] = Tile::Single(WILDCARD);
        Some(tiles.into())
    }

    fn value(&self, text: String, letters: &[char], tiles: &[Tile<'_>]) -> Word {
        let uses_all = self.puzzle.is_pangram(tiles);
        let word = Word::new(text).spelled_with(tiles.iter().map(Tile::letters));
        word.worth(self.puzzle.scoring().plain_points(letters), self.puzzle, uses_all)
    }
}
