//! `score`: totals for a stream of boards.

use std::path::PathBuf;

use anyhow::Result;
use gridwords::Scorer;

use crate::chunks::{Chunk, Chunks};
use crate::input::Input;
use crate::options::{GameOptions, Jobs};
use crate::ordered;
use crate::output::{self, Output, Status, counted};
use crate::progress::Progress;
use crate::show::{Report, ReportOptions, totals};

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

/// A chunk's output, and its bad lines by number.
#[derive(Default)]
struct Scored {
    source: String,
    lines: String,
    boards: u64,
    has_words: bool,
    errors: Vec<(usize, gridwords::Error)>,
}

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<Status> {
    let mut inputs: Vec<Input> = args.files.iter().map(Input::new).collect();
    inputs.extend(inputs.is_empty().then(Input::stdin));
    let (report, size, jobs) = (args.report.choose(out), args.game.grid.size, args.jobs.count());
    let scorers = vec![Scorer::new(&args.game.solver()?); jobs];
    let worker =
        |mut scorer| move |chunk: Result<Chunk>| Ok(score(chunk?, &mut scorer, size, report));
    let chunks = Chunks::new(inputs, jobs);
    // On a terminal, results scrolling by are progress enough.
    let (gauge, shows_progress, mut progress) =
        (chunks.gauge(), !out.is_terminal(), Progress::start());

    let (mut boards, mut has_words, mut has_failed) = (0, false, false);
    totals::write_heading(report, out)?;
    for scored in ordered::map(chunks, scorers.into_iter().map(worker).collect())? {
        let errors = match scored {
            Ok(scored) => {
                out.write_all(scored.lines.as_bytes())?;
                // A script may be waiting for this answer before it writes more.
                out.flush()?;
                boards += scored.boards;
                has_words |= scored.has_words;
                let place = |line| format!("{}: line {line}", scored.source);
                let locate = |(line, error)| args.game.blame(error).context(place(line));
                scored.errors.into_iter().map(locate).collect()
            }
            Err(error) => vec![error],
        };
        for error in errors {
            has_failed = true;
            progress.clear();
            output::report(&error);
        }
        if shows_progress {
            progress.show(gauge(), || counted(boards, "board"));
        }
    }
    Ok(if has_failed { Status::Failed } else { Status::found(has_words) })
}

fn score(
    chunk: Chunk,
    scorer: &mut Scorer,
    size: Option<(usize, usize)>,
    report: Report,
) -> Scored {
    let lines = String::with_capacity(2 * chunk.text.len());
    let mut scored = Scored { source: chunk.source, lines, ..Scored::default() };
    for (number, board) in (chunk.first_line..).zip(chunk.text.split_terminator('\n')) {
        match scorer.score_text(board, size) {
            Ok(score) => {
                totals::push_line(&mut scored.lines, board, score, report);
                scored.boards += 1;
                scored.has_words |= score.words > 0;
            }
            // Not a bad board, but a blank line or a comment.
            Err(_) if board.trim().is_empty() || board.starts_with("# ") => {}
            Err(error) => scored.errors.push((number, error.without_line())),
        }
    }
    scored
}
