//! Building an index only when it is likely to pay for itself.
//!
//! Building one takes far longer than solving a single puzzle without it, and a scorer is not told
//! how many puzzles will come. So it starts with the ordinary solver and counts the work done. Once
//! that has reached a share of the dictionary's size, it assumes that many more will follow.
//!
//! For example, a dictionary of 64,000 words allows 6,400 units of work. A 4×4 board with 112 words
//! costs 128 units, so the index is built after 50 such boards.

use std::sync::{Arc, OnceLock};

use crate::dictionary::Dictionary;
use crate::search::Solution;

/// The dictionary's word count is divided by this to give the units of work allowed.
const WORDS_PER_UNIT: usize = 10;

/// How much more work to do without an index.
#[derive(Clone, Copy)]
pub(super) struct Countdown {
    units_left: usize,
}

impl Countdown {
    pub(super) const FINISHED: Self = Self { units_left: 0 };

    pub(super) fn new(dictionary: &Dictionary) -> Self {
        Self { units_left: dictionary.stored_word_count() / WORDS_PER_UNIT }
    }

    /// Counts a puzzle that the ordinary solver has solved: a unit for each cell and each word.
    pub(super) fn record(&mut self, solution: &Solution) {
        let units = solution.board().cell_count() + solution.words().len();
        self.units_left = self.units_left.saturating_sub(units);
    }
}

/// An index that is built at most once, and is shared by all clones.
pub(super) struct LazyIndex<T> {
    /// This holds `None` if building has failed, so that it is not tried again.
    shared: Arc<OnceLock<Option<T>>>,
}

impl<T> LazyIndex<T> {
    pub(super) fn new() -> Self {
        Self { shared: Arc::new(OnceLock::new()) }
    }

    /// The index, if any clone has built it. Otherwise builds it if `countdown` has finished.
    #[inline]
    pub(super) fn get(
        &self,
        countdown: Countdown,
        build: impl FnOnce() -> Option<T>,
    ) -> Option<&T> {
        if countdown.units_left == 0 {
            self.shared.get_or_init(build).as_ref()
        } else {
            self.shared.get()?.as_ref()
        }
    }
}

// Deriving this would require `T: Clone`.
impl<T> Clone for LazyIndex<T> {
    fn clone(&self) -> Self {
        Self { shared: Arc::clone(&self.shared) }
    }
}
