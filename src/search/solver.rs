//! The solver: a dictionary and rules, applied to puzzles.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::answers::Answers;
use super::budget::Budget;
use super::paths::Paths;
use super::solution::Solution;
use super::spelling::Spelling;
use super::verdict::{Judge, Verdict};
use super::word::Word;
use crate::board::{Bee, Board, Cube};
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::letters::{Fold, is_accented, is_word};
use crate::puzzle::{Puzzle, Step};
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

    /// Every word of a puzzle of any game.
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Solution> {
        let puzzle = self.adopt(puzzle);
        let mut answers = Answers::new(&self.dictionary, &puzzle);
        search(&puzzle, &mut answers, &mut self.budget())?;
        Ok(answers.into_solution())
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

    /// Judges `words` in order, tracing each rather than solving the board.
    pub fn check(
        &self,
        board: &Board,
        words: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<Vec<(Word, Verdict)>> {
        let (fold, dictionary) = (self.dictionary.fold(), Some(&self.dictionary));
        self.judge(
            board,
            words,
            &Judge { fold, min_length: self.rules.shortest_word(), dictionary },
        )
    }

    /// As [`check`](Self::check), but any string of letters will do, however short.
    pub fn trace(
        &self,
        board: &Board,
        words: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<Vec<(Word, Verdict)>> {
        self.judge(
            board,
            words,
            &Judge { fold: self.dictionary.fold(), min_length: 0, dictionary: None },
        )
    }

    /// Whether many of the dictionary's words have accents while `board` has none,
    /// or it has the Catalan `l·l`, so that whoever wrote it probably expects a [`Fold`].
    pub fn suggests_folding(&self, board: &Board) -> bool {
        let lacks_accents =
            self.dictionary.is_accented() && !board.letters().iter().copied().any(is_accented);
        self.dictionary.fold() == Fold::None && (lacks_accents || board.letters().contains(&'·'))
    }

    fn judge(
        &self,
        board: &Board,
        words: impl IntoIterator<Item: AsRef<str>>,
        judge: &Judge<'_>,
    ) -> Result<Vec<(Word, Verdict)>> {
        let mut paths = Paths::new(&self.adopt(&board.clone().into()));
        judge.list(words, |text| match is_word(text) {
            true => paths.find(&Vec::from_iter(text.chars()), &[], &mut self.budget()),
            false => Ok(None),
        })
    }

    /// `puzzle` under this solver's rules and folding.
    pub(crate) fn adopt(&self, puzzle: &Puzzle) -> Arc<Puzzle> {
        Arc::new(puzzle.under(self.rules, self.dictionary.fold()))
    }

    pub(super) fn budget(&self) -> Budget {
        Budget::new(self.max_steps, self.dictionary.word_count(), self.stop.clone())
    }
}

/// Chooses the search for a puzzle, and runs it.
fn search(puzzle: &Arc<Puzzle>, answers: &mut Answers<'_>, budget: &mut Budget) -> Result<()> {
    match puzzle.step() {
        Step::AnyCell => Spelling::new(puzzle).gather(answers, budget),
        Step::Neighbour => {
            // The walk cannot require a cell, and gives up among wildcards or repeated letters.
            let mut paths = Paths::new(puzzle);
            let is_finished = puzzle.centres.is_empty() && paths.walk(answers, budget)?;
            if is_finished { Ok(()) } else { paths.trace_each(answers, budget) }
        }
    }
}
