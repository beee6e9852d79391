//! Choosing the dice or the letters that a board is made of.
//!
//! A board is made of the caller's dice, or else of the usual ones for its size. Where no real dice
//! suit the request, each letter is drawn as often as the dictionary's words have it.

use std::collections::BTreeMap;

use crate::board::{Size, Syntax};
use crate::error::{Error, Result};
use crate::generate::constraints::Constraints;
use crate::generate::dice::Dice;
use crate::generate::pool::{LetterWeights, Pool};
use crate::search::Solver;

/// Real dice would seldom spell any word of a shorter list.
const MIN_WORDS_FOR_DICE: usize = 1_000;

pub(super) fn choose_pool(
    given_dice: Option<&Dice>,
    constraints: &Constraints,
    solver: &Solver,
    size: Size,
) -> Result<Pool> {
    let (rows, columns) = size;
    let fold = solver.dictionary.fold();
    let too_few = |what| {
        let excluded = String::from_iter(&constraints.excluded_letters);
        Error::invalid(format!("without {excluded:?}, too few {what} are left to fill the board"))
    };

    if let Some(dice) = given_dice.cloned().or_else(|| usual_dice(constraints, solver, size)) {
        let dice = dice.without_letters(&constraints.excluded_letters, fold);
        if dice.count() >= rows * columns {
            return Ok(Pool::of_dice(&dice, fold, size));
        }
        if given_dice.is_some() {
            return Err(too_few("dice"));
        }
    }
    let weights = letter_weights(constraints, solver);
    if weights.iter().all(|&(_, weight)| weight == 0) {
        return Err(too_few("letters"));
    }
    Ok(Pool::of_letters(weights, &solver.rules, size))
}

/// The real dice for a board of this size, if there are any and they suit the request.
fn usual_dice(constraints: &Constraints, solver: &Solver, size: Size) -> Option<Dice> {
    let Solver { dictionary, rules, .. } = solver;
    let dice = Dice::usual_for(size)?;
    // They cannot spell every word: the only F and the only K are on one die.
    if !constraints.required.is_empty() {
        return None;
    }
    if dictionary.stored_word_count() < MIN_WORDS_FOR_DICE || !dictionary.is_english() {
        return None;
    }
    // Boggle keeps its Qu face even if the user has asked for a lone `q` to be read as Q.
    let has_single_letter_tiles = rules.plain_q && !rules.has_qu_face;
    if has_single_letter_tiles { Some(dice.with_first_letters()) } else { Some(dice) }
}

/// The letters of the dictionary and of the required words. An excluded letter weighs nothing.
fn letter_weights(constraints: &Constraints, solver: &Solver) -> LetterWeights {
    let mut weights = BTreeMap::new();
    for &letter in constraints.required.iter().flat_map(|word| &word.letters) {
        *weights.entry(letter).or_insert(0) += 1;
    }
    // Hidden words would stand out among the letters of another script.
    let counts = solver.dictionary.letter_counts();
    if weights.is_empty() || counts.iter().any(|(letter, _)| weights.contains_key(letter)) {
        weights.extend(counts.iter().copied());
    }

    let syntax = Syntax::new(&solver.rules, None);
    for (letter, weight) in &mut weights {
        // Test the letter's whole tile, so that excluding U also excludes Qu.
        if constraints.excludes_any(syntax.lone_letter(letter)) {
            *weight = 0;
        }
    }
    Vec::from_iter(weights)
}
