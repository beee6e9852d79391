//! Simulated annealing, for the optimiser and for boards made to order.

use std::ops::ControlFlow;

use super::pool::TileId;
use super::random::Random;
use crate::error::Result;

/// What one run of annealing is after, and how it moves.
pub(super) trait Goal {
    type Rating;

    /// Rates a board, or breaks to end the run.
    fn rate(&mut self, tiles: &[TileId]) -> Result<ControlFlow<(), Self::Rating>>;

    /// Changes a board that was rated `current` a little.
    fn vary(&mut self, tiles: &mut [TileId], current: &Self::Rating, random: &mut Random);

    /// Whether to move to the `new` board. `progress` runs from 0 to 1.
    fn accepts(
        &self,
        current: &Self::Rating,
        new: &Self::Rating,
        progress: f64,
        random: &mut Random,
    ) -> bool;
}

/// Rates up to `steps` boards, of which `tiles` is the first.
pub(super) fn anneal(
    goal: &mut impl Goal,
    mut tiles: Vec<TileId>,
    steps: u64,
    random: &mut Random,
) -> Result<()> {
    let ControlFlow::Continue(mut current) = goal.rate(&tiles)? else { return Ok(()) };
    let mut varied = tiles.clone();
    for step in 1..steps {
        varied.copy_from_slice(&tiles);
        goal.vary(&mut varied, &current, random);
        let ControlFlow::Continue(new) = goal.rate(&varied)? else { break };
        if goal.accepts(&current, &new, step as f64 / steps as f64, random) {
            tiles.copy_from_slice(&varied);
            current = new;
        }
    }
    Ok(())
}
