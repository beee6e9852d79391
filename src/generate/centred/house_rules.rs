//! [`HouseRules`]: what an editor asks of a cube or a bee, though the caller did not.
//!
//! | a puzzle has | except |
//! | --- | --- |
//! | no obscene word among those that use every letter | in another language |
//! | the usual number of answers for its game | if counts or an unusual size were asked for |
//! | no letter that its game shuns, such as a bee's S | if counts were asked for; in another language |
//! | no slur among its answers | in another language |
//!
//! The caller's constraints matter more, so a lower [`Strictness`] waives these from the bottom up.

use std::ops::RangeInclusive;

use super::spec::CentredSpec;
use crate::bulk::Scorer;
use crate::dictionary::STANDARD;
use crate::dictionary::labels::{MATURE, SLURS};
use crate::error::Result;
use crate::generate::constraints::Constraints;
use crate::generate::context::Context;
use crate::puzzle::Puzzle;
use crate::search::Solver;

/// Which of the house rules apply. Each level has those of the levels before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Strictness {
    Waived,
    /// The rule on obscene words. A player who looks for the key word may find one of those.
    Decent,
    /// The rules on counts and letters. A puzzle that keeps them is fit to print, since tables and
    /// pages leave out slurs.
    Usual,
    /// The rule on slurs.
    Strict,
}

#[derive(Clone, Debug)]
pub(super) struct HouseRules {
    is_english: bool,
    shunned_letters: &'static [char],
    answer_counts: Option<RangeInclusive<usize>>,
    /// Counts a built-in list's answers as a newspaper would: in `standard`, and with the game's own
    /// minimum length. `None` for a user's list, whose own answers are counted.
    standard: Option<Scorer>,
}

impl HouseRules {
    pub(super) fn new(spec: CentredSpec, constraints: &Constraints, context: &Context) -> Self {
        let is_english = context.rater.is_english();
        let mut rules =
            Self { is_english, shunned_letters: &[], answer_counts: None, standard: None };
        if context.solver.dictionary.is_built_in() {
            rules.standard = Some(Scorer::new(&Solver::new(&STANDARD.dictionary().familiar())));
        }
        if !constraints.counts.limits_words() {
            if is_english {
                rules.shunned_letters = spec.usual.shunned_letters;
            }
            if spec.letter_count == spec.usual.letter_count {
                rules.answer_counts = Some(spec.usual.answer_counts.clone());
            }
        }
        rules
    }

    pub(super) fn allow_letters(&self, letters: &[char], strictness: Strictness) -> bool {
        strictness < Strictness::Usual
            || !letters.iter().any(|letter| self.shunned_letters.contains(letter))
    }

    pub(super) fn allow_pangrams(&self, pangrams: &[&str], strictness: Strictness) -> bool {
        strictness < Strictness::Decent
            || !self.is_english
            || !pangrams.iter().any(|word| MATURE.contains(word))
    }

    pub(super) fn allow_answers(
        &mut self,
        puzzle: &Puzzle,
        answers: &[&str],
        strictness: Strictness,
    ) -> Result<bool> {
        if strictness < Strictness::Usual {
            return Ok(true);
        }
        let bans_slurs = self.is_english && strictness == Strictness::Strict;
        if bans_slurs && answers.iter().any(|answer| SLURS.contains(answer)) {
            return Ok(false);
        }
        let Some(allowed_counts) = &self.answer_counts else { return Ok(true) };
        let count = match &mut self.standard {
            Some(standard) => standard.words(puzzle)?.len(),
            None => answers.len(),
        };
        Ok(allowed_counts.contains(&count))
    }
}
