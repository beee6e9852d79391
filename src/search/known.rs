//! Making a solution of words that an index has found.

use std::sync::Arc;

use super::grid::{Grid, letter_bit};
use super::offers::{Offers, PathSearch};
use super::pricer::Pricer;
use super::solution::Solution;
use super::solver::Solver;
use super::word::Word;
use crate::letters::Fold;
use crate::puzzle::Puzzle;

impl Solver {
    /// The solution that has these `texts`, which must be all the words of `puzzle` in byte order.
    ///
    /// The puzzle has no wildcard and no bonus that scores, and a cube or a bee no long tile.
    pub(crate) fn solution_from_words<'a>(
        &self,
        puzzle: &Arc<Puzzle>,
        texts: impl Iterator<Item = &'a str>,
    ) -> Solution {
        let grid = puzzle.has_paths().then(|| Grid::new(puzzle));
        let mut search = grid.as_ref().map(|grid| FirstPath {
            grid,
            offers: Offers::new(grid, 1),
            path: Vec::new(),
        });
        let (pricer, mut letters) = (Pricer::new(puzzle), Vec::new());
        let words = texts.map(|text| {
            letters.clear();
            letters.extend(Fold::None.normalise(text).chars());
            match &mut search {
                Some(search) => pricer.along(puzzle, &letters, search.find(&letters)),
                None => spelled(text, &letters, puzzle),
            }
        });
        Solution::new(Arc::clone(puzzle), words.collect(), self)
    }
}

fn spelled(text: &str, letters: &[char], puzzle: &Puzzle) -> Word {
    let uses_all = puzzle.is_pangram(letters);
    Word::new(text.to_owned()).worth(puzzle.scoring().plain_points(letters), puzzle, uses_all)
}

/// Tries cells in the order that the walk does, and so gives a word the same path.
///
/// It needs no budget, since the kernel has already been along every path that it can try.
struct FirstPath<'a> {
    grid: &'a Grid,
    offers: Offers,
    path: Vec<u32>,
}

impl PathSearch for FirstPath<'_> {
    fn offers(&mut self) -> &mut Offers {
        &mut self.offers
    }
}

impl FirstPath<'_> {
    fn find(&mut self, letters: &[char]) -> &[u32] {
        self.path.clear();
        let first = letter_bit(letters[0]);
        (0..self.grid.cell_count())
            .any(|cell| self.offers[cell] & first != 0 && self.extend(cell, letters));
        &self.path
    }

    fn extend(&mut self, cell: usize, letters: &[char]) -> bool {
        let Some(length) = self.grid.board().matched_length(cell, letters) else { return false };
        self.path.push(cell as u32);
        let Some(&next) = letters.get(length) else { return true };
        let mut onward = self.offers.around(self.grid, cell, letter_bit(next));
        let is_found =
            self.through(cell, |search| onward.any(|cell| search.extend(cell, &letters[length..])));
        if !is_found {
            self.path.pop();
        }
        is_found
    }
}
