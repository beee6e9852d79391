//! [`BoxSpec`]: the size of a new box, and which words such a box can play.
//!
//! A size is the number of sides and the letters on each, so 3×4 is a triangle such as
//! `abcd/efgh/ijkl`.

use std::fmt;

use super::letter_set;
use crate::board::Size;
use crate::error::{Error, ErrorKind, Result, quoted};
use crate::generate::constraints::RequiredWord;
use crate::limits::MAX_BOXED_LETTERS;
use crate::rules::{Rules, game};
use crate::search::Solver;

/// The newspaper's box.
const USUAL_SIZE: Size = (4, 3);

/// With only two letters, a word that moves from one to the other has solved the box.
const FEWEST_LETTERS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BoxSpec {
    pub(super) side_count: usize,
    pub(super) letters_per_side: usize,
}

impl BoxSpec {
    /// It is an error if no box can have this size. `None` stands for the usual one.
    pub(crate) fn new(size: Option<Size>) -> Result<Self> {
        let (side_count, letters_per_side) = size.unwrap_or(USUAL_SIZE);
        let letter_count = side_count.saturating_mul(letters_per_side);
        if side_count < 2 || letter_count < FEWEST_LETTERS {
            return Err(Error::invalid("a new box needs at least two sides and three letters"));
        }
        if letter_count > MAX_BOXED_LETTERS {
            return Err(Error::too_large("the box", MAX_BOXED_LETTERS, "letters"));
        }
        if (side_count, letters_per_side) == (12, 1) {
            let cause = "a box of twelve sides of one letter would be read as four sides of three";
            return Err(Error::invalid(cause));
        }
        Ok(Self { side_count, letters_per_side })
    }

    pub(super) fn letter_count(self) -> usize {
        self.side_count * self.letters_per_side
    }

    /// Why a box of this size cannot have `word` among its answers, or `None` if it can.
    pub(super) fn objection_to(self, word: &[char]) -> Option<&'static str> {
        if word.windows(2).any(|pair| pair[0] == pair[1]) {
            return Some("a box cannot play the same letter twice in a row");
        }
        let letter_count = letter_set(word).len();
        if letter_count > self.letter_count() {
            return Some("it has more different letters than the box");
        }
        if letter_count == self.letter_count() {
            return Some("it would solve the box by itself");
        }
        None
    }

    /// Refuses a required word that a box of this size cannot have.
    pub(super) fn check_can_play(self, required: &[RequiredWord]) -> Result<()> {
        for word in required {
            if let Some(objection) = self.objection_to(&word.letters) {
                let cause = format!("cannot include {}: {objection}", quoted(&word.written));
                return Err(Error::new(ErrorKind::Unmet, cause).about_word(&word.written));
            }
        }
        Ok(())
    }
}

impl fmt::Display for BoxSpec {
    /// For example, "12 letters on 4 sides".
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} letters on {} sides", self.letter_count(), self.side_count)
    }
}

/// The fewest letters in an answer of a box that `solver` solves.
pub(super) fn shortest_answer(solver: &Solver) -> usize {
    solver.rules.shortest_word_or(game::BOXED.min_length.unwrap_or(1))
}

/// The rules of a board on which a word brings with it the same other words as it does on a box.
/// A box that can play *item* can always play *met* and *tit*, by going back over its letters.
pub(super) fn spelling_rules(solver: &Solver) -> Rules {
    Rules::BOGGLE.reuse(true).min_length(shortest_answer(solver))
}
