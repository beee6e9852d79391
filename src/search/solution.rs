//! A solved puzzle.

use std::sync::{Arc, OnceLock};

use super::solver::Solver;
use super::word::{Word, find};
use crate::board::Board;
use crate::dictionary::Dictionary;
use crate::letters::with_final_sigma;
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
    pub(super) puzzle: Arc<Puzzle>,
    words: Arc<Vec<Word>>,
    /// Each word's first bytes as a number, so that a search among them follows no pointers.
    starts: Arc<OnceLock<Vec<u64>>>,
    pub(super) solver: Solver,
}

impl Solution {
    /// `words` must be sorted and distinct.
    pub(super) fn new(puzzle: Arc<Puzzle>, words: Vec<Word>, solver: &Solver) -> Self {
        Self { puzzle, words: Arc::new(words), starts: Arc::default(), solver: solver.clone() }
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
        self.words.iter().fold(0, |sum, word| sum.saturating_add(word.points))
    }

    /// Each rank, lowest first, and the points that earn it. Only cubes and bees have ranks.
    pub fn ranks(&self) -> Vec<(&'static str, u64)> {
        self.puzzle.game.ranks.thresholds(self.points())
    }

    /// The answer for `word`, whatever its case, if it is one.
    pub fn get(&self, word: &str) -> Option<&Word> {
        self.find(&self.solver.dictionary.fold().normalise(word))
    }

    /// The answer for a normalised word.
    pub(super) fn find(&self, text: &str) -> Option<&Word> {
        let starts = self
            .starts
            .get_or_init(|| self.words.iter().map(|word| start_of(word.text())).collect());
        let start = start_of(&with_final_sigma(text.into()));
        let alike =
            starts.partition_point(|&own| own < start)..starts.partition_point(|&own| own <= start);
        find(&self.words[alike], text)
    }
}

fn start_of(text: &str) -> u64 {
    (0..8).fold(0, |start, place| start << 8 | u64::from(*text.as_bytes().get(place).unwrap_or(&0)))
}
