//! The engine for cubes and bees: an index of letter sets for each.

use std::sync::{Arc, OnceLock};

use crate::dictionary::Dictionary;
use crate::index::{LetterSets, RankSet};
use crate::puzzle::Puzzle;
use crate::text::WordBuffer;

/// Clones share the indexes.
#[derive(Clone, Default)]
pub(super) struct BagEngine {
    /// Where letters may not repeat, and where they may. `None` inside if the dictionary is damaged.
    indexes: Arc<[OnceLock<Option<LetterSets>>; 2]>,
}

impl BagEngine {
    /// Fills `ranks` with the places of the puzzle's words among the texts that it returns.
    ///
    /// `None` for a puzzle that it cannot take, or while it has no index and none `is_due`.
    pub(super) fn list(
        &self,
        dictionary: &Dictionary,
        puzzle: &Puzzle,
        is_due: bool,
        ranks: &mut RankSet,
    ) -> Option<&WordBuffer> {
        let (board, may_repeat) = (&puzzle.board, puzzle.movement().reuse);
        let index = &self.indexes[usize::from(may_repeat)];
        // The index has the dictionary's words, so the puzzle must admit those.
        let admits_all = puzzle.plurals || dictionary.drops_plurals();
        if !admits_all
            || board.tiles().any(|tile| tile.len() > 1)
            || (!is_due && index.get().is_none())
        {
            return None;
        }
        let build = || LetterSets::build(dictionary, may_repeat, puzzle.min_length()).ok();
        let sets = index.get_or_init(build).as_ref()?;
        let centre = board.letters_of(*puzzle.centres.first()?)[0];
        ranks.fill(sets.find(board.letters(), centre)?.into_iter(), sets.texts.len());
        Some(&sets.texts)
    }
}
