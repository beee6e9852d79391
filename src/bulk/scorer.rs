//! The scorer, which sends each board to the quickest engine that can take it.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::Score;
use super::index::Index;
use super::kernel::{Frontier, Kernel};
use super::layout::{Layout, SLOTS};
use crate::board::{Board, Syntax};
use crate::error::Result;
use crate::letters::Fold;
use crate::search::Solver;

/// Walking a board costs about one unit for each cell and each word found. After a
/// unit for this many words of the dictionary, more boards are likely to repay an index.
const DICTIONARY_WORDS_PER_UNIT: usize = 10;

/// Totals boards many times faster than [`Solver::boggle`] lists them, with the same results.
///
/// It indexes the dictionary once it has scored enough boards to repay that.
/// Clones share the index, so give each thread a clone.
pub struct Scorer {
    solver: Solver,
    kernel: Kernel,
    /// `None` inside if the dictionary cannot be indexed.
    index: Arc<OnceLock<Option<Index>>>,
    /// How much more walking to do before indexing.
    patience: usize,
    workspace: Option<(Layout, Frontier)>,
    /// The last board read from text, kept for its memory.
    spare: Option<Board>,
}

impl Scorer {
    /// A scorer with the dictionary, rules and step budget of `solver`.
    pub fn new(solver: &Solver) -> Self {
        Self {
            solver: solver.clone(),
            kernel: Kernel::detect(),
            index: Arc::default(),
            patience: solver.dictionary.word_count() / DICTIONARY_WORDS_PER_UNIT,
            workspace: None,
            spare: None,
        }
    }

    /// The totals of a board.
    pub fn score(&mut self, board: &Board) -> Result<Score> {
        if let Some(score) = self.score_in_kernel(board) {
            return Ok(score);
        }
        let solution = self.solver.boggle(board)?;
        let words = solution.words().len();
        self.patience = self.patience.saturating_sub(board.cell_count() + words);
        Ok(Score { points: solution.points(), words })
    }

    /// Reads a board and scores it, which is quicker than making a [`Board`] for each.
    ///
    /// `size` gives its rows and columns, as for [`Board::parse_sized`].
    pub fn score_text(&mut self, text: &str, size: Option<(usize, usize)>) -> Result<Score> {
        let mut board = self.spare.take().unwrap_or_else(|| Board::empty(1));
        Syntax::new(&self.solver.rules, size).parse_into(text, &mut board)?;
        let score = self.score(&board);
        self.spare = Some(board);
        score
    }

    /// Indexes at the first board, for a caller who knows that many will follow.
    pub(crate) fn impatient(self) -> Self {
        Self { patience: 0, ..self }
    }

    fn score_in_kernel(&mut self, board: &Board) -> Option<Score> {
        let Solver { dictionary, rules, .. } = &self.solver;
        if board.cell_count() > SLOTS || (board.has_bonus() && rules.scoring.depends_on_path()) {
            return None;
        }
        if self.patience > 0 && self.index.get().is_none() {
            return None;
        }
        // If the dictionary is damaged, the walk says so when it meets the damage.
        let index = self.index.get_or_init(|| Index::build(dictionary, rules).ok()?).as_ref()?;
        let (layout, frontier) = (self.workspace).get_or_insert_with(|| {
            (Layout::new(rules.movement), Frontier::new(self.kernel, index))
        });
        if dictionary.fold() == Fold::None || board.letters().iter().all(char::is_ascii) {
            layout.set(board, index)?;
        } else {
            layout.set(&board.folded(dictionary.fold()), index)?;
        }
        frontier.score(index, layout)
    }
}

impl Clone for Scorer {
    fn clone(&self) -> Self {
        let (solver, index) = (self.solver.clone(), Arc::clone(&self.index));
        Self { solver, index, workspace: None, spare: None, ..*self }
    }
}

impl fmt::Debug for Scorer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scorer").field("solver", &self.solver).finish_non_exhaustive()
    }
}
