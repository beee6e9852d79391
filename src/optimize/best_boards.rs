//! The best few boards that any thread has seen.
//!
//! Turning or reflecting a board does not change its words, so each board is stored in its
//! canonical form. These three take only one place in the list:
//!
//! ```text
//! C A      S C      A C
//! S T      T A      T S
//! ```

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::board::{Board, canonical, canonical_forwards};
use crate::bulk::Score;
use crate::generate::{Pool, TileId};
use crate::rules::Rules;

/// Sorts the best board first. The tiles break ties, so that the result does not depend on which
/// thread found a board first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct RankedBoard {
    value: Reverse<u64>,
    canonical_tiles: Vec<TileId>,
}

pub(super) struct BestBoards<'a> {
    pool: &'a Pool,
    rules: Rules,
    /// How many boards to keep.
    capacity: usize,
    boards: Mutex<BTreeMap<RankedBoard, Score>>,
    /// The value of the worst board once the list is full, and 0 until then. Nearly every board is
    /// below it, and is rejected without taking the lock.
    threshold: AtomicU64,
}

impl<'a> BestBoards<'a> {
    pub(super) fn new(pool: &'a Pool, rules: Rules, capacity: usize) -> Self {
        Self { pool, rules, capacity, boards: Mutex::default(), threshold: AtomicU64::new(0) }
    }

    /// Keeps the board of `tiles` if its `value` is among the best.
    pub(super) fn offer(&self, tiles: &[TileId], value: u64, score: Score) {
        if value < self.threshold.load(Ordering::Relaxed) {
            return;
        }
        let ranked = RankedBoard { value: Reverse(value), canonical_tiles: self.canonical(tiles) };

        let mut boards = self.lock();
        boards.insert(ranked, score);
        if boards.len() > self.capacity {
            boards.pop_last();
        }
        if boards.len() == self.capacity
            && let Some((worst, _)) = boards.last_key_value()
        {
            let Reverse(worst_value) = worst.value;
            self.threshold.store(worst_value, Ordering::Relaxed);
        }
    }

    /// The best board, if any has been offered.
    pub(super) fn first(&self) -> Option<(Board, Score)> {
        let boards = self.lock();
        let (best, &score) = boards.first_key_value()?;
        Some((self.pool.board(&best.canonical_tiles), score))
    }

    /// All the boards, best first.
    pub(super) fn all(&self) -> Vec<(Board, Score)> {
        let mut all = Vec::new();
        for (ranked, &score) in self.lock().iter() {
            all.push((self.pool.board(&ranked.canonical_tiles), score));
        }
        all
    }

    fn canonical(&self, tiles: &[TileId]) -> Vec<TileId> {
        if self.rules.allows_backwards() {
            canonical(tiles, self.pool.size)
        } else {
            canonical_forwards(tiles, self.pool.size, self.rules.movement)
        }
    }

    /// A panic in another thread leaves the map valid, so a poisoned lock is used as it is.
    fn lock(&self) -> MutexGuard<'_, BTreeMap<RankedBoard, Score>> {
        self.boards.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
