//! A shortcut for the one-line forms that bulk input comes in: `perslatgsineters` and `ab[qu]/cd.`
//!
//! It reads ASCII letters, `.`, `[tile]` and `/` in one pass, and allocates nothing. It reports
//! no errors: whatever it cannot read is left to the full parser.

use super::Syntax;
use super::shape::size_for;
use crate::board::Board;
use crate::limits::MAX_TILE_LETTERS;

/// Longer text goes to the full parser, which checks the limit on cells.
const MAX_BYTES: usize = 1024;

/// Reads `text` into `board`, and says whether it could. If not, `board` is left incomplete.
#[inline]
pub(super) fn parse(text: &str, syntax: Syntax, board: &mut Board) -> bool {
    if text.len() > MAX_BYTES || text.is_empty() {
        return false;
    }
    board.clear();
    let mut rows = 1;
    let mut columns = 0;
    let mut rest = text.as_bytes();
    while let Some(byte) = rest.split_off_first() {
        match byte {
            b'a'..=b'z' | b'A'..=b'Z' => board.push_lone(lower_case(byte), None, syntax),
            b'.' => board.push([], None),
            b'[' => {
                let Some(tile) = take_tile(&mut rest) else { return false };
                board.push(tile.iter().map(lower_case), None);
            }
            b'/' => {
                if rows == 1 {
                    columns = board.cell_count();
                }
                if board.cell_count() != rows * columns {
                    return false;
                }
                rows += 1;
            }
            _ => return false,
        }
    }

    let cell_count = board.cell_count();
    if rows == 1 {
        (rows, columns) = match size_for(cell_count, syntax) {
            Some(size) => size,
            None if syntax.needs_shape => return false,
            None => (1, cell_count),
        };
    }
    board.columns = columns;
    let is_as_stated = syntax.size.is_none_or(|size| size == (rows, columns));
    cell_count > 0 && cell_count == rows * columns && is_as_stated
}

/// Removes `th]` from the start of `rest`, and returns the `th`.
#[inline]
fn take_tile<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = rest.iter().position(|byte| !byte.is_ascii_alphabetic())?;
    let tile = rest.split_off(..=length)?.strip_suffix(b"]")?;
    (1..=MAX_TILE_LETTERS).contains(&length).then_some(tile)
}

#[inline]
fn lower_case(byte: &u8) -> char {
    char::from(byte.to_ascii_lowercase())
}
