//! `check`: a verdict on each word that a player offers.
//!
//! Words from standard input are judged and printed as they arrive, so a game can be played over a
//! pipe. JSON is the exception: it is one object, which is printed when the input ends.

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Result, bail};
use clap::ValueHint;
use console::style;
use gridwords::{Dictionary, Puzzle, Referee, Verdict, Word};
use serde::Serialize;

use crate::input::{Input, WordFile};
use crate::options::AnyPuzzleOptions;
use crate::output::{Output, Status, Written, counted, escaped, field, note, note_ignored};
use crate::show::json::{self, Fallible, PuzzleJson, Sequence, WordMembers};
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

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<Status> {
    let report = args.report.choose(out);
    if args.draw && report == Report::Json {
        bail!(path::NOT_WITH_JSON);
    }
    let (puzzle, solver) = args.puzzle.load(&args.board)?;
    if args.draw && !puzzle.has_paths() {
        bail!("--draw needs a puzzle whose words follow a path");
    }
    args.note_likely_mistakes();

    let referee = solver.referee(&puzzle).any_word(args.any_word);
    let mut checker =
        Checker { args, report, puzzle: &puzzle, referee, judged: 0, accepted: 0, points: 0 };
    let arguments = args.words.iter().map(String::as_str);
    let is_from_stdin = args.words.is_empty() || args.words == ["-"];

    if report == Report::Json && !args.count {
        if is_from_stdin {
            let file = WordFile::read(&Input::stdin())?;
            checker.write_json(file.words(), solver.dictionary(), out)?;
        } else {
            checker.write_json(arguments, solver.dictionary(), out)?;
        }
    } else {
        if is_from_stdin {
            Input::stdin().for_each_batch(|batch| checker.write_lines(batch.iter(), out))?;
        } else {
            checker.write_lines(arguments, out)?;
        }
        checker.write_totals(out)?;
    }
    Ok(Status::found_if(checker.judged > 0 && checker.accepted == checker.judged))
}

impl Args {
    fn note_likely_mistakes(&self) {
        let is_file = |word: &&String| word.contains('.') && Path::new(word).is_file();
        if let Some(file) = self.words.iter().find(is_file) {
            note(&format!("{file} is taken as a word: to check the words in it, write < {file}"));
        }
        if self.count {
            self.report.note_ignored_by_count();
        }
        if self.any_word {
            let search = &self.puzzle.game.search;
            let words = &search.dictionary.words;
            let ignored = [
                ("--min-length", search.min_length.is_some()),
                ("--exclude", !words.exclude.is_empty()),
                ("--clean", words.clean),
                ("--no-plurals", words.no_plurals),
            ];
            note_ignored(&ignored, "with --any-word");
        }
    }
}

/// Judges words, prints the verdicts, and keeps the totals.
struct Checker<'a> {
    args: &'a Args,
    report: Report,
    puzzle: &'a Puzzle,
    referee: Referee,
    judged: usize,
    accepted: usize,
    points: u64,
}

#[derive(Serialize)]
struct CheckJson<'a, W> {
    #[serde(flatten)]
    puzzle: PuzzleJson<'a>,
    points: u64,
    words: W,
}

impl Checker<'_> {
    fn judge(&mut self, entry: &str) -> Result<(Word, Verdict)> {
        let dictionary = &self.args.puzzle.game.search.dictionary;
        let (word, verdict) =
            self.referee.judge(entry).map_err(|error| dictionary.name_if_damaged(error))?;
        self.judged += 1;
        if verdict == Verdict::Ok {
            self.accepted += 1;
        }
        self.points = self.points.saturating_add(word.points());
        Ok((word, verdict))
    }

    /// Judges `entries`, and prints a line for each unless only their count is wanted.
    fn write_lines<'a>(
        &mut self,
        entries: impl Iterator<Item = &'a str> + Clone,
        out: &mut Output,
    ) -> Result<()> {
        let is_table = self.report == Report::Table;
        let width = if is_table { columns::widest(entries.clone().map(escaped)) } else { 0 };
        for entry in entries {
            let (word, verdict) = self.judge(entry)?;
            if self.args.count {
                continue;
            }
            if is_table {
                write_table_line(&word, verdict, width, out)?;
            } else {
                writeln!(out, "{}\t{verdict}\t{}", field(word.text()), word.points())?;
            }
            if self.args.draw && verdict == Verdict::Ok {
                path::draw(self.puzzle.board(), &word, out)?;
            }
        }
        // A player or a script may be waiting for these verdicts before giving more words.
        Ok(out.flush()?)
    }

    fn write_totals(&self, out: &mut Output) -> Written {
        let Self { judged, accepted, points, .. } = *self;
        if self.args.count {
            return writeln!(out, "{accepted}");
        }
        if self.report == Report::Table && judged > 1 {
            // A drawing ends with a blank line already.
            if !self.args.draw {
                writeln!(out)?;
            }
            let totals =
                format!("{accepted} of {judged} words count, for {}", counted(points, "point"));
            writeln!(out, "{}", style(totals).bold())?;
        }
        Ok(())
    }

    /// The object gives the total before the words. So that millions of verdicts need not be held
    /// in memory, the words are judged twice: once for the total, and again as they are written.
    fn write_json<'a>(
        &mut self,
        entries: impl Iterator<Item = &'a str> + Clone,
        dictionary: &Dictionary,
        out: &mut Output,
    ) -> Result<()> {
        for entry in entries.clone() {
            self.judge(entry)?;
        }
        // Otherwise every word would now be a duplicate.
        self.referee.next_player();

        let members = WordMembers::new(self.puzzle, dictionary);
        let words = entries.map(|entry| {
            let judged = self.referee.judge(entry);
            Fallible(judged.map(|(word, verdict)| members.judged(&word, verdict)))
        });
        let puzzle = PuzzleJson::new(self.puzzle);
        json::write(&CheckJson { puzzle, points: self.points, words: Sequence::new(words) }, out)?;
        Ok(())
    }
}

fn write_table_line(word: &Word, verdict: Verdict, width: usize, out: &mut Output) -> Written {
    let outcome = match verdict {
        Verdict::Ok => style(format!("ok, {}", counted(word.points(), "point"))).green(),
        _ => style(table::reason(verdict)).red(),
    };
    writeln!(out, "{}  {outcome}", columns::padded(&table::spelling(word), width))
}
