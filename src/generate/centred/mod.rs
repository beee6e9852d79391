//! Making puzzles that have a centre letter: word cubes and Spelling Bees.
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
//! These [`candidates`] are shuffled once. Each request then returns the next one that passes the
//! [`filter`], which solves it and tests it against the constraints.

mod candidates;
mod filter;
mod spec;

use candidates::CandidateList;
use filter::CandidateFilter;
pub(super) use spec::CentredSpec;

use super::constraints::Constraints;
use super::context::Context;
use crate::dictionary::Dictionary;
use crate::error::Result;

/// Makes any number of cubes or bees, keeping the candidates and the filter between them.
#[derive(Clone, Debug)]
pub(super) struct CentredGenerator {
    /// The dictionary whose words give the letter sets.
    pangram_source: Dictionary,
    /// Kept when the constraints change, so that letter sets are still not repeated.
    candidates: Option<CandidateList>,
    filter: Option<CandidateFilter>,
}

impl CentredGenerator {
    pub(super) fn new(pangram_source: &Dictionary) -> Self {
        Self { pangram_source: pangram_source.clone(), candidates: None, filter: None }
    }

    /// Must be called between two requests that have different constraints.
    pub(super) fn constraints_changed(&mut self) {
        self.filter = None;
    }

    /// The letters of the next puzzle, in the order that they are printed.
    pub(super) fn generate(
        &mut self,
        spec: CentredSpec,
        constraints: &Constraints,
        context: &mut Context,
    ) -> Result<String> {
        let filter = match self.filter.take() {
            Some(filter) if filter.spec() == spec => filter,
            _ => {
                // A candidate that failed the old filter may pass the new one.
                if let Some(candidates) = &mut self.candidates {
                    candidates.forget_rejections();
                }
                CandidateFilter::new(spec, constraints, &context.solver)?
            }
        };
        let candidates = match self.candidates.take() {
            Some(candidates) if candidates.spec() == spec => candidates,
            _ => CandidateList::new(spec, &self.pangram_source, &mut context.random)?,
        };

        let filter = self.filter.insert(filter);
        let candidates = self.candidates.insert(candidates);
        candidates.next_puzzle(constraints, filter, context)
    }
}
