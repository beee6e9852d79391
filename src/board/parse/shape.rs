//! Finding the reading of a board's rows that makes a rectangle.

use super::cells::Reading::JoinQu;
use super::row::Row;
use super::{Size, Syntax};
use crate::board::{Board, check_cell_count};
use crate::error::{Error, ErrorKind, Result};

/// Rows whose ends are marked.
pub(super) fn of_rows(rows: &[Row<'_>], syntax: Syntax) -> Result<Board> {
    let widths: Vec<_> = rows.iter().map(|row| row.widths(syntax)).collect::<Result<_>>()?;
    let &[split, joined] =
        widths.first().ok_or_else(|| Error::invalid("there are no letters in it"))?;
    // `qu` is two cells if that works everywhere, and otherwise one where it can be.
    let is_even = widths.iter().all(|row| row[0] == split);
    let guesses = if is_even { [split, joined] } else { [joined, split] };
    let mut candidates = syntax.size.map(|size| size.1).into_iter().chain(guesses);
    let columns = candidates.find(|width| widths.iter().all(|row| row.contains(width)));
    let columns = columns.ok_or_else(|| ragged(rows, &widths))?;
    assemble(rows, columns, (rows.len(), columns), syntax)
}

/// A line on which nothing marks where rows end.
pub(super) fn of_line(mut row: Row<'_>, syntax: Syntax) -> Result<Board> {
    let shape_of = |cells: usize| {
        let (rows, columns) = syntax.size.unwrap_or((cells.isqrt(), cells.isqrt()));
        (rows.checked_mul(columns) == Some(cells)).then_some((rows, columns))
    };
    let count = row.filled().count();
    let cells =
        row.filled().filter(|&field| super::cells::run(field, JoinQu).nth(1).is_none()).count();
    if count == 1 {
        row.fields.retain(|field| !field.is_empty());
    } else if 2 * cells < count || (cells < count && !syntax.needs_shape) {
        let runs = row.runs();
        let as_rows = of_rows(&runs, syntax);
        if as_rows.is_err() && !syntax.needs_shape {
            // `r aegint` sets the centre letter apart.
            let cells = runs.iter().map(|run| Ok(run.widths(syntax)?[0])).sum::<Result<usize>>()?;
            return assemble(&runs, cells, shape_of(cells).unwrap_or((1, cells)), syntax);
        }
        let fits = |board: &Board| Some((board.rows(), board.columns())) == syntax.size;
        if syntax.size.is_none()
            || as_rows.as_ref().is_ok_and(fits)
            || shape_of(row.fields.len()).is_none()
        {
            return as_rows;
        }
    } else if shape_of(row.fields.len()).is_none() {
        while row.fields.pop_if(|field| field.is_empty()).is_some() {}
    }
    let [split, joined] = row.widths(syntax)?;
    let size = match shape_of(split).or(shape_of(joined)) {
        Some(size) => size,
        None if !syntax.needs_shape || syntax.size.is_some() => (1, split),
        None => {
            check_cell_count(split)?;
            let cause = format!("{split} cells on one line do not make a square");
            return Err(Error::new(ErrorKind::UnknownShape, cause).on_line(row.line));
        }
    };
    assemble(&[row], size.0 * size.1, size, syntax)
}

/// Lays `rows` of `width` cells end to end, and cuts them to `size`.
fn assemble(rows: &[Row<'_>], width: usize, size: Size, syntax: Syntax) -> Result<Board> {
    check_cell_count(size.0 * size.1)?;
    let mut board = Board::empty(size.1);
    rows.iter().try_for_each(|row| row.push_cells(width, syntax, &mut board))?;
    Ok(board)
}

/// Drops the empty rows and columns with which a spreadsheet pads a range. They are not holes.
pub(super) fn trim_padding(rows: &mut Vec<Row<'_>>) {
    while rows.pop_if(|row| row.filled().next().is_none()).is_some() {}
    let mut is_used = vec![false; rows.iter().map(|row| row.fields.len()).max().unwrap_or(0)];
    for row in rows.iter() {
        row.fields.iter().zip(&mut is_used).for_each(|(field, used)| *used |= !field.is_empty());
    }
    let ends = is_used.iter().position(|&used| used).zip(is_used.iter().rposition(|&used| used));
    let Some((first, last)) = ends.filter(|_| rows.len() > 1) else { return };
    // Tabs are doubled to line text up, so there an empty column is only spacing.
    if rows.iter().any(|row| row.delimiter != Some('\t')) {
        is_used[first..last].fill(true);
    }
    for row in rows {
        let mut is_used = is_used.iter();
        row.fields.retain(|_| is_used.next() == Some(&true));
    }
}

/// Refuses rows of one length in which spaces may stand for holes. Closing them up would move cells.
pub(super) fn refuse_gaps(rows: &[Row<'_>]) -> Result<()> {
    let differing = |measure: fn(&str) -> usize| {
        rows.iter().find(|row| measure(row.text) != measure(rows[0].text))
    };
    if rows.iter().any(|row| row.delimiter.is_some())
        || differing(|text| text.chars().count()).is_some()
    {
        return Ok(());
    }
    let indented = differing(|text| text.chars().take_while(|c| c.is_whitespace()).count());
    let padded = differing(|text| text.chars().rev().take_while(|c| c.is_whitespace()).count());
    let has_only_letters =
        rows.iter().flat_map(Row::filled).all(|field| field.chars().count() == 1);
    let gaps = |row: &Row<'_>| row.text.chars().map(char::is_whitespace).collect::<Vec<_>>();
    let shifted =
        || rows.windows(2).find(|pair| gaps(&pair[0]) != gaps(&pair[1])).map(|pair| &pair[1]);
    match indented.and(padded).or_else(|| has_only_letters.then(shifted)?) {
        Some(row) => {
            Err(Error::invalid("the spaces may stand for holes: write . for a hole")
                .on_line(row.line))
        }
        None => Ok(()),
    }
}

/// Blames the first row that differs from most of the others.
fn ragged(rows: &[Row<'_>], widths: &[[usize; 2]]) -> Error {
    let usual = commonest(widths.iter().map(|row| row[1]).collect());
    let odd = widths.iter().position(|row| !row.contains(&usual)).unwrap_or(0);
    let advice = if odd == 0 && widths[0][0] > usual {
        "if it is a title, begin it with # and a space"
    } else if !rows[odd].is_run() && rows[odd].filled().all(|field| field.chars().count() > 1) {
        "if it is a remark, begin it with # and a space"
    } else {
        "write . for a hole and [th] for a tile of several letters"
    };
    let (number, width) = (odd + 1, widths[odd][0]);
    let cells = if width == 1 { "cell" } else { "cells" };
    Error::invalid(format!("row {number} has {width} {cells}, not {usual}: {advice}"))
        .on_line(rows[odd].line)
}

/// The width that most rows have; of two as common, the greater.
pub(super) fn commonest(mut widths: Vec<usize>) -> usize {
    widths.sort_unstable();
    widths.chunk_by(usize::eq).max_by_key(|equal| equal.len()).map_or(0, |equal| equal[0])
}
