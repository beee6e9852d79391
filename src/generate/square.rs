//! Finding the smallest square that a list of words can be fitted into.

use super::packer::Packer;
use super::placement::Placement;
use super::pool::Pool;
use super::spotter::Spotter;
use super::wanted::Wanted;
use super::workshop::Workshop;

/// Lays `words`, longest first, and leaves `pool` at the size that they took.
///
/// Failing to pack is what takes time. So quick sketches find a square that is large enough,
/// and it then shrinks until packing has failed once.
pub(super) fn smallest_square(
    words: &[Wanted],
    pool: &mut Pool,
    spotter: &Spotter,
    shop: &mut Workshop,
) -> Placement {
    let Workshop { solver, random, .. } = shop;
    let longest = words.first().map_or(1, |word| word.letters.len());
    let letters: usize = words.iter().map(|word| word.letters.len()).sum();
    let least = if solver.rules.is_straight() { longest } else { 1 };
    // A sketch that fails on a square this roomy has a word that is awkward to lay, and needs more care.
    let roomy = least.max(2 + letters.isqrt() * 5 / 4);
    // By now each word could lie apart from the others, so room is not what is lacking.
    let most = longest + 3 * letters.isqrt();

    // Everyday words take about this share of the side that their letters would fill.
    let tenths = if solver.rules.is_straight() { 9 } else { 8 };
    let mut side = least.max(letters.isqrt() * tenths / 10);
    let mut best = loop {
        pool.size = (side, side);
        let mut packer = Packer::new(words, pool, solver.rules, spotter);
        let laid = if side < roomy { packer.sketch(random) } else { packer.pack(random) };
        if laid.is_complete() {
            break laid;
        } else if side >= most {
            return laid;
        }
        side += 1 + side / if side < roomy { 16 } else { 4 };
    };
    while side > least {
        pool.size = (side - 1, side - 1);
        let laid = Packer::new(words, pool, solver.rules, spotter).pack(random);
        if !laid.is_complete() {
            break;
        }
        (best, side) = (laid, side - 1);
    }
    pool.size = (side, side);
    best
}
