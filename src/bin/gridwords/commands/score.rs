//! `score`: the points and the number of words of each board in a stream.

use std::path::PathBuf;

use anyhow::Result;
use gridwords::Scorer;

use crate::input::Input;
use crate::options::{GameOptions, Jobs};
use crate::output::{Output, Status};
use crate::show::{ReportOptions, totals};
use crate::stream::{Stream, Unit};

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
    let report = args.report.choose(out);
    let reader = args.game.board_reader()?;
    let size = reader.size;
    let mut scorer = Scorer::new(&args.game.search.solver(reader.rules)?);
    let answer = move |board: &str, out: &mut Output| {
        let score = scorer.score_text(board, size)?;
        totals::write_line(board, score, report, out)?;
        Ok(score.words)
    };

    totals::write_heading(report, out)?;
    let stream = Stream {
        inputs: Input::all(&args.files),
        unit: Unit::Line,
        jobs: args.jobs.count(),
        reader,
        dictionary: &args.game.search.dictionary,
    };
    stream.run(answer, |word_count| word_count > 0, out)
}
