//! The words that can be half of a key.
//!
//! Such a word is one of the [`key_words`], and could be played on a box that meets
//! the constraints. With the usual box:
//!
//! ```text
//! haptic            yes
//! happen            no: it has a double letter
//! ox                no: it is too short
//! ambidextrously    no: it has 14 different letters
//! ```

use super::spec::{BoxSpec, shortest_answer};
use super::{LetterSet, letter_set};
use crate::error::Result;
use crate::generate::constraints::Constraints;
use crate::generate::context::Context;
use crate::generate::fairness::Fairness;
use crate::generate::key_words::key_words;
use crate::letters::is_mark;

#[derive(Debug)]
pub(super) struct KeyWord {
    /// Its letters in order, folded as the solver's dictionary is. It is never empty.
    pub(super) spelling: Vec<char>,
    pub(super) letters: LetterSet,
    /// The caller asked to include it.
    pub(super) is_required: bool,
    /// It is [`Fairness::Fair`], or is required.
    pub(super) is_fair: bool,
}

impl KeyWord {
    fn new(spelling: Vec<char>, is_required: bool) -> Self {
        Self { letters: letter_set(&spelling), spelling, is_required, is_fair: true }
    }

    pub(super) fn first_letter(&self) -> char {
        self.spelling[0]
    }

    pub(super) fn last_letter(&self) -> char {
        self.spelling[self.spelling.len() - 1]
    }

    pub(super) fn has(&self, letter: char) -> bool {
        self.letters.contains(&letter)
    }

    /// How many of `letters` it does not have.
    pub(super) fn count_missing(&self, letters: &[char]) -> usize {
        letters.iter().filter(|&&letter| !self.has(letter)).count()
    }
}

/// The words that can be half of a key. A word to include can always be one.
pub(super) fn key_halves(
    spec: BoxSpec,
    constraints: &Constraints,
    context: &Context,
) -> Result<Vec<KeyWord>> {
    let mut halves = Vec::new();
    for word in &constraints.required {
        // A combining mark cannot stand on a side by itself.
        if !word.text().contains(is_mark) {
            halves.push(KeyWord::new(word.letters.clone(), true));
        }
    }

    let shortest = shortest_answer(&context.solver).max(1);
    let suits = |word: &str| {
        let spelling = Vec::from_iter(word.chars());
        let is_required = constraints.required.iter().any(|word| word.letters == spelling);
        !is_required
            && spelling.len() >= shortest
            && spec.objection_to(&spelling).is_none()
            && !constraints.excludes_any(&spelling)
    };
    for (word, fairness) in key_words(constraints, context, suits)? {
        let is_fair = fairness == Fairness::Fair;
        halves.push(KeyWord { is_fair, ..KeyWord::new(word.chars().collect(), false) });
    }

    let required_letters = required_letters(constraints);
    halves.retain(|word| {
        word.letters.len() + word.count_missing(&required_letters) <= spec.letter_count()
    });
    Ok(halves)
}

/// The letters of all the required words.
pub(super) fn required_letters(constraints: &Constraints) -> LetterSet {
    let mut letters = Vec::new();
    for word in &constraints.required {
        letters.extend(&word.letters);
    }
    letter_set(&letters)
}
