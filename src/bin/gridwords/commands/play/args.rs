//! The arguments of `play`, and the game that they ask for.
//!
//! | arguments | game | puzzle |
//! | --- | --- | --- |
//! | `bee` | as `--bee` | a new one |
//! | `big board.txt` | as `--rules big` | that file |
//! | `./bee` | what the options or the file say | that file |

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use anyhow::{Result, bail};
use clap::ValueHint;
use gridwords::Rules;
use gridwords::play::{Seed, game_named};
use gridwords::record::{Game, PuzzleReader, Record};

use crate::options::{AnyPuzzleOptions, SeedOption};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// anagram, bee, cube, boxed, wordsearch, or a preset such as wordhunt [default: boggle]
    #[arg(value_hint = ValueHint::FilePath)]
    game: Option<OsString>,

    /// A file or a record, - for standard input, or the puzzle itself [default: a new one]
    #[arg(value_hint = ValueHint::FilePath)]
    puzzle: Option<OsString>,

    /// The time allowed, or 0 for no clock [default: the game's own]
    #[arg(long, value_name = "SECONDS")]
    pub(super) time: Option<u32>,

    #[command(flatten)]
    seed: SeedOption,

    /// Today's puzzle (in UTC), which is the same for everyone
    #[arg(long, conflicts_with = "seed")]
    daily: bool,

    /// Carry on with the words in FILE, and add each new one to it
    #[arg(long, value_name = "FILE")]
    pub(super) found: Option<PathBuf>,

    #[command(flatten)]
    pub(super) options: AnyPuzzleOptions,
}

/// What to play.
pub(super) struct Request {
    /// It has the game and the options, with any name of a game applied.
    pub(super) reader: PuzzleReader,
    /// `None` asks for a new one.
    pub(super) puzzle: Option<OsString>,
    /// Another game can follow: the puzzle is random, and no file of words is tied to it.
    pub(super) can_go_on: bool,
}

impl Args {
    pub(super) fn request(&self) -> Result<Request> {
        let mut reader = self.options.reader()?;
        let mut puzzle = self.puzzle.clone();
        if let Some(first) = &self.game {
            let name = first.to_string_lossy();
            match game_named(&name) {
                Some((game, preset)) => choose_game(&mut reader, &name, game, preset)?,
                None if puzzle.is_none() => puzzle = Some(first.clone()),
                None => bail!(
                    "no game is named {name}: if it is part of the puzzle, put the puzzle in quotes"
                ),
            }
        }

        let has_seed = self.daily || self.seed.is_given();
        if puzzle.is_some() && has_seed {
            bail!("--seed and --daily choose a new puzzle, so they cannot be used with your own");
        }
        if puzzle.is_none() && reader.centre.is_some() {
            bail!("--centre needs a puzzle of your own");
        }
        if puzzle.is_none() {
            reader.check_options(reader.plain_game(), &reader.options)?;
        }
        let can_go_on = puzzle.is_none() && !has_seed && self.found.is_none();
        Ok(Request { reader, puzzle, can_go_on })
    }

    /// Without `--seed` or `--daily`, each call gives another.
    pub(super) fn seed(&self) -> Seed {
        if self.daily {
            Seed::daily(SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default())
        } else {
            Seed::new(self.seed.get())
        }
    }

    pub(super) fn time_limit(&self, record: &Record) -> Option<Duration> {
        let seconds = self.time.or(record.usual_seconds()).filter(|&seconds| seconds > 0)?;
        Some(Duration::from_secs(seconds.into()))
    }
}

/// Gives `reader` the game and the preset that `name` stands for, unless an option chose others.
fn choose_game(
    reader: &mut PuzzleReader,
    name: &str,
    game: Game,
    preset: Option<Rules>,
) -> Result<()> {
    if let Some(flagged) = reader.game.filter(|&flagged| flagged != game) {
        let flag = flagged.name();
        bail!(
            "{name} and --{flag} are two games: for those letters, run gridwords play {flag} {name}"
        );
    }
    if let Some(rules) = reader.options.rules
        && (!game.has_rules() || preset.is_some_and(|preset| preset != rules))
    {
        bail!("{name} and --rules {rules} are two games: leave one out");
    }
    reader.game = Some(game);
    reader.options.rules = reader.options.rules.or(preset);
    Ok(())
}
