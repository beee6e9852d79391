//! A solved puzzle.

use std::sync::Arc;

use super::verdict::{Judge, Verdict, cancel_shared};
use super::word::{Word, find};
use crate::board::Board;
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::puzzle::Puzzle;

/// Every word of a puzzle. It judges any other word without searching again.
///
/// ```
/// # use gridwords::{Dictionary, Solver, Verdict};
/// let solution = Solver::new(&Dictionary::common()).boggle(&"ca/st".parse()?)?;
/// assert_eq!(solution.verdict("CATS")?, Verdict::Ok);
/// assert_eq!(solution.verdict("dog")?, Verdict::NotOnBoard);
/// assert_eq!(solution.verdict("tsac")?, Verdict::NotInDictionary);
/// # Ok::<(), gridwords::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solution {
    puzzle: Arc<Puzzle>,
    words: Vec<Word>,
    dictionary: Dictionary,
}

impl Solution {
    /// `words` must be sorted and distinct.
    pub(crate) fn new(puzzle: Arc<Puzzle>, words: Vec<Word>, dictionary: &Dictionary) -> Self {
        Self { puzzle, words, dictionary: dictionary.clone() }
    }

    /// The puzzle, under the rules that it was solved by.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The puzzle's letters, folded as the dictionary is.
    pub fn board(&self) -> &Board {
        &self.puzzle.board
    }

    /// Each word once, in byte order.
    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// The sum of the words' points.
    pub fn points(&self) -> u64 {
        self.words.iter().fold(0, |sum, word| sum.saturating_add(word.points))
    }

    /// The answer for `word`, whatever its case, if it is one.
    pub fn get(&self, word: &str) -> Option<&Word> {
        find(&self.words, &self.dictionary.fold().normalise(word))
    }

    /// Whether `word` counts, and if not, why.
    pub fn verdict(&self, word: &str) -> Result<Verdict> {
        Ok(self.judge().word(word, |word| Ok(self.get(word).cloned()))?.1)
    }

    /// Referees a game: judges each player's words in order, and cancels those
    /// that two players found. A word has points only if its verdict is `Ok`.
    pub fn round(
        &self,
        players: impl IntoIterator<Item: IntoIterator<Item: AsRef<str>>>,
    ) -> Result<Vec<Vec<(Word, Verdict)>>> {
        let judge = |entries| self.judge().list(entries, |word| Ok(self.get(word).cloned()));
        let mut players = players.into_iter().map(judge).collect::<Result<Vec<_>>>()?;
        cancel_shared(&mut players);
        Ok(players)
    }

    fn judge(&self) -> Judge<'_> {
        let dictionary = Some(&self.dictionary);
        Judge { fold: self.dictionary.fold(), min_length: self.puzzle.min_length(), dictionary }
    }
}
