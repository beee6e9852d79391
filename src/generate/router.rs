//! Finding room for one word among those already laid.

use super::placement::Route;
use super::pool::{Pool, TileId};
use super::random::Random;
use crate::board::{Neighbours, rays};
use crate::rules::Movement;

/// A larger board has room anywhere, so this many of its cells are tried, and no plan is made.
const MOST_STARTS: usize = 2_500;

/// A path that needs more backtracking than this is better begun again.
const STEPS_PER_LETTER: usize = 20;

/// The cost of what cannot be spelled.
const NEVER: u16 = u16::MAX;

/// The ways to lay one word, given the `tiles` that are on the board.
pub(super) struct Router<'a> {
    pool: &'a Pool,
    movement: Movement,
    tiles: &'a [Option<TileId>],
    /// For each letter of the word, the tiles that can go on from there.
    choices: Vec<Vec<TileId>>,
    pub(super) work: u64,
}

/// What a path cares for.
#[derive(Clone, Copy)]
pub(super) enum Manner {
    /// To take few new cells, though at each step it may waste up to this many.
    Thrifty(usize),
    /// To touch few other letters, so as to spell nothing but its own word.
    Aloof,
}

/// What guides the search for a path.
pub(super) struct Plan<'a> {
    neighbours: &'a [Neighbours],
    /// For each letter and cell, the fewest new cells that the rest of the word would take from
    /// there, if a path could cross itself.
    costs: Vec<Vec<u16>>,
}

impl<'a> Router<'a> {
    pub(super) fn new(
        word: &[char],
        tiles: &'a [Option<TileId>],
        pool: &'a Pool,
        movement: Movement,
    ) -> Self {
        let choices =
            (0..word.len()).map(|at| pool.tiles_starting(&word[at..]).collect()).collect();
        Self { pool, movement, tiles, choices, work: 0 }
    }

    /// The straight routes, in random order.
    pub(super) fn lines(&mut self, random: &mut Random) -> Vec<Route> {
        let (mut lines, mut route) = (Vec::new(), Route::new());
        for start in self.starts(random) {
            for mut ray in rays(self.pool.size, self.movement, start) {
                let mut at = 0;
                route.clear();
                while let Some(choices @ [_, ..]) = self.choices.get(at).map(Vec::as_slice)
                    && let Some(cell) = ray.next()
                    && let tile = self.shown(cell, &route).unwrap_or_else(|| pick(choices, random))
                    && choices.contains(&tile)
                {
                    route.push((cell, tile));
                    at += self.pool.letters(tile).len();
                }
                self.work += 1 + route.len() as u64;
                lines.extend((at == self.choices.len()).then(|| route.clone()));
            }
        }
        random.shuffle(&mut lines);
        lines
    }

    pub(super) fn plan<'b>(&mut self, neighbours: &'b [Neighbours]) -> Plan<'b> {
        let (cells, length) = (self.tiles.len(), self.choices.len());
        if cells > MOST_STARTS {
            return Plan { neighbours, costs: Vec::new() };
        }
        // The extra cell is the one that missing neighbours point to.
        let mut costs = vec![vec![NEVER; cells + 1]; length];
        for at in (0..length).rev() {
            for &tile in &self.choices[at] {
                let next = at + self.pool.letters(tile).len();
                for cell in
                    (0..cells).filter(|&cell| self.tiles[cell].is_none_or(|own| own == tile))
                {
                    let rest = costs.get(next).map_or(0, |costs| {
                        neighbours[cell]
                            .iter()
                            .fold(NEVER, |least, &to| least.min(costs[to as usize]))
                    });
                    let cost = rest.saturating_add(self.tiles[cell].is_none().into());
                    costs[at][cell] = costs[at][cell].min(cost);
                }
            }
        }
        self.work += (cells * length / 2) as u64;
        Plan { neighbours, costs }
    }

    /// A route through touching cells.
    pub(super) fn path(
        &mut self,
        plan: &Plan<'_>,
        manner: Manner,
        random: &mut Random,
    ) -> Option<Route> {
        let steps_left = STEPS_PER_LETTER * self.choices.len();
        let starts = self.starts(random);
        let mut trail = Trail { plan, manner, random, route: Route::new(), steps_left };
        self.extend(&mut trail, 0, &starts).then_some(trail.route)
    }

    /// Continues `trail` through one of `cells` with the word's letters from `at` on.
    fn extend(&mut self, trail: &mut Trail<'_>, at: usize, cells: &[usize]) -> bool {
        let Some(choices) = self.choices.get(at) else { return true };
        let mut steps = Vec::new();
        for &cell in cells.iter().filter(|&&cell| cell < self.tiles.len()) {
            let is_on_trail = trail.route.iter().any(|&(own, _)| own == cell);
            let (shown, costs) = (self.shown(cell, &trail.route), trail.plan.costs.get(at));
            let cost = costs.map_or(1, |costs| costs[cell]);
            if cost == NEVER || (is_on_trail && !self.movement.reuse) {
                continue;
            }
            for &tile in choices.iter().filter(|&&tile| shown.is_none_or(|own| own == tile)) {
                let cost = match trail.manner {
                    Manner::Thrifty(whim) => usize::from(cost) + trail.random.below(whim + 1),
                    Manner::Aloof => self.touching(cell, trail),
                };
                // A long tile saves cells, as does coming back to one.
                let saved = self.pool.letters(tile).len() + usize::from(is_on_trail);
                steps.push((
                    cost as isize - saved as isize,
                    trail.random.below(1 << 16),
                    cell,
                    tile,
                ));
            }
        }
        self.work += cells.len() as u64;
        steps.sort_unstable();
        for (_, _, cell, tile) in steps {
            if trail.steps_left == 0 {
                break;
            }
            trail.steps_left -= 1;
            trail.route.push((cell, tile));
            let around = trail.plan.neighbours[cell].map(|next| next as usize);
            if self.extend(trail, at + self.pool.letters(tile).len(), &around) {
                return true;
            }
            trail.route.pop();
        }
        false
    }

    /// How many of the cells around `cell` have a tile.
    fn touching(&self, cell: usize, trail: &Trail<'_>) -> usize {
        let around = trail.plan.neighbours[cell].iter().map(|&cell| cell as usize);
        around
            .filter(|&cell| cell < self.tiles.len() && self.shown(cell, &trail.route).is_some())
            .count()
    }

    fn starts(&self, random: &mut Random) -> Vec<usize> {
        match self.tiles.len() {
            cells @ ..=MOST_STARTS => (0..cells).collect(),
            cells => (0..MOST_STARTS).map(|_| random.below(cells)).collect(),
        }
    }

    /// The tile on `cell`, from another word or from the `route` so far.
    fn shown(&self, cell: usize, route: &Route) -> Option<TileId> {
        self.tiles[cell].or_else(|| Some(route.iter().find(|&&(own, _)| own == cell)?.1))
    }
}

/// A path in the making.
struct Trail<'a> {
    plan: &'a Plan<'a>,
    manner: Manner,
    random: &'a mut Random,
    route: Route,
    steps_left: usize,
}

/// One of `choices`, without a draw in the usual case that there is only one.
fn pick(choices: &[TileId], random: &mut Random) -> TileId {
    if let [only] = *choices { only } else { random.pick(choices) }
}
