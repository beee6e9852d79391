//! Drawing a word's path on its board, legibly without colour.

use std::collections::HashMap;
use std::ops::Range;

use console::style;
use gridwords::{Board, Word};

use super::columns::{centred, widest};
use super::faces::face;
use crate::output::{Output, Written};

/// By the step's change of row, then of column, each plus one.
const ARROWS: [[char; 3]; 3] = [['↖', '↑', '↗'], ['←', ' ', '→'], ['↙', '↓', '↘']];

/// Of a board with more rows or columns than this, only those near the path are drawn.
const MOST_DRAWN: usize = 12;

/// Cells are at the odd places of the canvas, and arrows between them.
type Canvas = HashMap<(usize, usize), String>;

/// The start is `(C)`, other cells on the path are `[A]`, and arrows join them.
pub(crate) fn draw(board: &Board, word: &Word, out: &mut Output) -> Written {
    let path: Vec<_> = word.path().collect();
    let rows = extent(path.iter().map(|cell| cell.0), board.rows());
    let columns = extent(path.iter().map(|cell| cell.1), board.columns());

    let mut canvas = Canvas::new();
    for (row, column) in
        rows.clone().flat_map(|row| columns.clone().map(move |column| (row, column)))
    {
        let label = match path.iter().position(|&cell| cell == (row, column)) {
            Some(0) => style(format!("({})", face(board, (row, column)))).green().bold(),
            Some(_) => style(format!("[{}]", face(board, (row, column)))).bold(),
            None => style(board.tile(row, column).unwrap_or("·".into())).dim(),
        };
        canvas.insert((2 * row + 1, 2 * column + 1), label.to_string());
    }
    let cell_width = widest(canvas.values());
    for (from, to) in path.iter().zip(path.iter().skip(1)) {
        let (down, right) = (direction(from.0, to.0), direction(from.1, to.1));
        // Diagonals can cross, and a path can double back, so one gap may hold several arrows.
        let gap = canvas.entry((2 * from.0 + down, 2 * from.1 + right)).or_default();
        gap.extend(Some(ARROWS[down][right]).filter(|&arrow| !gap.contains(arrow)));
    }
    let gap_width =
        widest(canvas.iter().filter(|(at, _)| at.1 % 2 == 0).map(|(_, arrows)| arrows)).max(3);

    for y in 2 * rows.start..=2 * rows.end {
        let part = |x: usize| {
            let text = canvas.get(&(y, x)).map_or("", String::as_str);
            centred(text, if x % 2 == 1 { cell_width } else { gap_width })
        };
        let line: String = (2 * columns.start..=2 * columns.end).map(part).collect();
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

/// The rows, or the columns, to draw.
fn extent(on_path: impl Iterator<Item = usize> + Clone, count: usize) -> Range<usize> {
    match on_path.clone().min().zip(on_path.max()) {
        Some((first, last)) if count > MOST_DRAWN => first.saturating_sub(1)..count.min(last + 2),
        _ => 0..count,
    }
}

/// 0 for back, 1 for level and 2 for forward. A long step has wrapped, so it left the other way.
fn direction(from: usize, to: usize) -> usize {
    match from.abs_diff(to) {
        0 => 1,
        1 if to > from => 2,
        2.. if to < from => 2,
        _ => 0,
    }
}
