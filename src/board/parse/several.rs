//! Refuses text that has several puzzles, which must not be stacked into one tall board.
//!
//! ```text
//! several    several    one board
//!
//! ca/st      ca         fxie
//! te/ar      st         amlo
//!
//!            te         ewbx
//!            ar         astu
//! ```
//!
//! In the middle example each block is a 2x2 square, so there are two boards. On the right each
//! block is 2x4 and together they are 4x4, so that is one board with a stray blank line.

use super::lines::Line;
use super::row::Row;
use super::shape::LIST_ADVICE;
use super::{Syntax, padding, titles};
use crate::error::{Error, ErrorKind, Result};

/// The letters of a Spelling Bee. A line with this many could be a cube or a bee by itself.
const SMALLEST_BAG: usize = 7;

/// A shorter line is never taken for a whole square: `fxie` is a row.
const SMALLEST_SQUARE: usize = 9;

pub(super) fn refuse(lines: &[Line<'_>], syntax: Syntax) -> Result<()> {
    let is_one_square = is_square(lines, syntax);
    let is_whole = |line: &&Line<'_>| {
        is_whole_board(line, syntax) || (!is_one_square && has_cells_of_puzzle(line, syntax))
    };
    if let Some(second) = lines.iter().filter(is_whole).nth(1) {
        return Err(second_puzzle(second.number, syntax));
    }

    let blocks = Vec::from_iter(lines.chunk_by(|upper, lower| upper.block == lower.block));
    let [first, second, ..] = blocks[..] else { return Ok(()) };
    // A block of one line does not count, since a board may be typed with double spacing.
    let mut tall_blocks = blocks.iter().filter(|block| block.len() > 1);
    let has_square_block = tall_blocks.clone().any(|block| is_square(block, syntax));
    if let ([line], true) = (first, has_square_block) {
        let error = Error::invalid("this is set apart from a whole board").on_line(line.number);
        return Err(error.with_advice(titles::ADVICE));
    }
    if has_square_block || (!is_one_square && tall_blocks.nth(1).is_some()) {
        return Err(second_puzzle(second[0].number, syntax));
    }
    Ok(())
}

pub(super) fn second_puzzle(line: usize, syntax: Syntax) -> Error {
    let cause = "there seem to be several puzzles";
    if syntax.is_word_search {
        let cause = format!("{LIST_ADVICE}; if not, {cause}");
        return Error::new(ErrorKind::SeveralPuzzles, cause).on_line(line);
    }
    Error::new(ErrorKind::SeveralPuzzles, cause).on_line(line)
}

/// Whether `line` is like `ca/st` or `cat sen dog`.
pub(super) fn is_whole_board(line: &Line<'_>, syntax: Syntax) -> bool {
    if let [row] = &line.rows[..] {
        let runs = row.fields_as_runs();
        return runs.len() >= 3 && runs.iter().all(|run| has_width(run, runs.len(), syntax));
    }
    line.rows.iter().all(|row| row.widths(syntax).is_ok())
}

/// Whether `line` has as many cells as a whole puzzle, as `perslatgsineters` has.
fn has_cells_of_puzzle(line: &Line<'_>, syntax: Syntax) -> bool {
    let row = &line.rows[0];
    if syntax.is_bag {
        let runs = row.fields_as_runs();
        let counts = runs.iter().flat_map(|run| run.widths(syntax)).map(|widths| widths.split);
        return counts.sum::<usize>() >= SMALLEST_BAG;
    }
    let makes_square = |count: usize| count >= SMALLEST_SQUARE && count.isqrt().pow(2) == count;
    let Ok(widths) = row.widths(syntax) else { return false };
    // A table is one board, and a spreadsheet's padding would spoil the count.
    let is_plain = row.is_run() || row.delimiter.is_none();
    is_plain
        && !syntax.is_word_search
        && (makes_square(widths.split) || makes_square(widths.joined))
}

/// Whether there are as many rows as the first of them has cells.
fn is_square(lines: &[Line<'_>], syntax: Syntax) -> bool {
    let mut rows = Vec::from_iter(lines.iter().flat_map(|line| &line.rows).cloned());
    padding::trim(&mut rows);
    rows.first().is_some_and(|row| has_width(row, rows.len(), syntax))
}

fn has_width(row: &Row<'_>, width: usize, syntax: Syntax) -> bool {
    row.widths(syntax).is_ok_and(|widths| widths.allow(width))
}
