//! The options of the long-running commands: seed, dice and cores.

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread;

use anyhow::{Result, bail};
use clap::Args;
use gridwords::{Dice, Rules};

use super::is_unknown_name;
use crate::input::Input;

// What the commands that make boards take.
#[derive(Args)]
pub(crate) struct RollOptions {
    /// Makes the run repeatable [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// new, classic, big, master, super, or a file with one die a line
    #[arg(long, value_name = "NAME|FILE")]
    dice: Option<PathBuf>,
}

impl RollOptions {
    /// The seed that was given, or a new random one, which survives a JSON reader's floating point.
    pub(crate) fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % (1 << f64::MANTISSA_DIGITS))
    }

    pub(crate) fn dice(&self, rules: &Rules) -> Result<Option<Dice>> {
        let Some(path) = &self.dice else { return Ok(None) };
        let (named, input) = (path.to_str().and_then(Dice::named), Input::new(path));
        if named.is_none() && input.path().is_some_and(is_unknown_name) {
            let names = Dice::names().collect::<Vec<_>>().join(", ");
            bail!("{}: no such file, and the built-in dice are {names}", input.name());
        }
        named
            .map_or_else(
                || input.parse("the dice, one a line", |text| Dice::parse(text, rules)),
                Ok,
            )
            .map(Some)
    }
}

#[derive(Args)]
pub(crate) struct Jobs {
    /// How many cores to use [default: all]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

impl Jobs {
    pub(crate) fn count(&self) -> usize {
        let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        self.jobs.map_or(cores, |jobs| jobs.min(cores)).get()
    }
}
