//! Drawing a puzzle on a terminal.

use console::style;
use gridwords::{Board, Puzzle};

use super::columns::{centred, terminal_width, widest};
use super::faces::{cells, face};
use crate::output::{Output, Written};

/// A taller board would push its own answers out of sight.
const MOST_ROWS: usize = 40;

pub(crate) fn draw_puzzle(puzzle: &Puzzle, out: &mut Output) -> Written {
    let board = puzzle.board();
    let faces = || cells(board).map(|cell| face(board, cell)).collect::<Vec<_>>();
    if puzzle.name() == "bee"
        && let Ok(seven) = faces().try_into()
    {
        return draw_honeycomb(&seven, out);
    }
    draw(board, puzzle.centre(), out)
}

/// Draws a ruled grid, with the `centre` in brackets.
pub(crate) fn draw(board: &Board, centre: Option<(usize, usize)>, out: &mut Output) -> Written {
    let label = |cell: (usize, usize)| match (face(board, cell), board.bonus(cell.0, cell.1)) {
        (face, _) if Some(cell) == centre => centre_label(&face),
        (face, _) if face.is_empty() => style(" · ").dim().to_string(),
        (face, Some(bonus)) => {
            format!(" {}{} ", style(face).bold(), style(format!(":{bonus}")).cyan())
        }
        (face, None) => format!(" {} ", style(face).bold()),
    };
    let (rows, columns) = (board.rows(), board.columns());
    let width = (rows <= MOST_ROWS).then(|| widest(cells(board).map(label)));
    let Some(width) = width.filter(|width| columns * (width + 1) < terminal_width()) else {
        return writeln!(out, "A {rows}x{columns} board, too large to draw here");
    };
    let rule = |left, middle, right| {
        style(format!("{left}{}{right}", vec!["─".repeat(width); columns].join(middle))).dim()
    };
    let bar = style("│").dim().to_string();
    for row in 0..rows {
        writeln!(out, "{}", if row == 0 { rule("┌", "┬", "┐") } else { rule("├", "┼", "┤") })?;
        let labels: Vec<_> =
            (0..columns).map(|column| centred(&label((row, column)), width)).collect();
        writeln!(out, "{bar}{}{bar}", labels.join(&bar))?;
    }
    writeln!(out, "{}", rule("└", "┴", "┘"))
}

fn draw_honeycomb([centre, outer @ ..]: &[String; 7], out: &mut Output) -> Written {
    let width = 2 * (widest(outer).max(widest([centre])) + 3).div_ceil(2);
    let [a, b, c, d, e, f] =
        outer.each_ref().map(|face| centred(&style(face).bold().to_string(), width));
    let (centre, indent) = (centred(&centre_label(centre), width), " ".repeat(width / 2));
    [format!("{indent}{a}{b}"), format!("{f}{centre}{c}"), format!("{indent}{e}{d}")]
        .iter()
        .try_for_each(|line| writeln!(out, " {}", line.trim_end()))
}

fn centre_label(face: &str) -> String {
    style(format!("[{face}]")).yellow().bold().to_string()
}
