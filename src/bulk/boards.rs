//! The engine for boards. It checks that a board suits the [kernel](super::kernel), and gives the
//! kernel a trie to search.
//!
//! Its methods return `None` for a board that the ordinary solver must take instead. That is any
//! board while there is no trie, and one that:
//!
//! - is a word search;
//! - has more than [`MAX_SLOTS`] cells or letters;
//! - has a wildcard, or a letter too rare to have a code;
//! - has too many paths for the kernel's queue.

use super::Score;
use super::kernel::{BoardSearch, Kernel, MAX_SLOTS};
use super::lazy_index::{Countdown, LazyIndex};
use crate::board::Board;
use crate::index::{DenseTrie, FoundWords, TrieUse};
use crate::letters::Fold;
use crate::search::Solver;

/// Every call must be given the same solver, since the tries keep its dictionary and rules.
pub(super) struct BoardEngine {
    pub(super) kernel: Kernel,
    /// There are two tries, so that a caller who wants only totals does not pay for the texts.
    trie_for_totals: LazyIndex<DenseTrie>,
    trie_for_listing: LazyIndex<DenseTrie>,
    /// This is made on first use. It suits both tries, because they have the same nodes.
    search: Option<BoardSearch>,
}

impl BoardEngine {
    pub(super) fn new() -> Self {
        Self {
            kernel: Kernel::detect(),
            trie_for_totals: LazyIndex::new(),
            trie_for_listing: LazyIndex::new(),
            search: None,
        }
    }

    #[inline]
    pub(super) fn score(
        &mut self,
        solver: &Solver,
        board: &Board,
        countdown: Countdown,
    ) -> Option<Score> {
        let (search, _) = self.run(TrieUse::Totals, solver, board, countdown)?;
        Some(search.score())
    }

    pub(super) fn words(
        &mut self,
        solver: &Solver,
        board: &Board,
        countdown: Countdown,
    ) -> Option<FoundWords<'_>> {
        let (search, trie) = self.run(TrieUse::Listing, solver, board, countdown)?;
        search.words(trie)
    }

    /// Searches `board`, and returns the finished search and the trie that it used.
    #[inline]
    fn run(
        &mut self,
        trie_use: TrieUse,
        solver: &Solver,
        board: &Board,
        countdown: Countdown,
    ) -> Option<(&mut BoardSearch, &DenseTrie)> {
        let Solver { dictionary, rules, .. } = solver;
        if board.cell_count() > MAX_SLOTS || rules.is_straight() {
            return None;
        }
        let lazy_trie = match trie_use {
            TrieUse::Totals => &self.trie_for_totals,
            TrieUse::Listing => &self.trie_for_listing,
        };
        // A damaged dictionary gives no trie. The solver reports the damage if it reaches it.
        let trie =
            lazy_trie.get(countdown, || DenseTrie::build(dictionary, rules, trie_use).ok()?)?;
        let search =
            self.search.get_or_insert_with(|| BoardSearch::new(self.kernel, trie, rules.movement));

        // Folding copies the board, so skip it where it can change nothing.
        if dictionary.fold() == Fold::None || board.letters().iter().all(char::is_ascii) {
            search.run(trie, board)?;
        } else {
            search.run(trie, &board.folded(dictionary.fold()))?;
        }
        Some((search, trie))
    }
}

impl Clone for BoardEngine {
    /// The clone shares the tries, and gets working memory of its own.
    fn clone(&self) -> Self {
        Self {
            kernel: self.kernel,
            trie_for_totals: self.trie_for_totals.clone(),
            trie_for_listing: self.trie_for_listing.clone(),
            search: None,
        }
    }
}
