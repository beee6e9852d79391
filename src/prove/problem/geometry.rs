//! The board's shape: where a path may go, and the board's rotations and reflections.
//!
//! Every rule of movement becomes a list of [`Edge`]s for each cell. An edge has a set of
//! *forbidden* cells, and a path may follow the edge only if it has used none of them. That one
//! test serves both Boggle and a word search. Here `x` marks what the edge from cell 4 to cell 5
//! forbids:
//!
//! ```text
//! cells     Boggle    word search
//! 0 1 2     . . .     x x x
//! 3 4 5     . . x     . . x
//! 6 7 8     . . .     x x x
//! ```
//!
//! In Boggle the path must not have been to cell 5 already. In a word search it must lie wholly on
//! the straight line that leads to cell 5 through cell 4.

use std::{array, iter};

use crate::board::{neighbour_table, rays};
use crate::prove::limits::MAX_CELLS;
use crate::rules::Rules;

/// A set of cells, with a bit for each.
pub(crate) type CellMask = u16;

/// The cells of a set, lowest first.
pub(crate) fn cells_in(mut set: CellMask) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let cell = set.trailing_zeros() as usize;
        set &= set - 1;
        Some(cell)
    })
}

/// A rotation or a reflection. Entry `n` is the cell whose tile moves to cell `n`.
pub(crate) type Symmetry = [u8; MAX_CELLS];

/// A move from the last cell of a path to a neighbour.
#[derive(Clone, Copy)]
pub(crate) struct Edge {
    pub(crate) to: usize,
    /// A path that has used any of these cells cannot make the move.
    pub(crate) forbidden: CellMask,
}

pub(crate) struct Geometry {
    pub(crate) rows: usize,
    pub(crate) columns: usize,
    /// The edges that leave each cell.
    pub(crate) edges: Vec<Vec<Edge>>,
    /// Every symmetry but the identity.
    pub(crate) symmetries: Vec<Symmetry>,
    /// The cells, from the middle of the board outwards.
    pub(crate) middle_first: Vec<usize>,
}

impl Geometry {
    pub(super) fn new((rows, columns): (usize, usize), rules: &Rules) -> Self {
        let mut middle_first: Vec<usize> = (0..rows * columns).collect();
        middle_first.sort_by_key(|&cell| squared_distance_from_middle(rows, columns, cell));
        Self {
            rows,
            columns,
            edges: edges(rows, columns, rules),
            symmetries: symmetries(rows, columns),
            middle_first,
        }
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.edges.len()
    }

    /// Whether `cell` has the fewest neighbours, and some cell has more. So a wrapped board has no
    /// corners, and nor does a 2×2.
    pub(crate) fn is_corner(&self, cell: usize) -> bool {
        let own = self.edges[cell].len();
        self.edges.iter().all(|edges| edges.len() >= own)
            && self.edges.iter().any(|edges| edges.len() > own)
    }
}

/// Measured in half cells, so that it is a whole number even if the middle lies between cells.
fn squared_distance_from_middle(rows: usize, columns: usize, cell: usize) -> usize {
    let down = (2 * (cell / columns) + 1).abs_diff(rows);
    let across = (2 * (cell % columns) + 1).abs_diff(columns);
    down * down + across * across
}

fn edges(rows: usize, columns: usize, rules: &Rules) -> Vec<Vec<Edge>> {
    let cell_count = rows * columns;
    let mut edges = vec![Vec::new(); cell_count];
    for (from, neighbours) in neighbour_table(rows, columns, rules.movement).iter().enumerate() {
        for to in neighbours.map(|to| to as usize) {
            let is_on_board = to < cell_count;
            if is_on_board {
                let forbidden = forbidden_cells((rows, columns), rules, from, to);
                edges[from].push(Edge { to, forbidden });
            }
        }
    }
    edges
}

fn forbidden_cells(size: (usize, usize), rules: &Rules, from: usize, to: usize) -> CellMask {
    if !rules.is_straight() {
        return 1 << to;
    }
    // Look back from `to`, along any straight line whose next cell is `from`.
    let mut in_line: CellMask = 0;
    for ray in rays(size, rules.movement, to) {
        let behind: Vec<usize> = ray.skip(1).collect();
        if behind.first() == Some(&from) {
            for cell in behind {
                in_line |= 1 << cell;
            }
        }
    }
    !in_line
}

/// Every combination of the two flips and, on a square board, the transposition.
fn symmetries(rows: usize, columns: usize) -> Vec<Symmetry> {
    let mut reflections = vec![
        symmetry_from(rows, columns, |row, column| (rows - 1 - row, column)),
        symmetry_from(rows, columns, |row, column| (row, columns - 1 - column)),
    ];
    if rows == columns {
        reflections.push(symmetry_from(rows, columns, |row, column| (column, row)));
    }

    let mut symmetries = vec![identity()];
    for reflection in reflections {
        for symmetry in symmetries.clone() {
            symmetries.push(symmetry.map(|cell| reflection[usize::from(cell)]));
        }
    }
    // On a board of one row or one column, some of the combinations are the same.
    symmetries.sort_unstable();
    symmetries.dedup();
    symmetries.retain(|&symmetry| symmetry != identity());
    symmetries
}

/// The symmetry in which the cell at a row and column takes its tile from `source(row, column)`.
fn symmetry_from(
    rows: usize,
    columns: usize,
    source: impl Fn(usize, usize) -> (usize, usize),
) -> Symmetry {
    let mut symmetry = identity();
    for (cell, entry) in symmetry[..rows * columns].iter_mut().enumerate() {
        let (row, column) = source(cell / columns, cell % columns);
        *entry = (row * columns + column) as u8;
    }
    symmetry
}

fn identity() -> Symmetry {
    array::from_fn(|cell| cell as u8)
}
