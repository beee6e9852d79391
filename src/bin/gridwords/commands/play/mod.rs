//! `play`: setting up a game, handing it to [`crate::play`], and printing how it went.

mod args;
mod replay;

use std::io::{self, IsTerminal};
use std::path::Path;
use std::slice;

use anyhow::{Result, bail};
use console::style;
use gridwords::play::{Scorecard, Seed, new_puzzle};
use gridwords::record::Record;

pub(crate) use args::Args;

use crate::input::Input;
use crate::options::{Solvers, solver_for};
use crate::output::file::is_same_file;
use crate::output::{Output, Status, is_dumb_terminal, note};
use crate::play::{self, Ending, FoundFile, GameState, Keyboard};
use args::Request;

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<Status> {
    let request = args.request()?;
    check_terminal(&request, out)?;
    let search = &args.options.game.search;
    let mut solvers = Solvers::new(search, &request.reader);
    // It reads the terminal from the moment it is opened, so a typed puzzle must be read first.
    let mut opened_keyboard = None;
    loop {
        let seed = args.seed();
        let (record, mut scorecard) = set_up(&request, seed, &mut solvers)
            .map_err(|error| search.dictionary.name_if_damaged(error))?;
        if scorecard.solution().words().is_empty() {
            note("there is nothing to play: the dictionary has no word of this puzzle");
            return Ok(Status::NothingFound);
        }
        let mut file = None;
        if let Some(path) = &args.found {
            check_is_no_input(path, args, &request)?;
            file = Some(FoundFile::open(path, &mut scorecard)?);
        }

        let keyboard = match &opened_keyboard {
            Some(keyboard) => keyboard,
            None => opened_keyboard.insert(Keyboard::open()?),
        };
        let mut state = GameState::new(scorecard, file, args.time_limit(&record));
        let ending = play::run(&mut state, keyboard)?;
        play::summary::write(&state.scorecard, ending, out)?;

        let carries_on = ending == Ending::Interrupted && args.found.is_some();
        let label = if carries_on { "To carry on:" } else { "To play it again:" };
        let command = replay::command(&request, &record, seed, carries_on)?;
        writeln!(out, "\n{} {command}", style(label).dim())?;
        if ending == Ending::Interrupted {
            return Ok(Status::Failed);
        }
        if !request.can_go_on {
            let name = record.settings.rules.map_or(record.game.name(), |rules| rules.name());
            writeln!(out, "{} gridwords play {name}", style("For another game:").dim())?;
            return Ok(Status::Found);
        }
        if !play::wants_another_game(keyboard, out)? {
            return Ok(Status::Found);
        }
    }
}

/// Reads or makes the puzzle, and solves it.
fn set_up(request: &Request, seed: Seed, solvers: &mut Solvers) -> Result<(Record, Scorecard)> {
    let reader = &request.reader;
    let record = match &request.puzzle {
        Some(argument) => solvers.read_puzzle(reader, slice::from_ref(argument), None)?,
        None => {
            let settings = reader.plain_settings()?;
            new_puzzle(reader.plain_game(), &solvers.get(&settings)?.solver, &settings, seed)?
        }
    };
    let mut scorecard = Scorecard::new(&record, &solver_for(&record, solvers)?)?;
    if let Some(settings) = record.bonus_settings() {
        scorecard = scorecard.with_bonus_words(&solvers.get(&settings)?.solver);
    }
    Ok((record, scorecard))
}

/// If the puzzle comes from standard input, the keys are read from the terminal itself.
fn check_terminal(request: &Request, out: &Output) -> Result<()> {
    let reads_stdin = request.puzzle.as_ref().is_some_and(|argument| argument == "-");
    let has_keys = io::stdin().is_terminal() || reads_stdin;
    let has_screen = out.is_terminal() && !is_dumb_terminal();
    if !has_keys || !has_screen {
        bail!(
            "play needs a terminal: to judge words from a script, use gridwords check, and to \
             play a puzzle from a pipe, give - as the puzzle"
        );
    }
    Ok(())
}

/// A board whose rows are words, or a short dictionary, could pass for a player's list.
fn check_is_no_input(found: &Path, args: &Args, request: &Request) -> Result<()> {
    let dictionary = &args.options.game.search.dictionary;
    let mut inputs = Vec::from_iter(dictionary.words.exclude.iter().map(Input::new));
    inputs.push(Input::new(dictionary.source()));
    inputs.extend(request.puzzle.as_ref().map(Input::new));
    if found == Path::new("-") || inputs.iter().any(|input| is_same_file(input, found)) {
        bail!("{}: --found needs a file of its own, since it adds to it", found.display());
    }
    Ok(())
}
