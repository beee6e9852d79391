//! Random numbers that stay the same for a seed, on every platform and in every release.
//!
//! The raw bits come from ChaCha8, whose output is fixed by its specification. Ranges and shuffles
//! are made from those bits here, because the `rand` crate changes its methods between versions.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

#[derive(Clone, Debug)]
pub(crate) struct Random {
    bits: ChaCha8Rng,
}

impl Random {
    /// Each `stream` of a seed is an independent sequence. The optimiser uses one for each run.
    pub(crate) fn new(seed: u64, stream: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut bits = ChaCha8Rng::from_seed(key);
        bits.set_stream(stream);
        Self { bits }
    }

    /// A number from 0 up to but not including `bound`.
    ///
    /// It reads 64 random bits as a fraction of 2⁶⁴ and takes that fraction of `bound`. Some
    /// results are then likelier than others, but only by one chance in 2⁶⁴.
    pub(super) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.bits.next_u64()) * bound as u128) >> 64) as usize
    }

    /// True one time in `times`, on average.
    pub(super) fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    /// A number from 0 up to but not including 1.
    pub(crate) fn fraction(&mut self) -> f64 {
        f64::from(self.bits.next_u32()) / (f64::from(u32::MAX) + 1.0)
    }

    /// One of `items`, which must not be empty.
    pub(super) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// A Fisher–Yates shuffle.
    pub(super) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
