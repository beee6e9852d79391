//! A word search: bare letters in a frame. Its key has a ring around each word, and the spare
//! letters are faint.
//!
//! ```text
//! ╭─────────────╮         ┌───┐
//! │ (C  A  T) s │     ┌───┘ A └───┐     a grid with holes has an outline
//! │  x  o  e  u │     │ C   T   S │     in place of the frame
//! ╰─────────────╯     └───────────┘
//! ```
//!
//! A grid in Hebrew or Arabic is mirrored: its first column is drawn on the right.

use std::collections::HashSet;

use maud::{Markup, html};

use super::Purpose;
use super::cell::{Labels, middle_of};
use super::rings::ring;
use crate::board::{Board, Position};
use crate::print::pen::{Extent, Pen, Point};
use crate::print::typeset;

/// The room between the cells and the edge of the figure, for the frame and the rings.
const BORDER: f64 = 0.25;

/// How much smaller the frame is than the figure, so that its line stays inside.
const FRAME_CLEARANCE: f64 = 0.1;
const FRAME_CORNER_RADIUS: f64 = 0.3;

pub(super) const FONT_SIZE: f64 = 0.65;

pub(super) fn size(board: &Board) -> Extent {
    Extent {
        width: board.columns() as f64 + 2.0 * BORDER,
        height: board.rows() as f64 + 2.0 * BORDER,
    }
}

/// Whether a word search's first column is drawn on the right, since most of its letters are of a
/// script that is read from there.
pub fn is_mirrored(board: &Board) -> bool {
    let tiles = || board.positions().filter_map(|(row, column)| board.tile(row, column));
    2 * tiles().filter(|tile| typeset::is_right_to_left(tile)).count() > tiles().count()
}

/// Draws the grid with the figure's top left corner at the pen's origin.
pub(super) fn draw(
    labels: Labels<'_>,
    places: &[Vec<Position>],
    purpose: Purpose,
    pen: Pen,
) -> Markup {
    let board = labels.board;
    let grid = Grid { board, is_mirrored: is_mirrored(board) };
    let grid_pen = pen.at(Point::new(BORDER, BORDER));
    let has_holes = board.positions().any(|cell| !grid.has_letter(cell));
    let ringed = if purpose == Purpose::AnswerKey { places } else { &[] };
    let used: HashSet<&Position> = ringed.iter().flatten().collect();
    // One size for all, or the cells that have vowel signs would stand out.
    let font_size = labels.smallest_size(FONT_SIZE);
    html! {
        @if has_holes { (grid.outline(grid_pen)) } @else { (frame(board, pen)) }
        @for place in ringed {
            @let path = Vec::from_iter(place.iter().map(|&cell| grid.drawn_at(cell)));
            (ring(&path, "ring", grid_pen))
        }
        @for cell in board.positions().filter(|&cell| grid.has_letter(cell)) {
            @let is_spare = purpose == Purpose::AnswerKey && !used.contains(&cell);
            @let class = if is_spare { "letter light spare" } else { "letter light" };
            (labels.draw(cell, class, font_size, grid_pen.at(middle_of(grid.drawn_at(cell)))))
        }
    }
}

fn frame(board: &Board, pen: Pen) -> Markup {
    let Extent { width, height } = size(board);
    let frame_size = Extent { width: width - FRAME_CLEARANCE, height: height - FRAME_CLEARANCE };
    pen.at(Point::new(width / 2.0, height / 2.0)).rectangle(
        "frame",
        frame_size,
        FRAME_CORNER_RADIUS,
    )
}

struct Grid<'a> {
    board: &'a Board,
    is_mirrored: bool,
}

impl Grid<'_> {
    /// The row and the column on the page. Mirroring twice changes nothing, so this also gives the
    /// cell that is drawn at a position.
    fn drawn_at(&self, (row, column): Position) -> Position {
        if self.is_mirrored { (row, self.board.columns() - 1 - column) } else { (row, column) }
    }

    fn has_letter(&self, (row, column): Position) -> bool {
        self.board.tile(row, column).is_some()
    }

    /// A line along every edge that has a letter on just one side.
    fn outline(&self, pen: Pen) -> Markup {
        let is_filled = |row, column| {
            row < self.board.rows()
                && column < self.board.columns()
                && self.has_letter(self.drawn_at((row, column)))
        };
        let corner =
            |row: usize, column: usize| pen.coordinates(Point::new(column as f64, row as f64));
        let mut commands = String::new();
        for row in 0..=self.board.rows() {
            for column in 0..=self.board.columns() {
                if is_filled(row, column) != (row > 0 && is_filled(row - 1, column)) {
                    commands += &format!("M{}L{}", corner(row, column), corner(row, column + 1));
                }
                if is_filled(row, column) != (column > 0 && is_filled(row, column - 1)) {
                    commands += &format!("M{}L{}", corner(row, column), corner(row + 1, column));
                }
            }
        }
        html! { path.outline d=(commands) {} "\n" }
    }
}
