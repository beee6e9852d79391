//! The solver: a dictionary and rules, applied to puzzles.

use std::slice;

use super::answers::{Answers, Pricer};
use super::bag::Bag;
use super::budget::Budget;
use super::grid::Grid;
use super::solution::Solution;
use super::trace::Tracer;
use super::verdict::{Judge, Verdict};
use super::walk::walk;
use super::word::Word;
use crate::board::Board;
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::letters::{Fold, is_accented, is_word};
use crate::rules::Rules;

/// Finds the words of boards, cubes and bees. It needs no set-up, so make one as needed.
#[derive(Clone, Debug)]
pub struct Solver {
    pub(crate) dictionary: Dictionary,
    pub(crate) rules: Rules,
    max_steps: u64,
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

    /// Every word along a path of touching cells.
    pub fn boggle(&self, board: &Board) -> Result<Solution> {
        let board = board.folded(self.dictionary.fold());
        let grid = Grid::new(&board, self.rules.movement);
        let mut budget = self.budget();
        let mut answers = Answers::new(&self.dictionary, self.rules.shortest_word());
        let mut pricer = Pricer::new(&grid, self.rules.scoring);

        let is_finished = walk(&grid, self.dictionary.graph(), |letters, path| {
            let Some(text) = answers.admit(letters) else { return Ok(()) };
            answers.push(pricer.price(text, letters, path, &mut budget)?)
        })?;
        if !is_finished {
            let known = answers.sort_and_deduplicate();
            let mut tracer = Tracer::new(&grid);
            self.candidates(&grid, &mut budget, |letters, budget| {
                let Some(text) = answers.admit(letters) else { return Ok(()) };
                if !answers.has_among_first(known, &text)
                    && let Some(path) = tracer.trace(letters, None, budget)?
                {
                    answers.push(pricer.price(text, letters, path, budget)?)?;
                }
                Ok(())
            })?;
        }
        Ok(answers.into_solution(board))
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
        let board = board.folded(judge.fold);
        let grid = Grid::new(&board, self.rules.movement);
        let (mut tracer, mut pricer) = (Tracer::new(&grid), Pricer::new(&grid, self.rules.scoring));
        judge.list(words, |text| {
            if !is_word(text) {
                return Ok(None);
            }
            let (letters, mut budget) = (Vec::from_iter(text.chars()), self.budget());
            let path = tracer.trace(&letters, None, &mut budget)?;
            path.map(|path| pricer.price(text.to_owned(), &letters, path, &mut budget)).transpose()
        })
    }

    pub(super) fn budget(&self) -> Budget {
        Budget::new(self.max_steps, self.dictionary.word_count())
    }

    /// Offers each word that the board has enough letters for.
    pub(super) fn candidates(
        &self,
        grid: &Grid<'_>,
        budget: &mut Budget,
        mut offer: impl FnMut(&[char], &mut Budget) -> Result<()>,
    ) -> Result<()> {
        let letters = Bag::new(grid.board.letters().iter().map(slice::from_ref), grid.reuse);
        letters.spell(self.dictionary.graph(), budget, |word, _, budget| {
            budget.grant_for_word();
            offer(word, budget)
        })
    }
}
