//! [`Figure`]: a puzzle's tiles. The page names a cell by its index among them.

use gridwords::{Bonus, Position, Puzzle, Shape, print};
use serde::Serialize;
use tsify::Tsify;

/// A larger puzzle is solved but not drawn: its tiles would be too small to touch.
const MAX_CELLS: usize = 1_600;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Figure {
    layout: Layout,
    /// Its first column is on the right.
    is_mirrored: bool,
    columns: usize,
    /// Row by row, holes included.
    tiles: Vec<Tile>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum Layout {
    Tiles,
    Letters,
    Honeycomb,
    /// Each row is a side of a box.
    Sides,
    /// One row of letters whose places mean nothing.
    Loose,
}

#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Tile {
    /// As it is shown: `Qu`. It is empty for a hole.
    face: String,
    /// As a puzzle's text has it: `[qu]`.
    text: String,
    /// `dl`, `tl`, `dw`, `tw` or nothing.
    bonus: &'static str,
    #[tsify(type = "number | null")]
    value: Option<u64>,
    is_centre: bool,
}

impl Figure {
    /// `None` if it is too large to draw.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let board = puzzle.board();
        let is_small = board.rows() * board.columns() <= MAX_CELLS;
        is_small.then(|| Self::with_tiles(puzzle, |cell| Tile::at(cell, puzzle)))
    }

    /// The same shape with no letters.
    pub fn blank(puzzle: &Puzzle) -> Self {
        Self::with_tiles(puzzle, |(row, column)| Tile {
            is_centre: puzzle.centre() == Some((row, column)),
            value: puzzle.tile_value(row, column).map(|_| 0),
            ..Tile::default()
        })
    }

    fn with_tiles(puzzle: &Puzzle, tile_at: impl Fn(Position) -> Tile) -> Self {
        let board = puzzle.board();
        let layout = match puzzle.shape() {
            Shape::Letters => Layout::Letters,
            Shape::Sides => Layout::Sides,
            Shape::Honeycomb if board.rows() == 1 && board.columns() == 7 => Layout::Honeycomb,
            _ if board.rows() == 1 && !puzzle.has_paths() => Layout::Loose,
            _ => Layout::Tiles,
        };
        let is_mirrored = puzzle.shape() == Shape::Letters && print::is_mirrored(board);
        Self {
            layout,
            is_mirrored,
            columns: board.columns(),
            tiles: board.positions().map(tile_at).collect(),
        }
    }
}

impl Tile {
    fn at(cell: Position, puzzle: &Puzzle) -> Self {
        let (row, column) = cell;
        let board = puzzle.board();
        let letters = board.tile(row, column).unwrap_or_default();
        // On a board a bare `q` may be read as Qu. Elsewhere its brackets would mark a centre.
        let is_plain_q = letters == "q" && puzzle.has_paths() && puzzle.centre().is_none();
        let needs_brackets = is_plain_q || letters.chars().count() > 1;
        Self {
            face: board.face(cell),
            text: if needs_brackets { format!("[{letters}]") } else { letters },
            bonus: board.bonus(row, column).map_or("", Bonus::name),
            value: puzzle.tile_value(row, column),
            is_centre: puzzle.centre() == Some(cell),
        }
    }
}

pub fn indexes(cells: impl IntoIterator<Item = Position>, puzzle: &Puzzle) -> Vec<usize> {
    cells.into_iter().map(|(row, column)| row * puzzle.board().columns() + column).collect()
}

pub fn position(index: usize, puzzle: &Puzzle) -> Position {
    let columns = puzzle.board().columns();
    (index / columns, index % columns)
}
