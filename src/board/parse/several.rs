//! Recognises text that has several puzzles, which must not be stacked into one tall board.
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
//! The third has two blocks like the second. But they are not square and together they are, so
//! its blank line is taken to be a slip.

use super::Syntax;
use super::lines::Line;
use super::padding;
use super::row::Row;

/// The letters of a Spelling Bee. A line with this many could be a cube or a bee by itself.
const SMALLEST_BAG: usize = 7;

/// Whether a cube or a bee is being read, and `line` has enough letters to be all of one.
pub(super) fn is_whole_bag(line: &Line<'_>, syntax: Syntax) -> bool {
    if !syntax.is_bag {
        return false;
    }
    let mut letters = 0;
    for run in line.first_row().fields_as_runs() {
        let Ok(widths) = run.widths(syntax) else { return false };
        letters += widths.split;
    }
    letters >= SMALLEST_BAG
}

pub(super) fn are_several_boards(lines: &[Line<'_>], syntax: Syntax) -> bool {
    if lines.iter().filter(|line| is_whole_board(line)).count() > 1 {
        return true;
    }
    // A block of one row does not count, since a board may be typed with double spacing.
    let tall_blocks = blocks(lines).filter(|block| rows_of(block).count() > 1);
    if tall_blocks.count() < 2 {
        return false;
    }
    !is_square(lines, syntax) || blocks(lines).any(|block| is_square(block, syntax))
}

/// Whether `line` is like `ca/st` or `fxie amlo ewbx astu`.
fn is_whole_board(line: &Line<'_>) -> bool {
    line.rows.len() > 1 || line.is_square_of_runs()
}

/// The groups of lines between blank ones.
fn blocks<'a, 'b>(lines: &'a [Line<'b>]) -> impl Iterator<Item = &'a [Line<'b>]> {
    lines.chunk_by(|upper, lower| upper.block == lower.block)
}

fn rows_of<'a, 'b>(lines: &'a [Line<'b>]) -> impl Iterator<Item = &'a Row<'b>> {
    lines.iter().flat_map(|line| &line.rows)
}

/// Whether most rows are as wide as there are rows. Most is enough, so that a mistyped row is
/// later reported as that.
fn is_square(lines: &[Line<'_>], syntax: Syntax) -> bool {
    let mut rows: Vec<Row<'_>> = rows_of(lines).cloned().collect();
    padding::trim(&mut rows);
    let side = rows.len();
    let fitting = rows.iter().filter(|row| row.widths(syntax).is_ok_and(|found| found.allow(side)));
    2 * fitting.count() > side
}
