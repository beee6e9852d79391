//! Making word cubes and Spelling Bees, which have a centre letter, and anagrams, which have none.
//!
//! Such a puzzle must have a pangram, which is a word that uses every letter. Random letters seldom
//! do, so the generator starts from the words. Each word of the right length gives a set of
//! letters, and each different letter of the set can be the centre. For cubes of five letters:
//!
//! ```text
//! words           letter set    centres       one puzzle, with L as its centre
//! least, stale    a e l s t     a e l s t     t s L a e
//! steel           e e l s t     e l s t       e t L e s
//! ```
//!
//! These [`candidates`] are shuffled. Each request then returns the next one that passes the
//! [`filter`], which solves it and tests it against the constraints.
//! It must keep the [`house_rules`] too.

mod candidates;
mod filter;
mod house_rules;
mod spec;

use std::collections::HashSet;

use candidates::{Candidates, LetterSet};
use filter::CandidateFilter;
use house_rules::Ruling;
pub(super) use spec::CentredSpec;

use super::budget::WorkBudget;
use super::constraints::{Constraints, CountTarget, RequiredWord};
use super::context::Context;
use super::generator::Generated;
use crate::error::{Error, ErrorKind, Result};

/// Makes any number of cubes, bees or anagrams, keeping its place among the candidates.
#[derive(Clone, Debug, Default)]
pub(super) struct CentredGenerator {
    /// Kept when the constraints change, so that letter sets are still not repeated.
    used_sets: HashSet<LetterSet>,
    search: Option<CentredSearch>,
}

impl CentredGenerator {
    /// Must be called between two requests that have different constraints.
    pub(super) fn constraints_changed(&mut self) {
        self.search = None;
    }

    pub(super) fn generate(
        &mut self,
        spec: CentredSpec,
        constraints: &Constraints,
        context: &mut Context,
    ) -> Result<Generated> {
        let search = match self.search.take() {
            Some(search) if search.filter.spec == spec => search,
            _ => CentredSearch::new(spec, constraints, context)?,
        };
        let search = self.search.insert(search);

        // The pangram uses every cell, so there is no need to ask for that.
        let mut budget =
            WorkBudget::new(CountTarget { use_all_cells: false, ..constraints.counts });
        loop {
            let found =
                search.next_puzzle(&mut self.used_sets, constraints, context, &mut budget)?;
            if let Some(generated) = found {
                return Ok(generated);
            }
            search.candidates.restart(&mut context.random);
            if self.used_sets.is_empty() {
                return Err(search.unmet_error(constraints, context, &budget));
            }
            self.used_sets.clear();
        }
    }
}

/// The search for puzzles of one game and size, under one set of constraints.
#[derive(Clone, Debug)]
struct CentredSearch {
    filter: CandidateFilter,
    candidates: Candidates,
    /// Some candidate has met the constraints, even if the house rules dropped it.
    has_met_constraints: bool,
    has_dropped_unusual: bool,
}

impl CentredSearch {
    fn new(spec: CentredSpec, constraints: &Constraints, context: &mut Context) -> Result<Self> {
        Ok(Self {
            filter: CandidateFilter::new(spec, constraints, context)?,
            candidates: Candidates::new(spec, constraints, context)?,
            has_met_constraints: false,
            has_dropped_unusual: false,
        })
    }

    /// The next puzzle whose set is not in `used_sets`, which then gains it. `None` if the
    /// candidates or the budget run out.
    fn next_puzzle(
        &mut self,
        used_sets: &mut HashSet<LetterSet>,
        constraints: &Constraints,
        context: &mut Context,
        budget: &mut WorkBudget,
    ) -> Result<Option<Generated>> {
        // The budget applies only until the constraints have been met once. After that, stopping
        // early could repeat a set while an unused one would still pass.
        while !budget.is_spent() || self.has_met_constraints {
            let Some(candidate) = self.candidates.take_unused(used_sets) else { break };
            let judged = self.filter.judge(&candidate, constraints, context, budget)?;
            let Some((key, ruling)) = judged else { continue };
            self.has_met_constraints = true;
            match ruling {
                Ruling::Drop => self.has_dropped_unusual = true,
                Ruling::PutOff if !candidate.is_put_off => self.candidates.put_off(candidate),
                Ruling::PutOff | Ruling::Use => {
                    let Some(puzzle) = self.filter.arrange(&candidate, &mut context.random)? else {
                        continue;
                    };
                    used_sets.insert(candidate.set.clone());
                    self.candidates.keep(candidate);
                    return Ok(Some(Generated { puzzle, key }));
                }
            }
        }
        Ok(None)
    }

    /// The error for a search that gave no puzzle.
    fn unmet_error(
        &self,
        constraints: &Constraints,
        context: &Context,
        budget: &WorkBudget,
    ) -> Error {
        let CentredSpec { game, letter_count, .. } = self.filter.spec;
        let name = game.name;
        if self.has_dropped_unusual {
            let cause = format!(
                "found no usual {name}: the closest had too few answers, too many, or a letter that \
                 editors avoid; ask for a least or a most number of words to allow that"
            );
            return Error::new(ErrorKind::Unmet, cause);
        }
        if let Some(error) = budget.closest_miss(name) {
            return error;
        }

        let mut cause = format!("found no {name} of {letter_count} letters");
        let sets = self.candidates.set_count;
        let shortest = self.filter.spec.shortest_answer(&context.solver);
        if sets == 0 && shortest > letter_count {
            cause += &format!(": the minimum length is {shortest}, and no key word is that long");
            return Error::new(ErrorKind::Unmet, cause);
        }
        let demands = constraints.demands("has only one pangram");
        if !demands.is_empty() {
            cause += &format!(" that {}", demands.join(" and "));
        }
        let words =
            if context.solver.dictionary.is_built_in() { "familiar words" } else { "words" };
        cause += &format!(": the dictionary's {words} give {sets} sets of letters of that size");
        let is_too_long = |word: &RequiredWord| word.letters.len() > letter_count;
        if sets == 0 || constraints.required.iter().any(is_too_long) {
            cause += "; a size is rows times columns, so 1x9 asks for nine letters";
        }
        Error::new(ErrorKind::Unmet, cause)
    }
}
