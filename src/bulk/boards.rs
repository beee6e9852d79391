//! The engine for boards: the dense index, and one thread's kernel over it.

use std::sync::{Arc, OnceLock};

use super::Score;
use super::kernel::{Frontier, Kernel};
use super::layout::{Layout, SLOTS};
use crate::board::Board;
use crate::index::{Index, RankSet};
use crate::letters::Fold;
use crate::search::Solver;
use crate::text::WordBuffer;

/// Its methods return `None` for a board that it cannot take, or while it has no index and none `is_due`.
pub(super) struct BoardEngine {
    pub(super) kernel: Kernel,
    /// For totals, and with the words too. Their nodes are alike. `None` inside if there can be none.
    indexes: Arc<[OnceLock<Option<Index>>; 2]>,
    workspace: Option<(Layout, Frontier)>,
}

impl BoardEngine {
    pub(super) fn new() -> Self {
        Self { kernel: Kernel::detect(), indexes: Arc::default(), workspace: None }
    }

    #[inline]
    pub(super) fn score(&mut self, solver: &Solver, board: &Board, is_due: bool) -> Option<Score> {
        let (index, layout, frontier) = self.lay_out(solver, board, is_due, false)?;
        frontier.score(index, layout)
    }

    /// Fills `ranks` with the places of the board's words among the texts that it returns.
    pub(super) fn list(
        &mut self,
        solver: &Solver,
        board: &Board,
        is_due: bool,
        ranks: &mut RankSet,
    ) -> Option<&WordBuffer> {
        let (index, layout, frontier) = self.lay_out(solver, board, is_due, true)?;
        Some(index.words.as_ref()?.list(frontier.words(index, layout)?, ranks))
    }

    #[inline]
    fn lay_out(
        &mut self,
        solver: &Solver,
        board: &Board,
        is_due: bool,
        needs_words: bool,
    ) -> Option<(&Index, &Layout, &mut Frontier)> {
        let Solver { dictionary, rules, .. } = solver;
        let index = &self.indexes[usize::from(needs_words)];
        if board.cell_count() > SLOTS || rules.is_straight() || (!is_due && index.get().is_none()) {
            return None;
        }
        // If the dictionary is damaged, the walk says so when it meets the damage.
        let index =
            index.get_or_init(|| Index::build(dictionary, rules, needs_words).ok()?).as_ref()?;
        let new_workspace = || (Layout::new(rules.movement), Frontier::new(self.kernel, index));
        let (layout, frontier) = self.workspace.get_or_insert_with(new_workspace);
        if dictionary.fold() == Fold::None || board.letters().iter().all(char::is_ascii) {
            layout.set(board, index)?;
        } else {
            layout.set(&board.folded(dictionary.fold()), index)?;
        }
        Some((index, layout, frontier))
    }
}

impl Clone for BoardEngine {
    /// The clone shares the index.
    fn clone(&self) -> Self {
        Self { kernel: self.kernel, indexes: Arc::clone(&self.indexes), workspace: None }
    }
}
