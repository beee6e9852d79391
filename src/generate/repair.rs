//! Mending a full board cell by cell, until no unwanted word is left on it.
//!
//! Rolling again would do for 16 cells, but a large board is never clean by luck.

use super::placement::Placement;
use super::pool::{Pool, TileId};
use super::random::Random;
use super::spotter::Spotter;

pub(super) struct Repair<'a> {
    pub(super) pool: &'a Pool,
    pub(super) placement: &'a Placement,
    spotter: &'a Spotter,
    /// The cells that no laid word holds.
    pub(super) free: Vec<usize>,
}

impl<'a> Repair<'a> {
    pub(super) fn new(pool: &'a Pool, placement: &'a Placement, spotter: &'a Spotter) -> Self {
        let free = (0..pool.cell_count()).filter(|&cell| placement.tiles[cell].is_none()).collect();
        Self { pool, placement, spotter, free }
    }

    /// Changes a free cell of each unwanted word, sweep after sweep, and tells whether all are gone.
    ///
    /// It gives up after `patience` sweeps that do not find a tenth fewer than before.
    pub(super) fn mend(
        &self,
        tiles: &mut [TileId],
        patience: usize,
        random: &mut Random,
        work: &mut u64,
    ) -> bool {
        let (mut fewest, mut patience_left) = (usize::MAX, patience);
        while !self.spotter.is_empty() && fewest > 0 {
            let Some(faults) = self.sweep(tiles, random, work) else { return false };
            if faults < fewest - fewest / 10 {
                (fewest, patience_left) = (faults, patience);
            } else if patience_left == 0 {
                return false;
            } else {
                patience_left -= 1;
            }
        }
        true
    }

    /// How many unwanted words it met, or `None` if one has no free cell.
    fn sweep(&self, tiles: &mut [TileId], random: &mut Random, work: &mut u64) -> Option<usize> {
        let mut faults = 0;
        for start in 0..tiles.len() {
            let found = self.spotter.find(start, tiles, self.pool, self.placement, work);
            let Some(mut cells) = found else { continue };
            cells.retain(|&cell| self.placement.tiles[cell].is_none());
            if cells.is_empty() {
                return None;
            }
            self.pool.replace(tiles, random.pick(&cells), &self.free, random);
            faults += 1;
        }
        Some(faults)
    }
}
