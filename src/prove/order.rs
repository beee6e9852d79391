//! The order in which to fix a class's cells. Any order is sound, but a poor one is several
//! times slower. The weights were found by timing samples of a 4x4 proof.

use super::class::Class;
use super::plan::Plan;

/// Against a cell with many tiles to try.
const BRANCHING: f64 = 0.5;
/// For a vowel among consonants, or the reverse, since more words pass through it.
const CONTRAST: f64 = 0.6;
/// For a cell beside those already fixed, since it completes their words.
const CONTACT: f64 = 1.0;

/// The open cells, the first to be fixed first.
pub(super) fn fixing_order(plan: &Plan<'_>, class: &Class) -> Vec<usize> {
    let alphabet = &plan.lexicon.alphabet;
    let polarity = |cell: usize| alphabet.polarity(class.0[cell]);
    let (mut open, mut order) = (Vec::from_iter(class.open_cells()), Vec::new());
    loop {
        let merit = |cell: usize| {
            let around = plan.grid.steps[cell].iter().map(|step| step.to);
            let contrast: f64 = around.clone().map(|to| -polarity(cell) * polarity(to)).sum();
            let contact = around.clone().filter(|to| !open.contains(to)).count() as f64;
            libm::log(plan.odds(cell, alphabet.all()))
                - BRANCHING * libm::log(class.0[cell].len() as f64)
                + (CONTRAST * contrast + CONTACT * contact) / around.len().max(1) as f64
        };
        let best = (0..open.len()).max_by(|&a, &b| merit(open[a]).total_cmp(&merit(open[b])));
        let Some(place) = best else { return order };
        order.push(open.remove(place));
    }
}
