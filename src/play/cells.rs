//! What a front end marks on a puzzle's tiles, and which of them a player may move.

use super::scorecard::Scorecard;
use crate::{Position, Shape};

impl Scorecard {
    /// The letters that a chain has, or the cells of the words found in a word search.
    pub fn used_cells(&self) -> Vec<Position> {
        let puzzle = self.puzzle();
        let mut cells = Vec::new();
        if puzzle.has_chains() {
            let letters_left = self.letters_left();
            cells.extend(puzzle.board().positions().filter(|&(row, column)| {
                let tile = puzzle.board().tile(row, column);
                tile.is_some_and(|tile| !tile.starts_with(letters_left.as_slice()))
            }));
        } else if puzzle.shape() == Shape::Letters {
            for found in self.found() {
                // A list knows which CAT is its own, and which is only part of CATEGORY.
                match self.list().iter().find(|listed| listed.text == found.word.text()) {
                    Some(listed) => cells.extend(&listed.path),
                    None => cells.extend(found.word.path()),
                }
            }
        }
        cells
    }

    /// The hint of a word search: the first cell of each entry that is still to be found.
    pub fn hinted_cells(&self) -> Vec<Position> {
        let missing = self.list().iter().filter(|listed| !self.has_found(&listed.text));
        missing.filter_map(|listed| listed.path.first().copied()).collect()
    }

    /// The tiles that may be shuffled: all but the centre, in a game where places mean nothing.
    pub fn movable_cells(&self) -> Vec<Position> {
        let puzzle = self.puzzle();
        if puzzle.has_paths() || puzzle.has_chains() {
            return Vec::new();
        }
        let is_movable = |&cell: &Position| {
            puzzle.centre() != Some(cell) && puzzle.board().tile(cell.0, cell.1).is_some()
        };
        puzzle.board().positions().filter(is_movable).collect()
    }
}
