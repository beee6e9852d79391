//! [`Checker`]: judging a player's words, printing the verdicts, and keeping the totals.

use std::collections::HashMap;

use anyhow::Result;
use console::style;
use gridwords::record::{Record, RecordJson};
use gridwords::report::phrases;
use gridwords::report::phrases::counted;
use gridwords::text::escaped;
use gridwords::{Referee, Solver, Verdict, Word};
use serde::Serialize;

use super::Args;
use crate::output::{Output, Status, Written, field, note};
use crate::show::json::{self, Fallible, Sequence, WordJson, WordMembers};
use crate::show::{Report, columns, path, table};

/// The most lines of rejected entries that are kept for one batch of words.
const MAX_KEPT_LINES: usize = 1_000;

pub(super) struct Checker<'a> {
    args: &'a Args,
    report: Report,
    record: &'a Record,
    members: WordMembers,
    referee: Referee,
    judged: usize,
    accepted: usize,
    points: u64,
}

/// The one object of `--format json`.
#[derive(Serialize)]
struct CheckJson<'a, W> {
    #[serde(flatten)]
    record: RecordJson<'a>,
    points: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    letters_left: Option<String>,
    words: W,
}

/// A line of `--format jsonl`.
#[derive(Serialize)]
struct VerdictJson {
    #[serde(flatten)]
    word: WordJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    letters_left: Option<String>,
}

impl<'a> Checker<'a> {
    pub(super) fn new(args: &'a Args, report: Report, record: &'a Record, solver: &Solver) -> Self {
        Self {
            args,
            report,
            record,
            members: WordMembers::new(record),
            referee: solver.referee(&record.puzzle).any_word(args.any_word),
            judged: 0,
            accepted: 0,
            points: 0,
        }
    }

    fn judge(&mut self, entry: &str) -> Result<(Word, Verdict)> {
        let dictionary = &self.args.puzzle.game.search.dictionary;
        let (word, verdict) =
            self.referee.judge_next(entry).map_err(|error| dictionary.name_if_damaged(error))?;
        self.judged += 1;
        if verdict == Verdict::Ok {
            self.accepted += 1;
        }
        self.points = self.points.saturating_add(word.points());
        Ok((word, verdict))
    }

    /// The letters that the chain has still to use. `None` in a game without chains.
    fn letters_left(&self) -> Option<String> {
        self.record.puzzle.has_chains().then(|| self.referee.letters_left().into_iter().collect())
    }

    /// Judges `entries`, and prints a line for each unless only their count is wanted.
    pub(super) fn write_lines<'e>(
        &mut self,
        entries: impl Iterator<Item = &'e str> + Clone,
        out: &mut Output,
    ) -> Result<()> {
        if self.report.is_json() && !self.args.count {
            for entry in entries {
                self.write_json_line(entry, out)?;
            }
        } else {
            self.write_text_lines(entries, out)?;
        }
        // A player or a script may be waiting for these verdicts before giving more words.
        Ok(out.flush()?)
    }

    pub(super) fn write_json_line(&mut self, entry: &str, out: &mut Output) -> Result<()> {
        let (word, verdict) = self.judge(entry)?;
        let word = self.members.judged(&word, verdict);
        Ok(json::write(&VerdictJson { word, letters_left: self.letters_left() }, out)?)
    }

    /// A very long list is mostly repeats. An entry that was rejected would be rejected again for
    /// the same reason, so its line is kept and printed again without a search.
    fn write_text_lines<'e>(
        &mut self,
        entries: impl Iterator<Item = &'e str> + Clone,
        out: &mut Output,
    ) -> Result<()> {
        let is_table = self.report == Report::Table;
        let width = if is_table { columns::widest(entries.clone().map(escaped)) } else { 0 };
        let mut kept_lines: HashMap<&str, String> = HashMap::new();
        for entry in entries {
            if let Some(line) = kept_lines.get(entry) {
                self.judged += 1;
                out.write_all(line.as_bytes())?;
                continue;
            }
            let (word, verdict) = self.judge(entry)?;
            let line = self.text_line(&word, verdict, width);
            out.write_all(line.as_bytes())?;
            if verdict == Verdict::Ok && self.args.draw {
                path::draw(self.record.puzzle.board(), &word, out)?;
            }

            // A word that does not chain now may do so later.
            let is_final = !matches!(verdict, Verdict::Ok | Verdict::NotChained);
            if is_final && kept_lines.len() < MAX_KEPT_LINES {
                kept_lines.insert(entry, line);
            }
        }
        Ok(())
    }

    /// What to print for a verdict. In a table, it is lined up after a column of this `width`.
    fn text_line(&self, word: &Word, verdict: Verdict, width: usize) -> String {
        if self.args.count {
            return String::new();
        }
        if self.report == Report::Tsv {
            return format!("{}\t{verdict}\t{}\n", field(word.text()), word.points());
        }
        let outcome = match verdict {
            Verdict::Ok if self.record.puzzle.has_chains() => style("ok".to_owned()).green(),
            Verdict::Ok => style(format!("ok, {}", counted(word.points(), "point"))).green(),
            _ => style(phrases::reason(word, verdict, &self.record.puzzle)).red(),
        };
        format!("{}  {outcome}\n", columns::padded(&table::spelling(word), width))
    }

    pub(super) fn write_totals(&self, out: &mut Output) -> Written {
        let Self { judged, accepted, points, .. } = *self;
        if self.args.count {
            return writeln!(out, "{accepted}");
        }
        if self.report != Report::Table {
            return Ok(());
        }
        if self.record.puzzle.has_chains() {
            if self.referee.letters_left().is_empty() {
                let mut outcome = format!("Solved in {}", counted(accepted, "word"));
                if accepted < judged {
                    outcome += ", leaving out those that did not count";
                }
                writeln!(out, "\n{}", style(outcome).bold())?;
            }
        } else if judged > 1 {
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
    pub(super) fn write_json<'e>(
        &mut self,
        entries: impl Iterator<Item = &'e str> + Clone,
        out: &mut Output,
    ) -> Result<()> {
        for entry in entries.clone() {
            self.judge(entry)?;
        }
        let letters_left = self.letters_left();
        // Otherwise every word would now be a duplicate.
        self.referee.next_player();

        let words = Sequence::new(entries.map(|entry| {
            let judged = self.referee.judge_next(entry);
            Fallible(judged.map(|(word, verdict)| self.members.judged(&word, verdict)))
        }));
        let record = self.record.json();
        Ok(json::write(&CheckJson { record, points: self.points, letters_left, words }, out)?)
    }

    /// Whether there were words, they all counted, and a chain has used every letter.
    fn is_success(&self) -> bool {
        self.judged > 0 && self.accepted == self.judged && self.referee.letters_left().is_empty()
    }

    /// Names any letters that a chain has not used, and gives the exit status.
    pub(super) fn finish(&self, out: &mut Output) -> Result<Status> {
        let letters_left: Vec<String> =
            self.referee.letters_left().iter().map(char::to_string).collect();
        if !letters_left.is_empty() {
            out.flush()?;
            note(&format!(
                "{} left: {}",
                counted(letters_left.len(), "letter"),
                letters_left.join(" ")
            ));
        }
        Ok(Status::found_if(self.is_success()))
    }
}
