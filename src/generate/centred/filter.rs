//! Testing whether one cube, bee or anagram meets the constraints.
//!
//! The tests come in this order:
//!
//! 1. [`is_worth_solving`] looks only at the letters.
//! 2. [`CandidateFilter::judge`] solves the puzzle and looks at its answers.
//! 3. [`CandidateFilter::arrange`] looks at the order in which the letters are printed. If they
//!    spell an unwanted word, another shuffle nearly always hides it.

use std::borrow::Cow;

use super::candidates::Candidate;
use super::house_rules::{HouseRules, Ruling};
use super::spec::CentredSpec;
use crate::dictionary::labels::{LAVATORY, MATURE};
use crate::error::Result;
use crate::generate::Random;
use crate::generate::banned_answers::{BannedAnswers, banned_words, shows_word_of};
use crate::generate::budget::{CountedBy, WorkBudget};
use crate::generate::constraints::{Constraints, WordCounts, check_for_keyed};
use crate::generate::context::Context;
use crate::letters::{Fold, with_final_form};
use crate::puzzle::Puzzle;
use crate::rules::Rules;
use crate::search::counted_rare_pangrams;

/// A candidate is rejected if its letters spell an unwanted word after each of this many shuffles.
const MAX_SHUFFLES: usize = 20;

/// The tests for one game and one set of constraints.
#[derive(Clone, Debug)]
pub(super) struct CandidateFilter {
    pub(super) spec: CentredSpec,
    house_rules: HouseRules,
    banned: BannedAnswers,
}

impl CandidateFilter {
    pub(super) fn new(
        spec: CentredSpec,
        constraints: &Constraints,
        context: &Context,
    ) -> Result<Self> {
        let solver = &context.solver;
        check_for_keyed(constraints, &solver.dictionary, spec.shortest_answer(solver), None)?;
        let house_rules = HouseRules::new(spec, constraints, context);
        // A rude word is allowed if a required word contains it, forwards or backwards.
        let banned = BannedAnswers::new(&banned_words(constraints, &Rules::BOGGLE)?, solver)?;
        Ok(Self { spec, house_rules, banned })
    }

    /// The key of `candidate` and the house's ruling on it. `None` if it fails the constraints.
    pub(super) fn judge(
        &mut self,
        candidate: &Candidate,
        constraints: &Constraints,
        context: &mut Context,
        budget: &mut WorkBudget,
    ) -> Result<Option<(Vec<String>, Ruling)>> {
        let Candidate { set, centre, .. } = candidate;
        if !is_worth_solving(set, constraints) {
            return Ok(None);
        }

        let Context { solver, scorer, familiar_solver, familiar_scorer, grader, rater, random } =
            context;
        let puzzle = self.spec.puzzle(&self.spec.arrange(set, *centre, random))?;
        let normalised: Vec<Cow<'_, str>> =
            scorer.words(&puzzle)?.map(|word| Fold::None.normalise(word)).collect();
        let answers: Vec<&str> = normalised.iter().map(Cow::as_ref).collect();
        let pangrams = pangrams_among(&answers, &puzzle);
        budget.spend_on_counting(answers.len(), set.len(), CountedBy::LetterSets);

        if !has_wanted_words(&answers, &pangrams, constraints)
            || self.banned.can_be_played(&puzzle)?
        {
            return Ok(None);
        }
        let Some(key_word) = rater.fairest(&pangrams) else { return Ok(None) };
        let key = vec![with_final_form(key_word.into()).into_owned()];

        // The counts come after those, so that the closest miss is a puzzle with no other fault.
        let mut unfamiliar = constraints.unfamiliar_words(&familiar_solver.dictionary)?;
        let rare_pangrams = counted_rare_pangrams(&pangrams, &solver.dictionary);
        unfamiliar.extend(rare_pangrams.into_iter().map(str::to_owned));
        let familiar_count = familiar_scorer.words(&puzzle)?.len();
        let mut counts = WordCounts::of_words(familiar_count + unfamiliar.len());
        if constraints.counts.grade.is_some() {
            counts.familiarity = Some(grader.familiarity(&puzzle, &key)?);
        }
        if budget.record_if_missed(counts) {
            return Ok(None);
        }
        Ok(Some((key, self.house_rules.rule_on(candidate, &answers, counts.words))))
    }

    /// The puzzle of a candidate that has passed, with its letters in the order to print them.
    /// `None` if no order was found that spells no unwanted word.
    pub(super) fn arrange(
        &self,
        candidate: &Candidate,
        random: &mut Random,
    ) -> Result<Option<Puzzle>> {
        for _ in 0..MAX_SHUFFLES {
            let letters = self.spec.arrange(&candidate.set, candidate.centre, random);
            let shows_unwanted_word = self.banned.show_in(&letters)?
                || shows_word_of(MATURE.dictionary(), &letters)?
                || shows_word_of(LAVATORY.dictionary(), &letters)?;
            if !shows_unwanted_word {
                return self.spec.puzzle(&letters).map(Some);
            }
        }
        Ok(None)
    }
}

/// False if `letters` include an excluded letter, or lack one of a required word.
fn is_worth_solving(letters: &[char], constraints: &Constraints) -> bool {
    let mut required = constraints.required.iter().flat_map(|word| &word.letters);
    required.all(|letter| letters.contains(letter)) && !constraints.excludes_any(letters)
}

/// Whether the `answers` have every required word, and not too many `pangrams`.
fn has_wanted_words(answers: &[&str], pangrams: &[&str], constraints: &Constraints) -> bool {
    if constraints.is_unique && pangrams.len() > 1 {
        return false;
    }
    constraints.required.iter().all(|word| answers.contains(&word.text().as_str()))
}

/// Those of the normalised `answers` that use every letter of `puzzle`.
fn pangrams_among<'a>(answers: &[&'a str], puzzle: &Puzzle) -> Vec<&'a str> {
    let mut pangrams = Vec::new();
    let mut letters = Vec::new();
    for &answer in answers {
        // Most answers are far too short, and this saves decoding them.
        if answer.len() < puzzle.board.cell_count() {
            continue;
        }
        letters.clear();
        letters.extend(answer.chars());
        if puzzle.is_pangram(&letters) {
            pangrams.push(answer);
        }
    }
    pangrams
}
