//! Arranges a board's cells as a rectangle.
//!
//! If the text marks where rows end, the only question is whether `qu` is one cell or two. If it
//! is a single line, the rows must be found too.
//!
//! | text | board | because |
//! | --- | --- | --- |
//! | `quit/abcd` | 2x4 | the rows are equal with `qu` as two cells |
//! | `quiet/abcd` | 2x4 | they are equal only with `qu` as one |
//! | `cast`, `c a s t` | 2x2 | four cells make a square |
//! | `cat sen` | 2x3 | the fields are runs, so each is a row |

use super::Syntax;
use super::cells::{self, Qu};
use super::row::{Row, Widths};
use super::titles;
use crate::board::{Board, Size, check_cell_count};
use crate::error::{Error, ErrorKind, Result};

pub(super) const LIST_ADVICE: &str = "if the list of words begins here, move it to its own file";

/// A board of these rows.
pub(super) fn of_rows(rows: &[Row<'_>], syntax: Syntax) -> Result<Board> {
    if rows.is_empty() {
        return Err(Error::invalid("there are no letters in it"));
    }
    let mut widths = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        widths.push(row.widths(syntax).map_err(|error| advise(error, rows, index, syntax))?);
    }
    let columns = common_width(&widths, syntax);
    let last = rows.len() - 1;
    let are_ends_alike = rows[0].line == rows[last].line || rows[0].is_written_like(&rows[last]);
    let Some(columns) = columns.filter(|_| are_ends_alike) else {
        return Err(unlike_rows(rows, &widths, syntax));
    };
    // Among spaced rows, the comma of `, a t` is a slip and not a hole.
    if rows.iter().any(|row| row.delimiter != rows[0].delimiter)
        && let Some(row) = rows.iter().find(|row| row.fields.contains(&""))
    {
        return Err(Error::invalid("a field is empty: write . for a hole").on_line(row.line));
    }
    assemble(rows, columns, (rows.len(), columns), syntax)
}

/// A width that every row can have. A stated size has the first choice.
fn common_width(widths: &[Widths], syntax: Syntax) -> Option<usize> {
    let suits_all = |width| widths.iter().all(|row| row.allow(width));
    if let Some((_, columns)) = syntax.size
        && suits_all(columns)
    {
        return Some(columns);
    }
    // `qu` is two cells if that works in every row. Otherwise it is one wherever it can be.
    let Widths { split, joined } = widths[0];
    if widths.iter().all(|row| row.split == split) {
        return Some(split);
    }
    [joined, split].into_iter().find(|&width| suits_all(width))
}

/// A board from one line, on which nothing marks where rows end.
pub(super) fn of_line(mut line: Row<'_>, syntax: Syntax) -> Result<Board> {
    if line.filled().count() == 1 {
        // A run, perhaps with a spreadsheet's commas around it.
        line.fields.retain(|field| !field.is_empty());
    } else if is_made_of_runs(&line, syntax) {
        return of_runs(line, syntax);
    } else if size_for(line.fields.len(), syntax).is_none() {
        // The last comma of `c,a,s,t,` leaves no hole.
        line.drop_trailing_empty_fields();
    }
    of_cells(line, syntax)
}

/// Whether the fields are runs, as in `cat sen`, and not cells, as in `c a th t`. For a board
/// all must be runs. For a cube or a bee one is enough, as in `r aegint`.
fn is_made_of_runs(line: &Row<'_>, syntax: Syntax) -> bool {
    let has_second_cell = |field| cells::of_run(field, Qu::OneCell).nth(1).is_some();
    let mut fields = line.filled();
    if syntax.needs_shape { fields.all(has_second_cell) } else { fields.any(has_second_cell) }
}

/// A board from a line of runs, each of which is usually a row.
fn of_runs(line: Row<'_>, syntax: Syntax) -> Result<Board> {
    let runs = line.fields_as_runs();
    let as_rows = of_rows(&runs, syntax);
    if as_rows.is_err() && !syntax.needs_shape {
        // The runs of a cube or a bee need not be equal: `r aegint` sets the centre apart.
        let mut cell_count = 0;
        for run in &runs {
            cell_count += run.widths(syntax)?.split;
        }
        let size = size_for(cell_count, syntax).unwrap_or((1, cell_count));
        return assemble(&runs, cell_count, size, syntax);
    }
    if let Some(size) = syntax.size {
        // Given the size 2x2, `th er in an` must be four tiles after all.
        let rows_fit = as_rows.as_ref().is_ok_and(|board| board.size() == size);
        if !rows_fit && size_for(line.fields.len(), syntax).is_some() {
            return of_cells(line, syntax);
        }
    }
    as_rows
}

/// A board from a line that has all its cells in order.
fn of_cells(line: Row<'_>, syntax: Syntax) -> Result<Board> {
    let Widths { split, joined } = line.widths(syntax)?;
    let (rows, columns) = match size_for(split, syntax).or(size_for(joined, syntax)) {
        Some(size) => size,
        // If a size was stated, the caller reports that this single row does not have it.
        None if !syntax.needs_shape || syntax.size.is_some() => (1, split),
        None => {
            check_cell_count(split)?;
            let cause = format!("{split} cells on one line do not make a square");
            return Err(Error::new(ErrorKind::UnknownShape, cause).on_line(line.line));
        }
    };
    assemble(&[line], rows * columns, (rows, columns), syntax)
}

/// The stated size, or else a square, if it has exactly this many cells.
#[inline]
pub(super) fn size_for(cell_count: usize, syntax: Syntax) -> Option<Size> {
    let side = cell_count.isqrt();
    let (rows, columns) = syntax.size.unwrap_or((side, side));
    (rows.checked_mul(columns) == Some(cell_count)).then_some((rows, columns))
}

/// A board of this `size` from the cells of `parts`, each of which is meant to have `part_width`.
fn assemble(parts: &[Row<'_>], part_width: usize, size: Size, syntax: Syntax) -> Result<Board> {
    let (rows, columns) = size;
    check_cell_count(rows * columns)?;
    let mut board = Board::empty(columns);
    for part in parts {
        part.push_cells(part_width, syntax, &mut board)?;
    }
    Ok(board)
}

/// The error for rows that differ in their width, or in how they are written.
fn unlike_rows(rows: &[Row<'_>], widths: &[Widths], syntax: Syntax) -> Error {
    let last = rows.len() - 1;
    // The last row is the one to follow, unless the first two agree with each other.
    let do_two_agree = widths[1].allow(widths[0].joined) && rows[1].is_written_like(&rows[0]);
    let model = if do_two_agree { 0 } else { last };
    let width = widths[model].joined;

    let (index, cause) = match widths.iter().position(|row| !row.allow(width)) {
        Some(index) => {
            let count = widths[index].split;
            let cells = if count == 1 { "cell" } else { "cells" };
            (index, format!("row {} has {count} {cells}, not {width}", index + 1))
        }
        None => {
            let index = last - model;
            (index, format!("row {} is not separated as row {} is", index + 1, model + 1))
        }
    };
    advise(Error::invalid(cause).on_line(rows[index].line), rows, index, syntax)
}

/// Adds to an error in the row at `index` what else that row may be.
fn advise(error: Error, rows: &[Row<'_>], index: usize, syntax: Syntax) -> Error {
    let last = rows.len() - 1;
    if rows[0].line == rows[last].line {
        error
    } else if syntax.is_word_search && index > 1 {
        error.with_advice(LIST_ADVICE)
    } else if index == 0 || index == last || rows[index].text.contains("# ") {
        error.with_advice(titles::ADVICE)
    } else {
        error
    }
}
