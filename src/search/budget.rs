//! [`Budget`]: a limit on the searches that can take exponential time.
//!
//! A search calls [`Budget::spend`] as it works, and gets an error once the steps are gone. The
//! limit is in steps and not seconds, so that a puzzle has the same outcome on every machine.
//!
//! A search that wants to stop early without an error counts down a [`StepAllowance`] instead,
//! and charges it to the budget afterwards.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::error::{Error, ErrorKind, Result};

/// The steps that are given back for each word: enough for an ordinary word on a small board.
const REFUND_PER_WORD: u64 = 2_000;

const CELLS_PER_STOP_CHECK: usize = 1024;

pub(super) struct Budget {
    limit: u64,
    steps_left: u64,
    /// One for each word that the dictionary says it has. Without this limit, a forged dictionary
    /// with far more words could keep a search going almost for ever.
    refunds_left: usize,
    /// Set by another thread once the answer is no longer wanted.
    stop: Option<Arc<AtomicBool>>,
}

impl Budget {
    pub(super) fn new(limit: u64, dictionary_words: usize, stop: Option<Arc<AtomicBool>>) -> Self {
        Self { limit, steps_left: limit, refunds_left: dictionary_words, stop }
    }

    #[inline]
    pub(super) fn spend(&mut self, steps: u64) -> Result<()> {
        if steps > self.steps_left {
            return Err(self.out_of_steps());
        }
        self.steps_left -= steps;
        Ok(())
    }

    /// Gives back the steps of one ordinary word. The budget is meant to stop hard searches, and
    /// should not run out just because a large dictionary has many easy ones.
    pub(super) fn refund_for_word(&mut self) {
        if self.refunds_left > 0 {
            self.refunds_left -= 1;
            self.steps_left = self.steps_left.saturating_add(REFUND_PER_WORD).min(self.limit);
        }
    }

    /// An allowance of `steps`, to be passed to [`charge`](Self::charge) afterwards.
    ///
    /// If the budget has fewer, the allowance is one step more than the budget has. Charging all
    /// of that is an error, so a search that the budget cut short is never taken as finished.
    pub(super) fn allow(&self, steps: u64) -> StepAllowance {
        let granted = steps.min(self.steps_left.saturating_add(1));
        StepAllowance { granted, left: granted }
    }

    /// Spends the steps that were taken from `allowance`.
    pub(super) fn charge(&mut self, allowance: StepAllowance) -> Result<()> {
        self.spend(allowance.granted - allowance.left)
    }

    /// Returns an error if another thread has asked for the search to stop.
    ///
    /// Call it for each starting `cell`. It looks only at every 1,024th, so a smaller board is
    /// always finished.
    #[inline]
    pub(super) fn check_stop(&self, cell: usize) -> Result<()> {
        if (cell + 1).is_multiple_of(CELLS_PER_STOP_CHECK)
            && let Some(stop) = &self.stop
            && stop.load(Ordering::Relaxed)
        {
            return Err(Error::new(ErrorKind::Unmet, "the search was stopped"));
        }
        Ok(())
    }

    #[cold]
    fn out_of_steps(&self) -> Error {
        let cause = format!("the search used up its {} steps without an answer", self.limit);
        Error::new(ErrorKind::OutOfSteps, cause)
    }
}

/// The steps that one attempt at a search may take.
#[derive(Clone, Copy, Default)]
pub(super) struct StepAllowance {
    granted: u64,
    left: u64,
}

impl StepAllowance {
    /// Ask for this many steps to be limited only by the budget.
    pub(super) const UNLIMITED: u64 = u64::MAX;

    #[inline]
    pub(super) fn is_used_up(self) -> bool {
        self.left == 0
    }

    /// Takes one step. The allowance must not be used up.
    #[inline]
    pub(super) fn take_step(&mut self) {
        self.left -= 1;
    }
}
