//! `score`: the points and the number of words of each board in a stream.

use std::path::PathBuf;

use anyhow::Result;
use gridwords::record::is_record;

use crate::input::Input;
use crate::options::{GameOptions, Jobs, Solvers};
use crate::output::{Output, Status};
use crate::show::{Report, ReportOptions, totals};
use crate::stream::{Stream, Unit};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Files of boards or records, one a line [default: standard input]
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
    let mut reader = args.game.board_reader()?;
    let plain_settings = reader.plain_settings()?;
    let mut solvers = Solvers::new(&args.game.search, &reader);
    // Load the dictionary now, so that an error in it is reported once.
    reader.casing = solvers.casing(&reader)?;

    let answer = move |text: &str, out: &mut Output| {
        if is_record(text) {
            let record = reader.parse(text)?;
            let score = solvers.for_record(&record)?.scorer.score(record.puzzle.board())?;
            totals::write_record(&record, score, report, out)?;
            return Ok(score.words);
        }
        let score = solvers.get(&plain_settings)?.scorer.score_text(text, plain_settings.size)?;
        totals::write_line(text, &plain_settings, score, report, out)?;
        Ok(score.words)
    };

    totals::write_heading(report, out)?;
    let stream = Stream {
        inputs: Input::all(&args.files),
        unit: Unit::Line,
        jobs: args.jobs.count(),
        answers_every_line: report == Report::Jsonl,
        dictionary: &args.game.search.dictionary,
    };
    stream.run(answer, |word_count| Ok(word_count > 0), out)
}
