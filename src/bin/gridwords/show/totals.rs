//! The output of `score`, `optimize` and `prove`: a line for each board, with its totals.
//!
//! ```text
//! tsv      ten/sat/rip<tab>277<tab>202
//!
//! json     {"game": "board", "board": "ten/sat/rip", …, "points": 277, "words": 202}
//!
//! table      points   words  board
//!               277     202  ten/sat/rip
//! ```

use console::style;
use gridwords::record::{Record, RecordJson, Settings};
use gridwords::{Board, Casing, Score};
use serde::Serialize;

use super::Report;
use super::{grid, json};
use crate::output::{Output, Written, puzzle_field};

#[derive(Serialize)]
struct TotalsJson<'a> {
    #[serde(flatten)]
    record: RecordJson<'a>,
    points: u64,
    words: usize,
}

/// Writes the names of the columns, which only a table has.
pub(crate) fn write_heading(report: Report, out: &mut Output) -> Written {
    match report {
        Report::Table => writeln!(out, "{}", style("  points   words  board").bold()),
        Report::Tsv | Report::Json | Report::Jsonl => Ok(()),
    }
}

/// Writes the line for a board that came as a record. JSON keeps all that the record said.
pub(crate) fn write_record(
    record: &Record,
    score: Score,
    report: Report,
    out: &mut Output,
) -> Written {
    if !report.is_json() {
        return write_line(&record.line(), &record.settings, score, report, out);
    }
    let Score { points, words, .. } = score;
    json::write(&TotalsJson { record: record.json_with_text(), points, words }, out)
}

/// Writes the line for one board.
pub(crate) fn write_line(
    board: &str,
    settings: &Settings,
    score: Score,
    report: Report,
    out: &mut Output,
) -> Written {
    let Score { points, words, .. } = score;
    match report {
        // `write!` is slow beside scoring a board with few words.
        Report::Tsv => {
            out.write_all(puzzle_field(board).as_bytes())?;
            for number in [points, words as u64] {
                out.write_all(b"\t")?;
                out.write_all(itoa::Buffer::new().format(number).as_bytes())?;
            }
            out.write_all(b"\n")
        }
        Report::Json | Report::Jsonl => {
            let record = RecordJson::of_board_text(board, settings);
            json::write(&TotalsJson { record, points, words }, out)
        }
        Report::Table => writeln!(out, "{points:>8} {words:>7}  {}", puzzle_field(board)),
    }
}

/// Writes the heading and a line for each of the `best` boards, which are sorted best first.
/// A table begins with a drawing of the first.
pub(crate) fn write_best(
    best: &[(Board, Score)],
    casing: Casing,
    settings: &Settings,
    report: Report,
    out: &mut Output,
) -> Written {
    if report == Report::Table
        && let Some((winner, _)) = best.first()
    {
        let mut winner = winner.clone();
        winner.set_casing(casing);
        grid::draw(&winner, None, &settings.rules(), out)?;
    }
    write_heading(report, out)?;
    for (board, score) in best {
        write_line(&board.to_string(), settings, *score, report, out)?;
    }
    Ok(())
}
