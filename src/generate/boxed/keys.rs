//! [`Keys`]: the pairs of words that could solve a box, with the most pleasing first.
//!
//! The two words of a key chain, and have between them exactly as many different letters as the
//! box. Keys are offered in [`ROUNDS`], and a large dictionary never gets past its best [`Style`]:
//!
//! ```text
//! Newspaper    haptic cardiology     two fair words of middling length, with few letters repeated
//! Balanced     importance elk        two fair words, each with two letters that the other lacks
//! Any          subordinate elan      any two, even if one is a mere tail that adds only L
//! ```

use std::sync::Arc;

use super::pairs::Pairs;
use super::spec::BoxSpec;
use super::words::{KeyWord, required_letters};
use super::{LetterSet, letter_set};
use crate::generate::Random;
use crate::generate::budget::WorkBudget;
use crate::generate::constraints::Constraints;
use crate::letters::with_final_form;

/// The kinds of key, best first. Those with a required word are empty unless there is one.
const ROUNDS: [(Style, Required); 7] = [
    (Style::Newspaper, Required::First),
    (Style::Newspaper, Required::Second),
    (Style::Balanced, Required::First),
    (Style::Balanced, Required::Second),
    (Style::Newspaper, Required::Neither),
    (Style::Balanced, Required::Neither),
    (Style::Any, Required::Neither),
];

/// The cost of handling a key, in the steps that it takes to look at one pair of words.
const STEPS_PER_KEY: u64 = 20;

/// Which word of a key has to be one that the caller asked to include.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Required {
    First,
    Second,
    Neither,
}

#[derive(Clone, Copy, Debug)]
enum Style {
    /// On a box of 12 letters, each word has 5 to 10, the two have at most 17, and each has at
    /// least 3 that the other lacks. These numbers are in proportion on other boxes.
    Newspaper,
    Balanced,
    Any,
}

impl Style {
    fn allows_word(self, word: &KeyWord, box_letters: usize) -> bool {
        match self {
            Self::Newspaper => {
                word.is_fair
                    && (box_letters * 5 / 12..=box_letters * 10 / 12).contains(&word.spelling.len())
                    && word.letters.len() + box_letters * 3 / 12 <= box_letters
            }
            // The other word supplies whatever letters this one lacks.
            Self::Balanced => word.is_fair && word.letters.len() + 2 <= box_letters,
            Self::Any => true,
        }
    }

    /// The most letters that the two words may have together, counting repeats.
    fn longest_key(self, box_letters: usize) -> usize {
        match self {
            Self::Newspaper => box_letters * 17 / 12,
            Self::Balanced | Self::Any => usize::MAX,
        }
    }
}

/// Two words that solve a box.
#[derive(Clone, Debug)]
pub(super) struct Key {
    words: [Arc<KeyWord>; 2],
}

impl Key {
    pub(super) fn spellings(&self) -> [&[char]; 2] {
        [&self.words[0].spelling, &self.words[1].spelling]
    }

    /// The letters of its box.
    pub(super) fn letters(&self) -> LetterSet {
        letter_set(&self.spellings().concat())
    }

    /// The words as a solution prints them.
    pub(super) fn texts(&self) -> Vec<String> {
        let words = self.spellings().map(|word| with_final_form(String::from_iter(word).into()));
        words.map(String::from).to_vec()
    }
}

#[derive(Clone, Debug)]
pub(super) struct Keys {
    box_letters: usize,
    words: Vec<Arc<KeyWord>>,
    /// Every key must have these, so that the required words can be played.
    required_letters: LetterSet,
    /// How many of the [`ROUNDS`] have begun.
    rounds_begun: usize,
    /// The pairs that are left in this round, and the longest key that it allows.
    pairs: Pairs,
    longest_key: usize,
}

impl Keys {
    pub(super) fn new(spec: BoxSpec, words: Vec<KeyWord>, constraints: &Constraints) -> Self {
        Self {
            box_letters: spec.letter_count(),
            words: words.into_iter().map(Arc::new).collect(),
            required_letters: required_letters(constraints),
            rounds_begun: 0,
            pairs: Pairs::default(),
            longest_key: 0,
        }
    }

    /// Offers all the keys again. They must have run out.
    pub(super) fn restart(&mut self) {
        self.rounds_begun = 0;
    }

    /// The next key. `None` if the keys or the budget run out.
    ///
    /// A key comes once in each round that allows it.
    pub(super) fn next_key(&mut self, random: &mut Random, budget: &mut WorkBudget) -> Option<Key> {
        loop {
            let is_key = |first: &KeyWord, second: &KeyWord| {
                first.spelling.len() + second.spelling.len() <= self.longest_key
                    && fills_box(first, second, self.box_letters)
                    && self.required_letters.iter().all(|&one| first.has(one) || second.has(one))
            };
            if let Some(words) = self.pairs.find(is_key, budget) {
                budget.spend_on_steps(STEPS_PER_KEY);
                return Some(Key { words });
            }
            if budget.is_spent() || self.rounds_begun == ROUNDS.len() {
                return None;
            }
            self.begin_round(random);
        }
    }

    fn begin_round(&mut self, random: &mut Random) {
        let (style, required) = ROUNDS[self.rounds_begun];
        self.rounds_begun += 1;

        let mut firsts = Vec::new();
        let mut seconds = Vec::new();
        for word in &self.words {
            if !style.allows_word(word, self.box_letters) {
                continue;
            }
            if word.is_required || required != Required::First {
                firsts.push(Arc::clone(word));
            }
            if word.is_required || required != Required::Second {
                seconds.push(Arc::clone(word));
            }
        }
        self.pairs = Pairs::new(firsts, seconds, random);
        self.longest_key = style.longest_key(self.box_letters);
    }
}

/// Whether two words that chain have exactly `box_letters` different letters between them.
fn fills_box(first: &KeyWord, second: &KeyWord, box_letters: usize) -> bool {
    // They share at least the letter that joins them, which rules out most pairs quickly.
    first.letters.len() + second.letters.len() > box_letters
        && first.letters.len() + first.count_missing(&second.letters) == box_letters
}
