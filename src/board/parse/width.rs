//! Guesses the board's width before it is known which lines are rows.
//!
//! Every row that looks like cells votes for its own width:
//!
//! ```text
//! Puzzle       one vote for 6
//! c a t        one vote for 3
//! s e n        a second vote for 3, which wins
//! Good luck    no vote, since it looks like words
//! ```
//!
//! If no two rows agree, the last line decides, because titles come above a board. [`Rank`] has
//! the full order. The row that wins is the [`Model`] with which other lines are compared.

use std::collections::BTreeMap;

use super::Syntax;
use super::lines::Line;
use super::look::{self, Look};
use super::row::Row;

/// The cells of a 3x3 board, the smallest that is often written as one run.
const SMALLEST_SQUARE: usize = 9;

/// A row that is taken to be typical of the board. It is the last one that has its width.
pub(super) struct Model<'a> {
    pub(super) row: Row<'a>,
    pub(super) width: usize,
}

/// The votes for one width.
#[derive(Default)]
struct Votes {
    all: usize,
    /// Those from lines that do not begin with `#`, and so cannot be comments.
    certain: usize,
}

/// How good a model a row would be. The fields are compared in order, and the greater wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    has_two_certain_votes: bool,
    /// It is on the last line, and that does not begin with `#`.
    is_certainly_last: bool,
    votes: usize,
    lacks_hash: bool,
    line: usize,
}

/// `None` if no line can be read as cells.
pub(super) fn choose_model<'a>(lines: &[Line<'a>], syntax: Syntax) -> Option<Model<'a>> {
    let last = lines.iter().rfind(|line| can_vote(line))?;
    let ends_in_words = look::alone(last) != Look::Cells && !last.is_square_of_runs();

    let mut votes_by_width: BTreeMap<usize, Votes> = BTreeMap::new();
    let mut best_rank = None;
    let mut best = None;
    for line in lines.iter().filter(|line| can_vote(line)) {
        let looks_like_cells = look::alone(line) == Look::Cells;
        let lacks_hash = !line.has_hash();
        for row in line.rows.iter().filter(|row| !row.is_empty()) {
            let Ok(widths) = row.widths(syntax) else { continue };
            for width in widths.distinct() {
                let votes = votes_by_width.entry(width).or_default();
                if looks_like_cells {
                    votes.all += 1;
                }
                if looks_like_cells && lacks_hash {
                    // If the last line is words, a run of 9, 16 or 25 letters above it is probably
                    // a whole board. It gets two votes, so that it beats the last line.
                    let is_whole_board = ends_in_words && row.is_run() && makes_square(width);
                    votes.certain += if is_whole_board { 2 } else { 1 };
                }
                let rank = Some(Rank {
                    has_two_certain_votes: votes.certain >= 2,
                    is_certainly_last: lacks_hash && row.line == last.number(),
                    votes: votes.all,
                    lacks_hash,
                    line: row.line,
                });
                if rank > best_rank {
                    best_rank = rank;
                    best = Some((row, width));
                }
            }
        }
    }
    let (row, width) = best?;
    Some(Model { row: row.clone(), width })
}

fn can_vote(line: &Line<'_>) -> bool {
    !look::is_comment(line) && line.rows.iter().any(|row| !row.is_empty())
}

/// Whether this many cells make a square board of 3x3 or more.
pub(super) fn makes_square(cells: usize) -> bool {
    cells >= SMALLEST_SQUARE && cells.isqrt().pow(2) == cells
}
