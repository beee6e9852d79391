//! What all the drawings of a cell share: where its middle is, and how its letters are written.

use maud::Markup;

use crate::board::{Board, Position};
use crate::print::options::Options;
use crate::print::pen::{Pen, Point};
use crate::print::typeset::{self, printable};

/// The most of a cell's width that its letters may take.
const MAX_LABEL_WIDTH: f64 = 0.8;

/// How much large lettering grows. With more, neighbouring letters would touch.
const LARGE_LETTERS: f64 = 1.2;

/// Half the height of a capital letter, in ems. A baseline this far below a point centres the
/// letter on it.
const HALF_CAPITAL_HEIGHT: f64 = 0.35;
/// The same for a small letter.
const HALF_SMALL_HEIGHT: f64 = 0.28;

/// The user's choices about the text in a figure.
#[derive(Clone, Copy)]
pub(in crate::print) struct Lettering {
    pub(in crate::print) is_lower_case: bool,
    pub(in crate::print) is_english: bool,
    /// The letters take more of their cells.
    pub(in crate::print) is_large: bool,
}

impl Lettering {
    pub(in crate::print) fn new(options: &Options) -> Self {
        Self {
            is_lower_case: options.lower_case,
            is_english: options.language.translation().code == "en",
            is_large: options.large_print,
        }
    }

    /// The size of text that is usually `font_size`.
    pub(super) fn size(self, font_size: f64) -> f64 {
        if self.is_large { font_size * LARGE_LETTERS } else { font_size }
    }
}

/// Writes the letters of a board's cells.
#[derive(Clone, Copy)]
pub(super) struct Labels<'a> {
    pub(super) board: &'a Board,
    pub(super) lettering: Lettering,
}

/// The middle of a cell, measured from the top left corner of its grid.
pub(super) fn middle_of((row, column): Position) -> Point {
    Point::new(column as f64 + 0.5, row as f64 + 0.5)
}

impl Labels<'_> {
    /// A cell's letters, centred on the pen's origin. They shrink from `font_size` if they would
    /// not fit in the cell.
    pub(super) fn draw(self, cell: Position, class: &str, font_size: f64, pen: Pen) -> Markup {
        let text = self.text(cell);
        let font_size = self.lettering.size(font_size.min(MAX_LABEL_WIDTH / typeset::width(&text)));
        let drop =
            if self.lettering.is_lower_case { HALF_SMALL_HEIGHT } else { HALF_CAPITAL_HEIGHT };
        pen.text(class, Point::new(0.0, font_size * drop), font_size, &text)
    }

    /// What `font_size` shrinks to in the fullest cell.
    pub(super) fn smallest_size(self, font_size: f64) -> f64 {
        let widths = self.board.positions().map(|cell| typeset::width(&self.text(cell)));
        font_size.min(MAX_LABEL_WIDTH / widths.fold(0.0, f64::max))
    }

    fn text(self, (row, column): Position) -> String {
        if self.lettering.is_lower_case {
            printable(&self.board.tile(row, column).unwrap_or_default())
        } else {
            printable(&self.board.face((row, column)))
        }
    }
}
