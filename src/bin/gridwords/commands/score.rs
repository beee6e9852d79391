//! `score`: totals for a stream of boards.

use std::collections::VecDeque;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use gridwords::{Scorer, TextReader};
use indicatif::{HumanCount, ProgressBar};

use crate::input::Input;
use crate::options::{GameOptions, Jobs};
use crate::ordered;
use crate::output::{self, Output, Status};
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

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<Status> {
    let mut inputs: VecDeque<Input> = args.files.iter().map(Input::new).collect();
    inputs.extend(inputs.is_empty().then(Input::stdin));
    let (report, size, jobs) = (args.report.choose(out), args.game.grid.size, args.jobs.count());
    let scorer = Scorer::new(&args.game.solver()?);
    let mut progress = Progress::new(inputs.iter().map(length_of).sum());

    let chunks =
        Chunks { inputs, reading: None, ready: VecDeque::new(), jobs, bar: progress.bar.clone() };
    let worker = |mut scorer| {
        move |chunk: Result<Chunk>| chunk.map(|chunk| chunk.score(&mut scorer, size, report))
    };
    let (mut boards, mut has_words, mut has_failed) = (0, false, false);
    totals::write_heading(report, out)?;
    for scored in ordered::map(chunks, vec![scorer; jobs].into_iter().map(worker).collect())? {
        let errors = match scored {
            Ok(scored) => {
                out.write_all(scored.lines.as_bytes())?;
                // A script may be waiting for this answer before it writes more.
                out.flush()?;
                boards += scored.boards;
                has_words |= scored.has_words;
                let locate = |(line, error)| {
                    args.game.blame(error).context(format!("{}: line {line}", scored.source))
                };
                scored.errors.into_iter().map(locate).collect()
            }
            Err(error) => vec![error],
        };
        has_failed |= !errors.is_empty();
        errors.iter().for_each(|error| progress.bar.suspend(|| output::report(error)));
        // Results scrolling by are progress enough.
        if !out.is_terminal() {
            progress.show(format!("{} boards", HumanCount(boards)));
        }
    }
    Ok(if has_failed { Status::Failed } else { Status::found(has_words) })
}

fn length_of(input: &Input) -> Option<u64> {
    let metadata = fs::metadata(input.path().unwrap_or("/dev/stdin".as_ref())).ok()?;
    metadata.is_file().then_some(metadata.len())
}

/// Whole lines from one input: a thread's unit of work.
struct Chunk {
    source: String,
    first_line: usize,
    text: String,
}

#[derive(Default)]
struct Scored {
    source: String,
    lines: String,
    boards: u64,
    has_words: bool,
    errors: Vec<(usize, gridwords::Error)>,
}

impl Chunk {
    fn score(self, scorer: &mut Scorer, size: Option<(usize, usize)>, report: Report) -> Scored {
        let lines = String::with_capacity(2 * self.text.len());
        let mut scored = Scored { source: self.source, lines, ..Scored::default() };
        for (number, board) in (self.first_line..).zip(self.text.split_terminator('\n')) {
            match scorer.score_text(board, size) {
                Ok(score) => {
                    totals::push_line(&mut scored.lines, board, score, report);
                    scored.boards += 1;
                    scored.has_words |= score.words > 0;
                }
                // No board, but a blank line or a comment.
                Err(_) if board.trim().is_empty() || board.starts_with("# ") => {}
                Err(error) => scored.errors.push((number, error.without_line())),
            }
        }
        scored
    }
}

/// Reads the inputs in turn. One that fails gives an error, and the rest are still read.
struct Chunks {
    inputs: VecDeque<Input>,
    /// The open input's name, its reader and the number of its next line.
    reading: Option<(String, TextReader<'static>, usize)>,
    ready: VecDeque<Chunk>,
    jobs: usize,
    bar: ProgressBar,
}

impl Iterator for Chunks {
    type Item = Result<Chunk>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() {
            let step = match self.reading.take() {
                Some((source, reader, line)) => self.read(source, reader, line),
                None => self.inputs.pop_front().map(|input| self.open(&input))?,
            };
            if let Err(error) = step {
                return Some(Err(error));
            }
        }
        self.ready.pop_front().map(Ok)
    }
}

impl Chunks {
    fn open(&mut self, input: &Input) -> Result<()> {
        let source = self.bar.wrap_read(input.open("boards, one a line")?);
        self.reading =
            Some((input.name(), TextReader::new(source).with_context(|| input.name())?, 1));
        Ok(())
    }

    /// Shares what has arrived among the threads, since a few lines can be slow ones.
    fn read(
        &mut self,
        source: String,
        mut reader: TextReader<'static>,
        mut line: usize,
    ) -> Result<()> {
        let text = reader
            .read_lines()
            .map_err(|error| anyhow!(error).context(format!("{source}: line {line}")))?;
        let Some(text) = text else { return Ok(()) };
        let mut rest = text.as_str();
        while !rest.is_empty() {
            let share = (text.len() / self.jobs).min(rest.len());
            let line_end = memchr::memchr(b'\n', &rest.as_bytes()[share..]);
            let (part, later) = rest.split_at(line_end.map_or(rest.len(), |end| share + end + 1));
            self.ready.push_back(Chunk {
                source: source.clone(),
                first_line: line,
                text: part.to_owned(),
            });
            line += memchr::memchr_iter(b'\n', part.as_bytes()).count();
            rest = later;
        }
        self.reading = Some((source, reader, line));
        Ok(())
    }
}
