//! Testing whether one cube or bee meets the constraints.
//!
//! The tests come in this order:
//!
//! 1. [`is_worth_solving`] looks only at the letters.
//! 2. [`CandidateFilter::passes`] solves the puzzle and looks at its answers.
//! 3. [`CandidateFilter::has_banned_run`] looks at the order in which the letters are printed.
//!    Another shuffle hides a banned word that they spell, so the puzzle is not rejected.

use std::borrow::Cow;

use super::spec::CentredSpec;
use crate::board::Board;
use crate::bulk::Scorer;
use crate::error::{Error, ErrorKind, Result};
use crate::generate::banned_answers::BannedAnswers;
use crate::generate::budget::{CountedBy, WorkBudget};
use crate::generate::constraints::{Constraints, WordCounts, check_for_centred};
use crate::letters::Fold;
use crate::puzzle::Puzzle;
use crate::rules::Rules;
use crate::search::Solver;

/// False if `letters` include an excluded letter, or plainly cannot spell some required word.
pub(super) fn is_worth_solving(letters: &[char], centre: char, constraints: &Constraints) -> bool {
    for word in &constraints.required {
        let has_its_letters = word.letters.iter().all(|letter| letters.contains(letter));
        if !word.letters.contains(&centre) || !has_its_letters {
            return false;
        }
    }
    !constraints.excludes_any(letters)
}

/// The tests for one game and one set of constraints.
#[derive(Clone, Debug)]
pub(super) struct CandidateFilter {
    spec: CentredSpec,
    banned: BannedAnswers,
    has_passed_any: bool,
}

impl CandidateFilter {
    pub(super) fn new(
        spec: CentredSpec,
        constraints: &Constraints,
        solver: &Solver,
    ) -> Result<Self> {
        check_for_centred(constraints, solver)?;
        // A rude word is allowed if a required word contains it, forwards or backwards.
        let banned = BannedAnswers::new(constraints, solver, &Rules::BOGGLE)?;
        Ok(Self { spec, banned, has_passed_any: false })
    }

    pub(super) fn spec(&self) -> CentredSpec {
        self.spec
    }

    pub(super) fn has_passed_any(&self) -> bool {
        self.has_passed_any
    }

    /// Whether the puzzle that is printed as `letters` meets the constraints.
    pub(super) fn passes(
        &mut self,
        letters: &[char],
        constraints: &Constraints,
        scorer: &mut Scorer,
        budget: &mut WorkBudget,
    ) -> Result<bool> {
        let board = Board::parse_letters(&String::from_iter(letters))?;
        let puzzle = Puzzle::with_default_centre(self.spec.game, board)?;
        let answers: Vec<Cow<'_, str>> =
            scorer.words(&puzzle)?.map(|word| Fold::None.normalise(word)).collect();
        budget.spend_on_counting(answers.len(), letters.len(), CountedBy::LetterSets);

        let pangrams = count_pangrams(&puzzle, &answers);
        if pangrams == 0 || (pangrams > 1 && constraints.is_unique) {
            return Ok(false);
        }
        for word in &constraints.required {
            if !answers.contains(&Cow::Owned(word.text())) {
                return Ok(false);
            }
        }
        if self.banned.can_be_played(&puzzle)? {
            return Ok(false);
        }

        // The counts come last, so that the closest miss is a puzzle with no other fault.
        let distance = budget.record(WordCounts { words: answers.len(), unused_cells: 0 });
        if distance > 0.0 {
            return Ok(false);
        }
        self.has_passed_any = true;
        Ok(true)
    }

    /// Whether some consecutive `letters` spell a banned word.
    pub(super) fn has_banned_run(&self, letters: &[char]) -> Result<bool> {
        self.banned.show_in(letters)
    }

    /// The error for a search in which no candidate passed.
    pub(super) fn unmet_error(&self, constraints: &Constraints, budget: &WorkBudget) -> Error {
        let CentredSpec { game, letter_count, .. } = self.spec;
        if let Some(error) = budget.closest_miss(game.name) {
            return error;
        }

        let demands = constraints.demands("has only one word that uses every letter");
        // If there is budget left, every candidate was tried, so there is no such puzzle.
        let opening = if budget.is_spent() { "found no" } else { "no word makes a" };
        let mut cause = format!("{opening} {} of {letter_count} letters", game.name);
        if !demands.is_empty() {
            cause += &format!(" that {}", demands.join(" and "));
        }
        Error::new(ErrorKind::Unmet, cause)
    }
}

fn count_pangrams(puzzle: &Puzzle, answers: &[Cow<'_, str>]) -> usize {
    let mut count = 0;
    let mut letters = Vec::new();
    for answer in answers {
        // Most answers are far too short, and this saves decoding them.
        if answer.len() < puzzle.board.cell_count() {
            continue;
        }
        letters.clear();
        letters.extend(answer.chars());
        if puzzle.is_pangram(&letters) {
            count += 1;
        }
    }
    count
}
