//! The engine for cubes and bees, whose tiles can be taken in any order, as if from a bag.
//!
//! [`LetterSets`] finds the words. This module checks that a puzzle suits it, and chooses the
//! index.

use super::lazy_index::{Countdown, LazyIndex};
use crate::dictionary::Dictionary;
use crate::index::{FoundWords, LetterSets, RankSet, TileUse};
use crate::puzzle::Puzzle;

/// Clones share the indexes.
#[derive(Clone)]
pub(super) struct BagEngine {
    /// For puzzles whose tiles are used once, such as cubes.
    without_reuse: LazyIndex<LetterSets>,
    /// For puzzles whose tiles never run out, such as bees.
    with_reuse: LazyIndex<LetterSets>,
    rank_set: RankSet,
}

impl BagEngine {
    pub(super) fn new() -> Self {
        Self {
            without_reuse: LazyIndex::new(),
            with_reuse: LazyIndex::new(),
            rank_set: RankSet::default(),
        }
    }

    /// The puzzle's words. Returns `None` if there is no index yet, or if it cannot solve the
    /// puzzle.
    ///
    /// An index keeps the dictionary and the minimum length that it was built with, so these must
    /// be the same in every call.
    pub(super) fn words(
        &mut self,
        dictionary: &Dictionary,
        puzzle: &Puzzle,
        countdown: Countdown,
    ) -> Option<FoundWords<'_>> {
        let board = &puzzle.board;
        if board.tiles().any(|tile| tile.len() > 1) {
            return None;
        }

        // The index is by centre letter. If there are several centre cells, they all have the same.
        let centre = board.letters_of(*puzzle.centres.first()?)[0];
        let (index, tile_use) = if puzzle.movement().reuse {
            (&self.with_reuse, TileUse::Unlimited)
        } else {
            (&self.without_reuse, TileUse::Once)
        };
        // A damaged dictionary gives no index. The solver reports the damage if it reaches it.
        let build = || LetterSets::build(dictionary, tile_use, puzzle.min_length()).ok();
        let letter_sets = index.get(countdown, build)?;

        letter_sets.find(board.letters(), centre, &mut self.rank_set)
    }
}
