//! Testing whether one cube or bee meets the constraints.
//!
//! The tests come in this order:
//!
//! 1. [`is_worth_solving`] looks only at the letters.
//! 2. [`CandidateFilter::passes`] solves the puzzle and looks at its answers.
//! 3. [`CandidateFilter::arrange`] looks at the order in which the letters are printed. Another
//!    shuffle hides a word that they should not spell, so the puzzle is not rejected.

use std::borrow::Cow;
use std::collections::HashSet;

use super::candidates::LetterSet;
use super::house_rules::{HouseRules, Strictness};
use super::spec::CentredSpec;
use crate::board::Board;
use crate::dictionary::labels::{LAVATORY, MATURE};
use crate::error::Result;
use crate::generate::banned_answers::{BannedAnswers, banned_words, shows_word_of};
use crate::generate::budget::{CountedBy, WorkBudget};
use crate::generate::constraints::{Constraints, WordCounts, check_for_centred};
use crate::generate::context::Context;
use crate::generate::random::Random;
use crate::letters::Fold;
use crate::puzzle::Puzzle;
use crate::rules::Rules;
use crate::search::counted_rare_pangrams;

/// How many times to shuffle again if the printed letters happen to spell an unwanted word.
const MAX_RESHUFFLES: usize = 20;

/// The tests for one game and one set of constraints.
#[derive(Clone, Debug)]
pub(super) struct CandidateFilter {
    pub(super) spec: CentredSpec,
    house_rules: HouseRules,
    banned: BannedAnswers,
    /// The sets and centres that have failed the constraints, so that no later stage need solve them.
    failed_constraints: HashSet<(LetterSet, char)>,
    has_passed_any: bool,
}

impl CandidateFilter {
    pub(super) fn new(
        spec: CentredSpec,
        constraints: &Constraints,
        context: &Context,
    ) -> Result<Self> {
        let solver = &context.solver;
        check_for_centred(constraints, solver)?;
        let house_rules = HouseRules::new(spec, constraints, context);
        // A rude word is allowed if a required word contains it, forwards or backwards.
        let banned = BannedAnswers::new(&banned_words(constraints, &Rules::BOGGLE)?, solver)?;
        Ok(Self {
            spec,
            house_rules,
            banned,
            failed_constraints: HashSet::new(),
            has_passed_any: false,
        })
    }

    pub(super) fn has_passed_any(&self) -> bool {
        self.has_passed_any
    }

    /// Whether the puzzle that has this `set` of letters and this `centre` meets the constraints,
    /// and keeps the house rules of this `strictness`.
    pub(super) fn passes(
        &mut self,
        set: &[char],
        centre: char,
        strictness: Strictness,
        constraints: &Constraints,
        context: &mut Context,
        budget: &mut WorkBudget,
    ) -> Result<bool> {
        if !is_worth_solving(set, centre, constraints)
            || !self.house_rules.allow_letters(set, strictness)
        {
            return Ok(false);
        }
        let candidate = (set.to_vec(), centre);
        if self.failed_constraints.contains(&candidate) {
            return Ok(false);
        }

        let Context { solver, scorer, familiar_solver, familiar_scorer, grader, rater, random } =
            context;
        let letters = String::from_iter(self.spec.arrange(set, centre, random));
        let puzzle = Puzzle::with_default_centre(self.spec.game, Board::parse_letters(&letters)?)?;
        let normalised: Vec<Cow<'_, str>> =
            scorer.words(&puzzle)?.map(|word| Fold::None.normalise(word)).collect();
        let answers: Vec<&str> = normalised.iter().map(Cow::as_ref).collect();
        let pangrams = pangrams_among(&answers, &puzzle);
        budget.spend_on_counting(answers.len(), set.len(), CountedBy::LetterSets);

        if !has_wanted_words(&answers, &pangrams, constraints)
            || self.banned.can_be_played(&puzzle)?
        {
            self.failed_constraints.insert(candidate);
            return Ok(false);
        }
        // The counts come after those, so that the closest miss is a puzzle with no other fault.
        let mut unfamiliar = constraints.unfamiliar_words(&familiar_solver.dictionary)?;
        let rare_pangrams = counted_rare_pangrams(&pangrams, &solver.dictionary);
        unfamiliar.extend(rare_pangrams.into_iter().map(str::to_owned));
        let familiar_count = familiar_scorer.words(&puzzle)?.len();
        let mut counts = WordCounts::of_words(familiar_count + unfamiliar.len());
        if constraints.counts.grade.is_some() {
            let key_word = rater.fairest(&pangrams)?.unwrap_or_default();
            counts.familiarity = Some(grader.familiarity(&puzzle, key_word)?);
        }
        if budget.record_if_missed(counts) {
            self.failed_constraints.insert(candidate);
            return Ok(false);
        }

        let passes = self.house_rules.allow_pangrams(&pangrams, strictness)
            && self.house_rules.allow_answers(&puzzle, &answers, strictness)?;
        self.has_passed_any |= passes;
        Ok(passes)
    }

    /// The letters of a puzzle that has passed, in the order to print them.
    pub(super) fn arrange(
        &self,
        set: &[char],
        centre: char,
        random: &mut Random,
    ) -> Result<Vec<char>> {
        let mut letters = self.spec.arrange(set, centre, random);
        for _ in 0..MAX_RESHUFFLES {
            let shows_unwanted_word = self.banned.show_in(&letters)?
                || shows_word_of(MATURE.dictionary(), &letters)?
                || shows_word_of(LAVATORY.dictionary(), &letters)?;
            if !shows_unwanted_word {
                break;
            }
            letters = self.spec.arrange(set, centre, random);
        }
        Ok(letters)
    }
}

/// False if `letters` include an excluded letter, or plainly cannot spell some required word.
fn is_worth_solving(letters: &[char], centre: char, constraints: &Constraints) -> bool {
    for word in &constraints.required {
        let has_its_letters = word.letters.iter().all(|letter| letters.contains(letter));
        if !word.letters.contains(&centre) || !has_its_letters {
            return false;
        }
    }
    !constraints.excludes_any(letters)
}

/// Whether the `answers` have every required word, and the right number of `pangrams`.
fn has_wanted_words(answers: &[&str], pangrams: &[&str], constraints: &Constraints) -> bool {
    if pangrams.is_empty() || (constraints.is_unique && pangrams.len() > 1) {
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
