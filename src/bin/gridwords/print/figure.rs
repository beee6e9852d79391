//! The drawing of a puzzle, measured in cells.

use std::f64::consts::TAU;

use gridwords::{Board, Puzzle};
use libm::{cos, sin};
use maud::{Markup, html};

use super::content::{is_word_search, printable};
use super::pen::{Pen, Point};
use super::rings::ring;
use super::typeset::width;
use crate::show::faces::{cells, face};
use crate::show::listing::Listing;

pub(super) const STYLE: &str = include_str!("figure.css");

/// With more cells along a side, each would have about a millimetre of a page.
const MOST_DRAWN: usize = 150;

/// Between the letters of a word search and the figure's edge, for its frame and its rings.
const BORDER: f64 = 0.35;

/// Between the middles of two hexagons that touch.
const COMB_REACH: f64 = 1.08;

type Cell = (usize, usize);

pub(super) struct Figure<'a> {
    listing: &'a Listing,
    shape: Shape,
}

enum Shape {
    Tiles,
    /// The bare letters of a word search.
    Letters,
    Honeycomb {
        centre: Cell,
        outer: Vec<Cell>,
    },
    Wheel {
        centre: Cell,
        outer: Vec<Cell>,
    },
    TooLarge,
}

impl<'a> Figure<'a> {
    pub(super) fn new(listing: &'a Listing) -> Self {
        Self { listing, shape: Shape::of(listing) }
    }

    /// Its width and height.
    pub(super) fn size(&self) -> Point {
        let (columns, rows) = (self.board().columns() as f64, self.board().rows() as f64);
        match &self.shape {
            Shape::Tiles => (columns, rows),
            Shape::Letters => (columns + 2.0 * BORDER, rows + 2.0 * BORDER),
            Shape::Honeycomb { .. } => (3.15, 3.25),
            Shape::Wheel { outer, .. } => [2.0 * rim(outer.len()) + 0.1; 2].into(),
            Shape::TooLarge => (8.0, 1.0),
        }
    }

    /// The millimetres that a cell needs to be played on in comfort, and the most that suit it.
    pub(super) fn cell_sizes(&self) -> (f64, f64) {
        if matches!(self.shape, Shape::Letters) { (6.5, 14.0) } else { (9.5, 30.0) }
    }

    /// Draws it with its top left corner at the pen's origin. A key rings a word search's words.
    pub(super) fn draw(&self, pen: Pen, is_key: bool) -> Markup {
        let (size, board) = (self.size(), self.board());
        let stroke = if matches!(self.shape, Shape::Letters) { 0.045 } else { 0.025 };
        let middle = pen.moved((size.0 / 2.0, size.1 / 2.0));
        html! {
            g.figure stroke-width=(pen.length(stroke)) {
                @match &self.shape {
                    Shape::Tiles => @for cell in cells(board) { (self.tile(cell, pen)) },
                    Shape::Letters => {
                        (middle.rectangle("frame", (0.0, 0.0), (size.0 - 0.1, size.1 - 0.1), 0.3))
                        (self.letters(pen.moved((BORDER, BORDER)), is_key))
                    }
                    Shape::Honeycomb { centre, outer } => (self.honeycomb(*centre, outer, middle)),
                    Shape::Wheel { centre, outer } => (self.wheel(*centre, outer, middle)),
                    Shape::TooLarge => {
                        @let (rows, columns) = (board.rows(), board.columns());
                        @let note = format!("A {rows}x{columns} board, too large to draw here");
                        (middle.text("letter", (0.0, 0.1), 0.3, &note))
                    }
                }
            }
        }
    }

    fn puzzle(&self) -> &Puzzle {
        self.listing.solution.puzzle()
    }

    fn board(&self) -> &Board {
        self.puzzle().board()
    }

    fn tile(&self, cell: Cell, pen: Pen) -> Markup {
        let pen = pen.moved(middle_of(cell));
        let Some(letters) = self.board().tile(cell.0, cell.1) else {
            return pen.circle("hole", (0.0, 0.0), 0.05);
        };
        let (bonus, is_centre) =
            (self.board().bonus(cell.0, cell.1), self.puzzle().centre() == Some(cell));
        let (class, ink) = match bonus {
            _ if is_centre => ("tile centre", "letter reversed"),
            Some("dw" | "tw") => ("tile word-bonus", "letter"),
            Some(_) => ("tile letter-bonus", "letter"),
            None => ("tile", "letter"),
        };
        // Without its letters' values, nobody could score a game of Ruzzle on paper.
        let rules = self.puzzle().rules();
        let has_values = self.puzzle().name() == "board" && rules.name() == "ruzzle";
        let value = || letters.chars().map(|letter| rules.points(&letter.to_string())).sum::<u64>();
        let size = if has_values || bonus.is_some() { 0.44 } else { 0.52 };
        html! {
            (pen.rectangle(class, (0.0, 0.0), (0.91, 0.91), 0.1))
            (self.label(cell, ink, size, pen))
            @if let Some(bonus) = bonus {
                (pen.text(ink, (-0.25, -0.24), 0.18, &bonus.to_uppercase()))
            }
            @if has_values { (pen.text("letter light", (0.3, 0.37), 0.18, &value().to_string())) }
        }
    }

    fn letters(&self, pen: Pen, is_key: bool) -> Markup {
        html! {
            @for word in self.listing.words().filter(|_| is_key) {
                (ring(word, if self.listing.is_rare(word) { "ring faint" } else { "ring" }, pen))
            }
            @for cell in cells(self.board()) {
                @let pen = pen.moved(middle_of(cell));
                @match self.board().tile(cell.0, cell.1) {
                    Some(_) => (self.label(cell, "letter light", 0.58, pen)),
                    None => (pen.rectangle("hole", (0.0, 0.0), (0.8, 0.8), 0.1)),
                }
            }
        }
    }

    fn honeycomb(&self, centre: Cell, outer: &[Cell], pen: Pen) -> Markup {
        let hexagon = || (0..6).map(|corner| around(0.58, (f64::from(corner) + 0.5) / 6.0));
        html! {
            @for (place, &cell) in outer.iter().enumerate() {
                @let pen = pen.moved(around(COMB_REACH, place as f64 / 6.0));
                (pen.polygon("tile", hexagon()))
                (self.label(cell, "letter", 0.48, pen))
            }
            (pen.polygon("tile centre", hexagon()))
            (self.label(centre, "letter reversed", 0.48, pen))
        }
    }

    fn wheel(&self, centre: Cell, outer: &[Cell], pen: Pen) -> Markup {
        let (rim, count) = (rim(outer.len()), outer.len() as f64);
        let hub = Pen { scale: pen.scale * (rim - 0.5), ..pen };
        html! {
            (pen.circle("tile", (0.0, 0.0), rim))
            @for (place, &cell) in outer.iter().enumerate() {
                (pen.line("spoke", (0.0, 0.0), around(rim, (place as f64 + 0.5) / count)))
                @let at = around(rim - 0.5, place as f64 / count);
                (self.label(cell, "letter", 0.48, pen.moved(at)))
            }
            (pen.circle("tile centre", (0.0, 0.0), rim - 1.0))
            (self.label(centre, "letter reversed", 0.48, hub))
        }
    }

    /// A tile's letters, centred on the pen's origin, and smaller than `size` if they are many.
    fn label(&self, cell: Cell, class: &str, size: f64, pen: Pen) -> Markup {
        let face = printable(&face(self.board(), cell));
        let size = size.min(0.76 / width(&face));
        pen.text(class, (0.0, size * 0.35), size, &face)
    }
}

impl Shape {
    fn of(listing: &Listing) -> Self {
        let (puzzle, board) = (listing.solution.puzzle(), listing.solution.board());
        let is_bee = puzzle.name() == "bee";
        match puzzle.centre() {
            Some(centre) if is_bee || (board.rows() == 1 && !puzzle.has_paths()) => {
                let is_outer =
                    |&cell: &Cell| cell != centre && board.tile(cell.0, cell.1).is_some();
                let outer = Vec::from_iter(cells(board).filter(is_outer));
                match outer.len() {
                    6 if is_bee => Self::Honeycomb { centre, outer },
                    ..=MOST_DRAWN => Self::Wheel { centre, outer },
                    _ => Self::TooLarge,
                }
            }
            _ if board.rows().max(board.columns()) > MOST_DRAWN => Self::TooLarge,
            _ if is_word_search(listing) => Self::Letters,
            _ => Self::Tiles,
        }
    }
}

/// The radius of a wheel that has room for this many letters around its hub.
fn rim(letters: usize) -> f64 {
    (0.8 * letters as f64 / TAU).max(1.05) + 0.5
}

/// The point `radius` away, a fraction of a `turn` clockwise from the top.
fn around(radius: f64, turn: f64) -> Point {
    (radius * sin(TAU * turn), -radius * cos(TAU * turn))
}

fn middle_of((row, column): Cell) -> Point {
    (column as f64 + 0.5, row as f64 + 0.5)
}
