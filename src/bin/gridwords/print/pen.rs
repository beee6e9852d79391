//! SVG elements, placed in the caller's own units.

use maud::{Markup, html};

/// Right, then down.
pub(super) type Point = (f64, f64);

/// Draws with the caller's origin at `origin`, and its unit `scale` long.
#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub(super) origin: Point,
    pub(super) scale: f64,
}

impl Pen {
    pub(super) const PLAIN: Self = Self { origin: (0.0, 0.0), scale: 1.0 };

    /// The same pen with its origin at `to`.
    pub(super) fn moved(self, to: Point) -> Self {
        Self { origin: self.place(to), ..self }
    }

    /// Text whose baseline passes through `at`.
    pub(super) fn text(self, class: &str, at: Point, size: f64, content: &str) -> Markup {
        let (x, y) = self.place(at);
        html! { text class=(class) x=(x) y=(y) font-size=(self.length(size)) { (content) } "\n" }
    }

    pub(super) fn rectangle(self, class: &str, middle: Point, size: Point, radius: f64) -> Markup {
        let (x, y) = self.place((middle.0 - size.0 / 2.0, middle.1 - size.1 / 2.0));
        let [width, height, radius] = [size.0, size.1, radius].map(|length| self.length(length));
        html! { rect class=(class) x=(x) y=(y) width=(width) height=(height) rx=(radius) {} }
    }

    pub(super) fn circle(self, class: &str, middle: Point, radius: f64) -> Markup {
        let (x, y) = self.place(middle);
        html! { circle class=(class) cx=(x) cy=(y) r=(self.length(radius)) {} }
    }

    pub(super) fn polygon(self, class: &str, corners: impl Iterator<Item = Point>) -> Markup {
        let points = Vec::from_iter(corners.map(|corner| self.pair(corner))).join(" ");
        html! { polygon class=(class) points=(points) {} }
    }

    pub(super) fn line(self, class: &str, from: Point, to: Point) -> Markup {
        html! { path class=(class) d={ "M" (self.pair(from)) "L" (self.pair(to)) } {} "\n" }
    }

    /// A point as path data has it.
    pub(super) fn pair(self, point: Point) -> String {
        let (x, y) = self.place(point);
        format!("{x},{y}")
    }

    pub(super) fn length(self, length: f64) -> f64 {
        rounded(length * self.scale)
    }

    fn place(self, (x, y): Point) -> Point {
        (rounded(self.origin.0 + x * self.scale), rounded(self.origin.1 + y * self.scale))
    }
}

/// To two decimals, which is finer than any printer.
pub(super) fn rounded(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}
