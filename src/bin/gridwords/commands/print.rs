//! `print`: a book of records, of any mix of games.
//!
//! The records are solved in a [`Stream`], and each becomes a [`Page`] of one [`Book`]. Nothing is
//! written until all of them have been read without an error.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::ValueHint;
use gridwords::print::{Book, Format, Options, Page};
use gridwords::record::{DictionaryOrigin, Game, PuzzleReader, Record, Settings, is_record};

use crate::input::Input;
use crate::options::{Jobs, PageOptions, SearchOptions, Solvers};
use crate::output::{BookFile, Output, Status};
use crate::stream::{Stream, Unit};

/// Each thread reports this many bad lines, and then the run stops. The input may be endless.
const MAX_ERRORS: usize = 20;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Files of records, as --format json prints them [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// The file to write: .pdf, .html, or .svg for one puzzle [default: HTML on standard output]
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,

    #[command(flatten)]
    jobs: Jobs,

    #[command(flatten)]
    page: PageOptions,

    #[command(flatten)]
    search: SearchOptions,
}

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<Status> {
    let path = args.output.as_deref().unwrap_or(Path::new("-"));
    let mut inputs = Input::all(&args.files);
    inputs.push(Input::new(args.search.dictionary.source()));
    inputs.extend(args.search.dictionary.words.exclude.iter().map(Input::new));
    inputs.extend(args.page.front_file());
    let file = BookFile::new(path, format_of(path, args.page.bare)?, args.page.bare, inputs)?;

    let Some(book) = read_book(args, args.page.options()?, out)? else { return Ok(Status::Failed) };
    if book.is_empty() {
        bail!("there are no records to print: make some with --format json");
    }

    file.write(&book)?;
    Ok(Status::Found)
}

/// A name without an ending, such as `/dev/stdout`, gets HTML, or SVG with `--bare`.
fn format_of(path: &Path, is_bare: bool) -> Result<Format> {
    let ending = path.extension().map(|ending| ending.to_string_lossy().to_lowercase());
    match ending.as_deref() {
        None if is_bare => Ok(Format::Svg),
        None | Some("html" | "htm" | "pdf") => Ok(Format::Html),
        Some("svg") => Ok(Format::Svg),
        Some(_) => bail!("{}: print writes .pdf, .html, or .svg for one puzzle", path.display()),
    }
}

/// `None` if any input was bad. Those errors have been reported.
fn read_book(args: &Args, options: Options, out: &mut Output) -> Result<Option<Book>> {
    let mut reader = PuzzleReader { game: None, ..args.search.reader(Game::Board)? };
    let mut solvers = Solvers::new(&args.search, &reader);
    if reader.dictionary_origin == DictionaryOrigin::Option {
        // Load the dictionary now, so that an error in it is reported once.
        reader.casing = solvers.casing(&reader)?;
    }

    let record_reader = reader.clone();
    let mut error_count = 0;
    let answer = move |text: &str, _: &mut Output| {
        if error_count == MAX_ERRORS {
            return Ok(None);
        }
        let page = read_record(text, &record_reader)
            .and_then(|record| Ok(Page::solve(&record, &solvers.for_record(&record)?.solver)?));
        page.map(Some).inspect_err(|_| error_count += 1)
    };

    let mut book = Book::new(options);
    let collect = |page: Option<Page>| {
        let Some(page) = page else { bail!("there are too many errors to go on") };
        book.add(page)?;
        Ok(true)
    };
    let stream = Stream {
        inputs: Input::all(&args.files),
        unit: Unit::Line,
        jobs: args.jobs.count(),
        answers_every_line: false,
        dictionary: &args.search.dictionary,
    };
    let status = stream.run(answer, collect, out)?;
    Ok((status != Status::Failed).then_some(book))
}

fn read_record(text: &str, reader: &PuzzleReader) -> Result<Record> {
    if !is_record(text) {
        bail!("this is not a record, so its game is unknown: make the puzzles with --format json");
    }
    let record = reader.parse(text)?;
    if record.game != Game::WordSearch {
        return Ok(record);
    }
    // `-d` and `--min-length` are for the book's other games. A word search keeps its own list.
    let without_options = PuzzleReader {
        options: Settings::default(),
        dictionary_origin: DictionaryOrigin::Default,
        ..reader.clone()
    };
    // Without the options, a record that needs the user's dictionary is an error.
    match without_options.parse(text) {
        Ok(as_stored) if !as_stored.entries.is_empty() => Ok(as_stored),
        _ => Ok(record),
    }
}
