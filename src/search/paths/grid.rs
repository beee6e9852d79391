//! The board as the path searches see it: which cells touch, and which are still free.
//!
//! Every path search keeps asking one question: which neighbours of this cell are free, and have a
//! letter that could come next? [`FreeCells`] holds a mask of letters for each cell, and empties
//! the mask while the cell is on the path. One AND for each neighbour then answers both parts.
//!
//! Here the path is C, A, and the next letter could be C, R or T:
//!
//! ```text
//! board     masks       direction from A   ↖ ↑ ↗ ← → ↙ ↓ ↘
//! c a r     - - r       mask               - - - - r x t z
//! x t z     x t z       has C, R or T      0 0 0 0 1 0 1 0
//! ```
//!
//! The last row is a [`NeighbourSet`]. A hole has an empty mask too. So does the extra cell that
//! the neighbour table uses for "off the board".

use std::sync::Arc;

use crate::board::{Board, Neighbours, neighbour_table};
use crate::limits::MAX_WORD_LETTERS;
use crate::puzzle::Puzzle;
use crate::search::letter_mask::LetterMask;

/// A puzzle, with the neighbours of every cell worked out.
pub(super) struct SearchGrid {
    puzzle: Arc<Puzzle>,
    neighbours: Vec<Neighbours>,
    allows_reuse: bool,
}

impl SearchGrid {
    pub(super) fn new(puzzle: &Arc<Puzzle>) -> Self {
        let board = &puzzle.board;
        let movement = puzzle.movement();
        Self {
            puzzle: Arc::clone(puzzle),
            neighbours: neighbour_table(board.rows(), board.columns(), movement),
            allows_reuse: movement.reuse,
        }
    }

    #[inline]
    pub(super) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    #[inline]
    pub(super) fn board(&self) -> &Board {
        &self.puzzle.board
    }

    #[inline]
    pub(super) fn neighbours(&self, cell: usize) -> &Neighbours {
        &self.neighbours[cell]
    }

    /// Whether a path may use a cell more than once.
    #[inline]
    pub(super) fn allows_reuse(&self) -> bool {
        self.allows_reuse
    }

    #[inline]
    pub(super) fn cell_count(&self) -> usize {
        self.neighbours.len()
    }

    /// The length of a table that is indexed by neighbours. It has an entry for each cell, and one
    /// more for "off the board".
    #[inline]
    pub(super) fn table_width(&self) -> usize {
        self.cell_count() + 1
    }

    /// No path spells a word with more letters than this.
    pub(super) fn max_word_letters(&self) -> usize {
        if self.allows_reuse {
            MAX_WORD_LETTERS
        } else {
            self.board().letters().len().min(MAX_WORD_LETTERS)
        }
    }
}

/// The cells that the current path can still use, and the letters that each can supply.
pub(super) struct FreeCells {
    masks: Vec<LetterMask>,
    allows_reuse: bool,
}

/// What [`FreeCells::put_back`] needs in order to make a cell free again.
#[must_use]
pub(super) struct TakenCell {
    cell: usize,
    mask: LetterMask,
}

impl FreeCells {
    /// For a search that reads words forwards. A Qu tile is found only by its Q.
    pub(super) fn by_first_letter(grid: &SearchGrid) -> Self {
        Self::new(grid, 1)
    }

    /// For a search that may read words backwards. A Qu tile is found by its Q or its U.
    pub(super) fn by_any_letter(grid: &SearchGrid) -> Self {
        Self::new(grid, usize::MAX)
    }

    fn new(grid: &SearchGrid, letters_per_tile: usize) -> Self {
        let mut masks = vec![LetterMask::NONE; grid.table_width()];
        for (mask, tile) in masks.iter_mut().zip(grid.board().tiles()) {
            *mask = LetterMask::of_board_letters(&tile[..tile.len().min(letters_per_tile)]);
        }
        Self { masks, allows_reuse: grid.allows_reuse }
    }

    /// Marks `cell` as being on the path. If cells may be reused, it stays free.
    #[inline]
    pub(super) fn take(&mut self, cell: usize) -> TakenCell {
        let mask = self.masks[cell];
        self.masks[cell] = if self.allows_reuse { mask } else { LetterMask::NONE };
        TakenCell { cell, mask }
    }

    #[inline]
    pub(super) fn put_back(&mut self, taken: TakenCell) {
        self.masks[taken.cell] = taken.mask;
    }

    /// Whether `cell` is free and may supply one of `letters`.
    #[inline]
    pub(super) fn can_supply(&self, cell: usize, letters: LetterMask) -> bool {
        self.masks[cell].overlaps(letters)
    }

    /// Whether `cell` is free and is a wildcard.
    #[inline]
    pub(super) fn is_wildcard(&self, cell: usize) -> bool {
        self.masks[cell] == LetterMask::ALL
    }

    /// Whether taking `cell` would leave one wildcard fewer.
    #[inline]
    pub(super) fn uses_up_wildcard(&self, cell: usize) -> bool {
        self.is_wildcard(cell) && !self.allows_reuse
    }

    /// The neighbours of `cell` that are free and may supply one of `letters`.
    #[inline]
    pub(super) fn neighbours_with<'a>(
        &self,
        grid: &'a SearchGrid,
        cell: usize,
        letters: LetterMask,
    ) -> NeighbourSet<'a> {
        NeighbourSet::passing(grid.neighbours(cell), |next| self.can_supply(next, letters))
    }
}

const DIRECTION_COUNT: usize = 8;

/// Some of one cell's neighbours. Iterating gives their cell numbers, in order of direction.
pub(super) struct NeighbourSet<'a> {
    neighbours: &'a Neighbours,
    /// Bit `d` is set if the neighbour in direction `d` is in the set. A neighbour that has been
    /// moved to the back has bit `d + 8` instead.
    bits: u32,
}

impl<'a> NeighbourSet<'a> {
    /// The `neighbours` that pass `test`.
    #[inline]
    pub(super) fn passing(neighbours: &'a Neighbours, test: impl Fn(usize) -> bool) -> Self {
        // This is the hottest loop of a solve. It has no `if`, because the processor could not
        // predict one: the results are close to random.
        let mut bits = 0;
        for &cell in neighbours.iter().rev() {
            bits = bits << 1 | u32::from(test(cell as usize));
        }
        Self { neighbours, bits }
    }

    /// Makes the cells that pass `test` come after all the others.
    #[inline]
    pub(super) fn move_to_back(&mut self, test: impl Fn(usize) -> bool) {
        let back = self.bits & Self::passing(self.neighbours, test).bits;
        let front = self.bits & !back;
        self.bits = front | back << DIRECTION_COUNT;
    }
}

impl Iterator for NeighbourSet<'_> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        if self.bits == 0 {
            return None;
        }
        let direction = self.bits.trailing_zeros() as usize % DIRECTION_COUNT;
        // Clear the lowest set bit.
        self.bits &= self.bits - 1;
        Some(self.neighbours[direction] as usize)
    }
}
