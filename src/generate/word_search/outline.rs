//! [`Outline`]: the shape of a word search, and the [`Grid`] of cells that it gives at a size.
//!
//! A built-in outline is stretched over the whole grid, and a cell is inside if its centre is.
//! The heart is two round lobes above two straight sides:
//!
//! ```text
//! circle           diamond          heart
//! . . x x x . .    . . . x . . .    . x x x . x x x .
//! . x x x x x .    . . x x x . .    x x x x . x x x x
//! x x x x x x x    . x x x x x .    x x x x x x x x x
//! x x x x x x x    x x x x x x x    x x x x x x x x x
//! x x x x x x x    . x x x x x .    x x x x x x x x x
//! . x x x x x .    . . x x x . .    . x x x x x x x .
//! . . x x x . .    . . . x . . .    . . x x x x x . .
//!                                   . . . x x x . . .
//!                                   . . . . x . . . .
//! ```

use std::str::FromStr;

use crate::board::{Board, Direction, Size, check_cell_count, ray};
use crate::error::{Error, Result};
use crate::rules::Rules;

/// The shape of a word search. The cells outside it are holes. It parses from `circle`, `diamond`
/// or `heart`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Outline {
    /// A circle, or an oval if the size is not square.
    Circle,
    /// A square that stands on its corner.
    Diamond,
    /// A heart.
    Heart,
    /// The shape and size of this board, whose holes are the outside. Its letters are ignored.
    Drawn(Board),
}

/// How far each lobe's centre is from the heart's middle line, as a fraction of half the width.
const LOBE_OFFSET: f64 = 0.5;

/// The radius of a lobe, on the same scale.
const LOBE_RADIUS: f64 = 0.53;

/// How far the lobes reach above the top of the grid, as a fraction of half the height. A lobe that
/// only touched the top would have too few cells in the first row, and look pointed.
const LOBE_OVERHANG: f64 = 0.02;

impl Outline {
    /// The least side from `side` up at which the outline looks right. A point needs an odd side.
    pub(super) fn good_side_from(&self, side: usize) -> usize {
        let odd_side = if side.is_multiple_of(2) { side + 1 } else { side };
        match self {
            Self::Circle => side.max(7),
            Self::Diamond => odd_side.max(5),
            Self::Heart => odd_side.max(9),
            Self::Drawn(_) => side,
        }
    }

    fn contains(&self, (row, column): (usize, usize), (rows, columns): Size) -> bool {
        // The cell's centre, where the grid runs from -1 to 1 both ways. Each built-in outline is
        // the same on the left as on the right.
        let across = (2 * column + 1).abs_diff(columns) as f64 / columns as f64;
        let down = ((2 * row + 1) as f64 - rows as f64) / rows as f64;
        // A point reaches this much further, so that it keeps a cell or two in its last row.
        let tip = 0.5 / rows.min(columns) as f64;

        match self {
            Self::Circle => across * across + down * down <= 1.0,
            Self::Diamond => across + down.abs() <= 1.0 + tip,
            Self::Heart => {
                let lobe_centre = LOBE_RADIUS - (1.0 + LOBE_OVERHANG);
                if down > lobe_centre {
                    return across + down <= 1.0 + tip;
                }
                let from_lobe = (across - LOBE_OFFSET, down - lobe_centre);
                from_lobe.0 * from_lobe.0 + from_lobe.1 * from_lobe.1 <= LOBE_RADIUS * LOBE_RADIUS
            }
            Self::Drawn(board) => board.tile_at(row, column).is_some(),
        }
    }
}

impl FromStr for Outline {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name.to_lowercase().as_str() {
            "circle" => Ok(Self::Circle),
            "diamond" => Ok(Self::Diamond),
            "heart" => Ok(Self::Heart),
            _ => Err(Error::invalid("the built-in shapes are circle, diamond, heart")),
        }
    }
}

/// The cells of a word search that has no letters yet.
pub(super) struct Grid {
    pub(super) size: Size,
    is_hole: Vec<bool>,
}

impl Grid {
    /// With no outline, the grid is a whole rectangle.
    pub(super) fn new(outline: Option<&Outline>, size: Size) -> Result<Self> {
        let (rows, columns) = size;
        check_cell_count(rows.saturating_mul(columns))?;
        if rows == 0 || columns == 0 {
            return Err(Error::invalid("a board needs at least one row and one column"));
        }
        let mut is_hole = vec![false; rows * columns];
        if let Some(outline) = outline {
            for (cell, is_hole) in is_hole.iter_mut().enumerate() {
                *is_hole = !outline.contains((cell / columns, cell % columns), size);
            }
        }
        Ok(Self { size, is_hole })
    }

    pub(super) fn holes(&self) -> impl Iterator<Item = usize> {
        (0..self.is_hole.len()).filter(|&cell| self.is_hole[cell])
    }

    /// How many cells are not holes.
    pub(super) fn room(&self) -> usize {
        self.is_hole.len() - self.holes().count()
    }

    /// The most cells in a row in one of `directions`, with no hole among them.
    pub(super) fn longest_line(&self, directions: &[Direction]) -> usize {
        let movement = Rules::WORD_SEARCH.movement;
        let mut longest = 0;
        for start in 0..self.is_hole.len() {
            if self.is_hole[start] {
                continue;
            }
            for &direction in directions {
                // Measure each run of cells only from its first, to keep the time linear.
                let before = ray(self.size, movement, start, direction.opposite()).nth(1);
                if before.is_some_and(|cell| !self.is_hole[cell]) {
                    continue;
                }
                let cells = ray(self.size, movement, start, direction);
                longest = longest.max(cells.take_while(|&cell| !self.is_hole[cell]).count());
            }
        }
        longest
    }

    /// Such as "6x6 grid".
    pub(super) fn describe(&self) -> String {
        let (rows, columns) = self.size;
        let of_shape = if self.holes().next().is_some() { " of this shape" } else { "" };
        format!("{rows}x{columns} grid{of_shape}")
    }
}
