//! Measuring how lively a word search is.
//!
//! A word search is lively if its directions have equal numbers of words, give or take one, and
//! most of its words cross another. Its dullness is how many words would have to change for that.
//! With 20 words in four directions:
//!
//! ```text
//! words in each direction    words that cross    dullness
//! 5 5 5 5                    14                  0
//! 7 5 5 3                    14                  2
//! 5 5 5 5                     9                  3, as 12 should cross
//! ```

use super::layout::Placement;
use crate::board::Direction;

/// While words are being placed, each seeks a crossing if fewer than this share have one.
const WANTED_CROSSING_PERCENT: usize = 65;

/// A finished word search is dull if fewer than this share of its words cross another.
const LEAST_CROSSING_PERCENT: usize = 60;

/// How many words run in each direction, in the order of [`Direction::ALL`].
pub(super) fn direction_counts(placement: &Placement) -> [usize; 8] {
    let mut counts = [0; 8];
    for &direction in placement.directions().iter().flatten() {
        counts[direction as usize] += 1;
    }
    counts
}

/// Whether the next word should cross another.
pub(super) fn wants_crossing(placement: &Placement) -> bool {
    let placed = placement.directions().iter().flatten().count();
    100 * placement.crossing_word_count() < WANTED_CROSSING_PERCENT * (placed + 1)
}

/// The dullness of a placement whose words may run in `directions`, as the module's table shows.
pub(super) fn dullness(placement: &Placement, directions: &[Direction]) -> usize {
    let counts = direction_counts(placement);
    let placed: usize = counts.iter().sum();

    let mut too_few = 0;
    let mut too_many = 0;
    for &direction in directions {
        let count = counts[direction as usize];
        too_few += (placed / directions.len()).saturating_sub(count);
        too_many += count.saturating_sub(placed.div_ceil(directions.len()));
    }

    // Words that all run on one axis cannot cross.
    let can_cross = directions.iter().any(|direction| direction.axis() != directions[0].axis());
    let least_crossing = if can_cross { placed * LEAST_CROSSING_PERCENT / 100 } else { 0 };
    too_few.max(too_many) + least_crossing.saturating_sub(placement.crossing_word_count())
}
