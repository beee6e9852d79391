//! `wordsearch`: making a word search of each list, or with `--grid` finding a list in a grid.
//!
//! [`lists`] reads the entries. [`making`] hides them, or [`solving`] finds them. Either way the
//! result is a [`Sheet`] for each puzzle, which [`formats`] writes. Every sheet is finished before
//! any is written, so that a bad list leaves no half of a book.

mod formats;
mod lists;
mod making;
mod solving;
mod table;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::ValueHint;
use gridwords::print;
use gridwords::record::Record;
use gridwords::{Fold, HiddenWord};

use crate::input::Input;
use crate::options::{PageOptions, one_of};
use crate::output::file::{check_replaceable, write_whole};
use crate::output::{BookFile, Kind, Output, Status};
use crate::show::Format;
use formats::choose_format;
use making::MakingOptions;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Files with a word or a phrase on each line, or "word - clue" [default: standard input]
    #[arg(value_name = "LIST")]
    lists: Vec<PathBuf>,

    /// The file to write: .pdf, .html, .svg, .json, .tsv or .txt
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// How to print the puzzles [default: table on a terminal, else tsv]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,

    /// Make no puzzle, but find the list in this one: a file, a record, or rows with / between
    #[arg(long, value_name = "PUZZLE", value_hint = ValueHint::FilePath)]
    grid: Option<OsString>,

    /// Put plain letters in the grid for accented ones [default: none]
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = one_of::<Fold>(Fold::ALL.iter().map(|fold| fold.name())))]
    fold: Option<Fold>,

    #[command(flatten)]
    making: MakingOptions,

    #[command(flatten)]
    page: PageOptions,
}

/// One word search, and where its list is in it.
struct Sheet {
    /// The grid, its title, and the entries that are in it.
    record: Record,
    /// Its place in the run, if `-n` has given others the same title.
    number: Option<usize>,
    origin: Origin,
}

enum Origin {
    /// It is new, and this is the seed of the run.
    Made { seed: u64 },
    /// It is the user's own grid, and these are all the entries, in the order of the list.
    Solved(Vec<Places>),
}

/// Where one entry is in the user's own grid.
struct Places {
    entry: String,
    clue: Option<String>,
    /// In reading order.
    all: Vec<HiddenWord>,
    /// The index of the one to ring.
    best: usize,
}

impl Sheet {
    /// The entries that are not in the grid.
    fn missing(&self) -> Vec<&str> {
        let Origin::Solved(entries) = &self.origin else { return Vec::new() };
        let missing = entries.iter().filter(|places| places.all.is_empty());
        missing.map(|places| places.entry.as_str()).collect()
    }
}

impl Places {
    /// `None` if the entry is missing.
    fn best(&self) -> Option<&HiddenWord> {
        self.all.get(self.best)
    }
}

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<Status> {
    let path = args.output.as_deref().unwrap_or(Path::new("-"));
    let format = choose_format(args.format, path, &args.page, out)?;

    let sheets;
    if let Format::Html | Format::Svg = format {
        let format = if format == Format::Svg { print::Format::Svg } else { print::Format::Html };
        let file = BookFile::new(path, format, args.page.bare, args.inputs())?;
        let options = args.page.options()?;
        sheets = make_or_solve(args)?;
        file.write(&formats::book(&sheets, options)?)?;
    } else {
        check_replaceable(path, text_kind(format), &args.inputs())?;
        sheets = make_or_solve(args)?;
        write_whole(path, |file| formats::write_text(&sheets, format, file))?;
    }
    Ok(Status::found_if(sheets.iter().all(|sheet| sheet.missing().is_empty())))
}

fn text_kind(format: Format) -> Kind {
    match format {
        Format::Table => Kind::Tables,
        Format::Json | Format::Jsonl => Kind::Records,
        _ => Kind::Lines,
    }
}

fn make_or_solve(args: &Args) -> Result<Vec<Sheet>> {
    let mut sheets = match &args.grid {
        Some(grid) => vec![solving::solve(grid, args)?],
        None => making::make_all(args)?,
    };
    // With several puzzles, `--title` is that of the book.
    if let [only] = &mut sheets[..]
        && args.page.title.is_some()
    {
        only.record.title.clone_from(&args.page.title);
    }
    Ok(sheets)
}

impl Args {
    /// Every file that may have been read.
    fn inputs(&self) -> Vec<Input> {
        let mut inputs = Input::all(&self.lists);
        inputs.extend(self.making.files().map(Input::new));
        inputs.extend(self.page.front_file());
        inputs.extend(self.grid.iter().map(Input::new));
        inputs
    }
}
