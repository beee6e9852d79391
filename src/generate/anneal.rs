//! One run of simulated annealing, from a random board.

use std::ops::ControlFlow;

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

/// Anneals for `steps`. `value` rates a board, or breaks to end the run early.
pub(super) fn anneal(
    pool: &Pool,
    steps: u64,
    random: &mut Random,
    mut value: impl FnMut(&[TileId]) -> Result<ControlFlow<(), u64>>,
) -> Result<()> {
    let cells: Vec<usize> = (0..pool.cell_count()).collect();
    let mut tiles = pool.roll(random);
    let (mut varied, mut current) = (tiles.clone(), 0);
    for step in 0..steps {
        let ControlFlow::Continue(new) = value(&varied)? else { break };
        let temperature = HEAT / cells.len() as f64 * (1.0 - COOLING * step as f64 / steps as f64);
        // By ratio, so that one temperature suits every dictionary and way of scoring.
        let chance = || libm::pow(new as f64 / current as f64, temperature.recip());
        if new >= current || random.fraction() < chance() {
            tiles.copy_from_slice(&varied);
            current = new;
        }
        varied.copy_from_slice(&tiles);
        // Bounded, since some dice allow no other board.
        (0..100).any(|_| pool.vary(&mut varied, &cells, random));
    }
    Ok(())
}
