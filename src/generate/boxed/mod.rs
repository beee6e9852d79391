//! Making Letter Boxed puzzles.
//!
//! A box must have a solution of two words. Random letters seldom do, so the generator starts from
//! the two words, which are called the box's *key*:
//!
//! ```text
//! keys      choose two words that chain and have twelve letters    haptic cardiology
//! sides     keep apart the letters that are next to each other     rth/ila/gpd/ocy
//! filter    solve the box, and test it against the constraints     "dactylographic" solves it
//! ```
//!
//! That box fails, as no single word may solve one. Its key goes to the back of a queue, since
//! other sides might pass. The queue is read only when there are no new [`keys`], which happens
//! with a small dictionary.
//!
//! A set of letters is used once. When no other set gives a box, they all become available again.

mod filter;
mod keys;
mod pairs;
mod sides;
mod spec;
mod words;

use std::collections::{HashMap, HashSet, VecDeque};

use keys::{Key, Keys};
use sides::{BannedWord, Sides};
pub(super) use spec::BoxSpec;

use super::banned_answers::{BannedAnswers, banned_words};
use super::budget::WorkBudget;
use super::constraints::{Constraints, CountTarget, check_for_keyed};
use super::context::Context;
use super::generator::Generated;
use crate::error::{Error, ErrorKind, Result};

/// A set of letters is given up once this many boxes made of it have failed.
const MAX_FAILURES_PER_SET: usize = 200;

/// A search that is likely to succeed in the end may take this many times the usual work.
const PATIENCE: u64 = 10;

/// The distinct letters of a word or a box, in sorted order.
type LetterSet = Vec<char>;

fn letter_set(letters: &[char]) -> LetterSet {
    let mut set = letters.to_vec();
    set.sort_unstable();
    set.dedup();
    set
}

/// Makes any number of boxes, keeping its place among the keys between them.
#[derive(Clone, Debug, Default)]
pub(super) struct BoxGenerator {
    /// Kept when the constraints change, so that letter sets are still not repeated.
    used_sets: HashSet<LetterSet>,
    search: Option<BoxSearch>,
}

impl BoxGenerator {
    /// Must be called between two requests that have different constraints.
    pub(super) fn constraints_changed(&mut self) {
        self.search = None;
    }

    pub(super) fn generate(
        &mut self,
        spec: BoxSpec,
        constraints: &Constraints,
        context: &mut Context,
    ) -> Result<Generated> {
        let search = match self.search.take() {
            Some(search) if search.spec == spec => search,
            _ => BoxSearch::new(spec, constraints, context)?,
        };
        let search = self.search.insert(search);

        // The key uses every cell, so there is no need to ask for that.
        let mut budget =
            WorkBudget::new(CountTarget { use_all_cells: false, ..constraints.counts });
        // A long run of rare boxes should not end at its first piece of bad luck. A unique box is
        // always rare: in a large dictionary, one in a few hundred.
        if search.has_made_any || constraints.is_unique {
            budget.multiply(PATIENCE);
        }
        loop {
            let found = search.next_box(&self.used_sets, constraints, context, &mut budget)?;
            if let Some((sides, key)) = found {
                self.used_sets.insert(key.letters());
                return Ok(Generated { puzzle: sides.puzzle()?, key: key.texts() });
            }
            let may_repeat = search.has_made_any || !self.used_sets.is_empty();
            if budget.is_spent() || !may_repeat {
                return Err(search.unmet_error(constraints, &budget));
            }
            self.used_sets.clear();
            search.restart();
        }
    }
}

/// The search for boxes of one size, under one set of constraints.
#[derive(Clone, Debug)]
struct BoxSearch {
    spec: BoxSpec,
    keys: Keys,
    banned: BannedAnswers,
    /// The banned words that are long enough to be answers.
    unplayable: Vec<BannedWord>,
    /// The keys whose boxes have failed, to be tried again with other sides.
    failed_keys: VecDeque<Key>,
    /// How many boxes have failed with each set of letters.
    failures: HashMap<LetterSet, usize>,
    has_made_any: bool,
}

impl BoxSearch {
    fn new(spec: BoxSpec, constraints: &Constraints, context: &Context) -> Result<Self> {
        let solver = &context.solver;
        let rules = spec::spelling_rules(solver);
        check_for_keyed(constraints, &solver.dictionary, rules.shortest_word(), Some(&rules))?;
        spec.check_can_play(&constraints.required)?;
        let words = words::key_halves(spec, constraints, context)?;
        let mut unplayable = banned_words(constraints, &rules)?;
        let banned = BannedAnswers::new(&unplayable, solver)?;
        unplayable.retain(|word| word.len() >= rules.shortest_word());
        Ok(Self {
            spec,
            keys: Keys::new(spec, words, constraints),
            banned,
            unplayable: unplayable.into_iter().map(BannedWord::new).collect(),
            failed_keys: VecDeque::new(),
            failures: HashMap::new(),
            has_made_any: false,
        })
    }

    fn restart(&mut self) {
        self.keys.restart();
        self.failures.clear();
    }

    /// The sides and key of the next box that passes the filter and has an unused set of letters.
    /// `None` if the keys or the budget run out.
    fn next_box(
        &mut self,
        used_sets: &HashSet<LetterSet>,
        constraints: &Constraints,
        context: &mut Context,
        budget: &mut WorkBudget,
    ) -> Result<Option<(Sides, Key)>> {
        while !budget.is_spent() {
            let new_key = self.keys.next_key(&mut context.random, budget);
            let Some(key) = new_key.or_else(|| self.failed_keys.pop_front()) else { break };
            let letters = key.letters();
            let is_given_up = self.failures.get(&letters) == Some(&MAX_FAILURES_PER_SET);
            if is_given_up || used_sets.contains(&letters) {
                continue;
            }

            let mut words = Vec::new();
            for word in &constraints.required {
                words.push(word.letters.as_slice());
            }
            words.extend(key.spellings());
            let random = &mut context.random;
            let Some(sides) = sides::arrange(self.spec, &words, &self.unplayable, random, budget)
            else {
                continue;
            };

            if filter::passes(&sides, &key, &self.banned, constraints, context, budget)? {
                self.has_made_any = true;
                return Ok(Some((sides, key)));
            }
            *self.failures.entry(letters).or_default() += 1;
            self.failed_keys.push_back(key);
        }
        Ok(None)
    }

    /// The error for a search that found no box.
    fn unmet_error(&self, constraints: &Constraints, budget: &WorkBudget) -> Error {
        let name = if self.has_made_any { "other box" } else { "box" };
        if let Some(error) = budget.closest_miss(name) {
            return error;
        }

        let mut demands = constraints.demands("has only one solution of two words");
        // If there is budget left, every key was tried. If none made a box, there is no such box.
        let opening = if budget.is_spent() || !self.failures.is_empty() {
            demands.insert(0, "is solved by two words but not by one");
            "found no"
        } else {
            "no two words make a"
        };
        let mut cause = format!("{opening} {name} of {}", self.spec);
        if !demands.is_empty() {
            cause += &format!(" that {}", demands.join(" and "));
        }
        Error::new(ErrorKind::Unmet, cause)
    }
}
