//! A game's tiles: those that a player may touch or move, and those to mark.

use std::collections::BTreeSet;

use super::scorecard::Scorecard;
use crate::board::rays;
use crate::{Position, Result, Shape, Verdict, Word};

impl Scorecard {
    /// `path` after the player has touched `next`. `None` if the rules do not allow that.
    ///
    /// In a word search it is the line from the path's first cell, so a player need touch only the
    /// two ends of a word.
    pub fn extended(&self, path: &[Position], next: Position) -> Option<Vec<Position>> {
        let puzzle = self.puzzle();
        let board = puzzle.board();
        let numbers = path.iter().chain([&next]).map(|&(row, column)| board.cell_at(row, column));
        let mut cells: Vec<usize> = numbers.collect::<Option<_>>()?;
        if let [first, .., last] = cells[..]
            && puzzle.shape() == Shape::Letters
        {
            // A ray may go round a wrapped board for ever.
            let longest = board.rows() * board.columns();
            let lines = rays(board.size(), puzzle.movement(), first).filter_map(|ray| {
                let length = 1 + ray.clone().take(longest).position(|cell| cell == last)?;
                Some(Vec::from_iter(ray.take(length)))
            });
            cells = lines.min_by_key(Vec::len)?;
        }
        let positions = cells.iter().map(|&cell| board.position_of(cell)).collect();
        puzzle.allows_path(&cells).then_some(positions)
    }

    /// What `path` spells, to [enter](Self::enter). A wildcard is the first letter that makes a word.
    ///
    /// A word search's line may be drawn from either end.
    pub fn letters_along(&self, path: &[Position]) -> Result<String> {
        let mut referee = self.solution().referee();
        let is_new = |word: &Word, verdict| verdict == Verdict::Ok && !self.has_found(word.text());
        let (word, verdict) = referee.judge_path(path)?;
        if self.puzzle().shape() == Shape::Letters && !is_new(&word, verdict) {
            let (reversed, verdict) =
                referee.judge_path(&Vec::from_iter(path.iter().rev().copied()))?;
            if is_new(&reversed, verdict) {
                return Ok(reversed.text().to_owned());
            }
        }
        Ok(word.text().to_owned())
    }

    /// The path of each word that stays marked once it is found: those of a chain or a word search.
    pub fn trails(&self) -> Vec<Vec<Position>> {
        let words = self.found().iter().map(|found| &found.word);
        if self.puzzle().has_chains() {
            return words.filter_map(|word| self.tracer.cells_of(word.text())).collect();
        }
        if self.puzzle().shape() != Shape::Letters {
            return Vec::new();
        }
        // A list knows which CAT is its own, and which is only part of CATEGORY.
        let listed = |word: &Word| self.list().iter().find(|listed| listed.text == word.text());
        words
            .map(|word| listed(word).map_or_else(|| word.path().collect(), |it| it.path.clone()))
            .collect()
    }

    /// The cells of the [trails](Self::trails), each once.
    pub fn used_cells(&self) -> Vec<Position> {
        BTreeSet::from_iter(self.trails().into_iter().flatten()).into_iter().collect()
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
