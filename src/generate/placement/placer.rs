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
//! A word search is packed like that only as a last resort. Its words first take
//! [lively](super::liveliness) lines, and its rounds go on until it is both complete and lively.
//!
//! A route is refused if the dice cannot show its tiles, or if it would spell a banned word.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::banned_words::BannedWords;
use super::layout::Placement;
use super::lines::{LineFinder, LineStyle};
use super::liveliness::dullness;
use super::paths::{PathFinder, PathStyle};
use super::route::RouteRequest;
use crate::board::{Direction, Neighbours, neighbour_table};
use crate::generate::Random;
use crate::generate::constraints::RequiredWord;
use crate::generate::pool::{Pool, TileId};
use crate::rules::{Movement, Rules};

/// The most steps to spend on rounds of packing: about half a second.
const MAX_STEPS: u64 = 20_000_000;

/// The most steps to spend on rounds that make a word search lively.
const MAX_LIVELY_STEPS: u64 = 5_000_000;

/// A second limit on those rounds, for a list that cannot be lively: its words may share no letter.
const MAX_LIVELY_ROUNDS_PER_WORD: usize = 20;

/// A third limit, for a board that is too tight to be lively. It counts the rounds that have left a
/// word out since the last improvement. A roomy board has few of those.
const MAX_CRAMPED_ROUNDS_PER_WORD: usize = 1;

/// That limit is divided by this on a board with fewer cells than letters, where rounds gain little.
const OVERFULL_DIVISOR: usize = 4;

/// A second limit on packing. A short list has few arrangements, so it is pointless to go on.
const MAX_ROUNDS_PER_WORD: usize = 1_000;

/// The most words that one round removes.
const MAX_REMOVED: usize = 3;

/// One worse round in this many is kept anyway, to get out of a dead end.
const KEEP_WORSE_ONE_IN: u32 = 200;

/// The paths that a word tries before it is left out. Each refusal makes the next try less compact.
const PATHS_TO_TRY: [PathStyle; 6] = [
    PathStyle::Compact { noise: 0 },
    PathStyle::Compact { noise: 1 },
    PathStyle::Compact { noise: 2 },
    PathStyle::Compact { noise: 4 },
    PathStyle::Isolated,
    PathStyle::Isolated,
];

/// How bad a placement is. The second field only breaks ties in the first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Penalty {
    unplaced_letters: usize,
    /// The cells that are used, when packing. The [`dullness`], when making a word search lively.
    flaws: usize,
}

/// The words to place, and how they run. They are longest first, since those are the hardest to fit.
enum Words<'a> {
    /// In a word search, where each word is already cut into tiles.
    OnLines { spellings: &'a [Vec<TileId>], directions: &'a [Direction] },
    /// Through touching cells, as in Boggle.
    OnPaths { words: &'a [RequiredWord], movement: Movement, neighbours: Vec<Neighbours> },
}

/// Places words on a board of its pool's size.
pub(crate) struct Placer<'a> {
    words: Words<'a>,
    /// The length of each word.
    lengths: Vec<usize>,
    pool: &'a Pool,
    banned: &'a BannedWords,
    /// The board before any word is placed.
    blank: Placement,
    steps: u64,
}

impl<'a> Placer<'a> {
    /// `directions` must not be empty, or have a direction twice.
    pub(crate) fn on_lines(
        spellings: &'a [Vec<TileId>],
        pool: &'a Pool,
        directions: &'a [Direction],
        banned: &'a BannedWords,
    ) -> Self {
        let lengths = spellings.iter().map(Vec::len).collect();
        Self::new(Words::OnLines { spellings, directions }, lengths, pool, banned)
    }

    pub(crate) fn on_paths(
        words: &'a [RequiredWord],
        pool: &'a Pool,
        rules: Rules,
        banned: &'a BannedWords,
    ) -> Self {
        let (rows, columns) = pool.size;
        let movement = rules.movement;
        let neighbours =
            if words.is_empty() { Vec::new() } else { neighbour_table(rows, columns, movement) };
        let lengths = words.iter().map(|word| word.letters.len()).collect();
        Self::new(Words::OnPaths { words, movement, neighbours }, lengths, pool, banned)
    }

    fn new(words: Words<'a>, lengths: Vec<usize>, pool: &'a Pool, banned: &'a BannedWords) -> Self {
        let blank = Placement::empty(pool.cell_count(), lengths.len());
        Self { words, lengths, pool, banned, blank, steps: 0 }
    }

    /// Keeps words off the `cells`, which get the tile `hole`.
    pub(crate) fn around_holes(mut self, cells: impl Iterator<Item = usize>, hole: TileId) -> Self {
        for cell in cells {
            self.blank.cut_out(cell, hole);
        }
        self
    }

    /// The steps that it has taken so far.
    pub(crate) fn steps(&self) -> u64 {
        self.steps
    }

    /// Tries each word once, with no rounds of improvement. Some words may be left out.
    pub(super) fn place_quickly(&mut self, random: &mut Random) -> Placement {
        let mut placement = self.blank.clone();
        for word in 0..self.lengths.len() {
            self.place_word(word, &mut placement, LineStyle::Packed, random);
        }
        placement
    }

    /// Packs the missing words into `placement`. Some may still be left out.
    pub(super) fn pack(&mut self, placement: Placement, random: &mut Random) -> Placement {
        self.improve(placement, LineStyle::Packed, random)
    }

    /// Places the words of a word search, and packs them only if it must. Some may be left out.
    pub(crate) fn place_thoroughly(&mut self, random: &mut Random) -> Placement {
        if self.has_cell_for_each_letter() {
            let placement = self.place_lively(random);
            if placement.is_complete() {
                return placement;
            }
        }
        let placement = self.place_packed(random);
        if !placement.is_complete() {
            return placement;
        }
        self.improve(placement, LineStyle::Lively, random)
    }

    /// Lively lines share few cells, so they seldom fit on a board with fewer cells than letters.
    fn has_cell_for_each_letter(&self) -> bool {
        let free_cells = self.blank.tiles().iter().filter(|tile| tile.is_none()).count();
        self.lengths.iter().sum::<usize>() <= free_cells
    }

    /// Packs the words as tightly as it must, with no regard for liveliness. Some may be left out.
    pub(crate) fn place_packed(&mut self, random: &mut Random) -> Placement {
        let placement = self.place_quickly(random);
        self.pack(placement, random)
    }

    /// Places the words of a word search without packing them. Some words may be left out.
    ///
    /// Every round tries all the missing words again. So once those alone cost more steps than the
    /// rounds may take, the board is hopeless, and the rest of the list is not tried.
    pub(crate) fn place_lively(&mut self, random: &mut Random) -> Placement {
        let mut placement = self.blank.clone();
        let mut wasted_steps = 0;
        for word in 0..self.lengths.len() {
            let steps_before = self.steps;
            self.place_word(word, &mut placement, LineStyle::Lively, random);
            if placement.cells_of(word).is_empty() {
                wasted_steps += self.steps - steps_before;
            }
            if wasted_steps > MAX_LIVELY_STEPS {
                return placement;
            }
        }
        self.improve(placement, LineStyle::Lively, random)
    }

    /// Runs rounds until the placement is good enough or a limit is reached. Returns the best.
    ///
    /// The `style` sets the limits and says what is good enough. Words that follow touching cells
    /// are always improved in the packed style.
    fn improve(&mut self, start: Placement, style: LineStyle, random: &mut Random) -> Placement {
        let (max_steps, max_rounds_per_word) = match style {
            LineStyle::Lively => (MAX_LIVELY_STEPS, MAX_LIVELY_ROUNDS_PER_WORD),
            LineStyle::Packed => (MAX_STEPS, MAX_ROUNDS_PER_WORD),
        };
        let step_limit = self.steps + max_steps;
        let mut max_cramped_rounds = MAX_CRAMPED_ROUNDS_PER_WORD * self.lengths.len();
        if style == LineStyle::Lively && !self.has_cell_for_each_letter() {
            max_cramped_rounds = max_cramped_rounds.div_ceil(OVERFULL_DIVISOR);
        }

        let mut current_penalty = self.penalty(&start, style);
        let mut best_penalty = current_penalty;
        let mut current = start.clone();
        let mut best = start;
        let mut cramped_rounds = 0;
        for _ in 0..max_rounds_per_word * self.lengths.len() {
            let is_good_enough = best_penalty.unplaced_letters == 0
                && (style == LineStyle::Packed || best_penalty.flaws == 0);
            let is_too_tight = style == LineStyle::Lively && cramped_rounds > max_cramped_rounds;
            if is_good_enough || is_too_tight || self.steps > step_limit {
                break;
            }
            let Some(trial) = self.rearranged(&current, style, random) else { continue };

            let penalty = self.penalty(&trial, style);
            if penalty < best_penalty {
                best = trial.clone();
                best_penalty = penalty;
                cramped_rounds = 0;
            } else if penalty.unplaced_letters > 0 {
                cramped_rounds += 1;
            }
            if penalty <= current_penalty || random.random_ratio(1, KEEP_WORSE_ONE_IN) {
                current = trial;
                current_penalty = penalty;
            }
        }
        best
    }

    /// One round: removes a few words, then places the missing words in random order.
    ///
    /// `None` if a banned word that lay within a removed word is still spelled by others.
    pub(crate) fn rearranged(
        &mut self,
        placement: &Placement,
        style: LineStyle,
        random: &mut Random,
    ) -> Option<Placement> {
        // Copying and comparing a placement takes about a step for each cell.
        self.steps += self.pool.cell_count() as u64;
        let mut placement = placement.clone();

        let mut left_cells = Vec::new();
        for _ in 0..=random.random_range(..MAX_REMOVED) {
            left_cells.extend(placement.remove(random.random_range(..self.lengths.len())));
        }
        let mut steps = 0;
        if matches!(self.words, Words::OnLines { .. })
            && self.banned.is_on_line_through(&left_cells, self.pool, &placement, &mut steps)
        {
            return None;
        }
        self.steps += steps;

        let mut missing: Vec<usize> = placement.unplaced_words().collect();
        missing.shuffle(random);
        for word in missing {
            self.place_word(word, &mut placement, style, random);
        }
        Some(placement)
    }

    fn penalty(&self, placement: &Placement, style: LineStyle) -> Penalty {
        let unplaced_letters = placement.unplaced_words().map(|word| self.lengths[word]).sum();
        let flaws = match (&self.words, style) {
            (Words::OnLines { directions, .. }, LineStyle::Lively) => {
                dullness(placement, directions)
            }
            _ => placement.tiles().iter().flatten().count(),
        };
        Penalty { unplaced_letters, flaws }
    }

    /// Places one word on the first route that is not refused, or else leaves it out.
    /// The `style` chooses among lines. A path is chosen by [`PATHS_TO_TRY`] instead.
    fn place_word(
        &mut self,
        word: usize,
        placement: &mut Placement,
        style: LineStyle,
        random: &mut Random,
    ) {
        self.steps += match &self.words {
            Words::OnLines { spellings, directions } => {
                let finder = LineFinder::new(&spellings[word], self.pool, directions, style);
                self.place_on_line(word, placement, finder, random)
            }
            Words::OnPaths { words, movement, neighbours } => {
                let board = placement.tiles().to_vec();
                let request = RouteRequest::new(&words[word].letters, &board, self.pool, *movement);
                self.place_on_path(word, placement, PathFinder::new(&request, neighbours), random)
            }
        };
    }

    /// Returns the steps taken.
    fn place_on_line(
        &self,
        word: usize,
        placement: &mut Placement,
        mut finder: LineFinder<'_>,
        random: &mut Random,
    ) -> u64 {
        let mut steps = 0;
        for directions in finder.direction_groups(placement) {
            for line in finder.best_lines(&directions, placement, random) {
                placement.place(word, &finder.route(&line), Some(line.direction));
                if self.keep_unless_refused(word, placement, &mut steps) {
                    return steps + finder.steps;
                }
            }
        }
        steps + finder.steps
    }

    /// Returns the steps taken.
    fn place_on_path(
        &self,
        word: usize,
        placement: &mut Placement,
        mut finder: PathFinder<'_>,
        random: &mut Random,
    ) -> u64 {
        let mut steps = 0;
        for style in PATHS_TO_TRY {
            let Some(route) = finder.find(style, random) else { break };
            placement.place(word, route, None);
            if self.keep_unless_refused(word, placement, &mut steps) {
                break;
            }
        }
        steps + finder.steps
    }

    /// Takes `word`, which has just been placed, off again if its route is refused. Returns whether
    /// it was kept.
    fn keep_unless_refused(&self, word: usize, placement: &mut Placement, steps: &mut u64) -> bool {
        let can_roll = self.pool.can_roll(placement.tiles().iter().flatten().copied());
        if can_roll && !self.makes_banned_word(word, placement, steps) {
            return true;
        }
        placement.remove(word);
        false
    }

    /// Whether the placed words spell a banned word, now that `word` has joined them.
    fn makes_banned_word(&self, word: usize, placement: &Placement, steps: &mut u64) -> bool {
        if self.banned.is_empty() {
            return false;
        }
        let Words::OnPaths { neighbours, .. } = &self.words else {
            let cells = placement.cells_of(word);
            return self.banned.is_on_line_through(cells, self.pool, placement, steps);
        };
        let new_cells = placement.unshared_cells_of(word);
        for start in
            self.banned.starts_reaching(&new_cells, neighbours, self.pool, placement, steps)
        {
            if self.banned.find(start, placement.tiles(), self.pool, placement, steps).is_some() {
                return true;
            }
        }
        false
    }
}
