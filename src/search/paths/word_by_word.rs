//! Searching a board for one word at a time.
//!
//! [`WordFinder`] looks for a single word, which is what a referee needs. [`find_words`] uses it to
//! solve a whole board: the bag search lists the words that the board has enough letters for, and
//! each of those is then traced.
//!
//! That is slower than the [walk](super::walk) on an ordinary board, so it is used in just two
//! cases: the walk has run out of fuel, or every path must pass through a centre cell.

use std::sync::Arc;

use super::best_path::BestPath;
use super::grid::SearchGrid;
use super::trace::{PinnedCell, Tracer};
use crate::dictionary::FstReader;
use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::search::answers::Answers;
use crate::search::bag::Bag;
use crate::search::bag::search::for_each_word;
use crate::search::budget::Budget;
use crate::search::word::Word;

/// Adds every word of the puzzle to `answers`, skipping those that the walk has already added.
pub(in crate::search) fn find_words(
    puzzle: &Arc<Puzzle>,
    fst: FstReader<'_>,
    answers: &mut Answers<'_>,
    budget: &mut Budget,
) -> Result<()> {
    answers.sort_and_deduplicate();
    let mut finder = WordFinder::new(puzzle);
    for_each_word(Bag::of_letters(puzzle), fst, budget, |letters, _, budget| {
        budget.refund_for_word();
        if answers.accepts(letters)
            && !answers.had_at_last_sort(letters)
            && let Some(word) = finder.find_word(letters, &puzzle.centres, budget)?
        {
            answers.push(word)?;
        }
        Ok(())
    })
}

/// Looks for single words on one board, and keeps its tables from one word to the next.
pub(in crate::search) struct WordFinder {
    grid: SearchGrid,
    tracer: Tracer,
    /// Only for a board on which one path can score more than another.
    best_path: Option<BestPath>,
}

impl WordFinder {
    pub(in crate::search) fn new(puzzle: &Arc<Puzzle>) -> Self {
        let grid = SearchGrid::new(puzzle);
        let tracer = Tracer::new(&grid);
        let best_path = BestPath::if_paths_differ(&grid);
        Self { grid, tracer, best_path }
    }

    /// Looks for one word. If any `centres` are given, its path must pass through one of them.
    pub(in crate::search) fn find_word(
        &mut self,
        letters: &[char],
        centres: &[usize],
        budget: &mut Budget,
    ) -> Result<Option<Word>> {
        if centres.is_empty() {
            return self.trace_and_score(letters, None, budget);
        }
        // Try the centre in each place where it fits. In "icing", a centre I could be either I.
        for &cell in centres {
            for letter_index in 0..letters.len() {
                if self.grid.board().matched_length(cell, &letters[letter_index..]).is_none() {
                    continue;
                }
                let pin = PinnedCell { cell, letter_index };
                if let Some(word) = self.trace_and_score(letters, Some(pin), budget)? {
                    return Ok(Some(word));
                }
            }
        }
        Ok(None)
    }

    fn trace_and_score(
        &mut self,
        letters: &[char],
        pin: Option<PinnedCell>,
        budget: &mut Budget,
    ) -> Result<Option<Word>> {
        let Some(mut path) = self.tracer.trace(&self.grid, letters, pin, budget)? else {
            return Ok(None);
        };
        if let Some(search) = &mut self.best_path {
            path = search.improve(&self.grid, letters, path, budget)?;
        }
        Ok(Some(Word::on_path(self.grid.puzzle(), letters, path)))
    }
}
