//! Placing a list of words on an empty board of a given size.
//!
//! First each word in turn takes the route that fills the fewest empty cells. That may leave no
//! room for a later word. If so, the placer improves the board in rounds. A round removes a few
//! words at random and then places every missing word again. The result is kept unless it is worse.
//!
//! For CAT, COW, TEN and WIN, in a word search whose words run only across or down:
//!
//! ```text
//! no room for WIN     remove CAT and TEN     place CAT, TEN and WIN
//! C O W               C O W                  C O W
//! C A T               . . .                  A . I
//! T E N               . . .                  T E N
//! ```
//!
//! A route is refused if the dice cannot show its tiles, or if it would spell a banned word.

use super::banned_words::BannedWords;
use super::layout::Placement;
use super::lines::straight_routes;
use super::paths::{PathFinder, PathStyle};
use super::route::{Route, RouteRequest};
use crate::board::{Neighbours, neighbour_table};
use crate::generate::constraints::RequiredWord;
use crate::generate::pool::Pool;
use crate::generate::random::Random;
use crate::rules::Rules;

/// The most steps to spend on rounds: about half a second.
const MAX_STEPS: u64 = 20_000_000;

/// A second limit on the rounds. A short list has few arrangements, so it is pointless to go on.
const MAX_ROUNDS_PER_WORD: usize = 1_000;

/// The most words that one round removes.
const MAX_REMOVED: usize = 3;

/// One worse round in this many is kept anyway, to get out of a dead end.
const KEEP_WORSE_ONE_IN: usize = 200;

/// How many straight routes a word tries before it is left out.
const LINES_TO_TRY: usize = 6;

/// The paths that a word tries before it is left out. Each refusal makes the next try less compact.
const PATHS_TO_TRY: [PathStyle; 6] = [
    PathStyle::Compact { noise: 0 },
    PathStyle::Compact { noise: 1 },
    PathStyle::Compact { noise: 2 },
    PathStyle::Compact { noise: 4 },
    PathStyle::Isolated,
    PathStyle::Isolated,
];

/// Which of its straight routes a word tries first. Paths ignore this.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LineOrder {
    Random,
    FewestEmptyCells,
}

/// How bad a placement is. The second field only breaks ties in the first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Penalty {
    unplaced_letters: usize,
    used_cells: usize,
}

pub(crate) struct Placer<'a> {
    /// Longest first, since the long words are the hardest to fit.
    words: &'a [RequiredWord],
    pool: &'a Pool,
    rules: Rules,
    banned: &'a BannedWords,
    /// Empty unless there are paths to find.
    neighbours: Vec<Neighbours>,
    steps: u64,
}

impl<'a> Placer<'a> {
    /// A placer for a board of the pool's size.
    pub(crate) fn new(
        words: &'a [RequiredWord],
        pool: &'a Pool,
        rules: Rules,
        banned: &'a BannedWords,
    ) -> Self {
        let mut neighbours = Vec::new();
        if !rules.is_straight() && !words.is_empty() {
            let (rows, columns) = pool.size;
            neighbours = neighbour_table(rows, columns, rules.movement);
        }
        Self { words, pool, rules, banned, neighbours, steps: 0 }
    }

    /// The steps that it has taken so far.
    pub(crate) fn steps(&self) -> u64 {
        self.steps
    }

    /// Tries each word once, with no rounds of improvement. Some words may be left out.
    pub(super) fn place_quickly(&mut self, random: &mut Random) -> Placement {
        self.place_each_word(LineOrder::FewestEmptyCells, random)
    }

    /// Places all the words, or else returns the best placement that it found.
    pub(crate) fn place_thoroughly(&mut self, random: &mut Random) -> Placement {
        // A word search is harder if its words are spread out, so try that first.
        if self.rules.is_straight() {
            let scattered = self.place_each_word(LineOrder::Random, random);
            if scattered.is_complete() {
                return scattered;
            }
        }

        let mut current = self.place_quickly(random);
        let mut best = current.clone();
        let step_limit = self.steps + MAX_STEPS;
        for _ in 0..MAX_ROUNDS_PER_WORD * self.words.len() {
            if best.is_complete() || self.steps > step_limit {
                break;
            }
            let mut trial = current.clone();
            self.rearrange(&mut trial, random);

            let penalty = self.penalty(&trial);
            if penalty < self.penalty(&best) {
                best = trial.clone();
            }
            if penalty <= self.penalty(&current) || random.one_in(KEEP_WORSE_ONE_IN) {
                current = trial;
            }
        }
        best
    }

    fn place_each_word(&mut self, order: LineOrder, random: &mut Random) -> Placement {
        let mut placement = Placement::empty(self.pool.cell_count(), self.words.len());
        for word in 0..self.words.len() {
            self.place_word(word, &mut placement, order, random);
        }
        placement
    }

    /// One round: removes a few words, then places the missing words in random order.
    fn rearrange(&mut self, placement: &mut Placement, random: &mut Random) {
        let removals = 1 + random.below(MAX_REMOVED);
        for _ in 0..removals {
            placement.remove(random.below(self.words.len()));
        }
        let mut missing: Vec<usize> = placement.unplaced_words().collect();
        random.shuffle(&mut missing);
        for word in missing {
            self.place_word(word, placement, LineOrder::FewestEmptyCells, random);
        }
        // Copying and comparing a placement takes about a step for each cell.
        self.steps += self.pool.cell_count() as u64;
    }

    fn penalty(&self, placement: &Placement) -> Penalty {
        let unplaced = placement.unplaced_words().map(|word| &self.words[word]);
        Penalty {
            unplaced_letters: unplaced.map(|word| word.letters.len()).sum(),
            used_cells: placement.tiles().iter().flatten().count(),
        }
    }

    /// Places one word on the first route that is not refused, or else leaves it out.
    fn place_word(
        &mut self,
        word: usize,
        placement: &mut Placement,
        order: LineOrder,
        random: &mut Random,
    ) {
        let board = placement.tiles().to_vec();
        let letters = &self.words[word].letters;
        let request = RouteRequest::new(letters, &board, self.pool, self.rules.movement);
        let mut steps = 0;

        if self.rules.is_straight() {
            let mut routes = straight_routes(&request, random, &mut steps);
            if order == LineOrder::FewestEmptyCells {
                routes.sort_by_cached_key(|route| empty_cells_on(route, placement));
            }
            for route in routes.iter().take(LINES_TO_TRY) {
                if self.try_route(word, route, placement, &mut steps) {
                    break;
                }
            }
        } else {
            let mut finder = PathFinder::new(&request, &self.neighbours);
            for style in PATHS_TO_TRY {
                let Some(route) = finder.find(style, random) else { break };
                if self.try_route(word, route, placement, &mut steps) {
                    break;
                }
            }
            steps += finder.steps;
        }
        self.steps += steps;
    }

    /// Places `word` on `route`, unless the route is refused. Returns whether it was placed.
    fn try_route(
        &self,
        word: usize,
        route: &Route,
        placement: &mut Placement,
        steps: &mut u64,
    ) -> bool {
        placement.place(word, route);
        let can_roll = self.pool.can_roll(placement.tiles().iter().flatten().copied());
        if can_roll && !self.has_banned_word(placement, steps) {
            return true;
        }
        placement.remove(word);
        false
    }

    fn has_banned_word(&self, placement: &Placement, steps: &mut u64) -> bool {
        if self.banned.is_empty() {
            return false;
        }
        for start in placement.used_cells() {
            if self.banned.find(start, placement.tiles(), self.pool, placement, steps).is_some() {
                return true;
            }
        }
        false
    }
}

fn empty_cells_on(route: &Route, placement: &Placement) -> usize {
    route.iter().filter(|placed| placement.is_free(placed.cell)).count()
}
