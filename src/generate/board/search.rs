//! [`BoardGenerator`]: making attempts at a board, with one fallback after another.
//!
//! Three things can be relaxed when an attempt fails. They are tried as nested loops:
//!
//! ```text
//! for each list of banned words    the strict one, then the lenient one
//!     for each size                if the caller left it open: the smallest square, then larger
//!         for each pool            for example the usual dice, then letters by frequency
//!             make an attempt
//! ```
//!
//! The next board starts from the combination that succeeded, so that it does not repeat the
//! failures.
//!
//! If a board has been made before, that combination is tried again for a new one. Those tries
//! share one budget, and if they find nothing new, the board is repeated.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::attempt::{Attempt, AttemptOutcome};
use super::bans::bans_to_try;
use super::pools::pools_to_try;
use crate::board::{Board, Size};
use crate::error::{Error, ErrorKind, Result, quoted};
use crate::generate::budget::WorkBudget;
use crate::generate::constraints::{
    Constraints, RequiredWord, check_enough_words, check_for_board,
};
use crate::generate::context::Context;
use crate::generate::placement::{BannedWords, Placement, smallest_square};
use crate::generate::pool::Pool;
use crate::generate::spec::BoardSpec;
use crate::rules::Rules;
use crate::search::Solver;

/// How many squares to try when the size is open. The smallest that holds the required words may
/// be too small for the other constraints.
const SQUARES_TO_TRY: usize = 6;

/// After this many boards in a row that have been made before, there are taken to be no others.
/// Repeats are then accepted at once, unless a new board turns up after all.
const MAX_REPEATS: usize = 100;

/// Makes any number of boards for one set of constraints.
#[derive(Clone, Debug)]
pub(crate) struct BoardGenerator {
    /// The words to place, longest first.
    words: Vec<RequiredWord>,
    /// How many required words are counted although they are not familiar.
    unfamiliar_words: usize,
    /// The pools still worth trying, best first. It is never empty.
    pools: Vec<Pool>,
    /// The lists of banned words still worth trying, strictest first. It is never empty.
    bans: Vec<BannedWords>,
    sizing: Sizing,
    /// The boards that have been made, as text. Plain rolls are not kept, and may repeat as dice do.
    made: HashSet<String>,
    /// How many boards have been found since the last one that was new.
    repeats_in_a_row: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Sizing {
    /// The caller, the dice or the rules decided the size.
    Fixed,
    /// The board is to be the smallest square that holds the hidden words.
    SmallestSquare,
    /// That square has been found, and the last board had this side.
    FromSide(usize),
}

impl BoardGenerator {
    pub(crate) fn new(
        spec: &BoardSpec,
        constraints: &Constraints,
        solver: &Solver,
    ) -> Result<Self> {
        check_for_board(constraints, solver)?;
        let size = spec.resolve_size(&solver.rules)?;
        let pools = pools_to_try(spec.dice.as_ref(), constraints, solver, size)?;
        let words = words_to_place(&constraints.required, &pools, &solver.rules);
        let bans = bans_to_try(constraints, solver.rules)?;

        let is_size_open =
            constraints.has_hidden_words() && spec.size.is_none() && spec.dice.is_none();
        let sizing = if is_size_open { Sizing::SmallestSquare } else { Sizing::Fixed };
        if sizing == Sizing::Fixed {
            let fits = |word: &str| pools.iter().any(|pool| may_fit(word, pool, &solver.rules));
            check_enough_words(constraints, &solver.dictionary, fits)?;
        }
        let unfamiliar_words = constraints.unfamiliar_words(&solver.dictionary.familiar())?.len();
        Ok(Self {
            words,
            unfamiliar_words,
            pools,
            bans,
            sizing,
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
        let is_plain_roll = self.words.is_empty()
            && self.bans[0].is_empty()
            && constraints.counts.accepts_anything();
        if is_plain_roll {
            let pool = &self.pools[0];
            return Ok(pool.board(&pool.roll(&mut context.random)));
        }

        let board = self.search(constraints, context)?;
        if self.record(&board) {
            return Ok(board);
        }
        match self.search_for_new(constraints, context)? {
            Some(new_board) => Ok(new_board),
            None => Ok(board),
        }
    }

    /// Remembers that `board` has been found, and returns whether it is new.
    fn record(&mut self, board: &Board) -> bool {
        let is_new = self.made.insert(board.to_string());
        self.repeats_in_a_row = if is_new { 0 } else { self.repeats_in_a_row + 1 };
        is_new
    }

    /// A board that has not been made before, if one budget is enough to find one.
    ///
    /// It keeps to the size, pool and banned words of the last success. A fallback would last for
    /// the rest of the run, which is too much to pay for avoiding a repeat.
    fn search_for_new(
        &mut self,
        constraints: &Constraints,
        context: &mut Context,
    ) -> Result<Option<Board>> {
        let mut budget = WorkBudget::new(constraints.counts);
        while self.repeats_in_a_row < MAX_REPEATS && !budget.is_spent() {
            let attempt = Attempt {
                words: &self.words,
                pool: &self.pools[0],
                banned: &self.bans[0],
                target: constraints.counts,
                unfamiliar_words: self.unfamiliar_words,
            };
            let AttemptOutcome::Success(board) = attempt.run(None, context, &mut budget)? else {
                break;
            };
            if self.record(&board) {
                return Ok(Some(board));
            }
        }
        Ok(None)
    }

    /// Any board that meets the constraints.
    fn search(&mut self, constraints: &Constraints, context: &mut Context) -> Result<Board> {
        let mut budget = WorkBudget::new(constraints.counts);
        let mut last_failure = AttemptOutcome::OutOfBudget;
        for ban in 0..self.bans.len() {
            match self.try_sizes(ban, constraints, context, &mut budget)? {
                AttemptOutcome::Success(board) => {
                    self.bans.drain(..ban);
                    return Ok(board);
                }
                failure => last_failure = failure,
            }
        }

        // A board that got as far as being counted is the nearest miss, so report that first.
        if let Some(error) = budget.closest_miss("board") {
            return Err(error);
        }
        match last_failure {
            AttemptOutcome::NoRoom(placement) => Err(self.no_room_error(&placement)),
            _ => Err(self.unrepairable_error(constraints)),
        }
    }

    /// Tries each size and pool with the list `self.bans[ban]`. Returns the last outcome.
    fn try_sizes(
        &mut self,
        ban: usize,
        constraints: &Constraints,
        context: &mut Context,
        budget: &mut WorkBudget,
    ) -> Result<AttemptOutcome> {
        let banned = &self.bans[ban];
        // Finding the smallest square also places the words. The first attempt starts from that.
        let mut ready_placement = None;
        let sizes = match self.sizing {
            Sizing::Fixed => vec![self.pools[0].size],
            Sizing::FromSide(side) => squares_from(side),
            Sizing::SmallestSquare => {
                let pool = &mut self.pools[0];
                let rules = context.solver.rules;
                let placement =
                    smallest_square(&self.words, pool, rules, banned, &mut context.random);
                if !placement.is_complete() {
                    return Ok(AttemptOutcome::NoRoom(placement));
                }
                ready_placement = Some(placement);
                let (side, _) = pool.size;
                squares_from(side)
            }
        };

        // One size gets a whole budget. Several sizes share two budgets between them.
        let budget_divisor = sizes.len().div_ceil(2) as u64;
        let mut outcome = AttemptOutcome::OutOfBudget;
        for (rows, columns) in sizes {
            budget.reset_to_fraction(budget_divisor);
            for pool in &mut self.pools {
                pool.size = (rows, columns);
            }
            for (index, pool) in self.pools.iter().enumerate() {
                let attempt = Attempt {
                    words: &self.words,
                    pool,
                    banned,
                    target: constraints.counts,
                    unfamiliar_words: self.unfamiliar_words,
                };
                outcome = attempt.run(ready_placement.take(), context, budget)?;
                match outcome {
                    AttemptOutcome::Success(_) => {
                        self.pools.drain(..index);
                        if self.sizing != Sizing::Fixed {
                            self.sizing = Sizing::FromSide(rows);
                        }
                        return Ok(outcome);
                    }
                    // Only dice restrict which words fit, so another pool of letters cannot help.
                    AttemptOutcome::NoRoom(_) if !pool.has_dice() => break,
                    _ if budget.is_spent() => break,
                    _ => {}
                }
            }
        }
        Ok(outcome)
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

    fn unrepairable_error(&self, constraints: &Constraints) -> Error {
        // If the caller banned nothing, the repair was removing second copies of required words.
        let demand = if constraints.has_banned_words() {
            "is free of rude or avoided words"
        } else {
            "has each word to include only once"
        };
        Error::new(ErrorKind::Unmet, format!("found no {} that {demand}", self.describe_board()))
    }

    /// The board of the last pool, such as "4x4 board of these dice".
    fn describe_board(&self) -> String {
        let pool = &self.pools[self.pools.len() - 1];
        let (rows, columns) = pool.size;
        let of_dice = if pool.has_dice() { " of these dice" } else { "" };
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

fn squares_from(smallest_side: usize) -> Vec<Size> {
    (smallest_side..smallest_side + SQUARES_TO_TRY).map(|side| (side, side)).collect()
}

/// The required words that need a place of their own, longest first.
///
/// A repeated word is dropped. In a word search so is a word within another, such as CAT in
/// CATEGORY, which would otherwise appear twice. That is not safe if there are long tiles: placing
/// SQUID with a Qu tile does not spell UID.
fn words_to_place(required: &[RequiredWord], pools: &[Pool], rules: &Rules) -> Vec<RequiredWord> {
    let mut longest_first = required.to_vec();
    longest_first.sort_by_key(|word| Reverse(word.letters.len()));

    let drops_inner_words = rules.is_straight() && !pools.iter().any(Pool::has_long_tiles);
    let mut words: Vec<RequiredWord> = Vec::new();
    for word in longest_first {
        let is_repeat = words.iter().any(|kept| kept.letters == word.letters);
        let is_inner =
            drops_inner_words && words.iter().any(|kept| kept.also_spells(&word.letters, rules));
        if !is_repeat && !is_inner {
            words.push(word);
        }
    }
    words
}
