//! Finds a board as the `table` format draws it, so that it reads back without its answers.
//!
//! ```text
//! ┌───┬───┐            A   B
//! │ C │ A │          T  [C]  I        a honeycomb, for a cube or a bee
//! │ S │ T │            E   N
//! └───┴───┘
//! 3 letters          a heading: left out
//!   act              indented below a heading: left out
//! ca/st              the same board again: left out
//! do/gs              another board: an error
//! ```

use super::row::{DRAWN_BAR, Row};
use super::several::second_puzzle;
use super::{Syntax, lines, normalised, titles};
use crate::board::Board;
use crate::error::Result;

#[derive(Clone, Copy)]
pub(super) struct Drawing {
    /// The number of its first line, unless its top edge is missing.
    pub(super) top: Option<usize>,
    /// The number of its last line.
    bottom: usize,
    /// The offset in the text at which it ends.
    pub(super) end: usize,
}

impl Drawing {
    pub(super) fn find(text: &str, syntax: Syntax) -> Option<Self> {
        let mut top = None;
        let mut end = 0;
        let mut previous = "";
        for (number, line) in (1..).zip(text.split_inclusive('\n')) {
            end += line.len();
            if line.trim_start().starts_with('┌') {
                top = Some(number);
            } else if line.trim_start().starts_with('└') {
                return Some(Self { top, bottom: number, end });
            } else if syntax.is_bag
                && is_honeycomb_middle(previous)
                && line.split_whitespace().count() == 2
            {
                return Some(Self { top: Some(number - 2), bottom: number, end });
            }
            previous = line;
        }
        None
    }

    /// Refuses another board in what follows the drawing of `board`.
    pub(super) fn refuse_board_below(
        self,
        text: &str,
        board: &Board,
        syntax: Syntax,
    ) -> Result<()> {
        let mut has_heading = false;
        for (number, line) in (self.bottom + 1..).zip(text[self.end..].lines()) {
            let is_drawing =
                line.contains(['┌', '└']) || (!syntax.needs_shape && is_honeycomb_middle(line));
            let is_answer = has_heading && line.starts_with(' ');
            if is_drawing || (!is_answer && has_other_cells(line, board, syntax)) {
                return Err(second_puzzle(number, syntax));
            }
            has_heading |= !line.trim().is_empty();
        }
        Ok(())
    }
}

/// Whether `written` is a board other than `board`, or could be a row of one.
fn has_other_cells(written: &str, board: &Board, syntax: Syntax) -> bool {
    let is_same = syntax.parse(written).is_ok_and(|again| again.letters() == board.letters());
    if is_same || titles::is_like_a_sentence(written) {
        return false;
    }
    // Any words would do as the letters of a cube, so here they must make rows.
    if Syntax::grid_of_letters(None).parse(written).is_ok() {
        return true;
    }
    let text = normalised(written);
    let lines = lines::split(&text, written).unwrap_or_default();
    lines.iter().any(|line| line.rows[0].widths(syntax).is_ok())
}

/// Whether `text` is three spaced letters, with the middle one in brackets.
fn is_honeycomb_middle(text: &str) -> bool {
    let fields: Vec<&str> = text.split_whitespace().take(4).collect();
    matches!(fields[..], [_, centre, _] if centre.starts_with('['))
}

/// If `rows` are a honeycomb, its letters as one row: the centre, and then the rest clockwise.
pub(super) fn honeycomb_as_row<'a>(rows: &[Row<'a>]) -> Option<Row<'a>> {
    let [top, middle, bottom] = rows else { return None };
    let [top_left, top_right] = top.fields[..] else { return None };
    let [left, centre, right] = middle.fields[..] else { return None };
    let [bottom_left, bottom_right] = bottom.fields[..] else { return None };
    let fields = vec![centre, top_left, top_right, right, bottom_right, bottom_left, left];
    // As a drawn row it stays one row, and any brackets in it mark the centre.
    Some(Row { fields, delimiter: Some(DRAWN_BAR), ..*middle })
}
