//! A shortcut for `perslatgsineters` and `ab[qu]/cd.`, which allocates nothing.
//!
//! It reports no errors: whatever it does not take goes to the full parser.

use super::Syntax;
use crate::board::Board;
use crate::limits::MAX_TILE_LETTERS;
use crate::rules::Bonus;

/// Beyond this the full parser's overhead does not matter, and its limits do.
const LONGEST: usize = 1024;

#[inline]
pub(super) fn parse(text: &str, syntax: Syntax, board: &mut Board) -> Option<()> {
    if text.len() > LONGEST || text.is_empty() {
        return None;
    }
    board.clear();
    let lower_case = |byte: &u8| char::from(byte.to_ascii_lowercase());
    let (mut rows, mut columns) = (1, 0);
    let mut rest = text.as_bytes();
    while let Some(byte) = rest.split_off_first() {
        match byte {
            b'a'..=b'z' | b'A'..=b'Z' => {
                board.push(syntax.lone_letter(&lower_case(byte)).iter().copied(), Bonus::NONE)
            }
            b'.' => board.push([], Bonus::NONE),
            b'[' => {
                let length = rest.iter().position(|byte| !byte.is_ascii_alphabetic())?;
                let tile = rest.split_off(..=length)?.strip_suffix(b"]")?;
                (1..=MAX_TILE_LETTERS).contains(&length).then_some(())?;
                board.push(tile.iter().map(lower_case), Bonus::NONE);
            }
            b'/' => {
                columns = if rows == 1 { board.cell_count() } else { columns };
                (board.cell_count() == rows * columns).then_some(())?;
                rows += 1;
            }
            _ => return None,
        }
    }
    let cells = board.cell_count();
    if rows == 1 {
        (rows, columns) = syntax.size.unwrap_or((cells.isqrt(), cells.isqrt()));
        if !syntax.needs_shape && rows * columns != cells {
            (rows, columns) = (1, cells);
        }
    }
    board.columns = columns;
    let is_as_stated = syntax.size.is_none_or(|size| size == (rows, columns));
    (cells > 0 && rows.checked_mul(columns) == Some(cells) && is_as_stated).then_some(())
}
