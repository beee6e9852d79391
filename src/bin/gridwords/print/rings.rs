//! The rings around the words of a word search, measured in cells.

use gridwords::Word;
use maud::{Markup, html};

use super::pen::Pen;

const RADIUS: f64 = 0.37;

/// How far past its cell's middle an open end runs, in steps.
const OVERRUN: f64 = 0.55;

type Cell = (usize, usize);

/// Rows down, then columns right.
type Step = (isize, isize);

/// One end of a ring, or of a part of one.
#[derive(Clone, Copy)]
struct End {
    cell: Cell,
    is_closed: bool,
}

/// A word that wraps has a part on each side of the grid, left open where it meets the edge.
pub(super) fn ring(word: &Word, class: &str, pen: Pen) -> Markup {
    let path = Vec::from_iter(word.path());
    let step = match path[..] {
        [from, to, ..] => (direction(from.0, to.0), direction(from.1, to.1)),
        _ => (0, 1),
    };
    let follows = |from: &Cell, to: &Cell| {
        from.0.checked_add_signed(step.0).zip(from.1.checked_add_signed(step.1)) == Some(*to)
    };
    let parts = Vec::from_iter(path.chunk_by(follows));
    let outlines = parts.iter().enumerate().map(|(place, cells)| {
        let first = End { cell: cells[0], is_closed: place == 0 };
        let last = End { cell: cells[cells.len() - 1], is_closed: place + 1 == parts.len() };
        side(first, last, step, pen) + &side(last, first, (-step.0, -step.1), pen)
    });
    html! { path class=(class) d=(String::from_iter(outlines)) {} "\n" }
}

/// Half an outline: along one side of the cells, and round the last if it is closed.
fn side(first: End, last: End, step: Step, pen: Pen) -> String {
    let (right, down) = (step.1 as f64, step.0 as f64);
    let aside = RADIUS / (right * right + down * down).sqrt();
    let beside = |end: End, outwards: f64, aside: f64| {
        let (x, y) = (end.cell.1 as f64 + 0.5, end.cell.0 as f64 + 0.5);
        let ahead = if end.is_closed { 0.0 } else { outwards };
        pen.pair((x + ahead * right + aside * down, y + ahead * down - aside * right))
    };
    let line = format!("M{}L{}", beside(first, -OVERRUN, aside), beside(last, OVERRUN, aside));
    let radius = pen.length(RADIUS);
    match last.is_closed {
        true => format!("{line}A{radius},{radius} 0 0 1 {}", beside(last, 0.0, -aside)),
        false => line,
    }
}

/// A long step has wrapped, so it left the other way.
fn direction(from: usize, to: usize) -> isize {
    let change = to.cast_signed() - from.cast_signed();
    if change.abs() > 1 { -change.signum() } else { change }
}
