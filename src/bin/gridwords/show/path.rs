//! Drawing a word's path on its board, so that it can be followed even without colour.
//!
//! The first cell is in round brackets, the others on the path are in square ones, and arrows join
//! them. This is CAT on the board `ca/ts`:
//!
//! ```text
//! (C) → [A]
//!     ↙
//! [T]    s
//! ```
//!
//! The drawing is made on a canvas of slots that is twice as fine as the board. Cells take the
//! slots whose row and column are both odd, and the slots around them hold the arrows. Those at the
//! edge of the canvas are for steps that wrap round the board.

use std::collections::HashMap;
use std::ops::Range;

use console::style;
use gridwords::{Board, Direction, Position, Word};

use super::columns::{centred, widest};
use crate::output::{Output, Written};

/// The error for asking for both drawings and JSON.
pub(crate) const NOT_WITH_JSON: &str =
    "--draw does not go with JSON, which has each word's path already";

/// If a board has more rows or columns than this, only those near the path are drawn.
const MAX_SIDE_DRAWN_WHOLE: usize = 12;

/// The least width between two cells: an arrow with a space on each side, or an arrow alone.
const GAP_WIDTH: usize = 3;
const COMPACT_GAP_WIDTH: usize = 1;

/// The arrows, arranged as they are drawn around the cell that they leave.
#[rustfmt::skip]
const ARROWS: [[char; 3]; 3] = [
    ['↖', '↑', '↗'],
    ['←', ' ', '→'],
    ['↙', '↓', '↘'],
];

/// A place on the canvas. The cell in row `r` and column `c` has `y = 2r + 1` and `x = 2c + 1`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct CanvasSlot {
    y: usize,
    x: usize,
}

/// The text in each slot that has any.
type Canvas = HashMap<CanvasSlot, String>;

/// Draws the path of `word`, which was found on `board`.
pub(crate) fn draw(board: &Board, word: &Word, out: &mut Output) -> Written {
    for line in lines(board, word, GAP_WIDTH) {
        writeln!(out, "{line}")?;
    }
    Ok(())
}

/// The lines of a narrower drawing, with no margin round it.
pub(super) fn compact_lines(board: &Board, word: &Word) -> Vec<String> {
    let mut lines = lines(board, word, COMPACT_GAP_WIDTH);
    lines.pop_if(|last| last.is_empty());
    if lines[0].is_empty() {
        lines.remove(0);
    }
    let indents = lines.iter().filter_map(|line| line.find(|character| character != ' '));
    let margin = indents.min().unwrap_or(0);
    for line in &mut lines {
        line.drain(..margin.min(line.len()));
    }
    lines
}

fn lines(board: &Board, word: &Word, min_gap_width: usize) -> Vec<String> {
    let path: Vec<Position> = word.path().collect();
    let rows = range_to_draw(path.iter().map(|&(row, _)| row), board.rows());
    let columns = range_to_draw(path.iter().map(|&(_, column)| column), board.columns());

    let mut canvas = Canvas::new();
    for row in rows.clone() {
        for column in columns.clone() {
            let slot = CanvasSlot { y: 2 * row + 1, x: 2 * column + 1 };
            canvas.insert(slot, label(board, (row, column), &path));
        }
    }
    let cell_width = widest(canvas.values());

    for step in path.windows(2) {
        add_arrow(&mut canvas, step[0], step[1]);
    }
    let gaps = canvas.iter().filter(|(slot, _)| is_gap(slot.x));
    let gap_width = widest(gaps.map(|(_, arrows)| arrows)).max(min_gap_width);

    let mut lines = Vec::new();
    for y in 2 * rows.start..=2 * rows.end {
        let mut line = String::new();
        for x in 2 * columns.start..=2 * columns.end {
            let text = canvas.get(&CanvasSlot { y, x }).map_or("", String::as_str);
            line += &centred(text, if is_gap(x) { gap_width } else { cell_width });
        }
        lines.push(line.trim_end().to_owned());
    }
    lines
}

/// Which of a board's `count` rows (or columns) to draw. That is all of them on a small board, and
/// otherwise those that the path spans and one more on each side.
fn range_to_draw(on_path: impl Iterator<Item = usize> + Clone, count: usize) -> Range<usize> {
    if count > MAX_SIDE_DRAWN_WHOLE
        && let Some(first) = on_path.clone().min()
        && let Some(last) = on_path.max()
    {
        return first.saturating_sub(1)..count.min(last + 2);
    }
    0..count
}

fn label(board: &Board, cell: Position, path: &[Position]) -> String {
    let label = if path.first() == Some(&cell) {
        style(format!("({})", board.face(cell))).green().bold()
    } else if path.contains(&cell) {
        style(format!("[{}]", board.face(cell))).bold()
    } else {
        let (row, column) = cell;
        style(board.tile(row, column).unwrap_or("·".into())).dim()
    };
    label.to_string()
}

/// Puts the arrow for one step beside the cell that the step leaves.
fn add_arrow(canvas: &mut Canvas, from: Position, to: Position) {
    // Find the arrow's place in the three by three slots around that cell.
    let (down, right) = Direction::between(from, to).map_or((0, 0), Direction::offset);
    let y = (down + 1).cast_unsigned();
    let x = (right + 1).cast_unsigned();
    let arrow = ARROWS[y][x];

    // Diagonals can cross and a path can double back, so a slot may hold several arrows.
    let (row, column) = from;
    let arrows = canvas.entry(CanvasSlot { y: 2 * row + y, x: 2 * column + x }).or_default();
    if !arrows.contains(arrow) {
        arrows.push(arrow);
    }
}

/// Whether column `x` of the canvas lies beside the board's columns rather than on one.
fn is_gap(x: usize) -> bool {
    x.is_multiple_of(2)
}
