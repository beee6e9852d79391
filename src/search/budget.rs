//! A bound on the searches that can take exponential time.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::error::{Error, ErrorKind, Result};

/// What one word on a small board may take before it counts against the budget.
const ORDINARY_STEPS: u64 = 2_000;

/// Steps left to a search. It counts steps, not seconds, so an outcome is repeatable.
pub(super) struct Budget {
    limit: u64,
    left: u64,
    /// A forged dictionary can hold endless words, but must state a number within the limit.
    grants_left: usize,
    /// Set by another thread once the answer is no longer wanted.
    stop: Option<Arc<AtomicBool>>,
}

impl Budget {
    pub(super) fn new(limit: u64, words: usize, stop: Option<Arc<AtomicBool>>) -> Self {
        Self { limit, left: limit, grants_left: words, stop }
    }

    /// Gives up a large board at this cell if told to stop. A small one is always finished.
    #[inline]
    pub(super) fn check_at(&self, cell: usize) -> Result<()> {
        if cell % 1024 == 1023
            && self.stop.as_ref().is_some_and(|stop| stop.load(Ordering::Relaxed))
        {
            return Err(Error::new(ErrorKind::Unmet, "the search was stopped"));
        }
        Ok(())
    }

    /// Refunds one word's ordinary work, so that a long dictionary alone exhausts nothing.
    pub(super) fn grant_for_word(&mut self) {
        if self.grants_left > 0 {
            self.grants_left -= 1;
            self.left = self.left.saturating_add(ORDINARY_STEPS).min(self.limit);
        }
    }

    /// The steps to count down from in a search that wants `allowance`, and spends afterwards.
    ///
    /// It is one more than the budget has, if that is fewer, so that using them all is an error.
    pub(super) fn advance(&self, allowance: u64) -> u64 {
        allowance.min(self.left.saturating_add(1))
    }

    #[inline]
    pub(super) fn spend(&mut self, steps: u64) -> Result<()> {
        self.left = self.left.checked_sub(steps).ok_or_else(|| self.exhausted())?;
        Ok(())
    }

    #[cold]
    fn exhausted(&self) -> Error {
        let cause = format!("the search used up its {} steps without an answer", self.limit);
        Error::new(ErrorKind::OutOfSteps, cause)
    }
}
