//! Finds the letter that the text of a cube or a bee marks as its centre.
//!
//! There are three ways to mark the C of `abcinet`:
//!
//! ```text
//! ab[c]inet      abCinet        A   B
//!                             T  [C]  I
//!                               E   N
//! ```
//!
//! A board keeps neither brackets nor capitals. So the mark is looked for in the text, and the
//! number of letters before it there says which of the board's letters it is.

use super::lines::is_comment;
use super::row::Row;
use crate::board::Board;
use crate::error::{Error, ErrorKind, Result};
use crate::letters::{Fold, WILDCARD, is_letter};

const BONUSES: [&str; 4] = [":dl", ":tl", ":dw", ":tw"];

/// The cell of the letter in brackets. `board` was read from `rows`.
pub(super) fn bracketed_cell(board: &Board, rows: &[Row<'_>]) -> Result<Option<usize>> {
    let cells = cells_of(rows);
    // `[th]` is a long tile, except in a drawing, where those need no brackets.
    let mut marks = cells.match_indices('[').filter(|&(position, _)| {
        let tile = cells[position + 1..].split(']').next().unwrap_or_default();
        rows[0].is_drawn() || tile.chars().count() == 1
    });
    let Some((position, _)) = marks.next() else { return Ok(None) };
    if marks.next().is_some() {
        let cause = "several letters are in brackets: bracket only the centre, as in ab[c]inet";
        return Err(Error::new(ErrorKind::UnknownCentre, cause));
    }
    Ok(cell_of_letter(board, count_letters(&cells[..position])))
}

/// The cell of the one capital. `rows` were read from the lines of `written`.
pub(super) fn capital_cell(board: &Board, rows: &[Row<'_>], written: &str) -> Option<usize> {
    cell_of_letter(board, letters_before_capital(&cells_of(rows), rows, written)?)
}

/// The fields end to end, without their bonuses.
fn cells_of(rows: &[Row<'_>]) -> String {
    let mut cells: String = rows.iter().flat_map(Row::filled).collect();
    for bonus in BONUSES {
        cells = cells.replace(bonus, "");
    }
    cells
}

fn letters_before_capital(cells: &str, rows: &[Row<'_>], written: &str) -> Option<usize> {
    let first_line = rows.first()?.line;
    let last_line = rows.last()?.line;
    let lines = written.lines().take(last_line).skip(first_line - 1);
    let written_rows: String = lines.filter(|line| !is_comment(line)).collect();

    let (position, _) = only(written_rows.match_indices(char::is_uppercase))?;
    // If the lines have other letters, such as those of a bonus, the count would be wrong.
    if count_letters(&written_rows) != count_letters(cells) {
        return None;
    }
    match count_letters(&written_rows[..position]) {
        // `Cabinet` is just a capitalised word.
        0 => None,
        count => Some(count),
    }
}

/// The cell that holds the board's letter with this index.
fn cell_of_letter(board: &Board, index: usize) -> Option<usize> {
    let mut letters_so_far = 0;
    for (cell, tile) in board.tiles().enumerate() {
        letters_so_far += tile.iter().filter(|&&letter| is_letter_or_wildcard(letter)).count();
        if letters_so_far > index {
            return Some(cell);
        }
    }
    None
}

fn count_letters(text: &str) -> usize {
    Fold::None.normalise(text).chars().filter(|&c| is_letter_or_wildcard(c)).count()
}

fn is_letter_or_wildcard(character: char) -> bool {
    is_letter(character) || matches!(character, WILDCARD | '*')
}

/// The item, if there is exactly one.
pub(super) fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    let first = items.next()?;
    if items.next().is_none() { Some(first) } else { None }
}
