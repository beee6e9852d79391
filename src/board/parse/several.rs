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
//! In the middle example each block is a 2x2 square, so there are two boards. On the right each
//! block is 2x4 and together they are 4x4, so that is one board with a stray blank line.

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

/// Whether `lines` have N rows, and more than half of them have N cells. If all had to, a square
/// with one mistyped row would be reported as several puzzles, and not by that row's fault.
pub(super) fn is_square(lines: &[Line<'_>], syntax: Syntax) -> bool {
    let mut rows: Vec<Row<'_>> = rows_of(lines).cloned().collect();
    padding::trim(&mut rows);
    let side = rows.len();
    let fitting = rows.iter().filter(|row| row.widths(syntax).is_ok_and(|found| found.allow(side)));
    2 * fitting.count() > side
}
