//! The options of the commands that can run for long: the seed, the dice and the number of cores.

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread;

use anyhow::{Result, bail};
use clap::Args;
use gridwords::{Dice, Rules};

use crate::input::Input;

/// A random seed is below this, so that a JSON reader that uses floating point keeps it exact.
const RANDOM_SEED_LIMIT: u64 = 1 << f64::MANTISSA_DIGITS;

#[derive(Args)]
pub(crate) struct SeedOption {
    /// Makes the run repeatable [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl SeedOption {
    /// The seed that was given, or else a new random one at each call.
    pub(crate) fn get(&self) -> u64 {
        match self.seed {
            Some(seed) => seed,
            // The standard library gives each `RandomState` random keys.
            None => RandomState::new().hash_one(()) % RANDOM_SEED_LIMIT,
        }
    }

    pub(crate) fn is_given(&self) -> bool {
        self.seed.is_some()
    }
}

// For the commands that make boards.
#[derive(Args)]
pub(crate) struct RollOptions {
    #[command(flatten)]
    pub(crate) seed: SeedOption,

    /// new, classic, big, master, super, or a file with one die a line
    #[arg(long, value_name = "NAME|FILE")]
    dice: Option<PathBuf>,
}

impl RollOptions {
    /// The dice that were asked for, if any. `rules` decide whether a `q` in a file is Qu.
    pub(crate) fn dice(&self, rules: &Rules) -> Result<Option<Dice>> {
        let Some(path) = &self.dice else { return Ok(None) };
        if let Some(built_in) = path.to_str().and_then(Dice::named) {
            return Ok(Some(built_in));
        }
        let input = Input::new(path);
        if input.is_unknown_name() {
            let names = Vec::from_iter(Dice::names()).join(", ");
            bail!("{}: no such file, and the built-in dice are {names}", input.name());
        }
        let dice = input.parse("the dice, one a line", |text| Ok(Dice::parse(text, rules)?))?;
        Ok(Some(dice))
    }
}

#[derive(Args)]
pub(crate) struct Jobs {
    /// How many cores to use [default: all]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

impl Jobs {
    /// The number of threads to start, which is never more than there are cores.
    pub(crate) fn count(&self) -> usize {
        let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        self.jobs.unwrap_or(cores).min(cores).get()
    }
}
