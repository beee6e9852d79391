//! `boxed`: Letter Boxed.

use std::ffi::OsString;

use anyhow::Result;
use clap::ValueHint;
use console::style;
use gridwords::Word;
use serde::Serialize;

use crate::options::{Reading, SearchOptions};
use crate::output::{Output, Status, counted};
use crate::show::json::{self, Sequence};
use crate::show::{Report, ReportOptions, columns, grid};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A file, or the sides themselves with / between them [default: standard input]
    #[arg(value_hint = ValueHint::FilePath)]
    sides: Vec<OsString>,

    /// List the words that can be played, and not the chains
    #[arg(long)]
    words: bool,

    /// Print only how many there are
    #[arg(short, long)]
    count: bool,

    #[command(flatten)]
    report: ReportOptions,

    #[command(flatten)]
    search: SearchOptions,
}

#[derive(Serialize)]
struct Json<S> {
    sides: Vec<String>,
    count: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<S>,
    #[serde(skip_serializing_if = "Option::is_none")]
    words: Option<Vec<String>>,
}

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<Status> {
    let blame = |error| args.search.dictionary.blame(error);
    let (puzzle, solver) = Reading::BOXED.load(&args.sides, &args.search)?;
    let solution = solver.solve(&puzzle).map_err(blame)?;
    let chains = (!args.words).then(|| solver.chains(&solution)).transpose().map_err(blame)?;
    let words = args
        .words
        .then(|| Vec::from_iter(solution.words().iter().map(|word| word.text().to_owned())));
    let count = chains.as_ref().map_or(solution.words().len(), ExactSizeIterator::len);
    let chains =
        chains.map(|chains| chains.map(|chain| Vec::from_iter(chain.into_iter().map(Word::text))));

    let (board, report) = (solution.board(), args.report.choose(out));
    if args.count {
        writeln!(out, "{count}")?;
    } else if report == Report::Json {
        let side =
            |row| (0..board.columns()).filter_map(|column| board.tile(row, column)).collect();
        let sides = (0..board.rows()).map(side).collect();
        json::write(&Json { sides, count, solutions: chains.map(Sequence::new), words }, out)?;
    } else {
        let mut lines = chains
            .into_iter()
            .flatten()
            .map(|chain| chain.join(" "))
            .chain(words.into_iter().flatten());
        if report == Report::Table {
            grid::draw_sides(board, out)?;
            columns::write(lines, out)?;
            writeln!(
                out,
                "\n{}",
                style(counted(count, if args.words { "word" } else { "chain" })).bold()
            )?;
        } else {
            lines.try_for_each(|line| writeln!(out, "{line}"))?;
        }
    }
    Ok(Status::found(count > 0))
}
