//! The boards that a proof has found, and the threshold that a board must reach to join them.
//!
//! With a minimum of points, the threshold is that minimum. In a proof of the best board, it is the
//! best score so far, which branch and bound calls the incumbent. It rises as the threads find
//! better boards, and each rise lets all of them prune more.
//!
//! A board is stored in its canonical form, so its rotations and reflections count as one board.
//! Recording a board twice does no harm.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::mem;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::board::{Board, canonical};
use crate::bulk::Score;
use crate::error::{Error, Result};
use crate::prove::problem::{Problem, TileNumber};

pub(crate) type ScoredBoards = Vec<(Board, Score)>;

/// Which boards to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// All that have at least these points.
    AtLeast(u64),
    /// Those that tie for the best, if they have at least one point.
    Best,
}

/// Sorts boards best first, and then by their letters. So the order of the results does not depend
/// on which thread found what.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct FoundBoard {
    points: Reverse<u64>,
    letters: Vec<char>,
}

type FoundBoards = BTreeMap<FoundBoard, Score>;

pub(super) struct ProofResults<'a> {
    problem: &'a Problem,
    goal: Goal,
    max_boards: usize,
    /// The fewest points that a board needs. It only rises, and only while `ranking` is locked.
    /// It is read without the lock: an old value prunes less, but is still correct.
    threshold: AtomicU64,
    ranking: Mutex<FoundBoards>,
}

impl<'a> ProofResults<'a> {
    pub(super) fn new(problem: &'a Problem, goal: Goal, max_boards: usize) -> Self {
        let threshold = AtomicU64::new(match goal {
            Goal::AtLeast(points) => points,
            Goal::Best => 1,
        });
        Self { problem, goal, max_boards, threshold, ranking: Mutex::default() }
    }

    pub(super) fn threshold(&self) -> u64 {
        self.threshold.load(Relaxed)
    }

    /// Keeps a board if it reaches the threshold.
    pub(super) fn record(&self, tiles: &[TileNumber], score: Score) -> Result<()> {
        if score.points < self.threshold() {
            return Ok(());
        }
        let Problem { geometry, alphabet, .. } = self.problem;
        let letters: Vec<char> = tiles.iter().map(|&tile| alphabet.letter_of(tile)).collect();
        let letters = canonical(&letters, (geometry.rows, geometry.columns));
        let board = FoundBoard { points: Reverse(score.points), letters };

        let mut ranking = self.lock();
        if self.goal == Goal::Best {
            self.record_if_best(&mut ranking, board, score);
            return Ok(());
        }
        ranking.insert(board, score);
        self.check_count(&ranking)
    }

    fn record_if_best(&self, ranking: &mut FoundBoards, board: FoundBoard, score: Score) {
        // Another thread may have raised the threshold before this one got the lock.
        if score.points < self.threshold() {
            return;
        }
        if ranking.first_key_value().is_some_and(|(_, best)| best.points < score.points) {
            ranking.clear();
        }
        ranking.insert(board, score);

        // Too many ties are an error only if no board beats them. So once there are too many, stop
        // collecting them and look only for a better board.
        let has_too_many_ties = ranking.len() > self.max_boards;
        let threshold = if has_too_many_ties { score.points + 1 } else { score.points };
        self.threshold.store(threshold, Relaxed);
    }

    /// The best board so far.
    pub(super) fn best(&self) -> Option<(Board, Score)> {
        let ranking = self.lock();
        let (ranked, &score) = ranking.first_key_value()?;
        Some((self.to_board(ranked), score))
    }

    /// Every board, best first. It is an error if there are too many.
    pub(super) fn into_boards(self) -> Result<ScoredBoards> {
        let ranking = mem::take(&mut *self.lock());
        self.check_count(&ranking)?;
        Ok(ranking.into_iter().map(|(ranked, score)| (self.to_board(&ranked), score)).collect())
    }

    fn check_count(&self, ranking: &FoundBoards) -> Result<()> {
        if ranking.len() <= self.max_boards {
            return Ok(());
        }
        let list = match self.goal {
            Goal::AtLeast(points) => format!("the list of boards that score {points} or more"),
            // With too many ties, the threshold is one above their score.
            Goal::Best => format!("the list of boards that tie on {}", self.threshold() - 1),
        };
        Err(Error::too_large(&list, self.max_boards, "boards"))
    }

    fn to_board(&self, ranked: &FoundBoard) -> Board {
        let mut board = Board::empty(self.problem.geometry.columns);
        self.problem.alphabet.fill(&mut board, ranked.letters.iter().copied());
        board
    }

    fn lock(&self) -> MutexGuard<'_, FoundBoards> {
        self.ranking.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
