//! [`Hints`]: how many answers there are of each kind, without giving any away.

use std::collections::BTreeMap;

use serde::Serialize;

use super::order::letter_count;
use crate::letters::Casing;
use crate::search::Word;

/// The counts for one puzzle. It serialises as the `hints` of the JSON output.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Hints {
    /// The number of words with each first letter and length.
    pub lengths: BTreeMap<char, BTreeMap<usize, usize>>,
    /// The number of words that start with each pair of letters.
    pub starts: BTreeMap<String, usize>,
    /// The number of words that use every letter.
    pub uses_all: usize,
    /// In a game of chains, each word of one solution in its order. The counts are of those words.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub chain: Vec<Link>,
    /// How to show the letters as capitals.
    #[serde(skip)]
    pub casing: Casing,
}

/// One word of a chain, as a hint gives it.
#[derive(Clone, Debug, Serialize)]
pub struct Link {
    /// Its first letter.
    pub first: char,
    /// Its number of letters.
    pub length: usize,
}

impl Hints {
    /// Counts `words`.
    pub fn new<'a>(words: impl Iterator<Item = &'a Word>) -> Self {
        let mut hints = Self::default();
        for word in words {
            hints.casing = word.casing();
            let first_letter = word.text().chars().next().unwrap_or_default();
            let counts = hints.lengths.entry(first_letter).or_default();
            *counts.entry(letter_count(word)).or_default() += 1;

            let first_two_letters = word.text().chars().take(2).collect();
            *hints.starts.entry(first_two_letters).or_default() += 1;

            if word.uses_all() {
                hints.uses_all += 1;
            }
        }
        hints
    }

    /// The hint for one `chain`: the first letter and the length of each of its words.
    pub(super) fn of_chain(chain: &[&Word]) -> Self {
        let mut hints = Self::new(chain.iter().copied());
        for word in chain {
            let first = word.text().chars().next().unwrap_or_default();
            hints.chain.push(Link { first, length: letter_count(word) });
        }
        hints
    }
}
