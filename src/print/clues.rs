//! The clues of a word search, which take the place of its list.
//!
//! ```text
//! on the sheet               in the key       on a sheet that is filled in
//! 1. A hunted animal (4)     1. prey          1. A hunted animal (4): prey
//! 2. Who eats whom (4, 5)    2. food chain    2. Who eats whom (4, 5): food chain
//! ```

use super::typeset::printable;
use super::words::PrintedWords;
use crate::generate::WordSearch;
use crate::letters::Fold;
use crate::report::WordToFind;

#[derive(Clone, Debug)]
pub(super) struct Clues {
    /// Each clue with its length, but without its number.
    pub(super) texts: Vec<String>,
    /// The same, each with its word.
    pub(super) filled_in: Vec<String>,
    /// The words, each after the number of its clue.
    pub(super) answers: PrintedWords,
}

impl Clues {
    /// `None` if no word has a clue. Otherwise a word without one stands for itself.
    pub(super) fn of(words: &[WordToFind], fold: Fold) -> Option<Self> {
        if words.iter().all(|word| word.clue.is_none()) {
            return None;
        }
        let mut texts = Vec::new();
        let mut filled_in = Vec::new();
        let mut answers = Vec::new();
        for (word, number) in words.iter().zip(1..) {
            let clue = word.clue.as_ref().unwrap_or(&word.text);
            let clue = Vec::from_iter(clue.split_whitespace()).join(" ");
            let text = format!("{}\u{a0}({})", printable(&clue), lengths(&word.text, fold));
            filled_in.push(format!("{text}: {}", printable(&word.text)));
            texts.push(text);
            answers.push(format!("{number}.\u{a0}{}", word.text));
        }
        Some(Self { texts, filled_in, answers: PrintedWords::to_find(&answers) })
    }

    /// About how much memory they take.
    pub(super) fn bytes(&self) -> usize {
        self.answers.bytes()
            + self.texts.iter().chain(&self.filled_in).map(String::len).sum::<usize>()
    }
}

/// The cells that each word of a phrase takes: `4, 5` for "food chain".
fn lengths(phrase: &str, fold: Fold) -> String {
    let counts = phrase.split([' ', '-']).map(|word| WordSearch::cells(word, fold).len());
    Vec::from_iter(counts.filter(|&count| count > 0).map(|count| count.to_string())).join(",\u{a0}")
}
