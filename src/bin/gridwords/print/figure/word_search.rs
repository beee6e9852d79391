//! A word search: bare letters in a frame, and in its answer key a ring around each word.
//!
//! ```text
//! ╭─────────────╮
//! │ (C  A  T) S │
//! │  X  O  ■  U │    a hole is a grey square
//! ╰─────────────╯
//! ```
//!
//! The three layers are separate functions, so that a puzzle can leave out the rings.

use gridwords::Board;
use maud::{Markup, html};

use super::cell::{label, middle_of};
use super::rings::ring;
use crate::print::pen::{Extent, Pen, Point};
use crate::show::faces::cells;
use crate::show::listing::Listing;

/// The room between the cells and the edge of the figure, for the frame and the rings.
const BORDER: f64 = 0.35;

/// The top left corner of the cells, measured from that of the figure.
const GRID_CORNER: Point = Point::new(BORDER, BORDER);

/// How much smaller the frame is than the figure, so that the figure's edge does not clip its line.
const FRAME_CLEARANCE: f64 = 0.1;
const FRAME_CORNER_RADIUS: f64 = 0.3;

const FONT_SIZE: f64 = 0.58;

const HOLE_SIZE: Extent = Extent::square(0.8);
const HOLE_CORNER_RADIUS: f64 = 0.1;

pub(super) fn size(board: &Board) -> Extent {
    Extent {
        width: board.columns() as f64 + 2.0 * BORDER,
        height: board.rows() as f64 + 2.0 * BORDER,
    }
}

/// Draws the frame. The pen's origin is the middle of the figure.
pub(super) fn frame(board: &Board, pen: Pen) -> Markup {
    let Extent { width, height } = size(board);
    let frame_size = Extent { width: width - FRAME_CLEARANCE, height: height - FRAME_CLEARANCE };
    pen.rectangle("frame", frame_size, FRAME_CORNER_RADIUS)
}

/// Draws a ring around each listed word. The pen's origin is the figure's top left corner.
pub(super) fn rings(listing: &Listing, pen: Pen) -> Markup {
    let grid_pen = pen.at(GRID_CORNER);
    html! {
        @for word in listing.words_to_find() {
            @let class = if word.is_rare { "ring faint" } else { "ring" };
            (ring(&word.path, class, grid_pen))
        }
    }
}

/// Draws the letters and the holes. The pen's origin is the figure's top left corner.
pub(super) fn letters(board: &Board, pen: Pen) -> Markup {
    let grid_pen = pen.at(GRID_CORNER);
    html! {
        @for (row, column) in cells(board) {
            @let cell_pen = grid_pen.at(middle_of((row, column)));
            @if board.tile(row, column).is_some() {
                (label(board, (row, column), "letter light", FONT_SIZE, cell_pen))
            } @else {
                (cell_pen.rectangle("hole", HOLE_SIZE, HOLE_CORNER_RADIUS))
            }
        }
    }
}
