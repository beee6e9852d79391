//! Making one board after another to an order: lay the words, fill the rest, mend, and descend.

use std::cmp::Reverse;

use super::descent::descend;
use super::effort::Effort;
use super::order::Order;
use super::packer::Packer;
use super::placement::Placement;
use super::pool::Pool;
use super::repair::Repair;
use super::shape::Shape;
use super::spotter::Spotter;
use super::square::smallest_square;
use super::supply::pools;
use super::wanted::Wanted;
use super::workshop::Workshop;
use crate::board::Board;
use crate::error::{Error, ErrorKind, Result, quoted};
use crate::search::Solver;

/// How many sizes to try, from the smallest that holds the words, if the rest of the order needs more.
const SIZES: usize = 6;

/// How many fillings in a row may be past mending before a pool is given up.
const FILLINGS: usize = 3;

/// The cells that a repair may sweep without getting further. A small board can win by luck.
const PATIENCE: usize = 30_000;

#[derive(Clone, Debug)]
pub(super) struct Boards {
    /// The words to lay, longest first.
    words: Vec<Wanted>,
    /// The choices that are still open, best first. One that fails where a later one
    /// succeeds is dropped, so that the next board does not pay for it again.
    pools: Vec<Pool>,
    spotters: Vec<Spotter>,
    sizing: Sizing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Sizing {
    Given,
    ToBeFound,
    /// The side of the last board.
    Found(usize),
}

/// Why an attempt gave no board.
enum Miss {
    NoRoom(Placement),
    PastMending,
    Counts,
}

impl Boards {
    pub(super) fn new(shape: &Shape, order: &Order, solver: &Solver) -> Result<Self> {
        let rules = solver.rules;
        order.check_for_boards(solver)?;
        let is_open = order.hides() && shape.size.is_none() && shape.dice.is_none();
        let pools = pools(shape.dice.as_ref(), order, solver, shape.size_under(&rules)?)?;

        let mut wanted = order.wanted.clone();
        wanted.sort_by_key(|word| Reverse(word.letters.len()));
        // Laid again, a word within another would appear twice. A long tile might hide its ends.
        let may_nest = rules.is_straight() && pools.iter().all(Pool::has_single_letters);
        let mut words: Vec<Wanted> = Vec::new();
        for word in wanted {
            let has_it = |laid: &Wanted| {
                laid.letters == word.letters || (may_nest && laid.shows(&word.letters, &rules))
            };
            if !words.iter().any(has_it) {
                words.push(word);
            }
        }
        let spotters = order.ban.spotters(&order.wanted, rules)?;
        Ok(Self {
            words,
            pools,
            spotters,
            sizing: if is_open { Sizing::ToBeFound } else { Sizing::Given },
        })
    }

    pub(super) fn next(&mut self, order: &Order, shop: &mut Workshop) -> Result<Board> {
        if self.words.is_empty() && self.spotters[0].is_empty() && !order.asks_for_counts() {
            return Ok(self.pools[0].board(&self.pools[0].roll(&mut shop.random)));
        }
        let (mut effort, mut last_miss) = (Effort::new(order), Miss::Counts);
        for spotter in 0..self.spotters.len() {
            match self.search(spotter, order, shop, &mut effort)? {
                Ok(board) => {
                    self.spotters.drain(..spotter);
                    return Ok(board);
                }
                Err(miss) => last_miss = miss,
            }
        }
        Err(effort.shortfall("board").unwrap_or_else(|| self.explain(&last_miss, order)))
    }

    /// Tries each size and each pool with one spotter.
    fn search(
        &mut self,
        spotter: usize,
        order: &Order,
        shop: &mut Workshop,
        effort: &mut Effort<'_>,
    ) -> Result<Result<Board, Miss>> {
        let squares = |side| Vec::from_iter((side..side + SIZES).map(|side| (side, side)));
        let (sizes, mut laid) = match self.sizing {
            Sizing::Given => (vec![self.pools[0].size], None),
            Sizing::Found(side) => (squares(side), None),
            Sizing::ToBeFound => {
                let (pool, spotter) = (&mut self.pools[0], &self.spotters[spotter]);
                let laid = smallest_square(&self.words, pool, spotter, shop);
                if !laid.is_complete() {
                    return Ok(Err(Miss::NoRoom(laid)));
                }
                (squares(pool.size.0), Some(laid))
            }
        };
        let mut last_miss = Miss::Counts;
        for &size in &sizes {
            effort.renew(sizes.len().div_ceil(2));
            self.pools.iter_mut().for_each(|pool| pool.size = size);
            for (choice, pool) in self.pools.iter().enumerate() {
                match self.attempt(
                    pool,
                    &self.spotters[spotter],
                    laid.take(),
                    order,
                    shop,
                    effort,
                )? {
                    Ok(board) => {
                        self.pools.drain(..choice);
                        if self.sizing != Sizing::Given {
                            self.sizing = Sizing::Found(size.0);
                        }
                        return Ok(Ok(board));
                    }
                    Err(miss) => last_miss = miss,
                }
                // Other letters make no more room, unless dice were in the way.
                if effort.is_spent() || (matches!(last_miss, Miss::NoRoom(_)) && !pool.has_dice()) {
                    break;
                }
            }
        }
        Ok(Err(last_miss))
    }

    /// Starts afresh until the effort is spent, the first time with the words as they are `laid`.
    fn attempt(
        &self,
        pool: &Pool,
        spotter: &Spotter,
        mut laid: Option<Placement>,
        order: &Order,
        shop: &mut Workshop,
        effort: &mut Effort<'_>,
    ) -> Result<Result<Board, Miss>> {
        let mut spoiled = 0;
        while spoiled < FILLINGS {
            let mut packer = Packer::new(&self.words, pool, shop.solver.rules, spotter);
            let placement = laid.take().unwrap_or_else(|| packer.pack(&mut shop.random));
            if !placement.is_complete() {
                return Ok(Err(Miss::NoRoom(placement)));
            }
            let repair = Repair::new(pool, &placement, spotter);
            let mut tiles = pool.roll_around(&placement.tiles, &mut shop.random);
            let (patience, mut work) = (5 + PATIENCE / tiles.len(), packer.work);
            if !repair.mend(&mut tiles, patience, &mut shop.random, &mut work) {
                spoiled += 1;
                continue;
            }
            effort.spend_steps(work);
            if let Some(board) = descend(tiles, &repair, order, shop, effort)? {
                return Ok(Ok(board));
            } else if effort.is_spent() {
                return Ok(Err(Miss::Counts));
            }
            spoiled = 0;
        }
        Ok(Err(Miss::PastMending))
    }

    fn explain(&self, miss: &Miss, order: &Order) -> Error {
        let pool = &self.pools[self.pools.len() - 1];
        let dice = if pool.has_dice() { " of these dice" } else { "" };
        let board = format!("{}x{} board{dice}", pool.size.0, pool.size.1);
        let unlaid =
            if let Miss::NoRoom(laid) = miss { Vec::from_iter(laid.unlaid()) } else { Vec::new() };
        let cause = if let Some(&first) = unlaid.first() {
            let (word, count) = (quoted(&self.words[first].written), self.words.len());
            let closest = format!(
                "the closest held {} of the {count} words to include",
                count - unlaid.len()
            );
            format!("found no room for {word} on a {board}: {closest}")
        } else if order.ban.is_empty() {
            format!("found no {board} that has each word to include only once")
        } else {
            format!("found no {board} that is free of the words to keep off it")
        };
        Error::new(ErrorKind::Unmet, cause)
    }
}
