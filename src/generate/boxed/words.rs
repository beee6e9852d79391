//! The words that can be half of a key.
//!
//! Such a word is in the solver's dictionary, and could be played on a box that meets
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
use crate::dictionary::labels::KEYS;
use crate::error::Result;
use crate::generate::constraints::Constraints;
use crate::generate::context::Context;
use crate::generate::fairness::Fairness;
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

/// The words that can be half of a key. Those of a built-in list are fair, or are to be included.
pub(super) fn key_words(
    spec: BoxSpec,
    constraints: &Constraints,
    context: &Context,
) -> Result<Vec<KeyWord>> {
    let Context { solver, rater, .. } = context;
    let dictionary = &solver.dictionary;
    let source = if dictionary.is_built_in() { KEYS.dictionary() } else { dictionary };
    let shortest = shortest_answer(solver).max(1);
    let required_letters = required_letters(constraints);
    let mut key_words = Vec::new();
    for word in &constraints.required {
        key_words.push(KeyWord::new(word.letters.clone(), true));
    }
    let mut words = source.normalised_words();
    while let Some(text) = words.next_word()? {
        let spelling: Vec<char> = text.chars().collect();
        let is_required = constraints.required.iter().any(|word| word.letters == spelling);
        if is_required || spelling.len() < shortest {
            continue;
        }
        if spec.objection_to(&spelling).is_some() || constraints.excludes_any(&spelling) {
            continue;
        }
        if dictionary.contains(text)? {
            let is_fair = rater.rate(text) == Fairness::Fair;
            key_words.push(KeyWord { is_fair, ..KeyWord::new(spelling, false) });
        }
    }

    // A combining mark cannot stand on a side by itself.
    key_words.retain(|word| !word.letters.iter().copied().any(is_mark));
    key_words.retain(|word| {
        word.letters.len() + word.count_missing(&required_letters) <= spec.letter_count()
    });
    Ok(key_words)
}

/// The letters of all the required words.
pub(super) fn required_letters(constraints: &Constraints) -> LetterSet {
    let mut letters = Vec::new();
    for word in &constraints.required {
        letters.extend(&word.letters);
    }
    letter_set(&letters)
}
