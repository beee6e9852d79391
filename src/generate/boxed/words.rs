//! The words that can be half of a key.
//!
//! Such a word is in both the key dictionary and the solver's, and could be played on a box that
//! meets the constraints. With the usual box:
//!
//! ```text
//! haptic            yes
//! happen            no: it has a double letter
//! ox                no: it is too short
//! ambidextrously    no: it has 14 different letters
//! ```

use super::spec::{BoxSpec, shortest_answer};
use super::{LetterSet, letter_set};
use crate::dictionary::Dictionary;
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

/// The words of `source` that can be half of a key.
pub(super) fn key_words(
    spec: BoxSpec,
    source: &Dictionary,
    constraints: &Constraints,
    context: &Context,
) -> Result<Vec<KeyWord>> {
    let Context { solver, rater, .. } = context;
    let shortest = shortest_answer(solver).max(1);
    let required_letters = required_letters(constraints);
    let mut key_words = Vec::new();
    let mut words = source.normalised_words();
    while let Some(text) = words.next_word()? {
        let text = solver.dictionary.normalise(text);
        let spelling: Vec<char> = text.chars().collect();
        // A combining mark cannot stand on a side by itself.
        if spelling.len() < shortest || text.contains(is_mark) {
            continue;
        }
        if spec.objection_to(&spelling).is_some() || constraints.excludes_any(&spelling) {
            continue;
        }

        let is_required = constraints.required.iter().any(|word| word.letters == spelling);
        let is_fair = is_required || rater.rate(&text)? == Fairness::Fair;
        let word = KeyWord { letters: letter_set(&spelling), spelling, is_required, is_fair };
        let letters_needed = word.letters.len() + word.count_missing(&required_letters);
        if letters_needed <= spec.letter_count() && solver.dictionary.contains(&text)? {
            key_words.push(word);
        }
    }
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
