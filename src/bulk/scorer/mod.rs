//! [`Scorer`], which sends each puzzle to the quickest engine that can take it.
//!
//! Each method first offers the puzzle to an engine. If the engine declines, the ordinary solver
//! takes it, and that work is counted towards building an index.

#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::Arc;

use super::Score;
use super::bags::BagEngine;
use super::boards::BoardEngine;
use super::kernel::Kernel;
use super::lazy_index::Countdown;
use crate::board::{Board, Syntax};
use crate::error::Result;
use crate::index::FoundWords;
use crate::puzzle::Puzzle;
use crate::rules::{NextCell, Scoring};
use crate::search::{Solution, Solver};
use crate::text::WordBuffer;

/// Totals or lists puzzle after puzzle many times faster than a [`Solver`], with the same results.
///
/// It builds an index of the dictionary once it has seen enough puzzles to make that worthwhile.
/// Clones share the index, so give each thread a clone.
#[derive(Clone)]
pub struct Scorer {
    solver: Solver,
    engines: Engines,
    countdown: Countdown,
    solver_words: SolverWords,
    /// The last board that `score_text` read. The next one reuses its allocations.
    spare_board: Option<Board>,
}

impl Scorer {
    /// A scorer with the dictionary, rules and step budget of `solver`.
    pub fn new(solver: &Solver) -> Self {
        Self {
            solver: solver.clone(),
            engines: Engines { boards: BoardEngine::new(), bags: BagEngine::new() },
            countdown: Countdown::new(&solver.dictionary),
            solver_words: SolverWords::default(),
            spare_board: None,
        }
    }

    /// The totals of a board.
    pub fn score(&mut self, board: &Board) -> Result<Score> {
        if let Some(score) = self.score_by_index(board) {
            return Ok(score);
        }
        let solution = self.solver.boggle(board)?;
        self.countdown.record(&solution);
        Ok(Score { points: solution.points(), words: solution.words().len() })
    }

    /// Reads a board and scores it, which is quicker than making a [`Board`] for each.
    ///
    /// `size` gives its rows and columns, as for [`Board::parse_sized`].
    pub fn score_text(&mut self, text: &str, size: Option<(usize, usize)>) -> Result<Score> {
        let mut board = self.spare_board.take().unwrap_or_else(|| Board::empty(1));
        let text = self.solver.dictionary.casing().apply(text);
        Syntax::new(&self.solver.rules, size).parse_into(&text, &mut board)?;
        let score = self.score(&board);
        self.spare_board = Some(board);
        score
    }

    /// The words of a puzzle in byte order, without the work of finding their paths and points.
    pub fn words(
        &mut self,
        puzzle: &Puzzle,
    ) -> Result<impl ExactSizeIterator<Item = &str> + use<'_>> {
        puzzle.check_folding(self.solver.dictionary.fold())?;
        let mut puzzle = self.solver.prepare(puzzle);
        if let Some(found) = self.engines.words(&self.solver, &puzzle, self.countdown) {
            return Ok(found.into_texts());
        }
        // Points are not wanted. With this scoring the solver does not look for each word's best
        // path, which can take far longer than finding the word.
        Arc::make_mut(&mut puzzle).rules.scoring = Scoring::ONE_A_WORD;
        let solution = self.solver.solve_prepared(&puzzle)?;
        self.countdown.record(&solution);
        Ok(self.solver_words.copy_from(&solution)?.into_texts())
    }

    /// Gives the same solution as [`Solver::solve`].
    pub fn solve(&mut self, puzzle: &Puzzle) -> Result<Solution> {
        let prepared = self.solver.prepare(puzzle);
        if !has_scoring_bonus(&prepared.board, prepared.scoring())
            && let Some(found) = self.engines.words(&self.solver, &prepared, self.countdown)
        {
            return Ok(self.solver.solution_from_words(&prepared, found.into_texts()));
        }
        let solution = self.solver.solve(puzzle)?;
        self.countdown.record(&solution);
        Ok(solution)
    }

    /// Builds the index at the first puzzle, for a caller who knows that many will follow.
    pub(crate) fn index_at_once(self) -> Self {
        Self { countdown: Countdown::FINISHED, ..self }
    }

    /// A scorer for each kernel that this processor can run, with the kernel's name, fastest first.
    /// They share an index, which is built at the first puzzle. This is for tests and benchmarks.
    #[doc(hidden)]
    pub fn for_each_kernel(solver: &Solver) -> Vec<(&'static str, Self)> {
        let scorer = Self::new(solver).index_at_once();
        let mut scorers = Vec::new();
        for kernel in Kernel::available() {
            let mut scorer = scorer.clone();
            scorer.engines.boards.searches.kernel = kernel;
            scorers.push((kernel.name(), scorer));
        }
        scorers
    }

    /// As [`score`](Self::score), but `None` where that would turn to the ordinary solver. It is
    /// public so that a test can tell that a kernel answered.
    #[doc(hidden)]
    pub fn score_by_index(&mut self, board: &Board) -> Option<Score> {
        if has_scoring_bonus(board, self.solver.rules.scoring) {
            return None;
        }
        self.engines.boards.score(&self.solver, board, self.countdown)
    }
}

impl fmt::Debug for Scorer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scorer").field("solver", &self.solver).finish_non_exhaustive()
    }
}

/// Whether a word's points depend on which cells it uses. The engines know only which words exist.
fn has_scoring_bonus(board: &Board, scoring: Scoring) -> bool {
    board.has_bonus() && scoring.depends_on_path()
}

#[derive(Clone)]
struct Engines {
    boards: BoardEngine,
    bags: BagEngine,
}

impl Engines {
    /// The words of a prepared puzzle, or `None` if no engine takes it.
    fn words(
        &mut self,
        solver: &Solver,
        puzzle: &Puzzle,
        countdown: Countdown,
    ) -> Option<FoundWords<'_>> {
        // An index lists words in the order that they are stored.
        if !solver.dictionary.is_in_written_order() {
            return None;
        }
        match puzzle.game.next_cell {
            // The kernel cannot require a word to use the centre.
            NextCell::Neighbour if puzzle.centres.is_empty() => {
                self.boards.words(solver, &puzzle.board, countdown)
            }
            NextCell::Any => self.bags.words(&solver.dictionary, puzzle, countdown),
            // A word search's engine gives only totals. The solver finds each word's line as it goes,
            // which is quicker than looking for the lines afterwards.
            NextCell::Neighbour | NextCell::InLine | NextCell::OtherSide => None,
        }
    }
}

/// Holds the words that the ordinary solver found, so that [`Scorer::words`] can return them as the
/// same type as an engine's.
#[derive(Clone, Default)]
struct SolverWords {
    texts: WordBuffer,
    positions: Vec<u32>,
}

impl SolverWords {
    fn copy_from(&mut self, solution: &Solution) -> Result<FoundWords<'_>> {
        self.texts = WordBuffer::default();
        for word in solution.words() {
            self.texts.push(word.text())?;
        }
        self.positions.clear();
        self.positions.extend(0..self.texts.len() as u32);
        Ok(FoundWords { texts: &self.texts, positions: &self.positions })
    }
}
