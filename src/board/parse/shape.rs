//! Finding the reading of a board's rows that makes a rectangle.

use super::cells::Reading::{self, JoinQu, SplitQu};
use super::preamble::SizeLine;
use super::split::{Row, Rows, check_cell_count};
use super::{Size, Syntax};
use crate::board::Board;
use crate::error::{Error, ErrorKind, Result};

/// Rows to be laid end to end, each with its reading, and the shape to cut them into.
struct Layout<'a> {
    rows: Vec<(Row<'a>, Reading)>,
    size: Size,
}

pub(super) fn assemble(
    rows: Rows<'_>,
    syntax: Syntax,
    size_line: Option<SizeLine>,
) -> Result<Board> {
    let stated = size_line.as_ref().map(|stated| stated.size);
    let shaper = Shaper { size: stated.or(syntax.size), is_bag: syntax.is_bag };
    let layout = match rows {
        Rows::OneLine(row) => shaper.one_line(row)?,
        Rows::Several(rows) => shaper.several(rows)?,
    };
    let found = layout.size;
    if found.0 * found.1 == 0 {
        return Err(Error::invalid("there are no letters in it"));
    }
    let mismatch = |source: &str, (rows, columns): Size| {
        let actual = match found {
            (1, cells) => format!("{cells} cells in one row"),
            (rows, columns) => format!("{rows} rows of {columns}"),
        };
        Error::invalid(format!("{source} is {rows}x{columns}, but the board has {actual}"))
    };
    if let Some(stated) = size_line.filter(|stated| stated.size != found) {
        return Err(mismatch("the size line", stated.size).on_line(stated.line));
    }
    if let Some(asked) = syntax.size.filter(|&asked| asked != found) {
        return Err(mismatch("the size asked for", asked));
    }

    check_cell_count(found.0 * found.1)?;
    let mut board = Board::empty(found.1);
    for (row, reading) in layout.rows {
        row.push_cells(reading, syntax, &mut board)?;
    }
    Ok(board)
}

struct Shaper {
    size: Option<Size>,
    is_bag: bool,
}

impl Shaper {
    /// A row's width with `qu` as two cells, and as one.
    fn widths(&self, row: &Row<'_>) -> Result<[usize; 2]> {
        let split = row.width(SplitQu)?;
        check_cell_count(split / 2)?;
        let may_join = !self.is_bag && matches!(row.fields[..], [run] if run.contains("qu"));
        Ok([split, if may_join { row.width(JoinQu)? } else { split }])
    }

    fn several<'a>(&self, rows: Vec<Row<'a>>) -> Result<Layout<'a>> {
        let widths: Vec<_> = rows.iter().map(|row| self.widths(row)).collect::<Result<_>>()?;
        let Some(&[split, joined]) = widths.first() else {
            return Ok(Layout { rows: Vec::new(), size: (0, 0) });
        };
        // `qu` is two cells if that works everywhere, and otherwise one where it can be.
        let is_even = widths.iter().all(|row| row[0] == split);
        let mut candidates = self.size.map(|size| size.1).into_iter().chain(if is_even {
            [split, joined]
        } else {
            [joined, split]
        });
        let Some(columns) = candidates.find(|width| widths.iter().all(|row| row.contains(width)))
        else {
            return Err(ragged(&rows, &widths));
        };
        let readings = widths.iter().map(|row| if row[0] == columns { SplitQu } else { JoinQu });
        Ok(Layout { size: (rows.len(), columns), rows: rows.into_iter().zip(readings).collect() })
    }

    fn one_line<'a>(&self, mut row: Row<'a>) -> Result<Layout<'a>> {
        let runs: Vec<Row<'a>> = (row.fields.iter().filter(|field| !field.is_empty()))
            .map(|&field| Row { line: row.line, fields: vec![field] })
            .collect();
        let single_cells =
            runs.iter().filter(|run| run.width(JoinQu).is_ok_and(|cells| cells == 1));
        let is_mostly_cells = 2 * single_cells.clone().count() >= runs.len();
        let is_all_cells = single_cells.count() == runs.len();

        if runs.len() == 1 {
            row = runs[0].clone();
        } else if self.is_bag && !is_all_cells && self.several(runs.clone()).is_err() {
            // `r aegint` sets the centre letter apart.
            let cells = runs.iter().map(|run| run.width(SplitQu)).sum::<Result<usize>>()?;
            let rows = runs.into_iter().map(|run| (run, SplitQu)).collect();
            return Ok(Layout { rows, size: self.shape_of(cells).unwrap_or((1, cells)) });
        } else if !is_mostly_cells {
            let as_rows = self.several(runs);
            let fits = |layout: &Layout<'_>| Some(layout.size) == self.size;
            if self.size.is_none()
                || as_rows.as_ref().is_ok_and(fits)
                || self.shape_of(row.fields.len()).is_none()
            {
                return as_rows;
            }
        } else if self.shape_of(row.fields.len()).is_none() {
            row.fields.truncate(row.fields.len() - row.trailing_blanks());
        }
        self.folded_into_rows(row)
    }

    /// Cuts one long row into the rows of a square, or of the stated size.
    fn folded_into_rows<'a>(&self, row: Row<'a>) -> Result<Layout<'a>> {
        let [split, joined] = self.widths(&row)?;
        let shaped = |cells, reading| Some((self.shape_of(cells)?, reading));
        let (size, reading) = match shaped(split, SplitQu).or(shaped(joined, JoinQu)) {
            Some(found) => found,
            None if self.is_bag || self.size.is_some() => ((1, split), SplitQu),
            None => {
                check_cell_count(split)?;
                let cause = format!("{split} cells on one line do not make a square");
                return Err(row.locate(Error::new(ErrorKind::UnknownShape, cause)));
            }
        };
        Ok(Layout { rows: vec![(row, reading)], size })
    }

    fn shape_of(&self, cells: usize) -> Option<Size> {
        let (rows, columns) = self.size.unwrap_or((cells.isqrt(), cells.isqrt()));
        (rows.checked_mul(columns) == Some(cells)).then_some((rows, columns))
    }
}

/// Blames the first row that differs from most of the others.
fn ragged(rows: &[Row<'_>], widths: &[[usize; 2]]) -> Error {
    let usual = commonest(widths.iter().map(|row| row[1]).collect());
    let odd = widths.iter().position(|row| !row.contains(&usual)).unwrap_or(0);
    let advice = if odd == 0 && widths[0][0] > usual {
        "if it is a title, begin it with # and a space"
    } else {
        "write . for a hole and [th] for a tile of several letters"
    };
    let (number, width) = (odd + 1, widths[odd][0]);
    let cells = if width == 1 { "cell" } else { "cells" };
    rows[odd]
        .locate(Error::invalid(format!("row {number} has {width} {cells}, not {usual}: {advice}")))
}

/// The width that most rows have; of two as common, the greater.
pub(super) fn commonest(mut widths: Vec<usize>) -> usize {
    widths.sort_unstable();
    widths.chunk_by(usize::eq).max_by_key(|equal| equal.len()).map_or(0, |equal| equal[0])
}
