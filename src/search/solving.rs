//! Solving a puzzle.

use std::sync::Arc;

use super::answers::Answers;
use super::chains;
use super::choice::Search;
use super::solution::Solution;
use super::solver::Solver;
use super::word::Word;
use crate::board::Board;
use crate::error::{Error, Result};
use crate::puzzle::{Bee, Cube, Puzzle, check_box_letters};

impl Solver {
    /// Every word of a puzzle of any game.
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Solution> {
        self.for_puzzle(puzzle).solve_prepared(&self.prepare(puzzle))
    }

    /// Every word along a path of touching cells.
    pub fn boggle(&self, board: &Board) -> Result<Solution> {
        self.solve(&board.clone().into())
    }

    /// Every word that has the centre letter and uses each letter at most once.
    pub fn cube(&self, cube: &Cube) -> Result<Solution> {
        self.solve(&cube.clone().into())
    }

    /// Every word that has the centre letter and no letter outside the bee.
    pub fn bee(&self, bee: &Bee) -> Result<Solution> {
        self.solve(&bee.clone().into())
    }

    /// Every chain of the fewest words of `solution` that uses all its letters, each word
    /// beginning with the last letter of the one before, in byte order. See [`Puzzle::boxed`].
    pub fn chains<'a>(
        &self,
        solution: &'a Solution,
    ) -> Result<impl ExactSizeIterator<Item = Vec<&'a Word>> + Clone + use<'a>> {
        let (board, words) = (solution.board(), solution.words());
        if board.tile_count() < board.letters().len() {
            return Err(Error::invalid(
                "a chain needs tiles of one letter, as the dictionary folds them",
            ));
        }
        check_box_letters(board.letters())?;
        let (places, length) = chains::shortest(board.letters(), words, &mut self.budget())?;
        let word = move |&place: &u32| &words[place as usize];
        Ok((0..places.len() / length)
            .map(move |chain| places[chain * length..][..length].iter().map(word).collect()))
    }

    pub(crate) fn solve_prepared(&self, puzzle: &Arc<Puzzle>) -> Result<Solution> {
        let mut answers = Answers::new(&self.dictionary, puzzle);
        Search::choose(puzzle).gather(&mut answers, &mut self.budget())?;
        Ok(Solution::new(Arc::clone(puzzle), answers.into_words(), self))
    }
}
