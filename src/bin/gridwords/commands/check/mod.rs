//! `check`: a verdict on each word that a player offers.
//!
//! Words from standard input are judged and printed as they arrive, so a game can be played over a
//! pipe. `--format json` is the exception: it is one object, which is printed when the input ends.
//! With `--format jsonl`, every line of input gets one object: see [`lines`].

mod checker;
mod lines;

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Result, bail};
use clap::ValueHint;

use crate::input::{Input, WordFile};
use crate::options::AnyPuzzleOptions;
use crate::output::{self, Output, Status};
use crate::show::{Report, ReportOptions, path};
use checker::Checker;

/// Up to this many words are one quick answer, for which the dictionary may be mapped. Their
/// verdicts fit in the output's buffer, so a slow pipe cannot hold up the judging.
const MAX_BUFFERED_VERDICTS: usize = 100;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A file or a record, - for standard input, or the puzzle itself with / between rows
    #[arg(value_hint = ValueHint::FilePath)]
    board: OsString,

    /// The words to judge [default: those on standard input]
    #[arg(value_name = "WORD")]
    words: Vec<String>,

    /// Ask only whether each can be made: no dictionary, no minimum length
    #[arg(long)]
    any_word: bool,

    /// Draw each word's path on the board
    #[arg(long)]
    draw: bool,

    /// Print only the number of words that count
    #[arg(short, long, conflicts_with = "draw")]
    count: bool,

    #[command(flatten)]
    report: ReportOptions,

    #[command(flatten)]
    puzzle: AnyPuzzleOptions,
}

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<Status> {
    let report = args.report.choose(out);
    if args.draw && report.is_json() {
        bail!(path::NOT_WITH_JSON);
    }
    if let Some(file) =
        args.words.iter().find(|word| word.contains('.') && Path::new(word).is_file())
    {
        bail!("{file} is a file, not a word: to check the words in it, write < {file}");
    }
    let is_from_stdin = args.words.is_empty() || args.words == ["-"];
    let is_one_answer = !is_from_stdin && args.words.len() <= MAX_BUFFERED_VERDICTS;
    let asked = Vec::from_iter(args.words.iter().map(String::as_str));
    let (record, solver) = args.puzzle.load(&args.board, is_one_answer.then_some(&asked))?;
    if args.draw && !record.puzzle.has_paths() {
        bail!("--draw needs a puzzle whose words follow a path");
    }

    let mut checker = Checker::new(args, report, &record, &solver);
    let mut arguments: Vec<&str> =
        args.words.iter().map(|word| word.trim_end_matches(',')).collect();
    if record.puzzle.has_chains() {
        // A chain may come as one argument, just as `boxed` printed it.
        arguments = arguments.into_iter().flat_map(str::split_whitespace).collect();
    }

    let mut has_bad_line = false;
    if report == Report::Json && !args.count {
        if is_from_stdin {
            checker.write_json(WordFile::read(&Input::stdin())?.words(), out)?;
        } else {
            checker.write_json(arguments.into_iter(), out)?;
        }
    } else {
        if !is_from_stdin {
            checker.write_lines(arguments.into_iter(), out)?;
        } else if report == Report::Jsonl && !args.count {
            has_bad_line = !lines::answer_all(&mut checker, out)?;
        } else {
            for piece in Input::stdin().words()? {
                match piece {
                    Ok(words) => checker.write_lines(words.iter(), out)?,
                    Err(error) => {
                        has_bad_line = true;
                        output::report(&error);
                    }
                }
            }
        }
        checker.write_totals(out)?;
    }
    let status = checker.finish(out)?;
    Ok(if has_bad_line { Status::Failed } else { status })
}
