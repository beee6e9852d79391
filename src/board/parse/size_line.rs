//! The line that may state a board's size, and the check that the board has that size.
//!
//! `3`, `3 3` and `3x3` all ask for three rows of three cells.

use super::row::is_padding;
use crate::board::{Board, Size};
use crate::error::{Error, Result};

#[derive(Clone, Copy)]
pub(super) struct SizeLine {
    pub(super) size: Size,
    /// The line number, from 1.
    pub(super) line: usize,
}

impl SizeLine {
    /// Reads `4`, `4 4`, `4x4` or `4,4`, perhaps with a spreadsheet's quotation marks.
    pub(super) fn parse(text: &str, line: usize) -> Option<Self> {
        let text = text.trim_matches(is_padding);
        let (rows, columns) = match text.find(|c: char| !c.is_ascii_digit()) {
            Some(end) => (&text[..end], text[end..].trim_start_matches(is_between_numbers)),
            None => (text, text),
        };
        Some(Self { size: (rows.parse().ok()?, columns.parse().ok()?), line })
    }
}

fn is_between_numbers(character: char) -> bool {
    is_padding(character) || matches!(character, 'x' | '×')
}

/// Refuses a board of another size. `source` tells the user where `size` came from.
pub(super) fn check_size(board: &Board, size: Size, source: &str) -> Result<()> {
    if board.size() == size {
        return Ok(());
    }
    let actual = match board.size() {
        (1, cells) => format!("{cells} cells in one row"),
        (rows, columns) => format!("{rows} rows of {columns}"),
    };
    let (rows, columns) = size;
    Err(Error::invalid(format!("{source} is {rows}x{columns}, but the board has {actual}")))
}
