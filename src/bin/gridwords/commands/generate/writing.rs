//! Writing a new puzzle as a line, a record or a table.

use gridwords::record::{Record, RecordJson};
use gridwords::text::escaped;
use gridwords::{Generated, Grade, Puzzle, Rules};
use serde::Serialize;

use crate::output::{Output, Written};
use crate::show::{grid, json};

#[derive(Serialize)]
struct GeneratedJson<'a> {
    #[serde(flatten)]
    record: RecordJson<'a>,
    seed: u64,
    #[serde(skip_serializing_if = "String::is_empty")]
    key_word: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    grade: Option<&'static str>,
}

/// The line of text that stands for `puzzle`.
pub(super) fn line(puzzle: &Puzzle) -> String {
    let line = puzzle.to_string();
    // A board brackets a plain Q to tell it from the Qu tile, which a box never has.
    if puzzle.has_chains() { line.replace("[q]", "q") } else { line }
}

pub(super) fn write_record(
    record: &Record,
    key: &[String],
    grade: Option<Grade>,
    seed: u64,
    out: &mut Output,
) -> Written {
    let grade = grade.map(Grade::name);
    json::write(&GeneratedJson { record: record.json(), seed, key_word: key.join(" "), grade }, out)
}

pub(super) fn write_table(
    generated: &Generated,
    rules: &Rules,
    grade: Option<Grade>,
    out: &mut Output,
) -> Written {
    grid::draw_puzzle(&generated.puzzle, rules, out)?;
    if !generated.key.is_empty() {
        writeln!(out, "Key: {}", escaped(&generated.key.join(" ")))?;
    }
    if let Some(grade) = grade {
        writeln!(out, "Grade: {grade}")?;
    }
    writeln!(out, "{}\n", line(&generated.puzzle))
}
