//! `round`: refereeing a game, in which a word that two players found counts for neither.

mod json;
mod table;

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;
use clap::ValueHint;
use gridwords::report::{Player, Round};

use crate::input::WordFile;
use crate::options::AnyPuzzleOptions;
use crate::output::{Output, Status, field};
use crate::show::{Report, ReportOptions};

/// How many of the words that nobody found are shown.
const BEST_MISSED: usize = 10;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A file or a record, - for standard input, or the puzzle itself with / between rows
    #[arg(value_hint = ValueHint::FilePath)]
    board: OsString,

    /// One word list for each player, who is named after the file
    #[arg(required = true, value_name = "FILE")]
    lists: Vec<PathBuf>,

    #[command(flatten)]
    report: ReportOptions,

    #[command(flatten)]
    puzzle: AnyPuzzleOptions,
}

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<Status> {
    // The lists are still to be read, and may be pipes.
    let (record, solver) = args.puzzle.load(&args.board, None)?;
    let lists = WordFile::read_all(&args.lists)?.into_iter().map(|file| file.list);
    let players = player_names(&args.lists).into_iter().zip(lists).collect();
    let round = solver
        .solve(&record.puzzle)
        .and_then(|solution| Round::play(solution, players))
        .map_err(|error| args.puzzle.game.search.dictionary.name_if_damaged(error))?;

    match args.report.choose(out) {
        Report::Tsv => {
            for Player { name, points, count, .. } in &round.players {
                writeln!(out, "{}\t{points}\t{count}", field(name))?;
            }
        }
        Report::Json | Report::Jsonl => json::write(&round, &record, out)?,
        Report::Table => table::write(&round, &record, out)?,
    }
    Ok(Status::found_if(round.has_answers()))
}

/// Each file's stem, as `ann` for `lists/ann.txt`. Files that share a stem keep their whole paths.
fn player_names(paths: &[PathBuf]) -> Vec<String> {
    let mut stem_counts = HashMap::new();
    for path in paths {
        *stem_counts.entry(path.file_stem()).or_insert(0) += 1;
    }
    let mut names = Vec::new();
    for path in paths {
        match path.file_stem() {
            Some(stem) if stem_counts[&Some(stem)] == 1 => names.push(stem.display().to_string()),
            _ => names.push(path.display().to_string()),
        }
    }
    names
}
