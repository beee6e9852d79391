//! What the player types: following a line as it grows, and judging it when it is entered.
//!
//! Spaces separate words, except within an entry of a word search. With Milky Way on the list:
//!
//! | line | words |
//! | --- | --- |
//! | `milky way cat` | milkyway, cat |
//! | `milky, way` | milky, way |

use super::scorecard::{Ruling, Scorecard};
use super::wording;
use crate::record::Entry;
use crate::{Position, Result, Word};

/// These separate words, as spaces do, but no entry of a word search runs across one.
const PHRASE_ENDS: [char; 4] = [',', ';', '\n', '\r'];

/// What became of a line that the player entered.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Turn {
    /// One for each word of the line.
    pub rulings: Vec<Ruling>,
    /// What to tell the player, such as `cat: too short`. It is empty if the line had no word.
    pub message: String,
}

impl Turn {
    /// The words that counted.
    pub fn accepted(&self) -> impl Iterator<Item = &Word> {
        self.rulings.iter().filter_map(|ruling| match ruling {
            Ruling::Accepted(found) => Some(&found.word),
            Ruling::Rejected(..) | Ruling::Slur => None,
        })
    }

    /// Whether any word did not count.
    pub fn has_rejection(&self) -> bool {
        self.accepted().count() < self.rulings.len()
    }
}

impl Scorecard {
    /// Judges each word of `line`, and keeps those that count.
    pub fn enter(&mut self, line: &str) -> Result<Turn> {
        let mut rulings = Vec::new();
        for word in self.words_of(line) {
            rulings.push(self.judge(&word)?);
        }
        Ok(Turn { message: wording::message(&rulings, self), rulings })
    }

    /// The cells that spell the last word of a `line` that is still being typed, in order. `None`
    /// if the puzzle cannot make those letters. It does not say whether they are a word.
    pub fn trace(&self, line: &str) -> Option<Vec<Position>> {
        let phrase = line.rsplit(PHRASE_ENDS).next().unwrap_or_default();
        // An entry of a word search may be a phrase, so try all of that first.
        if !self.list().is_empty()
            && let Some(cells) = self.tracer.cells_of(&Entry::new(phrase).letters())
        {
            return Some(cells);
        }
        self.tracer.cells_of(phrase.rsplit(' ').next().unwrap_or_default())
    }

    fn words_of(&self, line: &str) -> Vec<String> {
        let mut words = Vec::new();
        for phrase in line.split(PHRASE_ENDS) {
            let parts: Vec<&str> = phrase.split_whitespace().collect();
            let mut start = 0;
            while start < parts.len() {
                let (word, part_count) = self.first_word(&parts[start..]);
                words.push(word);
                start += part_count;
            }
        }
        words
    }

    /// The longest listed entry that `parts` begin with, or else the first part by itself. The number
    /// is how many parts it takes.
    fn first_word(&self, parts: &[&str]) -> (String, usize) {
        // A player might type a space for any sign in an entry, as in `t rex` for T-Rex.
        let mut most_parts = 0;
        for listed in self.list() {
            most_parts = most_parts.max(listed.entry.split(|c: char| !c.is_alphabetic()).count());
        }
        for part_count in (1..=most_parts.min(parts.len())).rev() {
            let letters = Entry::new(&parts[..part_count].concat()).letters();
            if self.solution().get(&letters).is_some() {
                return (letters, part_count);
            }
        }
        (parts[0].to_owned(), 1)
    }
}
