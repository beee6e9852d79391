//! A quick search for a good board, so that a proof of the best starts from a high bar.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::Halt;
use super::judge::Judge;

/// How many climbs the threads share.
pub(super) const CLIMBS: u64 = 8;

/// Changes one board step by step, and offers each to the findings. The proof is exact however
/// this fares.
pub(super) fn climb(judge: &mut Judge<'_>, seed: u64) -> Result<(), Halt> {
    let plan = judge.shared.plan;
    let (cells, letters) = (plan.grid.cell_count(), plan.lexicon.alphabet.all().len());
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut below = |count: usize| rng.next_u32() as usize % count;
    let mut tiles: Vec<_> = (0..cells).map(|_| below(letters) as u8).collect();
    let (mut varied, mut points) = (tiles.clone(), 0);
    let steps = (cells.pow(3) * letters / 4) as u64;
    for steps_left in (0..steps).rev() {
        varied.copy_from_slice(&tiles);
        match below(2) {
            0 => varied.swap(below(cells), below(cells)),
            _ => varied[below(cells)] = below(letters) as u8,
        }
        // It may fall by up to a cell's share at first, and by nothing at the end.
        let fall = points * steps_left / steps / cells as u64;
        let new = judge.score_tiles(&varied)?;
        if new + fall >= points {
            points = new;
            tiles.copy_from_slice(&varied);
        }
    }
    Ok(())
}
