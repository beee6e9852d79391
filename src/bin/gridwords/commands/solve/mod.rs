//! `boggle`, `cube`, `bee`, `boxed` and `anagram`: the answers to one puzzle, or with `--each` to many.
//!
//! The commands differ only in their arguments. [`args`] turns those into a [`Config`], and
//! from there one path serves every game: read a puzzle, and hand it to the [`Answerer`].

mod answerer;
mod args;
mod chains;
mod format;
mod printer;

use std::borrow::Cow;
use std::ffi::OsString;

use anyhow::Result;
use gridwords::print::{self, Book};
use gridwords::record::{PuzzleReader, Record, is_record};

pub(crate) use args::{AnagramArgs, BeeArgs, BoggleArgs, BoxedArgs, CubeArgs};

use crate::input::{Input, WordFile};
use crate::options::{Jobs, SearchOptions, Solvers};
use crate::output::{Output, Status};
use crate::show::Format;
use crate::stream::{Stream, Unit};
use answerer::Answerer;
use format::AnswerFormat;
use printer::Outcome;

/// What a solving command has been asked to do.
pub(crate) struct Config<'a> {
    /// The puzzle or its file. With `many`, any number of files.
    arguments: &'a [OsString],
    reader: PuzzleReader,
    search: &'a SearchOptions,
    /// `None` if there is one puzzle.
    many: Option<Many<'a>>,
    format: AnswerFormat,
}

/// The settings of `--each`.
#[derive(Clone, Copy)]
struct Many<'a> {
    /// Whether each puzzle is a line or a block of lines.
    unit: Unit,
    jobs: &'a Jobs,
}

pub(crate) fn run(config: Config<'_>, out: &mut Output) -> Result<Status> {
    match config.many {
        None => solve_one(&config, out),
        Some(many) => solve_many(&config, many, out),
    }
}

fn solve_one(config: &Config<'_>, out: &mut Output) -> Result<Status> {
    let mut answerer = answerer(config);
    let found = Vec::from_iter(config.format.found.iter().flat_map(WordFile::words));
    let record = answerer.solvers.read_puzzle(&config.reader, config.arguments, Some(&found))?;

    let outcome = answerer
        .answer(&record, None, out)
        .map_err(|error| config.search.dictionary.name_if_damaged(error))?;
    if let Some(page) = outcome.page {
        let mut book = Book::new(config.format.print_options());
        book.add(*page)?;
        let is_svg = config.format.format == Format::Svg;
        out.write_book(&book, if is_svg { print::Format::Svg } else { print::Format::Html })?;
    }
    Ok(Status::found_if(outcome.has_answers))
}

fn solve_many(config: &Config<'_>, many: Many<'_>, out: &mut Output) -> Result<Status> {
    config.format.check_for_many()?;
    let mut answerer = answerer(config);
    // Load the dictionary now, so that an error in it is reported once.
    let casing = answerer.solvers.casing(&config.reader)?;

    let unit = many.unit;
    let reader = PuzzleReader { casing, ..config.reader.clone() };
    let answer = move |text: &str, out: &mut Output| {
        let record = reader.parse(text)?;
        answerer.answer(&record, Some(&label(text, unit, &record, &reader)), out)
    };

    let mut book =
        Book::new(print::Options { always_numbered: true, ..config.format.print_options() });
    let collect = |outcome: Outcome| {
        if let Some(page) = outcome.page {
            book.add(*page)?;
        }
        Ok(outcome.has_answers)
    };

    let stream = Stream {
        inputs: Input::all(config.arguments),
        unit,
        jobs: many.jobs.count(),
        answers_every_line: config.format.format == Format::Jsonl,
        dictionary: &config.search.dictionary,
    };
    let status = stream.run(answer, collect, out)?;
    if !book.is_empty() {
        out.write_book(&book, print::Format::Html)?;
    }
    Ok(status)
}

fn answerer(config: &Config<'_>) -> Answerer {
    Answerer { solvers: Solvers::new(config.search, &config.reader), format: config.format.clone() }
}

/// What begins the plain lines of one puzzle among many.
///
/// That is its `text`, with the lines of a block joined by `/`. A record, or a block that would not
/// read back as the same puzzle because it has a title, gets the puzzle's standard form instead.
fn label<'a>(text: &'a str, unit: Unit, record: &Record, reader: &PuzzleReader) -> Cow<'a, str> {
    if is_record(text) {
        return record.line().into();
    }
    if unit == Unit::Line {
        return text.into();
    }
    let joined = Vec::from_iter(text.lines().map(str::trim)).join("/");
    match reader.parse(&joined) {
        Ok(read_back) if read_back.puzzle == record.puzzle => joined.into(),
        _ => record.line().into(),
    }
}
