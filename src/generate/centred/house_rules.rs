//! [`HouseRules`]: what an editor asks of a cube, a bee or an anagram, though the caller did not.
//!
//! | a usual puzzle has | except |
//! | --- | --- |
//! | the usual number of counted words for its game | if counts, or another size or minimum length, were asked for |
//! | no letter that its game shuns, such as a bee's S | if counts were asked for; in another language |
//!
//! A built-in list has years of usual puzzles, and gives no others. A user's list or a word to
//! include may leave very few puzzles, so then the others are only put off until last.
//!
//! A puzzle that has an obscene pangram, or a slur among its answers, is always put off.

use std::ops::RangeInclusive;

use super::candidates::Candidate;
use super::spec::CentredSpec;
use crate::dictionary::labels::SLURS;
use crate::generate::constraints::Constraints;
use crate::generate::context::Context;
use crate::generate::fairness::Fairness;

/// What to do with a puzzle that meets the caller's constraints.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ruling {
    Use,
    PutOff,
    Drop,
}

#[derive(Clone, Debug)]
pub(super) struct HouseRules {
    is_english: bool,
    drops_unusual: bool,
    shunned_letters: &'static [char],
    answer_counts: Option<RangeInclusive<usize>>,
}

impl HouseRules {
    pub(super) fn new(spec: CentredSpec, constraints: &Constraints, context: &Context) -> Self {
        let dictionary = &context.solver.dictionary;
        let mut rules = Self {
            is_english: context.rater.is_english(),
            drops_unusual: dictionary.is_built_in() && constraints.required.is_empty(),
            shunned_letters: &[],
            answer_counts: None,
        };
        if !constraints.counts.limits_words() {
            if rules.is_english {
                rules.shunned_letters = spec.usual.shunned_letters;
            }
            if spec.is_usual(&context.solver) {
                rules.answer_counts = Some(spec.usual.answer_counts.clone());
            }
        }
        rules
    }

    /// The puzzle of `candidate` has these normalised `answers`, of which `counted` are counted.
    pub(super) fn rule_on(
        &self,
        candidate: &Candidate,
        answers: &[&str],
        counted: usize,
    ) -> Ruling {
        if !self.is_usual(&candidate.set, counted) {
            return if self.drops_unusual { Ruling::Drop } else { Ruling::PutOff };
        }
        let has_slur = self.is_english && answers.iter().any(|answer| SLURS.contains(answer));
        if has_slur || candidate.fairness == Fairness::Mature {
            return Ruling::PutOff;
        }
        Ruling::Use
    }

    fn is_usual(&self, letters: &[char], counted: usize) -> bool {
        !letters.iter().any(|letter| self.shunned_letters.contains(letter))
            && self.answer_counts.as_ref().is_none_or(|counts| counts.contains(&counted))
    }
}
