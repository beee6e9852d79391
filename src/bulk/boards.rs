//! The engine for boards. It gives a board and a trie to the [kernel](super::kernel), or to the
//! search of [lines](super::lines) for the totals of a word search.
//!
//! Its methods return `None` for a board that the ordinary solver must take instead. That is any
//! board while there is no trie, and one that:
//!
//! - has a wildcard, or a letter too rare to have a code;
//! - has too many paths;
//! - has more than [`MAX_SLOTS`] cells or letters, unless it is a word search;
//! - is a word search that wraps, or has a tile of several letters.

use std::borrow::Cow;

use super::Score;
use super::kernel::{BoardSearch, Kernel, MAX_SLOTS};
use super::lazy_index::{Countdown, LazyIndex};
use super::lines::LineSearch;
use super::tally::Tally;
use crate::board::Board;
use crate::index::{DenseTrie, FoundWords, RankSet, TrieUse};
use crate::letters::Fold;
use crate::search::Solver;

/// Every call must be given the same solver, since the tries keep its dictionary and rules.
pub(super) struct BoardEngine {
    pub(super) searches: Searches,
    /// There are two tries, so that a caller who wants only totals does not pay for the texts.
    trie_for_totals: LazyIndex<DenseTrie>,
    trie_for_listing: LazyIndex<DenseTrie>,
    /// This is made on first use.
    tally: Option<Tally>,
    rank_set: RankSet,
}

impl BoardEngine {
    pub(super) fn new() -> Self {
        Self {
            searches: Searches::new(Kernel::fastest()),
            trie_for_totals: LazyIndex::new(),
            trie_for_listing: LazyIndex::new(),
            tally: None,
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
        check_size(solver, board)?;
        let trie = self.trie_for_totals.get(countdown, || build_trie(solver, TrieUse::Totals))?;
        let word_nodes = self.searches.run(solver, trie, board)?;
        Some(self.tally.get_or_insert_with(|| Tally::new(trie)).count(word_nodes))
    }

    pub(super) fn words(
        &mut self,
        solver: &Solver,
        board: &Board,
        countdown: Countdown,
    ) -> Option<FoundWords<'_>> {
        check_size(solver, board)?;
        let trie = self.trie_for_listing.get(countdown, || build_trie(solver, TrieUse::Listing))?;
        let word_nodes = self.searches.run(solver, trie, board)?;
        Some(trie.words.as_ref()?.words_at(word_nodes, &mut self.rank_set))
    }
}

impl Clone for BoardEngine {
    /// The clone shares the tries, and gets working memory of its own.
    fn clone(&self) -> Self {
        Self {
            searches: Searches::new(self.searches.kernel),
            trie_for_totals: self.trie_for_totals.clone(),
            trie_for_listing: self.trie_for_listing.clone(),
            tally: None,
            rank_set: RankSet::default(),
        }
    }
}

/// Declines a board that is too large for the kernel, before a trie is built for it.
fn check_size(solver: &Solver, board: &Board) -> Option<()> {
    if board.cell_count() <= MAX_SLOTS || solver.rules.is_straight() { Some(()) } else { None }
}

/// A damaged dictionary gives no trie. The solver reports the damage if it reaches it.
fn build_trie(solver: &Solver, trie_use: TrieUse) -> Option<DenseTrie> {
    DenseTrie::build(&solver.dictionary, &solver.rules, trie_use).ok()?
}

pub(super) struct Searches {
    pub(super) kernel: Kernel,
    /// This is made on first use. It is boxed to keep a scorer small, since scorers are moved about.
    paths: Option<Box<BoardSearch>>,
    lines: LineSearch,
}

impl Searches {
    fn new(kernel: Kernel) -> Self {
        Self { kernel, paths: None, lines: LineSearch::default() }
    }

    /// The trie's node for each word on the board, with repeats.
    #[inline]
    fn run(&mut self, solver: &Solver, trie: &DenseTrie, board: &Board) -> Option<&[u32]> {
        let fold = solver.dictionary.fold();
        let is_folded = fold == Fold::None || board.letters().iter().all(char::is_ascii);
        // Few boards need a change, and the rest are not copied.
        let board = if is_folded && board.agrees_on_q(&solver.rules) {
            Cow::Borrowed(board)
        } else {
            Cow::Owned(board.folded(fold).settle_q(&solver.rules))
        };
        let movement = solver.rules.movement;
        if solver.rules.is_straight() {
            self.lines.run(trie, &board, movement)
        } else {
            let paths =
                self.paths.get_or_insert_with(|| Box::new(BoardSearch::new(self.kernel, movement)));
            paths.run(trie, &board)
        }
    }
}
