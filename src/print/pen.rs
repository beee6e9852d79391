//! Writing SVG elements in whatever units suit the caller.
//!
//! A [`Pen`] has an origin and a scale, and converts the caller's coordinates to the document's.
//! With its origin at (10, 20) and a scale of 30, the point (0.5, 1) is written as `25,50`. So a
//! puzzle can be drawn in cells without knowing where it is on the page, or how large.

use maud::{Markup, html};

/// A point. As in SVG, `x` grows to the right and `y` grows downwards.
#[derive(Clone, Copy)]
pub(super) struct Point {
    pub(super) x: f64,
    pub(super) y: f64,
}

impl Point {
    pub(super) const ORIGIN: Self = Self::new(0.0, 0.0);

    pub(super) const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Extent {
    pub(super) width: f64,
    pub(super) height: f64,
}

impl Extent {
    pub(super) const fn square(side: f64) -> Self {
        Self { width: side, height: side }
    }
}

/// Makes SVG elements. Each takes a CSS `class`, which gives it its colours and font.
#[derive(Clone, Copy)]
pub(super) struct Pen {
    /// Where the caller's origin is in the document.
    pub(super) origin: Point,
    /// The length in the document of one of the caller's units.
    pub(super) scale: f64,
}

impl Pen {
    /// The pen that uses the document's own coordinates.
    pub(super) const IDENTITY: Self = Self { origin: Point::ORIGIN, scale: 1.0 };

    /// The same pen with its origin moved to `point`.
    pub(super) fn at(self, point: Point) -> Self {
        Self { origin: self.to_document(point), ..self }
    }

    /// The same pen, drawing everything `factor` times as large.
    pub(super) fn scaled(self, factor: f64) -> Self {
        Self { scale: self.scale * factor, ..self }
    }

    /// Text whose baseline starts at `anchor`, or is centred there if its class says so.
    pub(super) fn text(self, class: &str, anchor: Point, font_size: f64, text: &str) -> Markup {
        let Point { x, y } = self.to_document(anchor);
        html! { text class=(class) x=(x) y=(y) font-size=(self.length(font_size)) { (text) } "\n" }
    }

    /// A rectangle with rounded corners, centred on the origin.
    pub(super) fn rectangle(self, class: &str, size: Extent, corner_radius: f64) -> Markup {
        let Point { x, y } = self.to_document(Point::new(-size.width / 2.0, -size.height / 2.0));
        let width = self.length(size.width);
        let height = self.length(size.height);
        let radius = self.length(corner_radius);
        html! { rect class=(class) x=(x) y=(y) width=(width) height=(height) rx=(radius) {} }
    }

    /// A circle centred on the origin.
    pub(super) fn circle(self, class: &str, radius: f64) -> Markup {
        let Point { x, y } = self.to_document(Point::ORIGIN);
        html! { circle class=(class) cx=(x) cy=(y) r=(self.length(radius)) {} }
    }

    pub(super) fn polygon(self, class: &str, corners: impl Iterator<Item = Point>) -> Markup {
        let corners: Vec<String> = corners.map(|corner| self.coordinates(corner)).collect();
        html! { polygon class=(class) points=(corners.join(" ")) {} }
    }

    pub(super) fn line(self, class: &str, from: Point, to: Point) -> Markup {
        let commands = format!("M{}L{}", self.coordinates(from), self.coordinates(to));
        html! { path class=(class) d=(commands) {} "\n" }
    }

    /// A point in the document's coordinates, written `x,y` as in a path or a polygon.
    pub(super) fn coordinates(self, point: Point) -> String {
        let Point { x, y } = self.to_document(point);
        format!("{x},{y}")
    }

    /// A length in the document's units.
    pub(super) fn length(self, length: f64) -> f64 {
        rounded(length * self.scale)
    }

    fn to_document(self, point: Point) -> Point {
        Point {
            x: rounded(self.origin.x + point.x * self.scale),
            y: rounded(self.origin.y + point.y * self.scale),
        }
    }
}

/// Rounds to two decimals. That keeps the markup short, and is finer than any printer.
pub(super) fn rounded(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}
