//! What a setter asks of a puzzle, and the search for a board that meets it.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::pool::{Pool, TileId};
use super::random::Random;
use crate::board::Board;
use crate::bulk::{MOST_QUICK_CELLS, Scorer};
use crate::error::{Error, ErrorKind, Result};
use crate::search::Solver;

/// The work to spend on one puzzle, in words found by the kernel: a second or two.
const EFFORT: u64 = 200_000_000;

/// How much slower the walk is than the kernel.
pub(super) const WALK_COST: u64 = 20;

/// Steps of one descent, before starting afresh.
const STEPS_PER_CELL: usize = 1_000;

#[derive(Clone, Debug)]
pub(super) struct Order {
    pub(super) words: RangeInclusive<usize>,
    pub(super) include: Vec<String>,
    pub(super) use_all_cells: bool,
}

/// What a puzzle has of the things that an order counts.
#[derive(Clone, Copy)]
pub(super) struct Census {
    pub(super) words: usize,
    pub(super) unused_cells: usize,
}

impl Census {
    /// The effort of counting a puzzle of this many cells in the kernel.
    pub(super) fn work(self, cells: usize) -> u64 {
        (self.words + 8 * cells) as u64
    }
}

impl Order {
    /// How far a puzzle is from the order: 0 if it meets it.
    fn distance(&self, census: Census) -> f64 {
        // In ratios, softened near zero, so that one temperature suits every target.
        let scaled = |words: usize| libm::log(words as f64 + 5.0);
        let nearest = census.words.clamp(*self.words.start(), *self.words.end());
        (scaled(census.words) - scaled(nearest)).abs() + 0.1 * census.unused_cells as f64
    }

    pub(super) fn asks_for_counts(&self) -> bool {
        self.words != (0..=usize::MAX) || self.use_all_cells
    }

    /// The error for when the search got no nearer than `closest`.
    fn unmet(&self, puzzle: &str, closest: Census) -> Error {
        let words = match (*self.words.start(), *self.words.end()) {
            (0, usize::MAX) => None,
            (0, most) => Some(format!("at most {most} words")),
            (least, usize::MAX) => Some(format!("at least {least} words")),
            (least, most) => Some(format!("{least} to {most} words")),
        };
        let cells = self.use_all_cells.then(|| "every cell in a word".to_owned());
        let wanted = words.into_iter().chain(cells).collect::<Vec<_>>().join(" and ");
        let mut cause =
            format!("found no {puzzle} with {wanted}: the closest had {} words", closest.words);
        if self.use_all_cells {
            cause += &format!(" and left {} of its cells unused", closest.unused_cells);
        }
        Error::new(ErrorKind::Unmet, cause)
    }
}

/// One search for a board, through as many fresh starts as its effort allows.
pub(super) struct Search<'a> {
    order: &'a Order,
    solver: &'a Solver,
    scorer: &'a mut Scorer,
    effort_left: u64,
    closest: Option<Census>,
}

impl<'a> Search<'a> {
    pub(super) fn new(order: &'a Order, solver: &'a Solver, scorer: &'a mut Scorer) -> Self {
        Self { order, solver, scorer, effort_left: EFFORT, closest: None }
    }

    pub(super) fn is_spent(&self) -> bool {
        self.effort_left == 0
    }

    /// The error that says how close the search came, if it counted any puzzle.
    pub(super) fn shortfall(&self, puzzle: &str) -> Option<Error> {
        self.closest.map(|closest| self.order.unmet(puzzle, closest))
    }

    /// Accounts for work that counted no puzzle.
    pub(super) fn spend(&mut self, cost: u64) {
        self.effort_left = self.effort_left.saturating_sub(cost);
    }

    /// Rolls a board around the `fixed` tiles and varies the others towards the order.
    pub(super) fn descend(
        &mut self,
        pool: &Pool,
        fixed: &[Option<TileId>],
        random: &mut Random,
    ) -> Result<Option<Board>> {
        let free: Vec<usize> = (0..fixed.len()).filter(|&cell| fixed[cell].is_none()).collect();
        let temperature = 0.3 / fixed.len() as f64;
        let mut tiles = pool.roll_around(fixed, random);
        let mut board = pool.board(&tiles);
        let mut distance = self.measure(&board)?;
        for _ in 0..STEPS_PER_CELL * free.len() {
            if distance == 0.0 || self.is_spent() {
                break;
            }
            let mut varied = tiles.clone();
            // On a large board, one cell would change too little to be worth a solve.
            for _ in 0..=free.len() / 100 {
                pool.vary(&mut varied, &free, random);
            }
            pool.fill(&mut board, &varied);
            let new_distance = self.measure(&board)?;
            if new_distance == 0.0
                || random.fraction() < libm::exp((distance - new_distance) / temperature)
            {
                (tiles, distance) = (varied, new_distance);
            }
        }
        Ok((distance == 0.0).then_some(board))
    }

    fn measure(&mut self, board: &Board) -> Result<f64> {
        if !self.order.asks_for_counts() {
            return Ok(0.0);
        }
        let census = if self.order.use_all_cells {
            let solution = self.solver.boggle(board)?;
            let used: HashSet<_> = solution.words().iter().flat_map(|word| word.path()).collect();
            Census { words: solution.words().len(), unused_cells: board.tile_count() - used.len() }
        } else {
            Census { words: self.scorer.score(board)?.words, unused_cells: 0 }
        };
        let is_quick = !self.order.use_all_cells && board.cell_count() <= MOST_QUICK_CELLS;
        let work = census.work(board.cell_count());
        Ok(self.record(census, if is_quick { work } else { work * WALK_COST }))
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
}
