//! [`Solution`]: the words of a solved puzzle.

use std::sync::Arc;

use super::referee::{Referee, Verdict};
use super::searcher::Searcher;
use super::sorted_words::SortedWords;
use super::word::Word;
use crate::board::Board;
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::puzzle::Puzzle;

/// Every word of a puzzle. It can also say why any other word does not count. Clones share the words.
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
    searcher: Searcher,
    puzzle: Arc<Puzzle>,
    words: SortedWords,
}

impl Solution {
    pub(super) fn new(searcher: Searcher, puzzle: &Arc<Puzzle>, words: SortedWords) -> Self {
        Self { searcher, puzzle: Arc::clone(puzzle), words }
    }

    /// The puzzle, under the rules that it was solved by.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The dictionary that it was solved with.
    pub fn dictionary(&self) -> &Dictionary {
        &self.searcher.dictionary
    }

    /// The puzzle's letters, folded as the dictionary is.
    pub fn board(&self) -> &Board {
        &self.puzzle.board
    }

    /// Each word once, in byte order.
    pub fn words(&self) -> &[Word] {
        self.words.as_slice()
    }

    /// The sum of the words' points.
    pub fn points(&self) -> u64 {
        self.words().iter().map(Word::points).fold(0, u64::saturating_add)
    }

    /// Looks up `word` among the answers, whatever its case.
    pub fn get(&self, word: &str) -> Option<&Word> {
        self.words.get(&self.dictionary().normalise(word))
    }

    /// Whether `word` counts, and if not, why.
    pub fn verdict(&self, word: &str) -> Result<Verdict> {
        let (_, verdict) = self.referee().judge(word)?;
        Ok(verdict)
    }

    /// A referee that looks words up in this solution. It remembers only the words that count, so
    /// a long list of wrong words takes no memory.
    pub fn referee(&self) -> Referee {
        Referee::new(self.searcher.clone(), Arc::clone(&self.puzzle), Some(self.words.clone()))
    }

    /// The solution that a dictionary without the other words would give.
    pub(super) fn keeping(&self, is_kept: impl Fn(&Word) -> bool) -> Self {
        let (kept, dropped): (Vec<&Word>, Vec<&Word>) =
            self.words().iter().partition(|word| is_kept(word));
        if dropped.is_empty() {
            return self.clone();
        }
        let dictionary = self.dictionary().without_stored(dropped.into_iter().map(Word::text));
        let words = kept.into_iter().cloned().collect();
        Self::new(
            Searcher { dictionary, ..self.searcher.clone() },
            &self.puzzle,
            SortedWords::new(words),
        )
    }
}
