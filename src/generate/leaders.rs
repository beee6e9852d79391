//! The best boards seen, counting a board's rotations and reflections as one if they have its words.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::pool::{Pool, TileId};
use crate::board::{Board, canonical, canonical_forwards};
use crate::bulk::Score;
use crate::rules::Rules;

/// Best first. The tiles break ties, so the order in which threads arrive does not matter.
type Ranking = BTreeMap<(Reverse<u64>, Vec<TileId>), Score>;

pub(super) struct Leaders<'a> {
    pool: &'a Pool,
    rules: Rules,
    places: usize,
    ranking: Mutex<Ranking>,
    /// The last place's value once all are taken, which turns most boards away without a lock.
    bar: AtomicU64,
}

impl<'a> Leaders<'a> {
    pub(super) fn new(pool: &'a Pool, rules: Rules, places: usize) -> Self {
        Self { pool, rules, places, ranking: Mutex::default(), bar: AtomicU64::new(0) }
    }

    pub(super) fn offer(&self, tiles: &[TileId], value: u64, score: Score) {
        if value < self.bar.load(Ordering::Relaxed) {
            return;
        }
        let image = match self.rules.allows_backwards() {
            true => canonical(tiles, self.pool.size),
            false => canonical_forwards(tiles, self.pool.size, self.rules.allows_diagonals()),
        };
        let key = (Reverse(value), image);
        let mut ranking = self.ranking();
        ranking.insert(key, score);
        if ranking.len() > self.places {
            ranking.pop_last();
        }
        if let Some(((Reverse(last), _), _)) =
            ranking.last_key_value().filter(|_| ranking.len() == self.places)
        {
            self.bar.store(*last, Ordering::Relaxed);
        }
    }

    /// The first `count` boards, best first.
    pub(super) fn first(&self, count: usize) -> Vec<(Board, Score)> {
        let ranking = self.ranking();
        ranking
            .iter()
            .take(count)
            .map(|((_, tiles), &score)| (self.pool.board(tiles), score))
            .collect()
    }

    fn ranking(&self) -> MutexGuard<'_, Ranking> {
        self.ranking.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
