//! Marking the cells of a path while a search goes on from them.

use std::ops::Index;

use super::grid::{Grid, LetterSet, Places, letters_matching, passing};

/// The letters that each cell can add to a word: none if it is on the path, a hole or off the board.
pub(super) struct Offers {
    sets: Vec<LetterSet>,
    reuse: bool,
}

impl Offers {
    /// Each cell offers the first `letters` of its tile.
    pub(super) fn new(grid: &Grid, letters: usize) -> Self {
        let offer = |tile: &[char]| {
            tile.iter().take(letters).fold(0, |set, &letter| set | letters_matching(letter))
        };
        Self { sets: grid.board().tiles().map(offer).chain([0]).collect(), reuse: grid.reuse }
    }

    /// The neighbours of `cell` that offer a `wanted` letter.
    #[inline]
    pub(super) fn around<'a>(&self, grid: &'a Grid, cell: usize, wanted: LetterSet) -> Places<'a> {
        passing(&grid.neighbours[cell], |next| self.sets[next] & wanted != 0)
    }
}

impl Index<usize> for Offers {
    type Output = LetterSet;

    #[inline]
    fn index(&self, cell: usize) -> &LetterSet {
        &self.sets[cell]
    }
}

/// A search that lays a path one cell at a time.
pub(super) trait PathSearch {
    fn offers(&mut self) -> &mut Offers;

    /// Runs `onward` with `cell` on the path.
    #[inline(always)]
    fn through<T>(&mut self, cell: usize, onward: impl FnOnce(&mut Self) -> T) -> T {
        let offers = self.offers();
        let offer = offers.sets[cell];
        offers.sets[cell] = if offers.reuse { offer } else { 0 };
        let outcome = onward(self);
        self.offers().sets[cell] = offer;
        outcome
    }
}
