//! The drawing of a puzzle, as SVG.
//!
//! A [`Figure`] chooses how to draw its puzzle, and says how much room that takes. All lengths in
//! this folder are in cells, unless they are said to be millimetres. The caller's [`Pen`] scales
//! them to the page.
//!
//! | puzzle | drawing | module |
//! | --- | --- | --- |
//! | a bee of seven letters | a honeycomb | [`circular`] |
//! | any other bee, or a cube in one row whose cells need not touch | a wheel | [`circular`] |
//! | a word search | bare letters in a frame | [`word_search`] |
//! | Letter Boxed | a frame with letters along its sides | [`sides`] |
//! | anything else | square tiles | [`tiles`] |

mod cell;
mod circular;
mod rings;
mod sides;
mod tiles;
mod word_search;

use maud::{Markup, html};

pub(super) use cell::Lettering;
pub use word_search::is_mirrored;

use self::cell::Labels;
use super::page::Page;
use super::pen::{Extent, Pen, Point};
use crate::board::Position;
use crate::puzzle::Puzzle;
use crate::rules::Shape;

/// The styles of the classes that a figure uses.
pub(super) const STYLE: &str = include_str!("figure.css");
/// What follows them to take the colour out.
pub(super) const BLACK_STYLE: &str = include_str!("black.css");

/// In millimetres. Printers ask for 0.75 points, and this leaves room for rounding.
const MIN_LINE_WIDTH: f64 = 0.28;

/// A puzzle that is ready to draw.
#[derive(Clone)]
pub(super) struct Figure<'a> {
    page: &'a Page,
    lettering: Lettering,
    kind: FigureKind,
}

#[derive(Clone)]
enum FigureKind {
    Tiles,
    WordSearch,
    Sides,
    Honeycomb { centre: Position, outer: Vec<Position> },
    Wheel { centre: Position, outer: Vec<Position> },
}

/// What a drawing is for. Only a word search differs: its key has rings around the words.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Puzzle,
    AnswerKey,
}

/// How large a cell should be on paper, in millimetres.
pub(super) struct CellSizes {
    /// The least that is comfortable to play on.
    pub(super) comfortable: f64,
    /// The least that can be read.
    pub(super) legible: f64,
    /// The most that looks right, however much room there is.
    pub(super) largest: f64,
}

impl<'a> Figure<'a> {
    pub(super) fn new(page: &'a Page, lettering: Lettering) -> Self {
        Self { page, lettering, kind: FigureKind::of(&page.puzzle) }
    }

    fn labels(&self) -> Labels<'a> {
        Labels { board: self.page.puzzle.board(), lettering: self.lettering }
    }

    /// The size of its smallest text, in cells.
    pub(super) fn smallest_font_size(&self) -> f64 {
        let labels = self.labels();
        let size = match self.kind {
            FigureKind::Tiles => tiles::smallest_font_size(&self.page.puzzle, labels),
            FigureKind::WordSearch => labels.smallest_size(word_search::FONT_SIZE),
            FigureKind::Sides => labels.smallest_size(sides::FONT_SIZE),
            FigureKind::Honeycomb { .. } | FigureKind::Wheel { .. } => {
                labels.smallest_size(circular::FONT_SIZE)
            }
        };
        self.lettering.size(size)
    }

    /// The room that the drawing takes, in cells.
    pub(super) fn size(&self) -> Extent {
        let board = self.page.puzzle.board();
        match &self.kind {
            FigureKind::Tiles => tiles::size(board),
            FigureKind::WordSearch => word_search::size(board),
            FigureKind::Sides => sides::size(board),
            FigureKind::Honeycomb { .. } => circular::HONEYCOMB_SIZE,
            FigureKind::Wheel { outer, .. } => circular::wheel_size(outer.len()),
        }
    }

    pub(super) fn cell_sizes(&self) -> CellSizes {
        match self.kind {
            FigureKind::WordSearch => CellSizes { comfortable: 6.5, legible: 4.2, largest: 36.0 },
            _ => CellSizes { comfortable: 9.5, legible: 6.0, largest: 36.0 },
        }
    }

    /// The width of the drawing's lines. A word search has smaller cells, so its lines take a
    /// larger share of one.
    fn stroke_width(&self) -> f64 {
        match self.kind {
            FigureKind::WordSearch => 0.045,
            _ => 0.025,
        }
    }

    /// Draws the puzzle with its top left corner at the pen's origin. On paper a cell will be
    /// `cell_size` millimetres wide.
    pub(super) fn draw(&self, pen: Pen, purpose: Purpose, cell_size: f64) -> Markup {
        let puzzle = &self.page.puzzle;
        let labels = self.labels();
        let size = self.size();
        let middle = pen.at(Point::new(size.width / 2.0, size.height / 2.0));
        let drawing = match &self.kind {
            FigureKind::Tiles => tiles::draw(puzzle, labels, pen),
            FigureKind::WordSearch => word_search::draw(labels, &self.page.places, purpose, pen),
            FigureKind::Sides => sides::draw(labels, middle),
            FigureKind::Honeycomb { centre, outer } => {
                circular::honeycomb(labels, *centre, outer, middle)
            }
            FigureKind::Wheel { centre, outer } => circular::wheel(labels, *centre, outer, middle),
        };
        let stroke_width = self.stroke_width().max(MIN_LINE_WIDTH / cell_size);
        html! { g.figure stroke-width=(pen.length(stroke_width)) { (drawing) } }
    }
}

impl FigureKind {
    fn of(puzzle: &Puzzle) -> Self {
        let board = puzzle.board();
        // If words need no path, the order of a row of letters does not matter.
        let is_unordered_row = board.rows() == 1 && !puzzle.has_paths();
        if let Some(centre) = puzzle.centre()
            && (puzzle.shape() == Shape::Honeycomb || is_unordered_row)
        {
            Self::around(centre, puzzle)
        } else if puzzle.shape() == Shape::Letters {
            Self::WordSearch
        } else if puzzle.shape() == Shape::Sides {
            Self::Sides
        } else {
            Self::Tiles
        }
    }

    /// The drawing that puts `centre` in the middle, and the other letters around it.
    fn around(centre: Position, puzzle: &Puzzle) -> Self {
        let board = puzzle.board();
        let outer: Vec<Position> = board
            .positions()
            .filter(|&(row, column)| (row, column) != centre && board.tile(row, column).is_some())
            .collect();
        if puzzle.shape() == Shape::Honeycomb && outer.len() == circular::HEXAGON_SIDES {
            Self::Honeycomb { centre, outer }
        } else {
            Self::Wheel { centre, outer }
        }
    }
}
