//! [`BoardGenerator`]: taking a board through the [four stages](super).
//!
//! If the repair or the annealing fails, it starts again from an empty board, since the required
//! words may have been placed badly. It also starts again if it has made the same board before.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::bans::words_to_ban;
use super::reach_counts::reach_counts;
use super::tiles::choose_pool;
use crate::board::Board;
use crate::error::{Error, ErrorKind, Result, quoted};
use crate::generate::Random;
use crate::generate::budget::WorkBudget;
use crate::generate::constraints::{
    Constraints, RequiredWord, check_enough_words, check_for_board,
};
use crate::generate::context::Context;
use crate::generate::placement::{BannedWords, Placement, Placer, smallest_square};
use crate::generate::pool::Pool;
use crate::generate::repair::BoardDraft;
use crate::generate::spec::BoardSpec;
use crate::rules::Rules;
use crate::search::Solver;

/// The search ends when this many repairs in a row have failed.
const MAX_FAILED_REPAIRS: usize = 3;

/// The repair of a new roll may make this many sweeps without progress, on a board of any size.
const MIN_IDLE_SWEEPS: usize = 5;

/// It may make as many more as cover this many cells. Sweeps of a small board are cheap, and one
/// of them may clear it by luck.
const EXTRA_IDLE_CELLS: usize = 30_000;

/// After this many boards in a row that have been made before, there are taken to be no others.
/// Repeats are then accepted at once, unless a new board turns up after all.
const MAX_REPEATS: usize = 100;

/// Makes any number of boards for one set of constraints.
#[derive(Clone, Debug)]
pub(crate) struct BoardGenerator {
    /// The words to place, longest first and each once.
    words: Vec<RequiredWord>,
    /// How many required words are counted although they are not familiar.
    unfamiliar_words: usize,
    pool: Pool,
    banned: BannedWords,
    /// If the board is to be the smallest square that holds the words, the least side to try. It is
    /// that of the last board, since failing on a smaller square is slow.
    least_side: Option<usize>,
    /// The boards that have been made, as text. Plain rolls are not kept, and may repeat as dice do.
    made: HashSet<String>,
    /// How many boards have been found since the last one that was new.
    repeats_in_a_row: usize,
}

impl BoardGenerator {
    pub(crate) fn new(
        spec: &BoardSpec,
        constraints: &Constraints,
        solver: &Solver,
    ) -> Result<Self> {
        check_for_board(constraints, solver)?;
        let size = spec.resolve_size(&solver.rules)?;
        let pool = choose_pool(spec.dice.as_ref(), constraints, solver, size)?;

        let is_size_open =
            constraints.has_hidden_words() && spec.size.is_none() && spec.dice.is_none();
        if !is_size_open {
            let fits = |word: &str| may_fit(word, &pool, &solver.rules);
            check_enough_words(constraints, &solver.dictionary, fits)?;
        }

        let mut words = constraints.required.clone();
        let mut seen = HashSet::new();
        words.retain(|word| seen.insert(word.text()));
        words.sort_by_key(|word| Reverse(word.letters.len()));
        Ok(Self {
            words,
            unfamiliar_words: constraints.unfamiliar_words(&solver.dictionary.familiar())?.len(),
            pool,
            banned: words_to_ban(constraints, solver.rules)?,
            least_side: is_size_open.then_some(1),
            made: HashSet::new(),
            repeats_in_a_row: 0,
        })
    }

    /// The next board. `constraints` must be the ones that this generator was made with.
    pub(crate) fn generate(
        &mut self,
        constraints: &Constraints,
        context: &mut Context,
    ) -> Result<Board> {
        if self.words.is_empty() && self.banned.is_empty() && constraints.counts.accepts_anything()
        {
            return Ok(self.pool.board(&self.pool.roll(&mut context.random)));
        }

        let mut budget = WorkBudget::new(constraints.counts);
        let mut board = self.search(constraints, context, &mut budget)?;
        while !self.record(&board) && self.repeats_in_a_row < MAX_REPEATS && !budget.is_spent() {
            match self.search(constraints, context, &mut budget) {
                Ok(another) => board = another,
                Err(error) if error.kind() == ErrorKind::Unmet => break,
                Err(error) => return Err(error),
            }
        }
        Ok(board)
    }

    /// Remembers that `board` has been found, and returns whether it is new.
    fn record(&mut self, board: &Board) -> bool {
        let is_new = self.made.insert(board.to_string());
        self.repeats_in_a_row = if is_new { 0 } else { self.repeats_in_a_row + 1 };
        is_new
    }

    /// Any board that meets the constraints.
    fn search(
        &mut self,
        constraints: &Constraints,
        context: &mut Context,
        budget: &mut WorkBudget,
    ) -> Result<Board> {
        let mut failed_repairs = 0;
        while failed_repairs < MAX_FAILED_REPAIRS && !budget.is_spent() {
            let random = &mut context.random;
            let mut steps = 0;
            let placement = self.place_words(context.solver.rules, random, &mut steps);
            if !placement.is_complete() {
                let closest_miss = budget.closest_miss(&self.describe_board());
                return Err(closest_miss.unwrap_or_else(|| self.no_room_error(&placement)));
            }

            let mut tiles = self.pool.roll_around(placement.tiles(), random);

            let draft = BoardDraft::new(&self.pool, &placement, &self.banned);
            let max_idle_sweeps = MIN_IDLE_SWEEPS + EXTRA_IDLE_CELLS / self.pool.cell_count();
            if !draft.repair(&mut tiles, max_idle_sweeps, random, &mut steps) {
                failed_repairs += 1;
                continue;
            }
            failed_repairs = 0;
            budget.spend_on_steps(steps);

            let target = constraints.counts;
            if let Some(board) =
                reach_counts(tiles, &draft, target, self.unfamiliar_words, context, budget)?
            {
                return Ok(board);
            }
        }

        let described = self.describe_board();
        Err(budget.closest_miss(&described).unwrap_or_else(|| {
            let cause = format!("found no {described} that is free of rude or avoided words");
            Error::new(ErrorKind::Unmet, cause)
        }))
    }

    /// The best placement that it finds, which may lack some words. If the size is open, this sets
    /// it. The steps taken are added to `steps`.
    fn place_words(&mut self, rules: Rules, random: &mut Random, steps: &mut u64) -> Placement {
        let Self { words, pool, banned, .. } = self;
        if let Some(side) = &mut self.least_side {
            let placement = smallest_square(words, *side, pool, rules, banned, random, steps);
            (*side, _) = pool.size;
            return placement;
        }
        let mut placer = Placer::on_paths(words, pool, rules, banned);
        let placement = placer.place_packed(random);
        *steps += placer.steps();
        placement
    }

    /// Names the longest word that `placement` left out.
    fn no_room_error(&self, placement: &Placement) -> Error {
        let unplaced: Vec<usize> = placement.unplaced_words().collect();
        let word = &self.words[unplaced[0]].written;
        let total = self.words.len();
        let cause = format!(
            "found no room for {} on a {}: the closest held {} of the {total} words to include",
            quoted(word),
            self.describe_board(),
            total - unplaced.len(),
        );
        Error::new(ErrorKind::Unmet, cause).about_word(word)
    }

    /// Such as "4x4 board of these dice".
    fn describe_board(&self) -> String {
        let (rows, columns) = self.pool.size;
        let of_dice = if self.pool.has_dice() { " of these dice" } else { "" };
        format!("{rows}x{columns} board{of_dice}")
    }
}

/// False if `word` is too short to count, or too long for any board of `pool`.
fn may_fit(word: &str, pool: &Pool, rules: &Rules) -> bool {
    let letters: Vec<char> = word.chars().collect();
    if letters.len() < rules.shortest_word() {
        return false;
    }
    let (rows, columns) = pool.size;
    let is_in_one_line = rules.is_straight() && !rules.allows_wrap();
    let room = if is_in_one_line { rows.max(columns) } else { pool.cell_count() };
    letters.len() <= room || rules.allows_reuse() || pool.fewest_tiles(&letters) <= room
}
