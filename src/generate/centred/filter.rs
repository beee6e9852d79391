//! Testing whether one cube or bee meets the constraints.
//!
//! The tests come in this order:
//!
//! 1. [`is_worth_solving`] looks only at the letters.
//! 2. [`CandidateFilter::passes`] solves the puzzle and looks at its answers.
//! 3. [`CandidateFilter::has_banned_run`] looks at the order in which the letters are printed.
//!    If *cat* is avoided, a player would still see it in `cationued`, although it is too short to
//!    be an answer. Another shuffle hides it, so the puzzle is not rejected.

use std::borrow::Cow;

use super::spec::CentredSpec;
use crate::board::Board;
use crate::bulk::Scorer;
use crate::dictionary::Dictionary;
use crate::error::{Error, ErrorKind, Result};
use crate::generate::budget::{CountedBy, WorkBudget};
use crate::generate::constraints::{Constraints, SHORTEST_NOTICED, WordCounts, check_for_centred};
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
    /// `None` if no word is banned.
    banned: Option<BannedAnswers>,
    has_passed_any: bool,
}

/// The banned words as a dictionary, so that solving a puzzle with it finds those that it has.
#[derive(Clone, Debug)]
struct BannedAnswers {
    dictionary: Dictionary,
    scorer: Scorer,
}

impl CandidateFilter {
    pub(super) fn new(
        spec: CentredSpec,
        constraints: &Constraints,
        solver: &Solver,
    ) -> Result<Self> {
        check_for_centred(constraints, solver)?;
        let words = banned_words(constraints)?;
        let mut banned = None;
        if !words.is_empty() {
            let dictionary = Dictionary::from_words(words)?;
            let scorer = Scorer::new(&Solver::new(&dictionary).rules(solver.rules));
            banned = Some(BannedAnswers { dictionary, scorer });
        }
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
        if pangrams == 0 || (pangrams > 1 && constraints.has_unique_pangram) {
            return Ok(false);
        }
        for word in &constraints.required {
            if !answers.contains(&Cow::Owned(word.text())) {
                return Ok(false);
            }
        }
        if let Some(banned) = &mut self.banned
            && banned.scorer.words(&puzzle)?.len() > 0
        {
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
        let Some(banned) = &self.banned else { return Ok(false) };
        for length in SHORTEST_NOTICED..=letters.len() {
            for run in letters.windows(length) {
                if banned.dictionary.contains(&String::from_iter(run))? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// The error for a search in which no candidate passed.
    pub(super) fn unmet_error(&self, constraints: &Constraints, budget: &WorkBudget) -> Error {
        let CentredSpec { game, letter_count, .. } = self.spec;
        if let Some(error) = budget.closest_miss(game.name) {
            return error;
        }

        let mut demands = Vec::new();
        if !constraints.required.is_empty() {
            demands.push("has the words to include");
        }
        if !constraints.excluded_letters.is_empty() {
            demands.push("lacks the letters to leave out");
        }
        if constraints.has_unique_pangram {
            demands.push("has only one word that uses every letter");
        }
        if self.banned.is_some() {
            demands.push("is free of rude or avoided words");
        }

        // If there is budget left, every candidate was tried, so there is no such puzzle.
        let opening = if budget.is_spent() { "found no" } else { "no word makes a" };
        let mut cause = format!("{opening} {} of {letter_count} letters", game.name);
        if !demands.is_empty() {
            cause += &format!(" that {}", demands.join(" and "));
        }
        Error::new(ErrorKind::Unmet, cause)
    }
}

/// The words that must not be answers. A rude word is allowed if a required word contains it,
/// forwards or backwards.
fn banned_words(constraints: &Constraints) -> Result<Vec<String>> {
    let mut words = Vec::new();
    for rude in constraints.banned_rude_words()? {
        if !constraints.required.iter().any(|word| word.also_spells(&rude, &Rules::BOGGLE)) {
            words.push(String::from_iter(rude));
        }
    }
    for avoided in &constraints.avoided {
        words.push(String::from_iter(avoided));
    }
    Ok(words)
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
