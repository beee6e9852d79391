//! The optimiser's goal for annealing: the highest value.

use std::ops::ControlFlow;

use super::anneal::{Goal, anneal};
use super::pool::{Pool, TileId};
use super::random::Random;
use crate::error::Result;

/// The starting temperature, times the cells: one cell's share of the score falls as a board grows.
const HEAT: f64 = 0.6;

/// The share of its temperature that a run has lost by its end.
const COOLING: f64 = 0.5;

/// The steps of a whole run on a board of this many cells.
pub(super) fn run_length(cells: usize) -> u64 {
    (cells as u64).saturating_pow(4).max(1_000)
}

/// Anneals a random board for `steps`. `value` rates a board, or breaks to end the run early.
pub(super) fn ascend(
    pool: &Pool,
    steps: u64,
    random: &mut Random,
    value: impl FnMut(&[TileId]) -> Result<ControlFlow<(), u64>>,
) -> Result<()> {
    let mut ascent = Ascent { pool, cells: (0..pool.cell_count()).collect(), value };
    anneal(&mut ascent, pool.roll(random), steps, random)
}

struct Ascent<'a, F> {
    pool: &'a Pool,
    cells: Vec<usize>,
    value: F,
}

impl<F: FnMut(&[TileId]) -> Result<ControlFlow<(), u64>>> Goal for Ascent<'_, F> {
    type Rating = u64;

    fn rate(&mut self, tiles: &[TileId]) -> Result<ControlFlow<(), u64>> {
        (self.value)(tiles)
    }

    fn vary(&mut self, tiles: &mut [TileId], _: &u64, random: &mut Random) {
        // Bounded, since some dice allow no other board.
        (0..100).any(|_| self.pool.vary(tiles, &self.cells, random));
    }

    fn accepts(&self, &current: &u64, &new: &u64, progress: f64, random: &mut Random) -> bool {
        let temperature = HEAT / self.cells.len() as f64 * (1.0 - COOLING * progress);
        // By ratio, so that one temperature suits every dictionary and way of scoring.
        let chance = || libm::pow(new as f64 / current as f64, temperature.recip());
        new >= current || random.fraction() < chance()
    }
}
