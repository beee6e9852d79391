//! `score`: totals for a stream of boards.

use std::path::PathBuf;

use anyhow::Result;
use gridwords::Scorer;

use crate::chunks::Unit;
use crate::input::Input;
use crate::options::{GameOptions, Jobs};
use crate::output::{Output, Status};
use crate::show::{ReportOptions, totals};
use crate::stream::Stream;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Files of boards, one a line [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    #[command(flatten)]
    jobs: Jobs,

    #[command(flatten)]
    report: ReportOptions,

    #[command(flatten)]
    game: GameOptions,
}

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<Status> {
    let (report, size) = (args.report.choose(out), args.game.grid.size);
    let mut scorer = Scorer::new(&args.game.solver()?);
    let score = move |board: &str, out: &mut Output| {
        let score = scorer.score_text(board, size)?;
        totals::write_line(board, score, report, out)?;
        Ok(score.words > 0)
    };
    totals::write_heading(report, out)?;
    let (inputs, dictionary) = (Input::all(&args.files), &args.game.search.dictionary);
    Stream { inputs, unit: Unit::Line, jobs: args.jobs.count(), dictionary }.run(
        score,
        |has_words| has_words,
        out,
    )
}
