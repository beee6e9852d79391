//! Annealing the free cells of a board until it has the counts that were asked for.
//!
//! A board is rated by its [distance](CountTarget::distance) from the target, and the run ends at
//! distance 0. The temperature is constant. On a 4×4 board that needs at least 100 words:
//!
//! ```text
//! words before   words after   distance        chance that the change is kept
//!     60             80        0.48 -> 0.21    always
//!     80             78        0.21 -> 0.24    28%
//!     80             70        0.21 -> 0.34    0.1%
//! ```
//!
//! Every change is [repaired](crate::generate::repair) before it is rated, so no banned word
//! comes back.

use std::ops::ControlFlow;

use rand::RngExt;

use super::cover_cells::{cover_cells, unused_cells, used_cells};
use crate::board::Board;
use crate::bulk::{MAX_KERNEL_CELLS, Scorer};
use crate::error::Result;
use crate::generate::Random;
use crate::generate::anneal::{AnnealingGoal, anneal};
use crate::generate::budget::{CountedBy, WorkBudget};
use crate::generate::constraints::{CountTarget, WordCounts};
use crate::generate::context::Context;
use crate::generate::grade::Grader;
use crate::generate::pool::{TileId, pick};
use crate::generate::repair::BoardDraft;
use crate::search::Solver;

/// How long one run lasts before the caller starts again with a new board.
const STEPS_PER_FREE_CELL: usize = 1_000;

/// The temperature is this divided by the number of cells, since one cell matters less on a larger
/// board.
const TEMPERATURE_TIMES_CELLS: f64 = 0.3;

/// A step makes one more random change for every this many free cells. On a large board, a single
/// change would do too little to be worth counting the words again.
const FREE_CELLS_PER_CHANGE: usize = 100;

/// A step may redraw one more suspect cell for every this many suspects. Such a change is seldom
/// for the worse, so more of them can be made at once.
const SUSPECTS_PER_CHANGE: usize = 10;

/// A change that is slower than this to repair is undone.
const MAX_IDLE_SWEEPS: usize = 2;

/// Does one run from `tiles`. Returns `None` if the run or the budget ends short of `target`.
pub(super) fn reach_counts(
    mut tiles: Vec<TileId>,
    draft: &BoardDraft<'_>,
    target: CountTarget,
    unfamiliar_words: usize,
    context: &mut Context,
    budget: &mut WorkBudget,
) -> Result<Option<Board>> {
    if target.use_all_cells {
        cover_cells(&mut tiles, draft, context)?;
    }
    let board = draft.pool.board(&tiles);
    if target.accepts_anything() {
        return Ok(Some(board));
    }
    let Context { familiar_solver: solver, familiar_scorer: scorer, grader, random, .. } = context;
    let mut goal = CountGoal {
        target,
        unfamiliar_words,
        draft,
        solver,
        scorer,
        grader,
        budget,
        board,
        is_met: false,
    };
    let steps = 1 + (STEPS_PER_FREE_CELL * draft.free_cells.len()) as u64;
    anneal(&mut goal, tiles, steps, random)?;
    if goal.is_met { Ok(Some(goal.board)) } else { Ok(None) }
}

struct CountGoal<'a> {
    target: CountTarget,
    /// How many of the words that were placed are unknown to the solver and the scorer.
    unfamiliar_words: usize,
    draft: &'a BoardDraft<'a>,
    solver: &'a Solver,
    scorer: &'a mut Scorer,
    grader: &'a mut Grader,
    budget: &'a mut WorkBudget,
    /// The board that was rated last.
    board: Board,
    /// Whether that board meets the target.
    is_met: bool,
}

struct CountRating {
    distance: f64,
    /// The free cells most worth changing: those in a word if there are too many words, and
    /// otherwise those in none. It is empty if the words' paths were not found.
    suspects: Vec<usize>,
}

impl CountGoal<'_> {
    /// The kernel is much faster than the solver. But it takes only small boards whose words follow
    /// touching cells, and it cannot tell which cells are used.
    fn can_use_kernel(&self) -> bool {
        self.board.cell_count() <= MAX_KERNEL_CELLS
            && !self.solver.rules.is_straight()
            && !self.target.use_all_cells
    }

    fn rate_with_kernel(&mut self) -> Result<CountRating> {
        let words = self.scorer.score(&self.board)?.words + self.unfamiliar_words;
        let distance = self.record(WordCounts::of_words(words), CountedBy::Kernel)?;
        Ok(CountRating { distance, suspects: Vec::new() })
    }

    fn rate_with_solver(&mut self) -> Result<CountRating> {
        let solution = self.solver.boggle(&self.board)?;
        let words = solution.words().len() + self.unfamiliar_words;

        let is_used = used_cells(&solution, self.draft);
        let mut counts = WordCounts::of_words(words);
        if self.target.use_all_cells {
            counts.unused_cells = unused_cells(&self.board, &is_used).len();
        }
        let distance = self.record(counts, CountedBy::Solver)?;

        let mut suspects = self.draft.free_cells.clone();
        if words > self.target.max_words {
            suspects.retain(|&cell| is_used[cell]);
        } else {
            suspects.retain(|&cell| !is_used[cell]);
        }
        Ok(CountRating { distance, suspects })
    }

    /// Pays for the board's `counts`, grades it if need be, and returns its distance.
    fn record(&mut self, mut counts: WordCounts, method: CountedBy) -> Result<f64> {
        let cells = self.board.cell_count();
        self.budget.spend_on_counting(counts.words, cells, method);
        if self.target.grade.is_some() {
            counts.familiarity = Some(self.grader.familiarity(&self.board.clone().into(), &[])?);
            // That solved it twice more, with lists that between them have about as many words.
            self.budget.spend_on_counting(counts.words, 2 * cells, method);
        }
        Ok(self.budget.record(counts))
    }
}

impl AnnealingGoal for CountGoal<'_> {
    type Rating = CountRating;

    fn rate(&mut self, tiles: &[TileId]) -> Result<ControlFlow<(), CountRating>> {
        self.draft.pool.refill(&mut self.board, tiles);
        let rating =
            if self.can_use_kernel() { self.rate_with_kernel()? } else { self.rate_with_solver()? };
        self.is_met = rating.distance == 0.0;
        if self.is_met || self.budget.is_spent() {
            return Ok(ControlFlow::Break(()));
        }
        Ok(ControlFlow::Continue(rating))
    }

    /// If there are suspects, half of the steps redraw some. The other steps change any free cells.
    fn mutate(&mut self, tiles: &mut [TileId], current: &CountRating, random: &mut Random) {
        let BoardDraft { pool, free_cells, .. } = self.draft;
        let suspects = &current.suspects;
        let before = tiles.to_vec();

        if !suspects.is_empty() && random.random_ratio(1, 2) {
            let max_changes = 1 + suspects.len() / SUSPECTS_PER_CHANGE;
            let changes = 1 + random.random_range(..max_changes);
            for _ in 0..changes {
                pool.redraw(tiles, pick(suspects, random), free_cells, random);
            }
        } else {
            let changes = 1 + free_cells.len() / FREE_CELLS_PER_CHANGE;
            for _ in 0..changes {
                pool.mutate(tiles, free_cells, random);
            }
        }

        let mut steps = 0;
        if !self.draft.repair(tiles, MAX_IDLE_SWEEPS, random, &mut steps) {
            tiles.copy_from_slice(&before);
        }
        self.budget.spend_on_steps(steps);
    }

    fn accepts(
        &self,
        current: &CountRating,
        new: &CountRating,
        _progress: f64,
        random: &mut Random,
    ) -> bool {
        let temperature = TEMPERATURE_TIMES_CELLS / self.board.cell_count() as f64;
        let improvement = current.distance - new.distance;
        random.random::<f64>() < libm::exp(improvement / temperature)
    }
}
