//! Choosing the dice or the letters that boards are made of.

use std::collections::BTreeMap;

use super::dice::Dice;
use super::order::Order;
use super::pool::Pool;
use crate::board::Size;
use crate::error::{Error, Result};
use crate::rules::Rules;
use crate::search::Solver;

/// The real dice are English, and so is a dictionary that has half of these.
const ENGLISH: [&str; 8] = ["the", "and", "that", "with", "which", "would", "there", "about"];

/// The pools to try for `order`, best first. There is at least one.
pub(super) fn pools(
    named: Option<&Dice>,
    order: &Order,
    solver: &Solver,
    size: Size,
) -> Result<Vec<Pool>> {
    let of_dice = |dice: &Dice| {
        let dice = dice.without(&order.without, solver.dictionary.fold());
        (dice.dice.len() >= size.0 * size.1).then(|| Pool::new(Some(&dice), solver, size))
    };
    let of_letters = |weights| Pool::of_letters(weights, &order.without, &solver.rules, size);
    let pools = if let Some(dice) = named {
        [of_dice(dice), None]
    } else if order.hides() {
        alphabets(order, solver).map(|weights| weights.and_then(of_letters))
    } else {
        [
            usual_dice(solver, size).as_ref().and_then(of_dice),
            of_letters(solver.dictionary.letter_weights()),
        ]
    };
    let pools = Vec::from_iter(pools.into_iter().flatten());
    if pools.is_empty() {
        let (letters, what) =
            (String::from_iter(&order.without), if named.is_some() { "dice" } else { "letters" });
        return Err(Error::invalid(format!(
            "without {letters:?}, too few {what} are left to fill the board"
        )));
    }
    Ok(pools)
}

fn usual_dice(solver: &Solver, size: Size) -> Option<Dice> {
    let known = ENGLISH.iter().filter(|word| solver.dictionary.contains(word).unwrap_or(false));
    let dice = Dice::usual_for(size).filter(|_| 2 * known.count() >= ENGLISH.len())?;
    Some(if has_single_letters(&solver.rules) { dice.with_first_letters() } else { dice })
}

/// Whether the game itself has no Qu tile. Boggle keeps its dice, however a lone `q` is read.
fn has_single_letters(rules: &Rules) -> bool {
    rules.plain_q && !rules.has_qu_face
}

/// The letters of the wanted words, among which they hide best, and then the dictionary's as well,
/// unless that is in another script. Only the second will do for counts of the dictionary's words.
fn alphabets(order: &Order, solver: &Solver) -> [Option<Vec<(char, u32)>>; 2] {
    let mut own = BTreeMap::new();
    for &letter in order.wanted.iter().flat_map(|word| &word.letters) {
        *own.entry(letter).or_insert(0) += 1;
    }
    let known = BTreeMap::from_iter(solver.dictionary.letter_weights());
    let is_same_script = own.keys().any(|letter| known.contains_key(letter));
    let both = is_same_script
        .then(|| Vec::from_iter(BTreeMap::from_iter(own.clone().into_iter().chain(known))));
    [(!is_same_script || !order.asks_for_counts()).then(|| Vec::from_iter(own)), both]
}
