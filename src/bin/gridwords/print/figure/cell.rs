//! What all the drawings of a cell share: where its middle is, and how its letters are written.

use gridwords::Board;
use maud::Markup;

use crate::print::content::printable;
use crate::print::pen::{Pen, Point};
use crate::print::typeset;
use crate::show::faces::{Position, face};

/// The most of a cell's width that its letters may take.
const MAX_LABEL_WIDTH: f64 = 0.76;

/// Half the height of a capital letter, in ems. A baseline this far below a point centres the
/// letter on it.
const HALF_CAPITAL_HEIGHT: f64 = 0.35;

/// The middle of a cell, measured from the top left corner of its grid.
pub(super) fn middle_of((row, column): Position) -> Point {
    Point::new(column as f64 + 0.5, row as f64 + 0.5)
}

/// A cell's letters, centred on the pen's origin. They shrink from `font_size` if they would not
/// fit in the cell.
pub(super) fn label(
    board: &Board,
    cell: Position,
    class: &str,
    font_size: f64,
    pen: Pen,
) -> Markup {
    let text = printable(&face(board, cell));
    let font_size = font_size.min(MAX_LABEL_WIDTH / typeset::width(&text));
    pen.text(class, Point::new(0.0, font_size * HALF_CAPITAL_HEIGHT), font_size, &text)
}
