//! Tells empty space around and between cells from holes in the board.
//!
//! A spreadsheet saves the empty cells around a board, and those are dropped. An empty cell
//! within the board is a hole:
//!
//! ```text
//! ,c,a,t,
//! ,s,,n,      is    cat/s.n
//! ```
//!
//! Spaces are never holes. Where it seems that they were meant to be, the board is refused.

use super::row::Row;
use crate::error::{Error, Result};

const SPACES_FOR_HOLES: &str = "the spaces may stand for holes: write . for a hole";

/// Drops empty columns from both sides.
pub(super) fn trim(rows: &mut [Row<'_>]) {
    // A single row may be a whole board, whose first or last cell is a hole.
    if rows.len() < 2 {
        return;
    }
    // One row with a comma too many must not turn the others' padding into a column of holes.
    if rows.iter().any(|row| row.fields.len() != rows[0].fields.len()) {
        rows.iter_mut().for_each(Row::drop_trailing_empty_fields);
    }
    let is_kept = columns_to_keep(rows);
    for row in rows {
        let mut is_kept = is_kept.iter();
        row.fields.retain(|_| is_kept.next() == Some(&true));
    }
}

fn columns_to_keep(rows: &[Row<'_>]) -> Vec<bool> {
    let column_count = rows.iter().map(|row| row.fields.len()).max().unwrap_or(0);
    let mut is_kept = vec![false; column_count];
    for row in rows {
        for (column, field) in row.fields.iter().enumerate() {
            is_kept[column] |= !field.is_empty();
        }
    }
    // People double tabs to line text up, so between tabs an empty column is only spacing.
    if rows.iter().all(|row| row.delimiter == Some('\t')) {
        return is_kept;
    }
    // Otherwise an empty column between filled ones is a column of holes.
    if let Some(first) = is_kept.iter().position(|&is_filled| is_filled)
        && let Some(last) = is_kept.iter().rposition(|&is_filled| is_filled)
    {
        is_kept[first..last].fill(true);
    }
    is_kept
}

/// Refuses rows that are equally long only if their spaces count. Ignoring the spaces would move
/// cells into other columns. With `␣` for a space:
///
/// ```text
/// ca␣␣      a␣␣␣b
/// ␣␣ts      ␣␣c␣d
/// ```
pub(super) fn refuse_spaces_for_holes(rows: &[Row<'_>]) -> Result<()> {
    let Some(top) = rows.first() else { return Ok(()) };
    let length = top.text.chars().count();
    // Longer tiles need not line up.
    let has_single_letters =
        |row: &Row<'_>| row.is_run() || row.filled().all(|field| field.chars().count() == 1);
    let is_aligned = |row: &Row<'_>| {
        row.delimiter.is_none() && row.text.chars().count() == length && has_single_letters(row)
    };
    if !rows.iter().all(is_aligned) {
        return Ok(());
    }
    let spaces = |row: &Row<'_>| {
        let text = row.text.trim_end();
        Vec::from_iter(text.chars().enumerate().filter(|(_, sign)| sign.is_whitespace()))
    };
    let top_spaces = spaces(top);
    match rows.iter().find(|row| spaces(row) != top_spaces) {
        Some(row) => Err(Error::invalid(SPACES_FOR_HOLES).on_line(row.line)),
        None => Ok(()),
    }
}
