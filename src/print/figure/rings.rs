//! The ring around a word in the answer key of a word search.
//!
//! A ring is two halves. Each is a line along one side of the word, followed by a semicircle round
//! the end. A word that wraps round the grid has a piece of ring for each unbroken run of its
//! cells, left open where the word crosses the edge:
//!
//! ```text
//! ╭─────────╮         ────╮    ╭───────
//! │ C  A  T │ X         T │ X  │ C  A
//! ╰─────────╯         ────╯    ╰───────
//! ```

use maud::{Markup, html};

use super::cell::middle_of;
use crate::board::{Direction, Position};
use crate::print::pen::{Pen, Point};

/// Half the width of a ring, which is also the radius of its ends.
const RADIUS: f64 = 0.4;

/// How far an open end runs past the middle of its cell, as a share of a step to the next cell.
const OPEN_END_OVERRUN: f64 = 0.55;

/// One end of a run of cells.
#[derive(Clone, Copy)]
struct RunEnd {
    cell: Position,
    /// The word starts or finishes here, and does not continue on the other side of the grid.
    is_closed: bool,
}

impl RunEnd {
    /// How far the ring's straight sides run past the middle of the cell, in steps.
    fn overrun(self) -> f64 {
        if self.is_closed { 0.0 } else { OPEN_END_OVERRUN }
    }
}

/// Draws the ring around the cells of `path`. The pen's origin is the top left corner of the grid.
pub(super) fn ring(path: &[Position], class: &str, pen: Pen) -> Markup {
    let direction = match path[..] {
        [first, second, ..] => Direction::between(first, second).unwrap_or(Direction::East),
        // Around a single cell the ring is a circle, so any direction will do.
        _ => Direction::East,
    };
    let runs: Vec<&[Position]> =
        path.chunk_by(|&cell, &next| direction.step_from(cell) == Some(next)).collect();

    let mut commands = String::new();
    for (place, run) in runs.iter().enumerate() {
        let start = RunEnd { cell: run[0], is_closed: place == 0 };
        let end = RunEnd { cell: run[run.len() - 1], is_closed: place == runs.len() - 1 };
        commands += &half_ring(start, end, direction, pen);
        commands += &half_ring(end, start, direction.opposite(), pen);
    }
    html! { path class=(class) d=(commands) {} "\n" }
}

/// The SVG path commands for a line along the left of a run, as seen when moving in `direction`,
/// and for a clockwise semicircle round its far end if that is closed.
fn half_ring(from: RunEnd, to: RunEnd, direction: Direction, pen: Pen) -> String {
    let line_start = pen.coordinates(offset(from.cell, direction, -from.overrun(), RADIUS));
    let line_end = pen.coordinates(offset(to.cell, direction, to.overrun(), RADIUS));
    let line = format!("M{line_start}L{line_end}");
    if !to.is_closed {
        return line;
    }
    let arc_end = pen.coordinates(offset(to.cell, direction, 0.0, -RADIUS));
    let radius = pen.length(RADIUS);
    format!("{line}A{radius},{radius} 0 0 1 {arc_end}")
}

/// The point reached from the middle of `cell` by going `steps_ahead` in `direction`, and then
/// `distance_left` at a right angle to it.
fn offset(cell: Position, direction: Direction, steps_ahead: f64, distance_left: f64) -> Point {
    let (down, right) = direction.offset();
    let (down, right) = (down as f64, right as f64);
    // A diagonal step is longer than a straight one, but its ring must be no wider.
    let steps_left = distance_left / (right * right + down * down).sqrt();
    let middle = middle_of(cell);
    Point {
        x: middle.x + steps_ahead * right + steps_left * down,
        y: middle.y + steps_ahead * down - steps_left * right,
    }
}
