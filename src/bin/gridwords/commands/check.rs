//! `check`: a verdict on each word.

use std::ffi::OsString;
use std::path::Path;
use std::slice;

use anyhow::{Result, bail};
use clap::ValueHint;
use console::style;
use gridwords::{Board, Verdict, Word};

use crate::input::Input;
use crate::options::GameOptions;
use crate::output::{Output, Status, Written, counted, escaped, note};
use crate::show::{Report, ReportOptions, columns, json, path, table};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A file, - for standard input, or the board itself with / between rows
    #[arg(value_hint = ValueHint::FilePath)]
    board: OsString,

    /// The words to judge [default: those on standard input]
    #[arg(value_name = "WORD")]
    words: Vec<String>,

    /// Ask only whether each can be traced: no dictionary, no minimum length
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
    game: GameOptions,
}

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<Status> {
    let report = args.report.choose(out);
    if args.draw && report == Report::Json {
        bail!("--draw does not go with JSON, which has each word's path already");
    }
    let (board, solver) = args.game.load(slice::from_ref(&args.board))?;
    if let Some(file) =
        args.words.iter().find(|word| word.contains('.') && Path::new(word).is_file())
    {
        note(&format!("{file} is taken as a word: to check the words in it, write < {file}"));
    }
    let is_from_stdin = args.words.is_empty() || args.words == ["-"];
    let list = is_from_stdin.then(|| Input::stdin().players_words()).transpose()?;
    let words: Vec<&str> = match &list {
        Some(list) => list.iter().flatten().collect(),
        None => args.words.iter().map(String::as_str).collect(),
    };
    let judged =
        if args.any_word { solver.trace(&board, words) } else { solver.check(&board, words) };
    let judged = judged.map_err(|error| args.game.blame(error))?;

    let accepted = judged.iter().filter(|(_, verdict)| *verdict == Verdict::Ok).count();
    if args.count {
        writeln!(out, "{accepted}")?;
    } else if report == Report::Json {
        let (board, points) = (json::board(&board), total(&judged));
        writeln!(out, r#"{{{board}, "points": {points}, "words": {}}}"#, json::judged(&judged))?;
    } else {
        write_lines(&judged, report, args.draw.then_some(&board), out)?;
        if report == Report::Table && judged.len() > 1 {
            let totals = format!(
                "{accepted} of {} words count, for {}",
                judged.len(),
                counted(total(&judged), "point")
            );
            writeln!(out, "{}{}", if args.draw { "" } else { "\n" }, style(totals).bold())?;
        }
    }
    Ok(Status::found(accepted == judged.len() && accepted > 0))
}

fn write_lines(
    judged: &[(Word, Verdict)],
    report: Report,
    drawn_on: Option<&Board>,
    out: &mut Output,
) -> Written {
    let width = columns::widest(judged.iter().map(|(word, _)| escaped(word.text())));
    for (word, verdict) in judged {
        if report == Report::Tsv {
            writeln!(out, "{}\t{verdict}\t{}", escaped(word.text()), word.points())?;
        } else {
            let outcome = match verdict {
                Verdict::Ok => style(format!("ok, {}", counted(word.points(), "point"))).green(),
                _ => style(table::reason(*verdict)).red(),
            };
            writeln!(out, "{}  {outcome}", columns::padded(&table::spelling(word), width))?;
        }
        if let Some(board) = drawn_on.filter(|_| *verdict == Verdict::Ok) {
            path::draw(board, word, out)?;
        }
    }
    Ok(())
}

fn total(judged: &[(Word, Verdict)]) -> u64 {
    judged.iter().fold(0, |sum, (word, _)| sum.saturating_add(word.points()))
}
