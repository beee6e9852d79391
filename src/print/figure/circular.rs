//! The drawings that put a centre letter in the middle, and the others clockwise from the top.
//!
//! ```text
//! a honeycomb            a wheel
//!      ___                 .───────.
//!  ___/ 1 \___           ╱ ╲   1   ╱ ╲     the rim
//! / 6 \___/ 2 \         │    ╭───╮    │
//! \___/ C \___/         │ 4  │ C │  2 │    the hub, with a band of letters around it
//! / 5 \___/ 3 \         │    ╰───╯    │
//! \___/ 4 \___/          ╲ ╱   3   ╲ ╱     a spoke between each letter and the next
//!     \___/                '───────'
//! ```
//!
//! A honeycomb has exactly six outer letters, and a wheel grows to hold any number. Both are drawn
//! around the pen's origin.

use std::f64::consts::TAU;

// Unlike the standard library's, these give the same result on every platform.
use libm::{cos, sin};
use maud::{Markup, html};

use super::cell::Labels;
use crate::board::Position;
use crate::print::pen::{Extent, Pen, Point};

pub(super) const FONT_SIZE: f64 = 0.48;

pub(super) const HEXAGON_SIDES: usize = 6;
/// The distance from the middle of a hexagon to a corner.
const HEXAGON_RADIUS: f64 = 0.58;
/// The distance between the middles of neighbouring hexagons, which leaves a small gap.
const HEXAGON_SPACING: f64 = 1.08;
pub(super) const HONEYCOMB_SIZE: Extent = Extent { width: 3.15, height: 3.25 };

/// The distance from a wheel's hub to its rim.
const BAND_WIDTH: f64 = 1.0;
/// The length that each letter needs along the middle of the band.
const LETTER_SPACING: f64 = 0.8;
/// The least distance from the middle of a wheel to its letters, which leaves room for the hub.
const MIN_LETTER_RADIUS: f64 = 1.05;
/// How much larger the figure is than the wheel, so that the figure's edge does not clip the rim.
const RIM_CLEARANCE: f64 = 0.1;

pub(super) fn honeycomb(
    labels: Labels<'_>,
    centre: Position,
    outer: &[Position],
    pen: Pen,
) -> Markup {
    html! {
        @for (place, &cell) in outer.iter().enumerate() {
            @let cell_pen = pen.at(on_circle(HEXAGON_SPACING, place as f64, HEXAGON_SIDES));
            (hexagon("tile", cell_pen))
            (labels.draw(cell, "letter", FONT_SIZE, cell_pen))
        }
        (hexagon("tile centre", pen))
        (labels.draw(centre, "letter reversed", FONT_SIZE, pen))
    }
}

fn hexagon(class: &str, pen: Pen) -> Markup {
    // The extra half step puts a flat side at the top, instead of a corner.
    let corners = (0..HEXAGON_SIDES)
        .map(|corner| on_circle(HEXAGON_RADIUS, corner as f64 + 0.5, HEXAGON_SIDES));
    pen.polygon(class, corners)
}

pub(super) fn wheel_size(outer_count: usize) -> Extent {
    Extent::square(2.0 * rim_radius(outer_count) + RIM_CLEARANCE)
}

pub(super) fn wheel(labels: Labels<'_>, centre: Position, outer: &[Position], pen: Pen) -> Markup {
    let rim_radius = rim_radius(outer.len());
    let letter_radius = rim_radius - BAND_WIDTH / 2.0;
    html! {
        (pen.circle("tile", rim_radius))
        @for (place, &cell) in outer.iter().enumerate() {
            @let spoke_end = on_circle(rim_radius, place as f64 + 0.5, outer.len());
            @let cell_pen = pen.at(on_circle(letter_radius, place as f64, outer.len()));
            (pen.line("spoke", Point::ORIGIN, spoke_end))
            (labels.draw(cell, "letter", FONT_SIZE, cell_pen))
        }
        // The hub covers the inner ends of the spokes. Its letter grows with the wheel.
        (pen.circle("tile centre", rim_radius - BAND_WIDTH))
        (labels.draw(centre, "letter reversed", FONT_SIZE, pen.scaled(letter_radius)))
    }
}

/// The radius of a wheel that has room for this many letters around its hub.
fn rim_radius(outer_count: usize) -> f64 {
    let letter_radius = LETTER_SPACING * outer_count as f64 / TAU;
    letter_radius.max(MIN_LETTER_RADIUS) + BAND_WIDTH / 2.0
}

/// The point that is `steps` clockwise from the top of a circle around the origin. With 12
/// `steps_per_turn`, the steps are the hours of a clock.
pub(super) fn on_circle(radius: f64, steps: f64, steps_per_turn: usize) -> Point {
    let angle = TAU * (steps / steps_per_turn as f64);
    Point::new(radius * sin(angle), -radius * cos(angle))
}
