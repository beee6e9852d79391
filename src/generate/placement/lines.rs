//! Choosing the line for one word of a word search.
//!
//! There are few enough straight lines to try them all: each direction from every start cell.
//! A line fits if it is long enough, and each of its cells is empty or already has the right tile
//! from a word that crosses it.
//! With CAT on the board, and words running only across or down, TOE has three lines:
//!
//! ```text
//! crosses    beside CAT    on the edge
//! C A T      C A T         C A T
//! . . O      T O E         . . .
//! . . E      . . .         T O E
//! ```
//!
//! Each line that fits gets a cost, and the cheapest are offered to the [placer](super::placer).
//! A [`LineStyle`] says what is cheap.

use rand::RngExt;

use super::layout::Placement;
use super::liveliness::{direction_counts, wants_crossing};
use super::route::{PlacedTile, Route, start_cells};
use crate::board::{Direction, ray};
use crate::generate::Random;
use crate::generate::pool::{Pool, TileId};
use crate::rules::Rules;

/// How many lines are offered for one group of directions.
const LINES_TO_OFFER: usize = 16;

/// A random amount below this is added to each line's cost.
const NOISE: usize = 64;

/// The lively style's cost for a line that crosses no word when a crossing is wanted.
const MISSED_CROSSING_COST: usize = 200;

/// Its cost for a line that crosses a word when there are enough crossings already.
const EXTRA_CROSSING_COST: usize = 40;

/// Its cost for each cell that lies beside a parallel word.
const PARALLEL_COST: usize = 12;

/// The same for a diagonal line. The next diagonal is only 0.7 of a cell away, so the two words'
/// rings overlap in the key.
const PARALLEL_DIAGONAL_COST: usize = 250;

/// A diagonal line with more such cells than this is refused, if the word may run across or down.
const MAX_TANGLED_CELLS: usize = 2;

/// Its cost for each cell of a line that runs along the edge of the board.
const EDGE_COST: usize = 16;

/// What makes one line better than another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LineStyle {
    /// Take the least used direction that has room. Cross another word if too few words do, and
    /// keep away from parallel words and from the edges.
    Lively,
    /// Fill as few empty cells as possible.
    Packed,
}

/// A line on which the word fits.
pub(super) struct Line {
    cost: usize,
    start: usize,
    pub(super) direction: Direction,
}

/// Finds lines for one word.
pub(super) struct LineFinder<'a> {
    pool: &'a Pool,
    directions: &'a [Direction],
    style: LineStyle,
    /// The word's tiles, one for each cell.
    spelling: &'a [TileId],
    /// The steps taken by all its searches.
    pub(super) steps: u64,
}

impl<'a> LineFinder<'a> {
    pub(super) fn new(
        spelling: &'a [TileId],
        pool: &'a Pool,
        directions: &'a [Direction],
        style: LineStyle,
    ) -> Self {
        Self { pool, directions, style, spelling, steps: 0 }
    }

    /// The directions, in the groups in which to try them. The lively style has a group for each
    /// number of words that a direction has so far, fewest first.
    pub(super) fn direction_groups(&self, placement: &Placement) -> Vec<Vec<Direction>> {
        let mut directions = self.directions.to_vec();
        if self.style == LineStyle::Packed {
            return vec![directions];
        }
        let counts = direction_counts(placement);
        let count_of = |direction: &Direction| counts[*direction as usize];
        directions.sort_by_key(count_of);
        directions.chunk_by(|a, b| count_of(a) == count_of(b)).map(<[_]>::to_vec).collect()
    }

    /// The cheapest few lines in these directions, cheapest first.
    pub(super) fn best_lines(
        &mut self,
        directions: &[Direction],
        placement: &Placement,
        random: &mut Random,
    ) -> Vec<Line> {
        let wants_crossing = wants_crossing(placement);
        let counts = direction_counts(placement);

        let mut lines = Vec::new();
        for start in start_cells(self.pool.cell_count(), random) {
            self.steps += 1;
            if placement.tiles()[start].is_some_and(|tile| tile != self.spelling[0]) {
                continue;
            }
            for &direction in directions {
                let Some(shared_cells) = self.fit(start, direction, placement) else { continue };
                let cost = match self.style {
                    LineStyle::Lively => {
                        let crossing_cost = match shared_cells {
                            0 if wants_crossing => MISSED_CROSSING_COST,
                            1.. if !wants_crossing => EXTRA_CROSSING_COST,
                            _ => 0,
                        };
                        let Some(parallel_cost) = self.parallel_cost(start, direction, placement)
                        else {
                            continue;
                        };
                        crossing_cost + parallel_cost + self.edge_cost(start, direction)
                    }
                    // The direction's count only breaks near ties, in favour of the less used.
                    LineStyle::Packed => {
                        let empty_cells = self.spelling.len() - shared_cells;
                        empty_cells * NOISE + counts[direction as usize]
                    }
                };
                lines.push(Line { cost: cost + random.random_range(..NOISE), start, direction });
            }
        }

        // The start and direction are part of the key so that no tie is left to the sort to break.
        let key = |line: &Line| (line.cost, line.start, line.direction as usize);
        if lines.len() > LINES_TO_OFFER {
            lines.select_nth_unstable_by_key(LINES_TO_OFFER, key);
            lines.truncate(LINES_TO_OFFER);
        }
        lines.sort_unstable_by_key(key);
        lines
    }

    /// The word's route along `line`.
    pub(super) fn route(&self, line: &Line) -> Route {
        let cells = self.cells(line.start, line.direction);
        cells.zip(self.spelling).map(|(cell, &tile)| PlacedTile { cell, tile }).collect()
    }

    /// If the word fits on this line, how many of the line's cells already have their tile.
    fn fit(&mut self, start: usize, direction: Direction, placement: &Placement) -> Option<usize> {
        let mut cells = ray(self.pool.size, Rules::WORD_SEARCH.movement, start, direction);
        let mut shared_cells = 0;
        for &tile in self.spelling {
            self.steps += 1;
            let cell = cells.next()?;
            let Some(present) = placement.tiles()[cell] else { continue };
            if present != tile || placement.has_word_along(cell, direction) {
                return None;
            }
            shared_cells += 1;
        }
        Some(shared_cells)
    }

    /// The cost of lying beside parallel words. `None` if the line is refused.
    fn parallel_cost(
        &self,
        start: usize,
        direction: Direction,
        placement: &Placement,
    ) -> Option<usize> {
        // How far the cell numbers of the two nearest parallel lines are from this line's. At the
        // left or right edge this looks at the far side of the board, which is too rare to matter.
        let is_across = matches!(direction, Direction::East | Direction::West);
        let sideways = if is_across { self.pool.size.1 } else { 1 };

        let mut count = 0;
        for cell in self.cells(start, direction) {
            for beside in [cell.wrapping_sub(sideways), cell + sideways] {
                if placement.has_word_along(beside, direction) {
                    count += 1;
                }
            }
        }
        if !direction.is_diagonal() {
            return Some(count * PARALLEL_COST);
        }
        if count > MAX_TANGLED_CELLS && self.directions.iter().any(|other| !other.is_diagonal()) {
            return None;
        }
        Some(count * PARALLEL_DIAGONAL_COST)
    }

    /// The cost of running along the edge of the board.
    fn edge_cost(&self, start: usize, direction: Direction) -> usize {
        let (rows, columns) = self.pool.size;
        let (line_number, line_count) = match direction {
            Direction::East | Direction::West => (start / columns, rows),
            Direction::North | Direction::South => (start % columns, columns),
            _ => return 0,
        };
        let is_outermost = line_number == 0 || line_number == line_count - 1;
        if is_outermost { EDGE_COST * self.spelling.len() } else { 0 }
    }

    /// The cells that the word would have on this line.
    fn cells(&self, start: usize, direction: Direction) -> impl Iterator<Item = usize> {
        ray(self.pool.size, Rules::WORD_SEARCH.movement, start, direction).take(self.spelling.len())
    }
}
