//! Where each of a puzzle's tiles goes in its figure.
//!
//! ```text
//! a grid    a honeycomb    Letter Boxed
//! C A T        A E           L M E
//! D . G       T R G        S       I
//!              N I         A       U
//!                          O       F
//!                            B C W
//! ```

use gridwords::{Position, Puzzle, Shape};

/// The row and the half-column of each tile of a honeycomb: the centre, and then clockwise.
const HONEYCOMB: [(usize, usize); 7] = [(1, 2), (0, 1), (0, 3), (1, 4), (2, 3), (2, 1), (1, 0)];

const SIDES_OF_A_BOX: usize = 4;

pub(super) struct Place {
    pub(super) cell: Position,
    pub(super) row: usize,
    /// Counted in halves of a tile's width, since a honeycomb's rows are offset by one half.
    pub(super) half_column: usize,
}

/// A place for each cell of `order` that is not a hole. `order` has every cell of the puzzle.
pub(super) fn arrange(puzzle: &Puzzle, order: &[Position]) -> Vec<Place> {
    let board = puzzle.board();
    // A single row of a cube's letters is folded into a square, which takes less width.
    let is_loose_row = board.rows() == 1 && puzzle.centre().is_some() && !puzzle.has_paths();
    let columns = if is_loose_row { (order.len() - 1).isqrt() + 1 } else { board.columns() };

    let mut places = Vec::new();
    for (index, &cell) in order.iter().enumerate() {
        let (row, half_column) = match puzzle.shape() {
            Shape::Honeycomb if order.len() == HONEYCOMB.len() => HONEYCOMB[index],
            Shape::Sides if board.rows() == SIDES_OF_A_BOX => around_box(cell, board.columns()),
            _ => (index / columns, 2 * (index % columns)),
        };
        if board.tile(cell.0, cell.1).is_some() {
            places.push(Place { cell, row, half_column });
        }
    }
    places
}

/// The row and half-column of a letter of a box, whose sides go clockwise from the top.
fn around_box((side, index): Position, side_length: usize) -> (usize, usize) {
    let far = side_length + 1;
    let (row, column) = match side {
        0 => (0, 1 + index),
        1 => (1 + index, far),
        2 => (far, side_length - index),
        _ => (side_length - index, 0),
    };
    (row, 2 * column)
}
