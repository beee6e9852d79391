//! Every cube or bee that a dictionary's words give, and the order in which they are tried.
//!
//! A candidate is a set of letters with one of them as the centre. The list is shuffled once and
//! then read in a circle. Two candidates with the same set would be too alike, so a set is skipped
//! once it has been used:
//!
//! ```text
//! set      centre
//! aelst    l         passes the filter: the first puzzle
//! eelst    t         fails the filter, and is not tested again
//! aelst    e         skipped, as the set has been used
//! eelst    s         passes the filter: the second puzzle
//! ```
//!
//! When a whole circle gives no puzzle, all the sets become available again.

use super::filter::{CandidateFilter, is_worth_solving};
use super::spec::CentredSpec;
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::generate::budget::WorkBudget;
use crate::generate::constraints::{Constraints, CountTarget};
use crate::generate::context::Context;
use crate::generate::random::Random;
use crate::letters::is_mark;

/// How many times to shuffle again if the printed letters happen to spell a banned word.
const MAX_RESHUFFLES: usize = 20;

#[derive(Clone, Debug)]
pub(super) struct CandidateList {
    spec: CentredSpec,
    /// The distinct sets of letters, each of them sorted.
    sets: Vec<Vec<char>>,
    /// For each set, whether it has made a puzzle since the sets last became available.
    is_set_used: Vec<bool>,
    candidates: Vec<CentredCandidate>,
    /// The index of the candidate to try next.
    next: usize,
}

#[derive(Clone, Copy, Debug)]
struct CentredCandidate {
    /// An index into the list's `sets`.
    set: usize,
    centre: char,
    /// It has failed the current filter.
    is_rejected: bool,
}

impl CandidateList {
    pub(super) fn new(spec: CentredSpec, source: &Dictionary, random: &mut Random) -> Result<Self> {
        let sets = letter_sets(spec, source)?;
        let mut candidates = Vec::new();
        for (set, letters) in sets.iter().enumerate() {
            for equal_letters in letters.chunk_by(char::eq) {
                let centre = equal_letters[0];
                candidates.push(CentredCandidate { set, centre, is_rejected: false });
            }
        }
        random.shuffle(&mut candidates);
        Ok(Self { spec, is_set_used: vec![false; sets.len()], sets, candidates, next: 0 })
    }

    pub(super) fn spec(&self) -> CentredSpec {
        self.spec
    }

    pub(super) fn forget_rejections(&mut self) {
        for candidate in &mut self.candidates {
            candidate.is_rejected = false;
        }
    }

    /// The letters of the next candidate that passes `filter`.
    pub(super) fn next_puzzle(
        &mut self,
        constraints: &Constraints,
        filter: &mut CandidateFilter,
        context: &mut Context,
    ) -> Result<String> {
        // The pangram uses every cell, so there is no need to ask for that.
        let target = CountTarget { use_all_cells: false, ..constraints.counts };
        let mut budget = WorkBudget::new(target);
        loop {
            if let Some(letters) = self.try_one_circle(constraints, filter, context, &mut budget)? {
                return Ok(letters);
            }
            if !self.is_set_used.contains(&true) {
                return Err(filter.unmet_error(constraints, &budget));
            }
            self.is_set_used.fill(false);
        }
    }

    /// Tries each candidate at most once, and stops at the first that passes and has an unused set.
    fn try_one_circle(
        &mut self,
        constraints: &Constraints,
        filter: &mut CandidateFilter,
        context: &mut Context,
        budget: &mut WorkBudget,
    ) -> Result<Option<String>> {
        for _ in 0..self.candidates.len() {
            // The budget applies only until some candidate has passed. After that, stopping early
            // could repeat a set while an unused one would still pass.
            if budget.is_spent() && !filter.has_passed_any() {
                break;
            }
            let index = self.next;
            self.next = (index + 1) % self.candidates.len();

            let CentredCandidate { set, centre, is_rejected } = self.candidates[index];
            let letters = &self.sets[set];
            if is_rejected || !is_worth_solving(letters, centre, constraints) {
                continue;
            }
            // This draws random numbers even for a used set. Moving it below the next test would
            // change the puzzles that a seed gives.
            let mut arranged = self.spec.arrange(letters, centre, &mut context.random);
            if self.is_set_used[set] {
                continue;
            }
            if !filter.passes(&arranged, constraints, &mut context.scorer, budget)? {
                self.candidates[index].is_rejected = true;
                continue;
            }

            for _ in 0..MAX_RESHUFFLES {
                if !filter.has_banned_run(&arranged)? {
                    break;
                }
                arranged = self.spec.arrange(letters, centre, &mut context.random);
            }
            self.is_set_used[set] = true;
            return Ok(Some(String::from_iter(arranged)));
        }
        Ok(None)
    }
}

/// The distinct letter sets of the right size that the words of `source` give, in sorted order.
fn letter_sets(spec: CentredSpec, source: &Dictionary) -> Result<Vec<Vec<char>>> {
    let mut sets = Vec::new();
    let mut words = source.normalised_words();
    while let Some(word) = words.next_word()? {
        let Some(letters) = spec.letter_set_of(word) else { continue };
        // After a shuffle, a combining mark would join whichever letter came before it.
        if !word.contains(is_mark) {
            sets.push(letters);
        }
    }
    sets.sort_unstable();
    sets.dedup();
    Ok(sets)
}
