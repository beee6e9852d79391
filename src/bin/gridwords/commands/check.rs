//! `check`: a verdict on each word.

use std::ffi::OsString;
use std::path::Path;
use std::slice;

use anyhow::{Result, bail};
use clap::ValueHint;
use console::style;
use gridwords::{Board, Referee, Verdict, Word};
use serde::Serialize;

use crate::input::Input;
use crate::options::AnyPuzzleOptions;
use crate::output::{Output, Status, Written, counted, escaped, field, note};
use crate::show::json::{self, PuzzleJson, Sequence, WordMembers};
use crate::show::{Report, ReportOptions, columns, path, table};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A file, - for standard input, or the puzzle itself with / between rows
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

#[derive(Default)]
struct Totals {
    words: usize,
    accepted: usize,
    points: u64,
}

#[derive(Serialize)]
struct Json<'a, W> {
    #[serde(flatten)]
    puzzle: PuzzleJson<'a>,
    points: u64,
    words: W,
}

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<Status> {
    let (report, reading) = (args.report.choose(out), args.puzzle.reading()?);
    if args.draw && report == Report::Json {
        bail!("--draw does not go with JSON, which has each word's path already");
    }
    let (puzzle, solver) = reading.load(slice::from_ref(&args.board), &args.puzzle.game.search)?;
    if args.draw && !puzzle.has_paths() {
        bail!("--draw needs a puzzle whose words follow a path");
    }
    if let Some(file) =
        args.words.iter().find(|word| word.contains('.') && Path::new(word).is_file())
    {
        note(&format!("{file} is taken as a word: to check the words in it, write < {file}"));
    }
    let (mut referee, mut totals) =
        (solver.referee(&puzzle).any_word(args.any_word), Totals::default());
    let is_json = report == Report::Json && !args.count;
    let lines = (!is_json && !args.count).then_some((report, args.draw.then(|| puzzle.board())));

    // JSON has the points before the words, so it keeps the list and judges it again.
    let (given, mut kept) = (args.words.iter().map(String::as_str), Vec::new());
    let is_from_stdin = args.words.is_empty() || args.words == ["-"];
    if is_from_stdin {
        Input::stdin().played(|piece| {
            kept.extend(is_json.then(|| piece.clone()));
            args.judge(piece.iter(), &mut referee, &mut totals, lines, out)
        })?;
    } else {
        args.judge(given.clone(), &mut referee, &mut totals, lines, out)?;
    }

    let Totals { words, accepted, points } = totals;
    if args.count {
        writeln!(out, "{accepted}")?;
    } else if is_json {
        let members = WordMembers::new(&puzzle, solver.dictionary());
        referee.next_player();
        let judged = kept
            .iter()
            .flatten()
            .chain(given.filter(|_| !is_from_stdin))
            .flat_map(|word| referee.judge(word));
        let words = Sequence::new(judged.map(|(word, verdict)| members.of(&word, Some(verdict))));
        json::write(&Json { puzzle: PuzzleJson::new(&puzzle), points, words }, out)?;
    } else if report == Report::Table && words > 1 {
        let totals = format!("{accepted} of {words} words count, for {}", counted(points, "point"));
        writeln!(out, "{}{}", if args.draw { "" } else { "\n" }, style(totals).bold())?;
    }
    Ok(Status::found(accepted == words && accepted > 0))
}

impl Args {
    /// Judges some words, and prints `lines` for them in this form and with their paths on this board.
    fn judge<'a>(
        &self,
        words: impl Iterator<Item = &'a str> + Clone,
        referee: &mut Referee,
        totals: &mut Totals,
        lines: Option<(Report, Option<&Board>)>,
        out: &mut Output,
    ) -> Result<()> {
        let is_table = lines.is_some_and(|(report, _)| report == Report::Table);
        let width = is_table.then(|| columns::widest(words.clone().map(escaped)));
        for entry in words {
            let (word, verdict) =
                referee.judge(entry).map_err(|error| self.puzzle.game.blame(error))?;
            totals.words += 1;
            totals.accepted += usize::from(verdict == Verdict::Ok);
            totals.points = totals.points.saturating_add(word.points());
            let Some((_, drawn_on)) = lines else { continue };
            write_line(&word, verdict, width, out)?;
            if let Some(board) = drawn_on.filter(|_| verdict == Verdict::Ok) {
                path::draw(board, &word, out)?;
            }
        }
        // A player or a script may be waiting for these before giving more.
        Ok(out.flush()?)
    }
}

/// A plain line, or with a `width` for the word, a line of the table.
fn write_line(word: &Word, verdict: Verdict, width: Option<usize>, out: &mut Output) -> Written {
    let Some(width) = width else {
        return writeln!(out, "{}\t{verdict}\t{}", field(word.text()), word.points());
    };
    let outcome = match verdict {
        Verdict::Ok => style(format!("ok, {}", counted(word.points(), "point"))).green(),
        _ => style(table::reason(verdict)).red(),
    };
    writeln!(out, "{}  {outcome}", columns::padded(&table::spelling(word), width))
}
