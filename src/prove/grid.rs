//! The board's shape: where a path may go, and which cells mirror which.

use super::MOST_CELLS;
use crate::board::{neighbour_table, rays};
use crate::rules::Rules;

/// A bit for each cell.
pub(super) type Cells = u16;

/// A rotation or a reflection, as the cell that each cell takes its tile from.
pub(super) type Symmetry = [u8; MOST_CELLS];

/// A way for a path to go on from its last cell.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) to: usize,
    /// A path that has used any of these cannot take the step.
    pub(super) barred: Cells,
}

pub(super) struct Grid {
    pub(super) size: (usize, usize),
    /// The steps from each cell.
    pub(super) steps: Vec<Vec<Step>>,
    /// Every symmetry that moves a cell.
    pub(super) symmetries: Vec<Symmetry>,
    /// The cells, from the middle outwards.
    pub(super) outwards: Vec<usize>,
}

impl Grid {
    pub(super) fn new((rows, columns): (usize, usize), rules: &Rules) -> Self {
        let cells = rows * columns;
        let from_middle = |cell: usize| {
            let (down, across) = (2 * (cell / columns) + 1, 2 * (cell % columns) + 1);
            down.abs_diff(rows).pow(2) + across.abs_diff(columns).pow(2)
        };
        let mut outwards: Vec<_> = (0..cells).collect();
        outwards.sort_by_key(|&cell| from_middle(cell));
        let (steps, symmetries) = (steps(rows, columns, rules), symmetries(rows, columns));
        Self { size: (rows, columns), steps, symmetries, outwards }
    }

    pub(super) fn cell_count(&self) -> usize {
        self.steps.len()
    }

    /// Whether `cell` touches the fewest others, and some cell touches more.
    pub(super) fn is_corner(&self, cell: usize) -> bool {
        let (own, mut all) = (self.steps[cell].len(), self.steps.iter().map(Vec::len));
        all.clone().all(|other| other >= own) && all.any(|other| other > own)
    }
}

/// All that a proof knows about how a path moves.
fn steps(rows: usize, columns: usize, rules: &Rules) -> Vec<Vec<Step>> {
    let step = |from: usize, to: usize| {
        // In a word search, the path so far must lie in line behind the step.
        let behind = rays((rows, columns), rules.movement, to)
            .filter(|ray| ray.clone().nth(1) == Some(from));
        let in_line =
            || behind.flat_map(|ray| ray.skip(1)).fold(0, |cells: Cells, cell| cells | 1 << cell);
        Step { to, barred: if rules.is_straight() { !in_line() } else { 1 << to } }
    };
    let from_cell = |(from, around): (usize, [u32; 8])| {
        let around = around.into_iter().map(|to| to as usize).filter(|&to| to < rows * columns);
        around.map(|to| step(from, to)).collect()
    };
    neighbour_table(rows, columns, rules.movement).into_iter().enumerate().map(from_cell).collect()
}

fn symmetries(rows: usize, columns: usize) -> Vec<Symmetry> {
    let mapping = |source: &dyn Fn(usize, usize) -> usize| -> Symmetry {
        let moved = |cell| source(cell / columns, cell % columns);
        std::array::from_fn(|cell| if cell < rows * columns { moved(cell) } else { cell } as u8)
    };
    let mut group = vec![mapping(&|row, column| row * columns + column)];
    let mut mirrors = vec![
        mapping(&|row, column| (rows - 1 - row) * columns + column),
        mapping(&|row, column| row * columns + (columns - 1 - column)),
    ];
    mirrors.extend((rows == columns).then(|| mapping(&|row, column| column * columns + row)));
    for mirror in mirrors {
        let mirrored = |symmetry: &Symmetry| symmetry.map(|cell| mirror[usize::from(cell)]);
        group.extend(group.iter().map(mirrored).collect::<Vec<_>>());
    }
    // The identity sorts first.
    group.sort_unstable();
    group.dedup();
    group.split_off(1)
}
