//! Finding a route for one word through touching cells, as in Boggle.
//!
//! There are far too many paths to list, so this is a depth-first search that returns the first
//! one it completes. For each letter it tries the cheapest move first. A [`PathStyle`] says what is
//! cheap. Here the two styles add TEA to a board that has CAT:
//!
//! ```text
//! compact          isolated
//! C A T . .        C A T . .
//! . E . . .        . . . . T
//! . . . . .        . . A E .
//! ```

use rand::RngExt;

use super::costs::CostTable;
use super::route::{PlacedTile, Route, RouteRequest, start_cells};
use crate::board::Neighbours;
use crate::generate::Random;
use crate::generate::pool::TileId;

/// The search gives up after this many moves for each letter, as a fresh start is then quicker.
const MOVES_PER_LETTER: usize = 20;

/// How many different random numbers are used to break ties between moves.
const TIE_BREAKS: usize = 1 << 16;

/// What makes one move cheaper than another.
#[derive(Clone, Copy)]
pub(super) enum PathStyle {
    /// Fill as few empty cells as possible. A random amount up to `noise` is added to the cost of
    /// each move, so that a second try can find a different path.
    Compact { noise: usize },
    /// Touch as few other tiles as possible, so as not to spell other words by accident.
    Isolated,
}

/// One way to extend a path. Moves sort by their fields in order, so the cheapest comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct PathMove {
    cost: isize,
    tie_break: usize,
    cell: usize,
    tile: TileId,
}

/// Finds paths for one word, one at a time.
pub(super) struct PathFinder<'a> {
    request: &'a RouteRequest<'a>,
    neighbours: &'a [Neighbours],
    costs: CostTable,
    /// The path so far, in the current search.
    route: Route,
    /// How many more moves the current search may try.
    moves_left: usize,
    /// The steps taken by all its searches.
    pub(super) steps: u64,
}

impl<'a> PathFinder<'a> {
    pub(super) fn new(request: &'a RouteRequest<'a>, neighbours: &'a [Neighbours]) -> Self {
        let mut steps = 0;
        let costs = CostTable::new(request, neighbours, &mut steps);
        Self { request, neighbours, costs, route: Route::new(), moves_left: 0, steps }
    }

    /// A route for the word. `None` if there is none, or if the search gave up.
    pub(super) fn find(&mut self, style: PathStyle, random: &mut Random) -> Option<&Route> {
        self.route.clear();
        self.moves_left = MOVES_PER_LETTER * self.request.word_length();
        let starts = start_cells(self.request.board.len(), random);
        if self.extend(0, &starts, style, random) { Some(&self.route) } else { None }
    }

    /// Spells the word from `position` on, starting on one of `cells`. Returns whether it could.
    /// If not, the route is left as it was.
    fn extend(
        &mut self,
        position: usize,
        cells: &[usize],
        style: PathStyle,
        random: &mut Random,
    ) -> bool {
        if position == self.request.word_length() {
            return true;
        }
        self.steps += cells.len() as u64;
        for PathMove { cell, tile, .. } in self.moves(position, cells, style, random) {
            if self.moves_left == 0 {
                return false;
            }
            self.moves_left -= 1;

            self.route.push(PlacedTile { cell, tile });
            let next_position = position + self.request.pool.letters(tile).len();
            let next_cells = self.neighbours[cell].map(|next| next as usize);
            if self.extend(next_position, &next_cells, style, random) {
                return true;
            }
            self.route.pop();
        }
        false
    }

    /// The ways to spell the letter at `position` on one of `cells`, cheapest first.
    fn moves(
        &self,
        position: usize,
        cells: &[usize],
        style: PathStyle,
        random: &mut Random,
    ) -> Vec<PathMove> {
        let request = self.request;
        let mut moves = Vec::new();
        for &cell in cells {
            if !self.is_on_board(cell) {
                continue;
            }
            let Some(cells_to_fill) = self.costs.cost(position, cell) else { continue };
            let is_revisit = self.route.iter().any(|placed| placed.cell == cell);
            if is_revisit && !request.movement.reuse {
                continue;
            }

            let present = request.tile_on(cell, &self.route);
            for &tile in &request.tiles_at[position] {
                if present.is_some_and(|present| present != tile) {
                    continue;
                }
                let mut cost = match style {
                    PathStyle::Compact { noise } => cells_to_fill + random.random_range(..=noise),
                    PathStyle::Isolated => self.filled_neighbours(cell),
                } as isize;
                // Prefer a tile with more letters, or a cell that the path has already filled,
                // since both leave more of the board empty.
                cost -= request.pool.letters(tile).len() as isize;
                if is_revisit {
                    cost -= 1;
                }
                moves.push(PathMove {
                    cost,
                    tie_break: random.random_range(..TIE_BREAKS),
                    cell,
                    tile,
                });
            }
        }
        // There may be thousands of first moves, and the search will give up long before the last.
        if moves.len() > self.moves_left {
            moves.select_nth_unstable(self.moves_left);
            moves.truncate(self.moves_left);
        }
        moves.sort_unstable();
        moves
    }

    /// How many of the cells that touch `cell` have a tile.
    fn filled_neighbours(&self, cell: usize) -> usize {
        let mut count = 0;
        for neighbour in self.neighbours[cell] {
            let neighbour = neighbour as usize;
            if self.is_on_board(neighbour) && self.request.tile_on(neighbour, &self.route).is_some()
            {
                count += 1;
            }
        }
        count
    }

    /// A list of neighbours marks a direction that leads nowhere with a number past the last cell.
    fn is_on_board(&self, cell: usize) -> bool {
        cell < self.request.board.len()
    }
}
