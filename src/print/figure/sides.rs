//! The drawing of a Letter Boxed puzzle: a frame with a dot for each letter, and the letter
//! outside it. A player joins the dots across the inside.
//!
//! ```text
//!      L   M   E
//!    ┌─o───o───o─┐
//!  O o           o I      The sides go clockwise from the top. Each reads from left to right,
//!  A o           o U      or downwards.
//!  S o           o F
//!    └─o───o───o─┘
//!      W   C   B
//! ```
//!
//! A puzzle with more or fewer sides gets a polygon with that many. Two sides are drawn as the
//! top and the bottom of a square.

use std::f64::consts::PI;

use libm::{cos, tan};
use maud::{Markup, html};

use super::cell::Labels;
use super::circular::on_circle;
use crate::board::Board;
use crate::print::pen::{Extent, Pen, Point};

pub(super) const FONT_SIZE: f64 = 0.55;
const DOT_RADIUS: f64 = 0.11;
/// How far the middle of a letter is from its side.
const LETTER_DISTANCE: f64 = 0.55;
/// The room around the frame, for the letters.
const MARGIN: f64 = 0.9;
/// How much longer a side is than the cells along it, to keep the dots clear of the corners.
const CORNER_CLEARANCE: f64 = 0.3;

/// A regular polygon around the origin, with a flat side at the top.
struct Frame {
    side_count: usize,
    side_length: f64,
    /// The distance from the origin to the middle of a side.
    inner_radius: f64,
}

impl Frame {
    fn of(board: &Board) -> Self {
        let side_count = if board.rows() < 3 { 4 } else { board.rows() };
        let side_length = board.columns() as f64 + CORNER_CLEARANCE;
        let inner_radius = side_length / 2.0 / tan(PI / side_count as f64);
        Self { side_count, side_length, inner_radius }
    }

    /// The distance from the origin to a corner.
    fn outer_radius(&self) -> f64 {
        self.inner_radius / cos(PI / self.side_count as f64)
    }

    /// The point `outside` a side, and a `share` of the way along it in reading order.
    fn point(&self, side: usize, share: f64, outside: f64) -> Point {
        let middle = on_circle(self.inner_radius + outside, side as f64, self.side_count);
        let quarter_turn = self.side_count as f64 / 4.0;
        let clockwise = on_circle(1.0, side as f64 + quarter_turn, self.side_count);
        let is_backwards = clockwise.x + clockwise.y < 0.0;
        let along = self.side_length * if is_backwards { 0.5 - share } else { share - 0.5 };
        Point::new(middle.x + along * clockwise.x, middle.y + along * clockwise.y)
    }
}

pub(super) fn size(board: &Board) -> Extent {
    let frame = Frame::of(board);
    // A square's corners do not stick out beyond its sides.
    let radius = if frame.side_count == 4 { frame.inner_radius } else { frame.outer_radius() };
    Extent::square(2.0 * (radius + MARGIN))
}

/// Draws the box around the pen's origin.
pub(super) fn draw(labels: Labels<'_>, pen: Pen) -> Markup {
    let board = labels.board;
    let frame = Frame::of(board);
    let corners = (0..frame.side_count)
        .map(|corner| on_circle(frame.outer_radius(), corner as f64 + 0.5, frame.side_count));
    html! {
        (pen.polygon("tile", corners))
        @for row in 0..board.rows() { (draw_side(labels, row, &frame, pen)) }
    }
}

fn draw_side(labels: Labels<'_>, row: usize, frame: &Frame, pen: Pen) -> Markup {
    let board = labels.board;
    let side = row * frame.side_count / board.rows();
    // A short side ends in holes.
    let letter_count = (0..board.columns()).filter_map(|column| board.tile(row, column)).count();
    html! {
        @for column in 0..letter_count {
            @let share = (column as f64 + 0.5) / letter_count as f64;
            @let letter_pen = pen.at(frame.point(side, share, LETTER_DISTANCE));
            (pen.at(frame.point(side, share, 0.0)).circle("tile centre", DOT_RADIUS))
            (labels.draw((row, column), "letter", FONT_SIZE, letter_pen))
        }
    }
}
