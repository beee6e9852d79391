//! Which cells touch, and which lie in a straight line. The searches get their moves from here, so
//! none of them has to know about diagonals or wrapping.
//!
//! Cells are numbered row by row. A cell's neighbours are eight numbers, one for each direction.
//! A direction that leads nowhere holds the number just past the last cell, here 9:
//!
//! ```text
//! 0 1 2      direction         ↖ ↑ ↗ ← → ↙ ↓ ↘
//! 3 4 5      neighbours of 4   0 1 2 3 5 6 7 8
//! 6 7 8      neighbours of 0   9 9 9 9 1 9 3 4
//! ```
//!
//! A search keeps an extra cell with no letter at that number, and can then test all eight
//! neighbours without a branch.

use super::{Direction, Position, Size};
use std::iter;

use crate::rules::Movement;

/// The cells that touch one cell, as the module's picture shows.
pub(crate) type Neighbours = [u32; 8];

/// A direction, as the change of row and then the change of column.
type Offset = (isize, isize);

/// The directions in the order of a cell's [`Neighbours`].
const DIRECTIONS: [Direction; 8] = [
    Direction::NorthWest,
    Direction::North,
    Direction::NorthEast,
    Direction::West,
    Direction::East,
    Direction::SouthWest,
    Direction::South,
    Direction::SouthEast,
];

/// The neighbours of every cell. A hole needs no special case, as it has no letter to match.
pub(crate) fn neighbour_table(rows: usize, columns: usize, movement: Movement) -> Vec<Neighbours> {
    (0..rows * columns).map(|cell| neighbours_of((rows, columns), movement, cell)).collect()
}

pub(crate) fn neighbours_of(size: Size, movement: Movement, cell: usize) -> Neighbours {
    let (rows, columns) = size;
    let from = (cell / columns, cell % columns);
    let off_board = (rows * columns) as u32;

    let mut neighbours = [off_board; 8];
    for (index, direction) in DIRECTIONS.into_iter().enumerate() {
        if direction.is_diagonal() && !movement.diagonals {
            continue;
        }
        let Some((row, column)) = next_position(from, direction.offset(), size, movement) else {
            continue;
        };
        let neighbour = (row * columns + column) as u32;
        // On a wrapped board two columns wide, left and right reach the same cell. List it once.
        if !neighbours.contains(&neighbour) {
            neighbours[index] = neighbour;
        }
    }
    neighbours
}

/// The straight lines of cells that start at `cell`: one for each direction that a word may run in.
pub(crate) fn rays(
    size: Size,
    movement: Movement,
    cell: usize,
) -> impl Iterator<Item = impl Iterator<Item = usize> + Clone> + Clone {
    let is_allowed = move |direction: &Direction| direction.is_allowed_by(movement);
    let directions = DIRECTIONS.into_iter().filter(is_allowed);
    directions.map(move |direction| ray(size, movement, cell, direction))
}

/// The cells from `cell` to the edge of the board. On a wrapped board the ray ends just before it
/// is back at `cell`, unless cells may be reused. Then it never ends.
#[inline]
pub(crate) fn ray(
    size: Size,
    movement: Movement,
    cell: usize,
    direction: Direction,
) -> impl Iterator<Item = usize> + Clone {
    let offset = direction.offset();
    let (_, columns) = size;
    let start = (cell / columns, cell % columns);
    let positions = iter::successors(Some(start), move |&from| {
        let to = next_position(from, offset, size, movement)?;
        if to == start && !movement.reuse { None } else { Some(to) }
    });
    positions.map(move |(row, column)| row * columns + column)
}

/// Where one move leads. `None` if that is off the board, or wraps round to the same cell.
#[inline]
fn next_position(
    from: Position,
    (down, right): Offset,
    (rows, columns): Size,
    movement: Movement,
) -> Option<Position> {
    let move_along =
        |index: usize, change: isize, count: usize| match index.checked_add_signed(change) {
            Some(moved) if moved < count => Some(moved),
            _ if !movement.wrap => None,
            _ if change < 0 => Some(count - 1),
            _ => Some(0),
        };
    let to = (move_along(from.0, down, rows)?, move_along(from.1, right, columns)?);
    if to == from { None } else { Some(to) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rules;

    fn of_first_cell(rows: usize, columns: usize, rules: Rules) -> Vec<u32> {
        let mut cells = neighbours_of((rows, columns), rules.movement, 0).to_vec();
        cells.retain(|&cell| (cell as usize) < rows * columns);
        cells.sort_unstable();
        cells
    }

    #[test]
    fn movement_decides_who_touches_a_corner() {
        assert_eq!(of_first_cell(4, 4, Rules::BOGGLE), [1, 4, 5]);
        assert_eq!(of_first_cell(4, 4, Rules::BOGGLE.diagonals(false)), [1, 4]);
        assert_eq!(of_first_cell(4, 4, Rules::BOGGLE.wrap(true)), [1, 3, 4, 5, 7, 12, 13, 15]);
        assert_eq!(of_first_cell(1, 2, Rules::BOGGLE.wrap(true)), [1]);
    }
}
