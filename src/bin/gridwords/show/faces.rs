//! A board's cells as people see them.

use gridwords::Board;

/// The row and column of every cell, in reading order.
pub(crate) fn cells(board: &Board) -> impl Iterator<Item = (usize, usize)> {
    (0..board.rows()).flat_map(|row| (0..board.columns()).map(move |column| (row, column)))
}

/// A tile as a die shows it: `A`, `Qu`. Empty for a hole.
pub(crate) fn face(board: &Board, (row, column): (usize, usize)) -> String {
    let tile = board.tile(row, column).unwrap_or_default();
    let mut letters = tile.chars();
    letters.next().map(capital).into_iter().chain(letters).collect()
}

/// `letter` in upper case, unless that is two letters, as for ß.
pub(crate) fn capital(letter: char) -> char {
    let mut upper = letter.to_uppercase();
    upper.next().filter(|_| upper.len() == 0).unwrap_or(letter)
}
