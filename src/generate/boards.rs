//! Making one board after another to an order.

use std::cmp::Reverse;

use super::descent::descend;
use super::dice::Dice;
use super::effort::{Effort, WALK_COST};
use super::embed::embed;
use super::order::Order;
use super::pool::Pool;
use super::shape::Shape;
use super::workshop::Workshop;
use crate::board::Board;
use crate::error::{Error, ErrorKind, Result, quoted};
use crate::search::Solver;

/// The real dice are English, and so is a dictionary that has half of these.
const ENGLISH: [&str; 8] = ["the", "and", "that", "with", "which", "would", "there", "about"];

#[derive(Clone, Debug)]
pub(super) struct Boards {
    pool: Pool,
    are_dice_named: bool,
}

impl Boards {
    pub(super) fn new(shape: &Shape, solver: &Solver) -> Result<Self> {
        let size = shape.size_under(&solver.rules)?;
        let known = ENGLISH.iter().filter(|word| solver.dictionary.contains(word).unwrap_or(false));
        let usual = Dice::usual_for(size).filter(|_| 2 * known.count() >= ENGLISH.len());
        let pool = Pool::new(shape.dice.as_ref().or(usual.as_ref()), solver, size);
        Ok(Self { pool, are_dice_named: shape.dice.is_some() })
    }

    pub(super) fn next(&mut self, order: &Order, shop: &mut Workshop) -> Result<Board> {
        let pool = &mut self.pool;
        if order.include.is_empty() && !order.asks_for_counts() {
            return Ok(pool.board(&pool.roll(&mut shop.random)));
        }
        let mut words: Vec<Vec<char>> =
            order.include.iter().map(|word| word.chars().collect()).collect();
        words.sort_by_key(|word| Reverse(word.len()));

        let mut effort = Effort::new(order);
        loop {
            let mut work = 0;
            let fixed =
                embed(&words, pool, shop.solver.rules.movement, &mut shop.random, &mut work);
            effort.spend(work * WALK_COST);
            match fixed {
                Ok(fixed) => {
                    if let Some(board) = descend(shop, order, pool, &fixed, &mut effort)? {
                        return Ok(board);
                    }
                }
                Err(_) if pool.has_dice() && !self.are_dice_named => {
                    *pool = Pool::of_alphabet(&shop.solver, pool.size);
                }
                Err(fitted) => {
                    return Err(effort
                        .shortfall("board")
                        .unwrap_or_else(|| unfitted(&words, fitted, pool)));
                }
            }
            if effort.is_spent()
                && let Some(error) = effort.shortfall("board")
            {
                return Err(error);
            }
        }
    }
}

fn unfitted(words: &[Vec<char>], fitted: usize, pool: &Pool) -> Error {
    let (word, (rows, columns)) = (quoted(&String::from_iter(&words[fitted])), pool.size);
    let dice = if pool.has_dice() { " of these dice" } else { "" };
    let closest = format!("the closest held {fitted} of the {} words to include", words.len());
    Error::new(
        ErrorKind::Unmet,
        format!("found no room for {word} on a {rows}x{columns} board{dice}: {closest}"),
    )
}
