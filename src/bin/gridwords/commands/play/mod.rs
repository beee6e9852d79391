//! `play`: setting up a game, handing it to [`crate::play`], and printing how it went.

mod new_puzzle;
mod replay;

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::slice;
use std::time::Duration;

use anyhow::{Result, bail};
use clap::ValueHint;
use console::style;
use gridwords::record::{Game, Record, Settings};
use gridwords::{Level, Solver};

use crate::input::Input;
use crate::options::{AnyPuzzleOptions, SeedOption, Solvers, solver_for};
use crate::output::file::is_same_file;
use crate::output::{Output, Status, is_dumb_terminal, note};
use crate::play::{self, Ending, FoundFile, GameState, Scorecard};
use new_puzzle::PuzzleSeed;

/// Words that a player might give as the puzzle, and the command that is meant. Several of them
/// would be read as a small board.
const GAME_NAMES: [(&str, &str); 5] = [
    ("boggle", "gridwords play"),
    ("cube", "gridwords play --cube"),
    ("bee", "gridwords play --bee"),
    ("boxed", "gridwords play --boxed"),
    ("wordsearch", "gridwords play --rules wordsearch"),
];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A file or a record, - for standard input, or the puzzle itself [default: a new one]
    #[arg(value_hint = ValueHint::FilePath, conflicts_with_all = ["seed", "daily"])]
    puzzle: Option<OsString>,

    /// The time allowed, or 0 for no clock [default: 180 in Boggle, 120 in Ruzzle, 80 in Word Hunt]
    #[arg(long, value_name = "SECONDS")]
    time: Option<u32>,

    #[command(flatten)]
    seed: SeedOption,

    /// Today's puzzle, which is the same for everyone; a day begins at midnight UTC
    #[arg(long, conflicts_with = "seed")]
    daily: bool,

    /// Carry on with the words in FILE, and add each new one to it
    #[arg(long, value_name = "FILE")]
    found: Option<PathBuf>,

    #[command(flatten)]
    options: AnyPuzzleOptions,
}

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<Status> {
    args.check_terminal(out)?;
    args.check_is_no_game_name()?;
    let search = &args.options.game.search;
    let reader = args.options.reader()?;
    let mut solvers = Solvers::new(search, &reader);

    let seed = if args.daily { PuzzleSeed::today() } else { PuzzleSeed::new(args.seed.get()) };
    let record = match &args.puzzle {
        Some(argument) => solvers.read_puzzle(&reader, slice::from_ref(argument), false)?,
        None => new_puzzle::make(&reader, seed, &mut solvers)
            .map_err(|error| search.dictionary.name_if_damaged(error))?,
    };
    let solver = solver_for(&record, &mut solvers)?;
    let mut scorecard = Scorecard::new(&record, &solver, &bonus_solver(&record, &mut solvers)?)
        .map_err(|error| search.dictionary.name_if_damaged(error))?;
    if !scorecard.has_answers() {
        note("there is nothing to play: the dictionary has no word of this puzzle");
        return Ok(Status::NothingFound);
    }

    let mut file = None;
    if let Some(path) = &args.found {
        args.check_is_no_input(path)?;
        file = Some(FoundFile::open(path, &mut scorecard)?);
    }
    let mut state = GameState::new(title(&record), scorecard, file, args.time_limit(&record));
    let ending = play::run(&mut state)?;

    play::summary::write(&state.scorecard, ending, out)?;
    let mut command = replay::command(args, &record, seed)?;
    let mut prompt = "To play it again:";
    if let Some(path) = &args.found
        && ending == Ending::Interrupted
    {
        command += &format!(" --found {}", replay::quoted(&replay::path_argument(path)));
        prompt = "To carry on:";
    }
    writeln!(out, "\n{} {command}", style(prompt).dim())?;
    Ok(if ending == Ending::Interrupted { Status::Failed } else { Status::Found })
}

/// `None` if the game's own title will do. Boards share one, so their rules are named instead.
fn title(record: &Record) -> Option<String> {
    let rules = record.settings.rules.filter(|_| record.game == Game::Board);
    record.title.clone().or_else(|| rules.map(|name| format!("{}: {name}", record.puzzle.title())))
}

/// A solver that also accepts bonus words. Only a built-in dictionary has any.
fn bonus_solver(record: &Record, solvers: &mut Solvers) -> Result<Solver> {
    let engine = if record.settings.dictionary.is_some() && !record.has_own_words() {
        solvers.get(&Settings { dictionary: Some(Level::English), ..record.settings })?
    } else {
        solvers.for_record(record)?
    };
    Ok(engine.solver.clone())
}

impl Args {
    /// If the puzzle comes from standard input, the keys are read from the terminal itself.
    fn check_terminal(&self, out: &Output) -> Result<()> {
        let has_keys = io::stdin().is_terminal() || self.reads_stdin();
        let has_screen = out.is_terminal() && !is_dumb_terminal();
        if !has_keys || !has_screen {
            bail!(
                "play needs a terminal: to judge words from a script, use gridwords check, and to \
                 play a puzzle from a pipe, give - as the puzzle"
            );
        }
        Ok(())
    }

    fn check_is_no_game_name(&self) -> Result<()> {
        let Some(argument) = &self.puzzle else { return Ok(()) };
        for (name, command) in GAME_NAMES {
            if argument == name && !Path::new(name).exists() {
                bail!("{name} is a game and not a puzzle: to play it, run {command}");
            }
        }
        Ok(())
    }

    fn reads_stdin(&self) -> bool {
        self.puzzle.as_ref().is_some_and(|argument| argument == "-")
    }

    /// A board whose rows are words, or a short dictionary, could pass for a player's list.
    fn check_is_no_input(&self, found: &Path) -> Result<()> {
        let dictionary = &self.options.game.search.dictionary;
        let mut inputs = Vec::from_iter(dictionary.words.exclude.iter().map(Input::new));
        inputs.push(Input::new(dictionary.source()));
        inputs.extend(self.puzzle.as_ref().map(Input::new));
        if found == Path::new("-") || inputs.iter().any(|input| is_same_file(input, found)) {
            bail!("{}: --found needs a file of its own, since it adds to it", found.display());
        }
        Ok(())
    }

    fn time_limit(&self, record: &Record) -> Option<Duration> {
        let seconds = self.time.or(record.usual_seconds()).filter(|&seconds| seconds > 0)?;
        Some(Duration::from_secs(seconds.into()))
    }
}
