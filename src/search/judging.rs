//! The ways to a referee, from a solver and from a solution.

use std::sync::Arc;

use super::referee::Referee;
use super::solution::Solution;
use super::solver::Solver;
use super::verdict::Verdict;
use super::word::Word;
use crate::board::Board;
use crate::error::Result;
use crate::puzzle::Puzzle;

impl Solver {
    /// A referee for `puzzle`, which looks for each word rather than solving it all first.
    pub fn referee(&self, puzzle: &Puzzle) -> Referee {
        Referee::new(&self.for_puzzle(puzzle), self.prepare(puzzle), None)
    }

    /// Judges `words` in order, as a [`Referee`] does.
    pub fn check(
        &self,
        board: &Board,
        words: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<Vec<(Word, Verdict)>> {
        self.referee(&board.clone().into()).judge_all(words)
    }

    /// As [`check`](Self::check), but any string of letters will do, however short.
    pub fn trace(
        &self,
        board: &Board,
        words: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<Vec<(Word, Verdict)>> {
        self.referee(&board.clone().into()).any_word(true).judge_all(words)
    }
}

impl Solution {
    /// Whether `word` counts, and if not, why.
    pub fn verdict(&self, word: &str) -> Result<Verdict> {
        Ok(self.referee().judge(word)?.1)
    }

    /// Referees a game: judges each player's words in order, and cancels those
    /// that two players found. A word has points only if its verdict is `Ok`.
    pub fn round(
        &self,
        players: impl IntoIterator<Item: IntoIterator<Item: AsRef<str>>>,
    ) -> Result<Vec<Vec<(Word, Verdict)>>> {
        let (players, mut referee) =
            (Vec::from_iter(players.into_iter().map(Vec::from_iter)), self.referee());
        referee.cancel_shared(&players)?;
        players.iter().map(|words| referee.judge_all(words)).collect()
    }

    /// A referee that looks words up here, and keeps no more than the words that count.
    pub fn referee(&self) -> Referee {
        Referee::new(&self.solver, Arc::clone(&self.puzzle), Some(self.clone()))
    }
}
