//! The lines of `score` and `optimize`: a board, its points and its words.

use console::style;
use gridwords::Score;

use super::json;
use super::report::Report;
use crate::output::{Output, Written, escaped};

pub(crate) fn write_heading(report: Report, out: &mut Output) -> Written {
    match report {
        Report::Table => writeln!(out, "{}", style("  points   words  board").bold()),
        Report::Tsv | Report::Json => Ok(()),
    }
}

pub(crate) fn push_line(lines: &mut String, board: &str, score: Score, report: Report) {
    let Score { points, words, .. } = score;
    match report {
        // By hand, since `format!` takes a tenth as long as scoring a poor board.
        Report::Tsv => {
            push_board(lines, board);
            for number in [points, words as u64] {
                lines.push('\t');
                lines.push_str(itoa::Buffer::new().format(number));
            }
        }
        Report::Json => {
            *lines += &format!(
                r#"{{"board": {}, "points": {points}, "words": {words}}}"#,
                json::string(board)
            );
        }
        Report::Table => {
            *lines += &format!("{points:>8} {words:>7}  ");
            push_board(lines, board);
        }
    }
    lines.push('\n');
}

/// The board as it was given, except that a tab between its cells would add a column.
fn push_board(lines: &mut String, board: &str) {
    if board.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        lines.push_str(board);
    } else {
        lines.push_str(&escaped(&board.replace('\t', " ")));
    }
}
