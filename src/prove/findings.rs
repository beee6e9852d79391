//! The boards that reach the bar, counting a board's rotations and reflections as one.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::mem;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::alphabet::{Alphabet, Tile};
use crate::board::{Board, canonical};
use crate::bulk::Score;
use crate::error::{Error, Result};

/// Which boards to keep.
#[derive(Clone, Copy, Debug)]
pub(super) enum Goal {
    /// All that have at least these points.
    Reach(u64),
    /// Those that tie for the best, if they have at least a point.
    Best,
}

/// Best first, and then by letters, so the order in which threads arrive does not matter.
type Ranking = BTreeMap<(Reverse<u64>, Vec<char>), Score>;

pub(super) struct Findings<'a> {
    alphabet: &'a Alphabet,
    size: (usize, usize),
    goal: Goal,
    most_boards: usize,
    /// The fewest points of interest. It only rises, and only under the lock.
    bar: AtomicU64,
    ranking: Mutex<Ranking>,
}

impl<'a> Findings<'a> {
    pub(super) fn new(
        alphabet: &'a Alphabet,
        size: (usize, usize),
        goal: Goal,
        most_boards: usize,
    ) -> Self {
        let bar = AtomicU64::new(if let Goal::Reach(points) = goal { points } else { 1 });
        Self { alphabet, size, goal, most_boards, bar, ranking: Mutex::default() }
    }

    pub(super) fn bar(&self) -> u64 {
        self.bar.load(Relaxed)
    }

    pub(super) fn offer(&self, tiles: &[Tile], score: Score) -> Result<()> {
        if score.points < self.bar() {
            return Ok(());
        }
        let initials: Vec<_> = tiles.iter().map(|&tile| self.alphabet.initial(tile)).collect();
        let key = (Reverse(score.points), canonical(&initials, self.size));
        let mut ranking = self.ranking();
        if let Goal::Reach(_) = self.goal {
            ranking.insert(key, score);
            return self.check_count(&ranking);
        }
        if score.points >= self.bar() {
            if ranking.first_key_value().is_some_and(|(_, best)| best.points < score.points) {
                ranking.clear();
            }
            ranking.insert(key, score);
            // Too many ties are an error only if nothing beats them, so look just for that.
            self.bar.store(score.points + u64::from(ranking.len() > self.most_boards), Relaxed);
        }
        Ok(())
    }

    pub(super) fn best(&self) -> Option<(Board, Score)> {
        let ranking = self.ranking();
        ranking.first_key_value().map(|((_, initials), &score)| (self.board(initials), score))
    }

    /// Every board, best first.
    pub(super) fn take(&self) -> Result<Vec<(Board, Score)>> {
        let ranking = mem::take(&mut *self.ranking());
        self.check_count(&ranking)?;
        let boards = ranking.into_iter().map(|((_, tiles), score)| (self.board(&tiles), score));
        Ok(boards.collect())
    }

    fn check_count(&self, ranking: &Ranking) -> Result<()> {
        if ranking.len() <= self.most_boards {
            return Ok(());
        }
        let list = match self.goal {
            Goal::Reach(points) => format!("the list of boards that score {points} or more"),
            Goal::Best => format!("the list of boards that tie on {}", self.bar() - 1),
        };
        Err(Error::too_large(&list, self.most_boards, "boards"))
    }

    fn board(&self, initials: &[char]) -> Board {
        let mut board = Board::empty(self.size.1);
        self.alphabet.fill(&mut board, initials.iter().copied());
        board
    }

    fn ranking(&self) -> MutexGuard<'_, Ranking> {
        self.ranking.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
