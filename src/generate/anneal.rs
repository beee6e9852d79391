//! Simulated annealing: improving a board by many small random changes.
//!
//! Each step changes a copy of the current board and rates it. A better copy becomes the current
//! board. A worse one sometimes does too, so that the search can get away from a board that no
//! single change improves. For example, where a higher rating is better:
//!
//! ```text
//! current   copy
//!   40       46    better: accepted
//!   46       31    much worse: rejected
//!   46       45    a little worse: accepted by chance
//!   45       52    better: accepted
//! ```
//!
//! This module is only the loop. An [`AnnealingGoal`] supplies the changes, the ratings and the
//! chances, and stores the result. The generator's goal is to reach a number of words, and the
//! optimiser's is to maximise the score.

use std::ops::ControlFlow;

use super::Random;
use super::pool::TileId;
use crate::error::Result;

/// The parts of annealing that depend on what is being searched for.
pub(crate) trait AnnealingGoal {
    type Rating;

    /// Rates a board, or returns `Break` to end the run.
    fn rate(&mut self, tiles: &[TileId]) -> Result<ControlFlow<(), Self::Rating>>;

    /// Makes a small random change to `tiles`, whose rating is `current`.
    fn mutate(&mut self, tiles: &mut [TileId], current: &Self::Rating, random: &mut Random);

    /// Whether the changed board, rated `new`, replaces the current one.
    /// `progress` goes from 0 at the start of the run to 1 at its end.
    fn accepts(
        &self,
        current: &Self::Rating,
        new: &Self::Rating,
        progress: f64,
        random: &mut Random,
    ) -> bool;
}

/// Does one run, which starts from `tiles` and rates at most `steps` boards, including that one.
pub(crate) fn anneal(
    goal: &mut impl AnnealingGoal,
    mut tiles: Vec<TileId>,
    steps: u64,
    random: &mut Random,
) -> Result<()> {
    let ControlFlow::Continue(mut current) = goal.rate(&tiles)? else { return Ok(()) };
    let mut changed = tiles.clone();
    for step in 1..steps {
        changed.copy_from_slice(&tiles);
        goal.mutate(&mut changed, &current, random);
        let ControlFlow::Continue(new) = goal.rate(&changed)? else { break };

        let progress = step as f64 / steps as f64;
        if goal.accepts(&current, &new, progress, random) {
            tiles.copy_from_slice(&changed);
            current = new;
        }
    }
    Ok(())
}
