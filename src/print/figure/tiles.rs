//! A grid of square tiles, as in Boggle or a word cube.
//!
//! ```text
//! ╭───────╮
//! │DW     │    the bonus, if the cell has one
//! │   K   │    the letters
//! │      5│    their value, in a game such as Ruzzle
//! ╰───────╯
//! ```
//!
//! A centre tile is dark with white letters, and a hole is a small dot.

use maud::{Markup, html};

use super::cell::{Labels, Lettering, middle_of};
use crate::board::{Board, Position};
use crate::print::pen::{Extent, Pen, Point};
use crate::puzzle::Puzzle;
use crate::rules::Bonus;

/// A tile is a little smaller than its cell, to leave a gap between tiles.
const TILE_SIZE: Extent = Extent::square(0.91);
const CORNER_RADIUS: f64 = 0.1;
const HOLE_RADIUS: f64 = 0.05;

const FONT_SIZE: f64 = 0.52;
/// The size of the letters on a tile that also has a bonus or a value.
const CROWDED_FONT_SIZE: f64 = 0.44;
/// The size of a bonus or a value.
const CORNER_FONT_SIZE: f64 = 0.18;

// Where a bonus and a value are anchored, relative to the middle of the tile.
const BONUS_ANCHOR: Point = Point::new(-0.25, -0.24);
const VALUE_ANCHOR: Point = Point::new(0.3, 0.37);

pub(super) fn size(board: &Board) -> Extent {
    Extent { width: board.columns() as f64, height: board.rows() as f64 }
}

/// Draws the grid with its top left corner at the pen's origin.
pub(super) fn draw(puzzle: &Puzzle, labels: Labels<'_>, pen: Pen) -> Markup {
    html! {
        @for cell in puzzle.board().positions() {
            (tile(puzzle, labels, cell, pen.at(middle_of(cell))))
        }
    }
}

/// Draws one cell, centred on the pen's origin.
fn tile(puzzle: &Puzzle, labels: Labels<'_>, cell: Position, pen: Pen) -> Markup {
    let board = puzzle.board();
    let (row, column) = cell;
    if board.tile(row, column).is_none() {
        return pen.circle("hole", HOLE_RADIUS);
    }
    let bonus = board.bonus(row, column);
    let value = puzzle.tile_value(row, column);
    let is_centre = puzzle.centre() == Some(cell);

    let tile_class = if is_centre { "tile centre" } else { class_for_bonus(bonus) };
    let text_class = if is_centre { "letter reversed" } else { "letter" };
    let font_size = if bonus.is_some() || value.is_some() { CROWDED_FONT_SIZE } else { FONT_SIZE };
    let corner_size = labels.lettering.size(CORNER_FONT_SIZE);
    html! {
        (pen.rectangle(tile_class, TILE_SIZE, CORNER_RADIUS))
        (labels.draw(cell, text_class, font_size, pen))
        @if let Some(bonus) = bonus {
            (pen.text(text_class, BONUS_ANCHOR, corner_size, &bonus_name(bonus, labels.lettering)))
        }
        @if let Some(value) = value {
            (pen.text("letter light", VALUE_ANCHOR, corner_size, &value.to_string()))
        }
    }
}

/// The size of the smallest text on any tile.
pub(super) fn smallest_font_size(puzzle: &Puzzle, labels: Labels<'_>) -> f64 {
    let board = puzzle.board();
    let has_corner_text = board.positions().any(|(row, column)| {
        board.bonus(row, column).is_some() || puzzle.tile_value(row, column).is_some()
    });
    labels.smallest_size(if has_corner_text { CORNER_FONT_SIZE } else { FONT_SIZE })
}

/// `DL` is short for English words. Other languages get `×2`, and `Σ×2` for the whole word.
fn bonus_name(bonus: Bonus, lettering: Lettering) -> String {
    match bonus {
        _ if lettering.is_english => bonus.name().to_uppercase(),
        Bonus::DoubleLetter => "×2".to_owned(),
        Bonus::TripleLetter => "×3".to_owned(),
        Bonus::DoubleWord => "Σ×2".to_owned(),
        Bonus::TripleWord => "Σ×3".to_owned(),
    }
}

fn class_for_bonus(bonus: Option<Bonus>) -> &'static str {
    match bonus {
        Some(Bonus::DoubleWord | Bonus::TripleWord) => "tile word-bonus",
        Some(_) => "tile letter-bonus",
        None => "tile",
    }
}
