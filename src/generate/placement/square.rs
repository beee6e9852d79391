//! Finding the smallest square board that the placer can fit a list of words into.
//!
//! A thorough try at placing is slow when it fails, so the aim is to fail only once. Quick tries
//! grow the square until the words fit. Thorough tries then shrink it until they do not.
//! For example, with words of 100 letters in all under Boggle's rules:
//!
//! ```text
//! side   try        words fit?
//!   8    quick      no
//!   9    quick      no
//!  10    quick      yes
//!   9    thorough   yes         <- the result
//!   8    thorough   no
//! ```
//!
//! The placer is a heuristic, so a smaller square may exist.

use super::banned_words::BannedWords;
use super::layout::Placement;
use super::placer::Placer;
use crate::generate::Random;
use crate::generate::constraints::RequiredWord;
use crate::generate::pool::Pool;
use crate::rules::Rules;

/// After a quick try fails, the side grows by 1 and by the side divided by this.
const QUICK_GROWTH_DIVISOR: usize = 16;

/// A thorough try is slow to fail, so the side then grows faster.
const THOROUGH_GROWTH_DIVISOR: usize = 4;

/// In a long list, about one word in this many spells a banned word on every path that it tries.
/// More room does not cure that, but a thorough try does.
const WORDS_PER_UNLUCKY_WORD: usize = 20;

/// Places `words`, which must be sorted longest first, and sets the pool's size to their square,
/// whose side is at least `least_side`. The steps taken are added to `steps`.
///
/// If no square holds them all, it returns the incomplete placement from the largest that it tried.
pub(crate) fn smallest_square(
    words: &[RequiredWord],
    least_side: usize,
    pool: &mut Pool,
    rules: Rules,
    banned: &BannedWords,
    random: &mut Random,
    steps: &mut u64,
) -> Placement {
    // The side of the square that the letters would fill if no cell were shared or empty.
    let filled_side = words.iter().map(|word| word.letters.len()).sum::<usize>().isqrt();
    // If the words do not fit even here, one of them is awkward to place, and needs a thorough try.
    let roomy_side = 2 + filled_side * 5 / 4;
    // Every word could lie apart from the others here, so a larger square would not help.
    let largest_side = words[0].letters.len() + 3 * filled_side;

    // Paths share cells, so everyday words need about this much.
    let mut side = (filled_side * 4 / 5).max(least_side);
    let mut best = loop {
        pool.size = (side, side);
        let mut placer = Placer::on_paths(words, pool, rules, banned);
        let is_roomy = side >= roomy_side;
        let mut placement = placer.place_quickly(random);
        if is_roomy || placement.unplaced_words().count() <= words.len() / WORDS_PER_UNLUCKY_WORD {
            placement = placer.pack(placement, random);
        }
        *steps += placer.steps();
        if placement.is_complete() {
            break placement;
        }
        if side >= largest_side {
            return placement;
        }
        let divisor = if is_roomy { THOROUGH_GROWTH_DIVISOR } else { QUICK_GROWTH_DIVISOR };
        side += 1 + side / divisor;
    };

    while side > least_side {
        pool.size = (side - 1, side - 1);
        let mut placer = Placer::on_paths(words, pool, rules, banned);
        let placement = placer.place_packed(random);
        *steps += placer.steps();
        if !placement.is_complete() {
            break;
        }
        best = placement;
        side -= 1;
    }
    pool.size = (side, side);
    best
}
