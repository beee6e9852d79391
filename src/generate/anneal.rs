//! One run of simulated annealing, from a random board.

use std::ops::ControlFlow;

use super::pool::{Pool, TileId};
use super::random::Random;
use crate::error::Result;

pub(super) fn env(name: &str, default: f64) -> f64 {
    std::env::var(name).map_or(default, |v| v.parse().unwrap())
}

/// The steps of a whole run on a board of this many cells.
pub(super) fn run_length(cells: usize) -> u64 {
    env("LEN", (cells as f64).powi(4).max(1000.0)) as u64
}

/// Anneals for `steps`. `value` rates a board, or breaks to end the run early.
pub(super) fn anneal(
    pool: &Pool,
    steps: u64,
    random: &mut Random,
    mut value: impl FnMut(&[TileId]) -> Result<ControlFlow<(), u64>>,
) -> Result<()> {
    let cells: Vec<usize> = (0..pool.cell_count()).collect();
    let hottest = env("T", 0.72) / cells.len() as f64;
    let cool = env("COOL", 0.5);
    let mut tiles = pool.roll(random);
    let mut varied = tiles.clone();
    let mut current = 0;
    for step in 0..steps {
        let ControlFlow::Continue(new) = value(&varied)? else { break };
        let temperature = hottest * (1.0 - cool * step as f64 / steps as f64);
        if new >= current
            || random.fraction() < libm::pow(new as f64 / current as f64, temperature.recip())
        {
            tiles.copy_from_slice(&varied);
            current = new;
        }
        varied.copy_from_slice(&tiles);
        // Bounded, since some dice allow no other board.
        (0..100).any(|_| pool.vary(&mut varied, &cells, random));
    }
    Ok(())
}
