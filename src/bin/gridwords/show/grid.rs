//! Drawing a puzzle on a terminal, in a form that reads back as that puzzle.

use console::style;
use gridwords::{Board, Puzzle, Rules};

use super::columns::{centred, padded, terminal_width, widest};
use super::faces::{cells, face};
use crate::output::{Output, Written};

/// A taller board would push its own answers out of sight.
const MOST_ROWS: usize = 40;

pub(crate) fn draw_puzzle(puzzle: &Puzzle, rules: &Rules, out: &mut Output) -> Written {
    let board = puzzle.board();
    let faces = || cells(board).map(|cell| face(board, cell)).collect::<Vec<_>>();
    if puzzle.name() == "bee"
        && let Ok(seven) = faces().try_into()
    {
        return draw_honeycomb(&seven, out);
    }
    draw(board, puzzle.centre(), rules, out)
}

/// Draws a grid, with the `centre` in brackets. It is ruled if there is room.
pub(crate) fn draw(
    board: &Board,
    centre: Option<(usize, usize)>,
    rules: &Rules,
    out: &mut Output,
) -> Written {
    let (rows, columns) = (board.rows(), board.columns());
    // Bare, these would be read as Qu, or as a run of cells.
    let needs_brackets = |face: &str| {
        centre.is_none()
            && (face == "Q" && !rules.has_plain_q() || columns == 1 && face.chars().count() > 1)
    };
    let label = |cell: (usize, usize)| {
        let bonus = board
            .bonus(cell.0, cell.1)
            .map_or(String::new(), |bonus| style(format!(":{bonus}")).cyan().to_string());
        match face(board, cell) {
            face if Some(cell) == centre => centre_label(&face) + &bonus,
            face if face.is_empty() => format!(" {}{bonus} ", style("·").dim()),
            face if needs_brackets(&face) => format!("[{}]{bonus}", style(face).bold()),
            face => format!(" {}{bonus} ", style(face).bold()),
        }
    };
    let width = (rows <= MOST_ROWS).then(|| widest(cells(board).map(label)));
    let Some(width) = width.filter(|width| columns * (width - 1) < terminal_width()) else {
        return writeln!(out, "A {rows}x{columns} board, too large to draw here");
    };
    if columns * (width + 1) >= terminal_width() {
        let line = |row| {
            String::from_iter(
                (0..columns).map(|column| padded(label((row, column)).trim(), width - 2) + " "),
            )
        };
        return (0..rows).try_for_each(|row| writeln!(out, "{}", line(row).trim_end()));
    }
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

/// Draws the rows of a Letter Boxed board as its sides.
pub(crate) fn draw_sides(board: &Board, out: &mut Output) -> Written {
    let side = |row| {
        Vec::from_iter((0..board.columns()).map(|column| face(board, (row, column)))).join(" ")
    };
    let sides =
        Vec::from_iter((0..board.rows()).map(|row| style(side(row).trim_end()).bold().to_string()));
    writeln!(out, "{}\n", sides.join(" / "))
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
