//! [`HouseRules`]: what an editor asks of a cube or a bee, though the caller did not.
//!
//! | a usual puzzle has | except |
//! | --- | --- |
//! | the usual number of answers for its game | if counts or an unusual size were asked for |
//! | no letter that its game shuns, such as a bee's S | if counts were asked for; in another language |
//!
//! A built-in list has years of usual puzzles, and gives no others. A user's list or a word to
//! include may leave very few puzzles, so then the others are only put off until last.
//!
//! A puzzle that has an obscene pangram, or a slur among its answers, is always put off.

use std::ops::RangeInclusive;

use super::candidates::Candidate;
use super::spec::CentredSpec;
use crate::bulk::Scorer;
use crate::dictionary::STANDARD;
use crate::dictionary::labels::SLURS;
use crate::error::Result;
use crate::generate::constraints::Constraints;
use crate::generate::context::Context;
use crate::generate::fairness::Fairness;
use crate::puzzle::Puzzle;
use crate::search::Solver;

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
    /// Counts answers as a newspaper would: with the game's own minimum length, and for a built-in
    /// list in `standard`.
    scorer: Scorer,
}

impl HouseRules {
    pub(super) fn new(spec: CentredSpec, constraints: &Constraints, context: &Context) -> Self {
        let dictionary = &context.solver.dictionary;
        let counted = if dictionary.is_built_in() { STANDARD.dictionary() } else { dictionary };
        let mut rules = Self {
            is_english: context.rater.is_english(),
            drops_unusual: dictionary.is_built_in() && constraints.required.is_empty(),
            shunned_letters: &[],
            answer_counts: None,
            scorer: Scorer::new(&Solver::new(&counted.familiar())),
        };
        if !constraints.counts.limits_words() {
            if rules.is_english {
                rules.shunned_letters = spec.usual.shunned_letters;
            }
            if spec.letter_count == spec.usual.letter_count {
                rules.answer_counts = Some(spec.usual.answer_counts.clone());
            }
        }
        rules
    }

    /// `puzzle` is that of `candidate`, and has these normalised `answers`.
    pub(super) fn rule_on(
        &mut self,
        candidate: &Candidate,
        puzzle: &Puzzle,
        answers: &[&str],
    ) -> Result<Ruling> {
        if !self.is_usual(&candidate.set, puzzle)? {
            return Ok(if self.drops_unusual { Ruling::Drop } else { Ruling::PutOff });
        }
        let has_slur = self.is_english && answers.iter().any(|answer| SLURS.contains(answer));
        if has_slur || candidate.fairness == Fairness::Mature {
            return Ok(Ruling::PutOff);
        }
        Ok(Ruling::Use)
    }

    fn is_usual(&mut self, letters: &[char], puzzle: &Puzzle) -> Result<bool> {
        if letters.iter().any(|letter| self.shunned_letters.contains(letter)) {
            return Ok(false);
        }
        let Some(counts) = &self.answer_counts else { return Ok(true) };
        Ok(counts.contains(&self.scorer.words(puzzle)?.len()))
    }
}
