//! Removing the banned words from a full board, one cell at a time.
//!
//! Rolling again until no banned word is left would work for 16 cells, but a large board is never
//! clean by luck. So the repair sweeps over the cells, and wherever a banned word starts, it
//! redraws one of that word's free cells. A new tile can make a new banned word, so it sweeps
//! again until it finds none. Here CAT is a placed word, and RAT and OAT are banned:
//!
//! ```text
//! rolled     sweep 1 finds RAT    sweep 2 finds OAT    sweep 3 finds
//!            and redraws the r    and redraws the o    nothing
//! C A T      C A T                C A T
//! r i n      o i n                e i n
//! ```

use crate::generate::Random;
use crate::generate::placement::{BannedWords, Placement};
use crate::generate::pool::{Pool, TileId, pick};

/// The parts of a board that stay the same while its free cells are repaired and annealed.
pub(super) struct BoardDraft<'a> {
    pub(super) pool: &'a Pool,
    pub(super) placement: &'a Placement,
    /// The cells that no required word uses. Only these may change.
    pub(super) free_cells: Vec<usize>,
    banned: &'a BannedWords,
}

impl<'a> BoardDraft<'a> {
    pub(super) fn new(pool: &'a Pool, placement: &'a Placement, banned: &'a BannedWords) -> Self {
        let free_cells = (0..pool.cell_count()).filter(|&cell| placement.is_free(cell)).collect();
        Self { pool, placement, free_cells, banned }
    }

    /// Changes `tiles` until they have no banned word, and returns whether that succeeded.
    /// The steps taken are added to `steps`.
    ///
    /// A sweep makes progress if it finds over a tenth fewer words than the last sweep that did.
    /// The repair gives up after more than `max_idle_sweeps` in a row without progress.
    pub(super) fn repair(
        &self,
        tiles: &mut [TileId],
        max_idle_sweeps: usize,
        random: &mut Random,
        steps: &mut u64,
    ) -> bool {
        if self.banned.is_empty() {
            return true;
        }
        let mut fewest_found = usize::MAX;
        let mut idle_sweeps = 0;
        while idle_sweeps <= max_idle_sweeps {
            let Some(found) = self.sweep(tiles, random, steps) else { return false };
            if found == 0 {
                return true;
            }
            if found < fewest_found - fewest_found / 10 {
                fewest_found = found;
                idle_sweeps = 0;
            } else {
                idle_sweeps += 1;
            }
        }
        false
    }

    /// Visits each cell once, and returns how many banned words it found.
    /// `None` means that one of them has no free cell, and so can never be removed.
    fn sweep(&self, tiles: &mut [TileId], random: &mut Random, steps: &mut u64) -> Option<usize> {
        let mut found = 0;
        for start in 0..tiles.len() {
            let Some(mut cells) = self.banned.find(start, tiles, self.pool, self.placement, steps)
            else {
                continue;
            };
            cells.retain(|&cell| self.placement.is_free(cell));
            if cells.is_empty() {
                return None;
            }
            self.pool.redraw(tiles, pick(&cells, random), &self.free_cells, random);
            found += 1;
        }
        Some(found)
    }
}
