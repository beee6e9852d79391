//! Laying a list of words on an empty board, sharing cells where room is short.
//!
//! Each word takes the route with the fewest new cells. While some are left over, a few are
//! lifted at random and all are tried again, and the result is kept unless it is worse.

use super::placement::{Placement, Route};
use super::pool::Pool;
use super::random::Random;
use super::router::{Manner, Router};
use super::spotter::Spotter;
use super::wanted::Wanted;
use crate::board::{Neighbours, neighbour_table};
use crate::rules::Rules;

/// The steps to spend on rearranging: about half a second.
const MOST_WORK: u64 = 20_000_000;

/// A short list runs out of arrangements long before that.
const ROUNDS_PER_WORD: usize = 1_000;

/// The most words that one round lifts.
const MOST_LIFTED: usize = 3;

/// One worse round in this many is kept all the same, to get out of a dead end.
const LAPSE: usize = 200;

/// The routes that a word tries in turn, while the dice or the spotter turn them down.
const TRIES: [Manner; 6] = [
    Manner::Thrifty(0),
    Manner::Thrifty(1),
    Manner::Thrifty(2),
    Manner::Thrifty(4),
    Manner::Aloof,
    Manner::Aloof,
];

pub(super) struct Packer<'a> {
    /// Longest first.
    words: &'a [Wanted],
    pool: &'a Pool,
    rules: Rules,
    spotter: &'a Spotter,
    neighbours: Vec<Neighbours>,
    pub(super) work: u64,
}

impl<'a> Packer<'a> {
    pub(super) fn new(
        words: &'a [Wanted],
        pool: &'a Pool,
        rules: Rules,
        spotter: &'a Spotter,
    ) -> Self {
        let neighbours = match rules.is_straight() || words.is_empty() {
            true => Vec::new(),
            false => neighbour_table(pool.size.0, pool.size.1, rules.movement),
        };
        Self { words, pool, rules, spotter, neighbours, work: 0 }
    }

    /// Lays each word once, as tightly as it can. Some may be left over.
    pub(super) fn sketch(&mut self, random: &mut Random) -> Placement {
        self.lay_all(true, random)
    }

    /// Lays all the words, or else as many as it found room for.
    pub(super) fn pack(&mut self, random: &mut Random) -> Placement {
        // A word search with room to spare is harder if its words do not huddle.
        let scattered = self.rules.is_straight().then(|| self.lay_all(false, random));
        let mut current =
            scattered.filter(Placement::is_complete).unwrap_or_else(|| self.sketch(random));
        let (mut best, limit) = (current.clone(), self.work + MOST_WORK);
        for _ in 0..ROUNDS_PER_WORD * self.words.len() {
            if best.is_complete() || self.work > limit {
                break;
            }
            let trial = self.rearranged(current.clone(), random);
            if self.cost(&trial) < self.cost(&best) {
                best = trial.clone();
            }
            if self.cost(&trial) <= self.cost(&current) || random.below(LAPSE) == 0 {
                current = trial;
            }
        }
        best
    }

    fn lay_all(&mut self, is_thrifty: bool, random: &mut Random) -> Placement {
        let mut placement = Placement::empty(self.pool.cell_count(), self.words.len());
        (0..self.words.len()).for_each(|word| self.lay(word, &mut placement, is_thrifty, random));
        placement
    }

    fn rearranged(&mut self, mut placement: Placement, random: &mut Random) -> Placement {
        (0..=random.below(MOST_LIFTED))
            .for_each(|_| placement.lift(random.below(self.words.len())));
        let mut unlaid = Vec::from_iter(placement.unlaid());
        random.shuffle(&mut unlaid);
        unlaid.into_iter().for_each(|word| self.lay(word, &mut placement, true, random));
        self.work += placement.tiles.len() as u64;
        placement
    }

    /// The letters left over, and then the cells taken.
    fn cost(&self, placement: &Placement) -> (usize, usize) {
        let left_over = placement.unlaid().map(|word| self.words[word].letters.len()).sum();
        (left_over, placement.tiles.iter().flatten().count())
    }

    /// Lays a word if there is room for it.
    fn lay(
        &mut self,
        word: usize,
        placement: &mut Placement,
        is_thrifty: bool,
        random: &mut Random,
    ) {
        let tiles = placement.tiles.clone();
        let mut router =
            Router::new(&self.words[word].letters, &tiles, self.pool, self.rules.movement);
        let mut work = 0;
        let is_taken = |route: Route| self.try_route(word, &route, placement, &mut work);
        if self.rules.is_straight() {
            let mut lines = router.lines(random);
            if is_thrifty {
                lines.sort_by_cached_key(|line| {
                    line.iter().filter(|&&(cell, _)| tiles[cell].is_none()).count()
                });
            }
            lines.into_iter().take(TRIES.len()).any(is_taken);
        } else {
            let plan = router.plan(&self.neighbours);
            TRIES.into_iter().map_while(|manner| router.path(&plan, manner, random)).any(is_taken);
        }
        self.work += router.work + work;
    }

    /// Lays a word along `route`, unless the dice cannot show it or it makes an unwanted word.
    fn try_route(
        &self,
        word: usize,
        route: &Route,
        placement: &mut Placement,
        work: &mut u64,
    ) -> bool {
        placement.lay(word, route);
        let is_spoiled = |start| {
            self.spotter.find(start, &placement.tiles, self.pool, placement, work).is_some()
        };
        let is_sound = self.pool.can_roll(placement.tiles.iter().flatten().copied())
            && (self.spotter.is_empty() || !placement.held().into_iter().any(is_spoiled));
        if !is_sound {
            placement.lift(word);
        }
        is_sound
    }
}
