//! The lines of `score` and `optimize`: a board, its points and its words.

use console::style;
use gridwords::{Board, Rules, Score};
use serde::Serialize;

use super::report::Report;
use super::{grid, json};
use crate::output::{Output, Written, puzzle_field};

pub(crate) fn write_heading(report: Report, out: &mut Output) -> Written {
    match report {
        Report::Table => writeln!(out, "{}", style("  points   words  board").bold()),
        Report::Tsv | Report::Json => Ok(()),
    }
}

#[derive(Serialize)]
struct Json<'a> {
    board: &'a str,
    points: u64,
    words: usize,
}

pub(crate) fn write_line(board: &str, score: Score, report: Report, out: &mut Output) -> Written {
    let Score { points, words, .. } = score;
    match report {
        // Piece by piece, since `write!` takes a tenth as long as scoring a poor board.
        Report::Tsv => {
            out.write_all(puzzle_field(board).as_bytes())?;
            for number in [points, words as u64] {
                out.write_all(b"\t")?;
                out.write_all(itoa::Buffer::new().format(number).as_bytes())?;
            }
            out.write_all(b"\n")
        }
        Report::Json => json::write(&Json { board, points, words }, out),
        Report::Table => writeln!(out, "{points:>8} {words:>7}  {}", puzzle_field(board)),
    }
}

/// The best boards, best first. A table draws the first.
pub(crate) fn write_best(
    best: &[(Board, Score)],
    rules: &Rules,
    report: Report,
    out: &mut Output,
) -> Written {
    if let Some((board, _)) = best.first().filter(|_| report == Report::Table) {
        grid::draw(board, None, rules, out)?;
    }
    write_heading(report, out)?;
    best.iter().try_for_each(|(board, score)| write_line(&board.to_string(), *score, report, out))
}
