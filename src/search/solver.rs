//! The solver: a dictionary and rules, applied to puzzles.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::answers::Answers;
use super::budget::Budget;
use super::chains;
use super::choice::Search;
use super::referee::Referee;
use super::solution::Solution;
use super::verdict::Verdict;
use super::word::Word;
use crate::board::{Bee, Board, Cube};
use crate::dictionary::Dictionary;
use crate::error::{Error, Result};
use crate::letters::{Fold, is_accented};
use crate::puzzle::{Puzzle, check_letters};
use crate::rules::Rules;

/// Finds the words of boards, cubes and bees. It needs no set-up, so make one as needed.
#[derive(Clone, Debug)]
pub struct Solver {
    pub(crate) dictionary: Dictionary,
    pub(crate) rules: Rules,
    max_steps: u64,
    /// Once this is set, a large board is given up with an error.
    pub(crate) stop: Option<Arc<AtomicBool>>,
}

impl Solver {
    /// The step budget unless [`max_steps`](Self::max_steps) sets another: a few seconds' work.
    pub const DEFAULT_MAX_STEPS: u64 = 300_000_000;

    /// A solver under [`Rules::BOGGLE`].
    pub fn new(dictionary: &Dictionary) -> Self {
        Self {
            dictionary: dictionary.clone(),
            rules: Rules::BOGGLE,
            max_steps: Self::DEFAULT_MAX_STEPS,
            stop: None,
        }
    }

    /// Sets the rules. Cubes and bees have their own points, and words of 4
    /// letters or more unless [`Rules::min_length`] has been called.
    #[must_use]
    pub fn rules(mut self, rules: Rules) -> Self {
        self.rules = rules;
        self
    }

    /// Sets the budget for the searches that can take exponential time, as on
    /// a board of one repeated letter. Running out is an
    /// [`OutOfSteps`](crate::ErrorKind::OutOfSteps) error, never a missing word.
    #[must_use]
    pub fn max_steps(mut self, steps: u64) -> Self {
        self.max_steps = steps;
        self
    }

    /// Its dictionary.
    pub fn dictionary(&self) -> &Dictionary {
        &self.dictionary
    }

    /// Every word of a puzzle of any game.
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Solution> {
        self.for_puzzle(puzzle).solve_adopted(&self.adopt(puzzle))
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
        check_letters(board.letters())?;
        let (places, length) = chains::shortest(board.letters(), words, &mut self.budget())?;
        let word = move |&place: &u32| &words[place as usize];
        Ok((0..places.len() / length)
            .map(move |chain| places[chain * length..][..length].iter().map(word).collect()))
    }

    /// A referee for `puzzle`, which looks for each word rather than solving it all first.
    pub fn referee(&self, puzzle: &Puzzle) -> Referee {
        Referee::new(&self.for_puzzle(puzzle), self.adopt(puzzle), None)
    }

    /// Judges `words` in order, as a [`Referee`] does.
    pub fn check(
        &self,
        board: &Board,
        words: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<Vec<(Word, Verdict)>> {
        self.referee(&board.clone().into()).judge_all(words)
    }

    /// As [`check`](Self::check), but any string of letters will do, however short.
    pub fn trace(
        &self,
        board: &Board,
        words: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<Vec<(Word, Verdict)>> {
        self.referee(&board.clone().into()).any_word(true).judge_all(words)
    }

    /// Whether many of the dictionary's words have accents while `board` has none,
    /// or it has the Catalan `l·l`, so that whoever wrote it probably expects a [`Fold`].
    pub fn suggests_folding(&self, board: &Board) -> bool {
        let lacks_accents =
            self.dictionary.is_accented() && !board.letters().iter().copied().any(is_accented);
        self.dictionary.fold() == Fold::None && (lacks_accents || board.letters().contains(&'·'))
    }

    pub(crate) fn solve_adopted(&self, puzzle: &Arc<Puzzle>) -> Result<Solution> {
        let mut answers = Answers::new(&self.dictionary, puzzle);
        Search::choose(puzzle).gather(&mut answers, &mut self.budget())?;
        Ok(Solution::new(Arc::clone(puzzle), answers.into_words(), self))
    }

    /// This solver with only the words that `puzzle` admits.
    pub(crate) fn for_puzzle(&self, puzzle: &Puzzle) -> Self {
        let dictionary = if puzzle.plurals {
            self.dictionary.clone()
        } else {
            self.dictionary.without_plurals()
        };
        Self { dictionary, stop: self.stop.clone(), ..*self }
    }

    /// `puzzle` under this solver's rules and dictionary.
    pub(crate) fn adopt(&self, puzzle: &Puzzle) -> Arc<Puzzle> {
        let mut adopted = puzzle.under(self.rules, self.dictionary.fold());
        adopted.plurals &= !self.dictionary.drops_plurals();
        Arc::new(adopted)
    }

    pub(super) fn budget(&self) -> Budget {
        Budget::new(self.max_steps, self.dictionary.stored_words(), self.stop.clone())
    }
}
