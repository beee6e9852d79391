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
use crate::index::{DenseTrie, FoundWords, Purpose, RankSet};
use crate::letters::Fold;
use crate::search::Solver;

/// Every call must be given the same solver, since the tries keep its dictionary and rules.
pub(super) struct BoardEngine {
    pub(super) kernel: Kernel,
    tries: Tries,
    /// This is made on first use. It suits both tries, because they have the same nodes.
    search: Option<BoardSearch>,
    rank_set: RankSet,
}

/// A trie for each [`Purpose`], so that a caller who wants only totals does not pay for the texts.
#[derive(Clone)]
struct Tries {
    for_totals: LazyIndex<DenseTrie>,
    for_listing: LazyIndex<DenseTrie>,
}

impl BoardEngine {
    pub(super) fn new() -> Self {
        Self {
            kernel: Kernel::detect(),
            tries: Tries { for_totals: LazyIndex::new(), for_listing: LazyIndex::new() },
            search: None,
            rank_set: RankSet::default(),
        }
    }

    #[inline]
    pub(super) fn score(
        &mut self,
        solver: &Solver,
        board: &Board,
        countdown: Countdown,
    ) -> Option<Score> {
        if !suits_kernel(solver, board) {
            return None;
        }
        let trie = self.tries.get(Purpose::Totals, solver, countdown)?;
        let search = self
            .search
            .get_or_insert_with(|| BoardSearch::new(self.kernel, trie, solver.rules.movement));
        run_folded(search, trie, board, solver.dictionary.fold())?;
        Some(search.score())
    }

    pub(super) fn words(
        &mut self,
        solver: &Solver,
        board: &Board,
        countdown: Countdown,
    ) -> Option<FoundWords<'_>> {
        if !suits_kernel(solver, board) {
            return None;
        }
        let trie = self.tries.get(Purpose::Listing, solver, countdown)?;
        let search = self
            .search
            .get_or_insert_with(|| BoardSearch::new(self.kernel, trie, solver.rules.movement));
        run_folded(search, trie, board, solver.dictionary.fold())?;
        let word_table = trie.words.as_ref()?;
        Some(word_table.words_at(search.word_nodes(), &mut self.rank_set))
    }
}

impl Clone for BoardEngine {
    /// The clone shares the tries, and gets working memory of its own.
    fn clone(&self) -> Self {
        Self {
            kernel: self.kernel,
            tries: self.tries.clone(),
            search: None,
            rank_set: RankSet::default(),
        }
    }
}

impl Tries {
    #[inline]
    fn get(&self, purpose: Purpose, solver: &Solver, countdown: Countdown) -> Option<&DenseTrie> {
        let trie = match purpose {
            Purpose::Totals => &self.for_totals,
            Purpose::Listing => &self.for_listing,
        };
        // A damaged dictionary gives no trie. The solver reports the damage if it reaches it.
        trie.get(countdown, || DenseTrie::build(&solver.dictionary, &solver.rules, purpose).ok()?)
    }
}

/// The checks that need no trie. They come first, so that none is built in vain.
fn suits_kernel(solver: &Solver, board: &Board) -> bool {
    board.cell_count() <= MAX_SLOTS && !solver.rules.is_straight()
}

/// Searches `board` with its letters folded as the dictionary's are.
#[inline]
fn run_folded(search: &mut BoardSearch, trie: &DenseTrie, board: &Board, fold: Fold) -> Option<()> {
    // Folding copies the board, so skip it where it can change nothing.
    if fold == Fold::None || board.letters().iter().all(char::is_ascii) {
        search.run(trie, board)
    } else {
        search.run(trie, &board.folded(fold))
    }
}
