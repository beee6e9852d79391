//! The words of a puzzle whose cells must touch: all at once, or one by one.

use std::slice;
use std::sync::Arc;

use super::answers::Answers;
use super::bag::Bag;
use super::budget::Budget;
use super::grid::Grid;
use super::pricer::Pricer;
use super::trace::{Pin, Tracer};
use super::walk::walk;
use super::word::Word;
use crate::error::Result;
use crate::puzzle::Puzzle;

pub(super) struct Paths {
    grid: Grid,
    pricer: Pricer,
    /// Made on first use, which an ordinary solve never comes to.
    tracer: Option<Box<Tracer>>,
}

impl Paths {
    pub(super) fn new(puzzle: &Arc<Puzzle>) -> Self {
        Self { grid: Grid::new(puzzle), pricer: Pricer::new(puzzle), tracer: None }
    }

    /// Adds words to `answers` by the walk, and returns whether those are all.
    pub(super) fn walk(&mut self, answers: &mut Answers<'_>, budget: &mut Budget) -> Result<bool> {
        walk(&self.grid, answers.dictionary.fst(), budget, |letters, path, budget| {
            match answers.admits(letters) {
                true => answers.push(self.pricer.at_best(&self.grid, letters, path, budget)?),
                false => Ok(()),
            }
        })
    }

    /// Adds what `answers` lack, by tracing each word that the board has enough letters for.
    pub(super) fn trace_each(
        &mut self,
        answers: &mut Answers<'_>,
        budget: &mut Budget,
    ) -> Result<()> {
        let (known, puzzle) = (answers.sort_and_deduplicate(), Arc::clone(&self.grid.puzzle));
        let letters = Bag::new(puzzle.board.letters().iter().map(slice::from_ref), self.grid.reuse);
        letters.spell(answers.dictionary.fst(), budget, |letters, _, budget| {
            budget.grant_for_word();
            if answers.admit(letters).is_some_and(|text| !answers.has_among_first(known, &text))
                && let Some(word) = self.find(letters, &puzzle.centres, budget)?
            {
                answers.push(word)?;
            }
            Ok(())
        })
    }

    /// The word with these `letters`, along a path through one of the `centres` if there are any.
    pub(super) fn find(
        &mut self,
        letters: &[char],
        centres: &[usize],
        budget: &mut Budget,
    ) -> Result<Option<Word>> {
        let grid = &self.grid;
        let tracer = self.tracer.get_or_insert_with(|| Box::new(Tracer::new(grid)));
        let pins = centres
            .iter()
            .flat_map(|&cell| (0..letters.len()).map(move |place| Pin { cell, place }));
        let pins = pins
            .filter(|pin| grid.board().matched_length(pin.cell, &letters[pin.place..]).is_some());
        for pin in pins.map(Some).chain(centres.is_empty().then_some(None)) {
            if let Some(path) = tracer.trace(grid, letters, pin, budget)? {
                return self.pricer.at_best(grid, letters, path, budget).map(Some);
            }
        }
        Ok(None)
    }
}
