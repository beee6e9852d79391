//! Laying given words on an empty board, sharing cells where they can.

use super::pool::{Pool, TileId};
use super::random::Random;
use crate::board::{Neighbours, neighbours};
use crate::rules::Movement;

/// A bad start is seldom mended by backtracking, so many short attempts beat one long one.
const STEPS_PER_ATTEMPT: usize = 2_000;
const ATTEMPTS: usize = 1_000;

/// The tiles that spell all of `words`, or else how many of them could be fitted.
///
/// Adds the steps it takes to `work`.
pub(super) fn embed(
    words: &[Vec<char>],
    pool: &Pool,
    movement: Movement,
    random: &mut Random,
    work: &mut u64,
) -> Result<Vec<Option<TileId>>, usize> {
    let mut search = Embedding {
        pool,
        neighbours: neighbours(pool.size.0, pool.size.1, movement),
        reuse: movement.reuse,
        random,
        fixed: vec![None; pool.cell_count()],
        laid: Vec::new(),
        steps_left: 0,
        fewest_left: words.len(),
    };
    for _ in 0..ATTEMPTS {
        search.steps_left = STEPS_PER_ATTEMPT;
        let is_laid = search.lay_words(words);
        *work += (STEPS_PER_ATTEMPT - search.steps_left) as u64;
        if is_laid {
            return Ok(search.fixed);
        }
    }
    Err(words.len() - search.fewest_left)
}

struct Embedding<'a> {
    pool: &'a Pool,
    neighbours: Vec<Neighbours>,
    reuse: bool,
    random: &'a mut Random,
    fixed: Vec<Option<TileId>>,
    /// The cells fixed so far.
    laid: Vec<usize>,
    steps_left: usize,
    fewest_left: usize,
}

impl Embedding<'_> {
    fn lay_words(&mut self, words: &[Vec<char>]) -> bool {
        self.fewest_left = self.fewest_left.min(words.len());
        let Some((word, later)) = words.split_first() else { return true };
        let anywhere = (0..16).map(|_| self.random.below(self.fixed.len()));
        let mut starts: Vec<usize> = anywhere.chain(self.laid.iter().copied()).collect();
        starts.sort_unstable();
        starts.dedup();
        self.lay(word, later, starts, &mut Vec::new())
    }

    /// Continues `path` through one of `cells` with `letters`, and then lays the `later` words.
    fn lay(
        &mut self,
        letters: &[char],
        later: &[Vec<char>],
        mut cells: Vec<usize>,
        path: &mut Vec<usize>,
    ) -> bool {
        if letters.is_empty() {
            return self.lay_words(later);
        }
        cells.retain(|cell| *cell < self.fixed.len() && (self.reuse || !path.contains(cell)));
        self.random.shuffle(&mut cells);
        // A cell that already has the letter costs no room and no die.
        cells.sort_by_key(|&cell| self.fixed[cell].is_none());
        let pool = self.pool;
        let mut tiles: Vec<TileId> = pool.tiles_starting(letters).collect();
        tiles.sort_by_key(|&tile| usize::MAX - pool.letters(tile).len());

        for (cell, tile) in
            cells.into_iter().flat_map(|cell| tiles.iter().map(move |&tile| (cell, tile)))
        {
            let (old, laid) = (self.fixed[cell], self.laid.len());
            if self.steps_left == 0 || old.is_some_and(|old| old != tile) {
                continue;
            }
            self.steps_left -= 1;
            self.fixed[cell] = Some(tile);
            self.laid.extend(old.is_none().then_some(cell));
            path.push(cell);
            let around = self.neighbours[cell].map(|next| next as usize).to_vec();
            if pool.can_roll(self.laid.iter().filter_map(|&cell| self.fixed[cell]))
                && self.lay(&letters[pool.letters(tile).len()..], later, around, path)
            {
                return true;
            }
            path.pop();
            self.laid.truncate(laid);
            self.fixed[cell] = old;
        }
        false
    }
}
