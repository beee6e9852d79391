//! Classes of boards, and how the set of all boards is divided into them.
//!
//! - [`partition`] divides all boards into root classes, and splits a class in two.
//! - [`estimate`] predicts how many terms a class has, which guides the splitting.
//! - [`shard`] splits the root classes into subproblems, and assigns those to shards and threads.
//!
//! Shards run on different machines, and each must arrive at the same division without asking the
//! others. So everything here is deterministic. Even a change in the order of floating-point
//! additions can move boards from one shard to another.

mod estimate;
mod partition;
mod shard;

use std::array;
use std::ops::{Index, IndexMut};

pub(super) use partition::{MAX_TILES_PER_CELL, Partition, Subproblem};
pub(super) use shard::{Shard, ShardId};

use super::limits::MAX_CELLS;
use super::problem::{Symmetry, TileNumber, TileRange};

/// A set of boards, given by a range of tiles for each cell. `class[cell]` is that range.
///
/// The entries past the board's last cell have a single tile, so they are never open.
#[derive(Clone, Copy, Debug)]
pub(super) struct BoardClass([TileRange; MAX_CELLS]);

impl BoardClass {
    pub(super) fn new(cell_count: usize, range_of: impl Fn(usize) -> TileRange) -> Self {
        let padding = TileRange::single(0);
        Self(array::from_fn(|cell| if cell < cell_count { range_of(cell) } else { padding }))
    }

    /// A copy in which `cell` has `range`.
    pub(super) fn with(mut self, cell: usize, range: TileRange) -> Self {
        self[cell] = range;
        self
    }

    /// The cells that have a choice of tiles.
    pub(super) fn open_cells(&self) -> impl Iterator<Item = usize> {
        (0..MAX_CELLS).filter(|&cell| self[cell].len() > 1)
    }

    /// Each cell's first tile. If no cell is open, that is the only board of the class.
    pub(super) fn first_board(&self) -> [TileNumber; MAX_CELLS] {
        self.0.map(|range| range.start)
    }

    /// Whether every board of the class sorts after its image under `symmetry`, when boards are
    /// compared cell by cell in `order`.
    ///
    /// For example, take a row of three cells, compared from the left, and its mirror image. With
    /// tiles in alphabetical order, this is true of `[cd]x[ab]`. It is false of `[bc]x[ab]`, which
    /// includes `bxb`.
    pub(super) fn sorts_after_image(&self, symmetry: &Symmetry, order: &[usize]) -> bool {
        for &cell in order {
            let source = usize::from(symmetry[cell]);
            if source == cell {
                continue;
            }
            let own = self[cell];
            let image = self[source];
            let is_same_tile = own == image && own.len() == 1;
            if !is_same_tile {
                return own.start >= image.end;
            }
        }
        false
    }
}

impl Index<usize> for BoardClass {
    type Output = TileRange;

    fn index(&self, cell: usize) -> &TileRange {
        &self.0[cell]
    }
}

impl IndexMut<usize> for BoardClass {
    fn index_mut(&mut self, cell: usize) -> &mut TileRange {
        &mut self.0[cell]
    }
}
