//! Explains the failure to read a board that has row or column numbers around it.
//!
//! ```text
//!   1 2 3        ,A,B,C       012
//! 1 c a t       1,c,a,t       cat
//! 2 s e n       2,s,e,n       sen
//! ```
//!
//! The other stages would blame a digit, a hole or the size line, and that advice would not help.
//! This runs only after one of them has failed, so it never changes what is accepted.

use super::Syntax;
use super::lines;
use super::row::Row;
use crate::error::{Error, ErrorKind};

/// Replaces `error`, which came from parsing `text`, with one that names the row or column numbers
/// in `text`. If there are none, or they did not cause it, `error` is returned unchanged.
#[cold]
pub(super) fn explain(error: Error, text: &str, syntax: Syntax) -> Error {
    let Some(line) = error.line() else { return error };
    if error.kind() != ErrorKind::Invalid || !text.contains(|c: char| c.is_ascii_digit()) {
        return error;
    }
    let Ok(lines) = lines::split(text, syntax) else { return error };
    let rows: Vec<Row<'_>> = lines.into_iter().flat_map(|line| line.rows).collect();
    blame_row_numbers(&rows, line)
        .or_else(|| blame_column_numbers(&rows, line, syntax))
        .or_else(|| blame_numbers_and_letters(&rows, line))
        .unwrap_or(error)
}

/// The error for numbered rows, if there are some and `faulty_line` is among them or above them.
/// If it is below them, they were the numbered lines of a title.
fn blame_row_numbers(rows: &[Row<'_>], faulty_line: usize) -> Option<Error> {
    let numbered =
        numbered_rows(rows, number_on_left).or_else(|| numbered_rows(rows, number_on_right))?;
    if faulty_line > numbered.last()?.line {
        return None;
    }
    let first_line = numbered[0].line;
    if let Some(above) = rows.iter().rfind(|row| row.line < first_line)
        && numbered_columns(above).is_some()
    {
        let cause = "the rows and columns are numbered: remove the numbers";
        return Some(Error::invalid(cause).on_line(above.line));
    }
    // Left behind, a spreadsheet's `A B C` would be read as a row.
    let cause = "the rows are numbered: remove the numbers, and any column headings";
    Some(Error::invalid(cause).on_line(first_line))
}

/// The error for column numbers, if `faulty_line` has one for each cell of some row.
fn blame_column_numbers(rows: &[Row<'_>], faulty_line: usize, syntax: Syntax) -> Option<Error> {
    let columns = numbered_columns(rows.iter().find(|row| row.line == faulty_line)?)?;
    for row in rows {
        // A spreadsheet's padding adds to the width, so the filled fields are counted too.
        if let Ok(widths) = row.widths(syntax)
            && (widths.allow(columns) || row.filled().count() == columns)
        {
            let cause = "the columns are numbered: remove the numbers";
            return Some(Error::invalid(cause).on_line(faulty_line));
        }
    }
    None
}

/// The error for column numbers above rows that are labelled A, B, C…, unless `faulty_line` is
/// below those rows.
fn blame_numbers_and_letters(rows: &[Row<'_>], faulty_line: usize) -> Option<Error> {
    let heading = rows.iter().position(|row| numbered_columns(row).is_some())?;
    let lettered = rows[heading + 1..].iter().zip('a'..='z').take_while(|(row, letter)| {
        row.filled().next().is_some_and(|label| label.chars().eq([*letter]))
    });
    let (last_row, last_letter) = lettered.last()?;
    if last_letter == 'a' || faulty_line > last_row.line {
        return None;
    }
    let cause = "the columns are numbered and the rows are lettered: remove those labels";
    Some(Error::invalid(cause).on_line(rows[heading].line))
}

/// The first stretch of rows that are numbered 0, 1, 2… or 1, 2, 3…, from the top or the bottom.
fn numbered_rows<'a, 'b>(
    rows: &'a [Row<'b>],
    number_of: fn(&Row<'_>) -> Option<usize>,
) -> Option<&'a [Row<'b>]> {
    let are_consecutive = |upper: &Row<'_>, lower: &Row<'_>| {
        number_of(upper).zip(number_of(lower)).is_some_and(|(a, b)| a.abs_diff(b) == 1)
    };
    let row_count = rows.iter().filter(|row| has_cells(row)).count();
    rows.chunk_by(are_consecutive).find(|stretch| {
        let numbers: Vec<usize> = stretch.iter().filter_map(number_of).collect();
        let [first, .., last] = numbers[..] else { return false };
        let goes_one_way = first.abs_diff(last) + 1 == numbers.len();
        // In `1ate` and `0pen` the digits are mistyped letters. So 0 and 1 alone count only if
        // there are no other rows.
        let is_enough = numbers.contains(&2) || numbers.len() == row_count;
        goes_one_way && numbers.contains(&1) && is_enough
    })
}

/// The number in `1cat`, `1. c a t` or `1,c,a,t`.
fn number_on_left(row: &Row<'_>) -> Option<usize> {
    let field = row.filled().next()?;
    let rest = field.trim_start_matches(|c: char| c.is_ascii_digit());
    if has_cells(row) { field.strip_suffix(rest)?.parse().ok() } else { None }
}

/// The number in `cat1` or `c a t 1`.
fn number_on_right(row: &Row<'_>) -> Option<usize> {
    let field = row.filled().last()?;
    let rest = field.trim_end_matches(|c: char| c.is_ascii_digit());
    if has_cells(row) { field.strip_prefix(rest)?.parse().ok() } else { None }
}

/// Whether `row` has anything but numbers. Column numbers are not a numbered row.
fn has_cells(row: &Row<'_>) -> bool {
    row.filled().any(|field| field.contains(|c: char| !c.is_ascii_digit()))
}

/// How many columns `row` numbers, if it is like `1 2 3`, `,0,1,2` or `123`.
fn numbered_columns(row: &Row<'_>) -> Option<usize> {
    let mut labels: Vec<&str> = row.filled().collect();
    if let [run] = labels[..] {
        labels = run.split_inclusive(|_| true).collect();
    }
    let first: usize = labels.first()?.parse().ok()?;
    if first > 1 || labels.len() < 2 {
        return None;
    }
    for (expected, label) in (first..).zip(&labels) {
        // Where there is room for only one digit, 9 is followed by 0.
        let number: usize = label.parse().ok()?;
        if number != expected && number != expected % 10 {
            return None;
        }
    }
    Some(labels.len())
}
