//! Arithmetic that several parts of the prover need.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::Rng;

/// The greatest common divisor. `gcd(a, 0)` is `a`.
pub(super) fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// A random number in `0..count`. It is very slightly biased, which no caller minds.
pub(super) fn random_below(rng: &mut ChaCha8Rng, count: usize) -> usize {
    rng.next_u32() as usize % count
}
