//! Tells empty space around and between cells from holes in the board.
//!
//! A spreadsheet saves the empty cells around a board, and those are dropped. An empty cell
//! within the board is a hole:
//!
//! ```text
//! ,c,a,t,
//! ,s,,n,      is    cat/s.n
//! ,,,,
//! ```
//!
//! Spaces are never holes. Where it seems that they were meant to be, the board is refused.

use super::row::Row;
use crate::error::{Error, Result};

/// Drops empty rows from the bottom, and empty columns from both sides.
pub(super) fn trim(rows: &mut Vec<Row<'_>>) {
    while rows.last().is_some_and(Row::is_empty) {
        rows.pop();
    }
    // A single row may be a whole board, whose first or last cell is a hole.
    if rows.len() < 2 {
        return;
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
    let has_delimiters = rows.iter().any(|row| row.delimiter.is_some());
    if has_delimiters || first_differing(rows, |text| text.chars().count()).is_some() {
        return Ok(());
    }
    let Some(row) = row_with_other_margins(rows).or_else(|| row_with_other_gaps(rows)) else {
        return Ok(());
    };
    Err(Error::invalid("the spaces may stand for holes: write . for a hole").on_line(row.line))
}

/// A row with more or fewer spaces at its end, if the rows also differ in their indentation.
fn row_with_other_margins<'a, 'b>(rows: &'a [Row<'b>]) -> Option<&'a Row<'b>> {
    first_differing(rows, |text| text.chars().take_while(|c| c.is_whitespace()).count())?;
    first_differing(rows, |text| text.chars().rev().take_while(|c| c.is_whitespace()).count())
}

/// A row whose letters do not line up with those above. Longer tiles need not line up.
fn row_with_other_gaps<'a, 'b>(rows: &'a [Row<'b>]) -> Option<&'a Row<'b>> {
    if rows.iter().flat_map(Row::filled).any(|field| field.chars().count() > 1) {
        return None;
    }
    first_differing(rows, |text| text.chars().map(char::is_whitespace).collect::<Vec<bool>>())
}

/// The first row for which `measure` gives something other than for the top row.
fn first_differing<'a, 'b, T: PartialEq>(
    rows: &'a [Row<'b>],
    measure: impl Fn(&str) -> T,
) -> Option<&'a Row<'b>> {
    let (top, others) = rows.split_first()?;
    let expected = measure(top.text);
    others.iter().find(|row| measure(row.text) != expected)
}
