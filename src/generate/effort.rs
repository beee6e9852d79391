//! The work that one puzzle may take, and how close the search for it has come.

use super::order::{Census, Order};
use crate::error::Error;

/// The work to spend on one puzzle, in words found by the kernel: a second or two.
const EFFORT: u64 = 200_000_000;

/// How much slower the walk is than the kernel.
pub(super) const WALK_COST: u64 = 20;

/// How much slower it is to look up the words of a cube or a bee.
pub(super) const LOOK_UP_COST: u64 = 10;

/// The cost of a step in laying words or in looking for unwanted ones.
const STEP_COST: u64 = 3;

pub(super) struct Effort<'a> {
    order: &'a Order,
    left: u64,
    closest: Option<Census>,
}

impl<'a> Effort<'a> {
    pub(super) fn new(order: &'a Order) -> Self {
        Self { order, left: EFFORT, closest: None }
    }

    /// Starts again with one of this many `shares` of the whole, and keeps the closest puzzle.
    pub(super) fn renew(&mut self, shares: usize) {
        self.left = EFFORT / shares as u64;
    }

    pub(super) fn is_spent(&self) -> bool {
        self.left == 0
    }

    /// Accounts for work that counted no puzzle.
    pub(super) fn spend(&mut self, cost: u64) {
        self.left = self.left.saturating_sub(cost);
    }

    pub(super) fn spend_steps(&mut self, steps: u64) {
        self.spend(steps.saturating_mul(STEP_COST));
    }

    /// Notes a puzzle that took `cost` to count, and returns its distance from the order.
    pub(super) fn record(&mut self, census: Census, cost: u64) -> f64 {
        self.spend(cost);
        let distance = self.order.distance(census);
        if self.closest.is_none_or(|closest| distance < self.order.distance(closest)) {
            self.closest = Some(census);
        }
        distance
    }

    /// The error that says how close the search came, if it counted any puzzle.
    pub(super) fn shortfall(&self, puzzle: &str) -> Option<Error> {
        self.closest.map(|closest| self.order.unmet(puzzle, closest))
    }
}
