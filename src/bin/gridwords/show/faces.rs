//! A board's cells, and the text that a drawing shows on each.
//!
//! The library keeps tiles in lower case. A drawing shows a tile as the face of a Boggle die does,
//! with a capital first letter: `a` is `A`, and `qu` is `Qu`.

use gridwords::Board;

/// The row and column of a cell, both counted from 0.
pub(crate) type Position = (usize, usize);

/// The position of every cell, holes included, in reading order.
pub(crate) fn cells(board: &Board) -> impl Iterator<Item = Position> {
    (0..board.rows()).flat_map(|row| (0..board.columns()).map(move |column| (row, column)))
}

/// The text to show on a cell. It is empty for a hole.
pub(crate) fn face(board: &Board, (row, column): Position) -> String {
    let tile = board.tile(row, column).unwrap_or_default();
    let mut letters = tile.chars();
    let Some(first) = letters.next() else {
        return String::new();
    };
    let mut face = String::from(board.casing().capital(first));
    face.push_str(letters.as_str());
    face
}
