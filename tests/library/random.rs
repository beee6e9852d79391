//! Seeded inputs for the property tests.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

pub(crate) struct Random(ChaCha8Rng);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// Rows of `cells`, each side from 1 to `longest_side`.
    pub(crate) fn rows<'a>(&mut self, cells: &[&'a str], longest_side: usize) -> Vec<Vec<&'a str>> {
        let (rows, columns) = (1 + self.below(longest_side), 1 + self.below(longest_side));
        (0..rows).map(|_| (0..columns).map(|_| self.pick(cells)).collect()).collect()
    }
}

/// Rows as text, each ending in `/`.
pub(crate) fn written(rows: &[Vec<&str>]) -> String {
    rows.iter().map(|row| row.concat() + "/").collect()
}
