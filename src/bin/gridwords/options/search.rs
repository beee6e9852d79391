//! The options that every search takes, and making a `Solver` from them.

use std::sync::Once;

use anyhow::Result;
use clap::Args;
use gridwords::{Puzzle, Rules, Solver};

use super::DictionaryOptions;
use crate::output::note;

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub(crate) struct SearchOptions {
    /// The fewest letters that a word may have
    #[arg(long, value_name = "N")]
    pub(crate) min_length: Option<usize>,

    /// Give up with an error after this many steps on a very repetitive puzzle
    #[arg(long, value_name = "N", default_value_t = Solver::DEFAULT_MAX_STEPS)]
    pub(crate) max_steps: u64,

    #[command(flatten)]
    pub(crate) dictionary: DictionaryOptions,
}

impl SearchOptions {
    /// Loads the dictionary, and makes a solver for `rules`.
    pub(crate) fn solver(&self, mut rules: Rules) -> Result<Solver> {
        if let Some(letters) = self.min_length {
            rules = rules.min_length(letters);
        }
        Ok(Solver::new(&self.dictionary.load()?).rules(rules).max_steps(self.max_steps))
    }

    pub(crate) fn folding_hint(&self) -> FoldingHint {
        FoldingHint { is_fold_given: self.dictionary.words.fold.is_some() }
    }
}

/// Suggests `--fold` to a user who has typed a puzzle without the accents that the dictionary has.
#[derive(Clone, Copy)]
pub(crate) struct FoldingHint {
    is_fold_given: bool,
}

impl FoldingHint {
    /// Prints the hint if `puzzle` calls for it, but only once in a run of many puzzles.
    pub(crate) fn check(self, solver: &Solver, puzzle: &Puzzle) {
        static PRINTED: Once = Once::new();
        if !self.is_fold_given && solver.suggests_folding(puzzle.board()) {
            PRINTED.call_once(|| {
                note("the dictionary and the puzzle differ in their accents: try --fold accents");
            });
        }
    }
}
