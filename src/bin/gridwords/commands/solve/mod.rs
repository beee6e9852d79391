//! `boggle`, `cube`, `bee` and `boxed`: the answers to one puzzle, or with `--each` to many.
//!
//! The four commands differ only in their arguments. [`args`] turns those into a [`Config`], and
//! from there one path serves every game: read a puzzle, and hand it to the [`Answerer`].

mod answerer;
mod args;
mod chains;
mod format;

use std::ffi::OsString;

use anyhow::Result;
use gridwords::Puzzle;

pub(crate) use args::{BeeArgs, BoggleArgs, BoxedArgs, CubeArgs};

use crate::input::{Input, PuzzleReader};
use crate::options::{Jobs, SearchOptions};
use crate::output::{Output, Status, note};
use crate::print::{self, Document};
use crate::stream::{Stream, Unit};
use answerer::{Answerer, Outcome};
use format::AnswerFormat;

/// What a solving command has been asked to do.
pub(crate) struct Config<'a> {
    /// The puzzle or its file. With `many`, any number of files.
    arguments: &'a [OsString],
    reader: PuzzleReader,
    search: &'a SearchOptions,
    /// `None` if there is one puzzle.
    many: Option<Many<'a>>,
    format: AnswerFormat,
    /// A note for a user at a terminal who has not chosen a dictionary.
    dictionary_advice: Option<&'static str>,
}

/// The settings of `--each`.
#[derive(Clone, Copy)]
struct Many<'a> {
    unit: Unit,
    jobs: &'a Jobs,
}

pub(crate) fn run(config: Config<'_>, out: &mut Output) -> Result<Status> {
    config.format.note_ignored_on_paper(&config.reader.rules);
    let status = match config.many {
        None => solve_one(&config, out)?,
        Some(many) => solve_many(&config, many, out)?,
    };
    if let Some(advice) = config.dictionary_advice
        && out.is_terminal()
        && config.search.dictionary.is_default()
    {
        out.flush()?;
        note(advice);
    }
    Ok(status)
}

fn solve_one(config: &Config<'_>, out: &mut Output) -> Result<Status> {
    let puzzle = config.reader.read(config.arguments)?;
    let outcome = answerer(config)?
        .answer(&puzzle, None, out)
        .map_err(|error| config.search.dictionary.name_if_damaged(error))?;
    if let Some(page) = outcome.page {
        print::html(&[*page], Document::Sheet, config.format.print_options(), out)?;
    }
    Ok(Status::found_if(outcome.has_answers))
}

fn solve_many(config: &Config<'_>, many: Many<'_>, out: &mut Output) -> Result<Status> {
    config.format.check_for_many()?;

    let unit = many.unit;
    let reader = config.reader.clone();
    let mut answerer = answerer(config)?;
    let answer = move |text: &str, out: &mut Output| {
        let puzzle = reader.parse(text)?;
        match unit {
            Unit::Line => answerer.answer(&puzzle, Some(text), out),
            Unit::Block => {
                answerer.answer(&puzzle, Some(&on_one_line(text, &puzzle, &reader)), out)
            }
        }
    };

    let mut pages = Vec::new();
    let collect = |outcome: Outcome| {
        if let Some(page) = outcome.page {
            pages.push(*page);
        }
        outcome.has_answers
    };

    let stream = Stream {
        inputs: Input::all(config.arguments),
        unit,
        jobs: many.jobs.count(),
        reader: config.reader.clone(),
        dictionary: &config.search.dictionary,
    };
    let status = stream.run(answer, collect, out)?;
    if !pages.is_empty() {
        print::html(&pages, Document::Booklet, config.format.print_options(), out)?;
    }
    Ok(status)
}

/// Loads the dictionary, and makes an answerer that uses it.
fn answerer(config: &Config<'_>) -> Result<Answerer> {
    let solver = config.search.solver(config.reader.rules)?;
    Ok(Answerer::new(solver, config.search.folding_hint(), config.format.clone()))
}

/// A block's lines joined by `/`, to label its answers. If that would not read back as the same
/// puzzle, as when the block has a title, it is the puzzle in its standard form instead.
fn on_one_line(block: &str, puzzle: &Puzzle, reader: &PuzzleReader) -> String {
    let joined = Vec::from_iter(block.lines().map(str::trim)).join("/");
    match reader.parse(&joined) {
        Ok(read_back) if read_back == *puzzle => joined,
        _ => puzzle.to_string(),
    }
}
