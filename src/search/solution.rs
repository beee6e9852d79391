//! [`Solution`]: the words of a solved puzzle.
//!
//! The words are sorted, so finding one is a binary search. Cloning a solution shares its words.

use std::sync::{Arc, OnceLock};

use super::referee::{Referee, Verdict};
use super::solver::Solver;
use super::word::{Word, find_in_sorted};
use crate::board::Board;
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::letters::with_final_form;
use crate::puzzle::Puzzle;

/// Every word of a puzzle. It can also say why any other word does not count.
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
    solver: Solver,
    puzzle: Arc<Puzzle>,
    words: Arc<Vec<Word>>,
    /// The [`search_key`] of each word, worked out at the first lookup.
    keys: Arc<OnceLock<Vec<u64>>>,
}

impl Solution {
    /// `words` must be sorted and distinct.
    pub(super) fn new(solver: &Solver, puzzle: &Arc<Puzzle>, words: Vec<Word>) -> Self {
        Self {
            solver: solver.clone(),
            puzzle: Arc::clone(puzzle),
            words: Arc::new(words),
            keys: Arc::default(),
        }
    }

    /// The puzzle, under the rules that it was solved by.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The dictionary that it was solved with.
    pub fn dictionary(&self) -> &Dictionary {
        &self.solver.dictionary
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
        self.words.iter().map(Word::points).fold(0, u64::saturating_add)
    }

    /// Looks up `word` among the answers, whatever its case.
    pub fn get(&self, word: &str) -> Option<&Word> {
        self.get_normalised(&self.dictionary().normalise(word))
    }

    /// Whether `word` counts, and if not, why.
    pub fn verdict(&self, word: &str) -> Result<Verdict> {
        let (_, verdict) = self.referee().judge(word)?;
        Ok(verdict)
    }

    /// Referees a game: judges each player's words in order, and cancels those
    /// that two players found. A word has points only if its verdict is `Ok`.
    pub fn round(
        &self,
        players: impl IntoIterator<Item: IntoIterator<Item: AsRef<str>>>,
    ) -> Result<Vec<Vec<(Word, Verdict)>>> {
        // The lists are read twice: once to find the shared words, and once to judge.
        let players: Vec<Vec<_>> = players.into_iter().map(Vec::from_iter).collect();
        let mut referee = self.referee();
        referee.cancel_shared(&players)?;
        players.iter().map(|words| referee.judge_player(words)).collect()
    }

    /// A referee that looks words up in this solution. It remembers only the words that count, so
    /// a long list of wrong words takes no memory.
    pub fn referee(&self) -> Referee {
        Referee::new(self.solver.clone(), Arc::clone(&self.puzzle), Some(self.clone()))
    }

    /// The solution that a dictionary without the other words would give.
    pub(super) fn keeping(&self, is_kept: impl Fn(&Word) -> bool) -> Self {
        let (kept, dropped): (Vec<&Word>, Vec<&Word>) =
            self.words.iter().partition(|word| is_kept(word));
        if dropped.is_empty() {
            return self.clone();
        }
        let dictionary = self.dictionary().without_stored(dropped.into_iter().map(Word::text));
        let words = kept.into_iter().cloned().collect();
        Self::new(&self.solver.with_dictionary(&dictionary), &self.puzzle, words)
    }

    /// As [`get`](Self::get), for a word that is already normalised.
    pub(super) fn get_normalised(&self, text: &str) -> Option<&Word> {
        let keys = self
            .keys
            .get_or_init(|| self.words.iter().map(|word| search_key(word.text())).collect());
        let key = search_key(&with_final_form(text.into()));
        let start = keys.partition_point(|&other| other < key);
        let end = keys.partition_point(|&other| other <= key);
        find_in_sorted(&self.words[start..end], text)
    }
}

/// The first eight bytes of `text`, as a number that sorts as the text does.
///
/// Searching an array of these is quicker than comparing words, whose texts are scattered over
/// the heap.
fn search_key(text: &str) -> u64 {
    let mut first_bytes = [0; 8];
    for (slot, byte) in first_bytes.iter_mut().zip(text.bytes()) {
        *slot = byte;
    }
    u64::from_be_bytes(first_bytes)
}
