//! Drawing a puzzle on a terminal.
//!
//! Each drawing is also valid input, so a user can copy it and solve the same puzzle again.
//!
//! ```text
//! a ruled grid      a compact grid    a honeycomb    the sides of a box
//! ┌───┬───┬───┐     C A T               A   E        L M E / I U F / W C B
//! │ C │ A │ T │     D · G             T  [R]  G
//! ├───┼───┼───┤                         N   I
//! │ D │ · │ G │
//! └───┴───┴───┘
//! ```
//!
//! A grid is compact only if the terminal is too narrow for the ruled one.

use console::style;
use gridwords::{Board, Position, Puzzle, Rules, Shape};

use super::columns::{centred, padded, terminal_width, widest};
use crate::output::{Output, Written};

/// A taller board is not drawn, because it would not fit on the screen with its answers.
const MAX_ROWS: usize = 40;

/// What a cell's label adds to its face: a space or a bracket on each side.
const LABEL_PADDING: usize = 2;

/// Draws a box as its sides, a bee of seven cells as a honeycomb, and anything else as a grid.
pub(crate) fn draw_puzzle(puzzle: &Puzzle, rules: &Rules, out: &mut Output) -> Written {
    let board = puzzle.board();
    if puzzle.shape() == Shape::Sides {
        return draw_sides(board, out);
    }
    if puzzle.shape() == Shape::Honeycomb {
        let faces: Vec<String> = board.positions().map(|cell| board.face(cell)).collect();
        if let Ok(seven_faces) = faces.try_into() {
            return draw_honeycomb(&seven_faces, out);
        }
    }
    // Only a board has a Qu tile to tell a Q from.
    let rules = if puzzle.has_pangrams() { &rules.plain_q(true) } else { rules };
    draw(board, puzzle.centre(), rules, out)
}

/// Draws a grid, with the `centre` in brackets. If it is too large, a line says so instead.
pub(crate) fn draw(
    board: &Board,
    centre: Option<Position>,
    rules: &Rules,
    out: &mut Output,
) -> Written {
    if board.rows() <= MAX_ROWS {
        let grid = TextGrid { board, centre, rules };
        let label_width = widest(board.positions().map(|cell| grid.label(cell)));
        // Each cell is followed by one character: a bar if ruled, and a space if compact.
        let ruled_width = board.columns() * (label_width + 1);
        let compact_width = board.columns() * (label_width - LABEL_PADDING + 1);
        if ruled_width < terminal_width() {
            return grid.draw_ruled(label_width, out);
        }
        if compact_width < terminal_width() {
            return grid.draw_compact(label_width - LABEL_PADDING, out);
        }
    }
    writeln!(out, "A {}x{} board, too large to draw here", board.rows(), board.columns())
}

/// A board, and what else decides how its cells are labelled.
struct TextGrid<'a> {
    board: &'a Board,
    centre: Option<Position>,
    rules: &'a Rules,
}

impl TextGrid<'_> {
    fn draw_ruled(&self, cell_width: usize, out: &mut Output) -> Written {
        let dashes = vec!["─".repeat(cell_width); self.board.columns()];
        let top = style(format!("┌{}┐", dashes.join("┬"))).dim();
        let divider = style(format!("├{}┤", dashes.join("┼"))).dim();
        let bottom = style(format!("└{}┘", dashes.join("┴"))).dim();
        let bar = style("│").dim();

        for row in 0..self.board.rows() {
            writeln!(out, "{}", if row == 0 { &top } else { &divider })?;
            for column in 0..self.board.columns() {
                write!(out, "{bar}{}", centred(&self.label((row, column)), cell_width))?;
            }
            writeln!(out, "{bar}")?;
        }
        writeln!(out, "{bottom}")
    }

    fn draw_compact(&self, cell_width: usize, out: &mut Output) -> Written {
        for row in 0..self.board.rows() {
            let mut line = String::new();
            for column in 0..self.board.columns() {
                line += &padded(self.label((row, column)).trim(), cell_width);
                line.push(' ');
            }
            writeln!(out, "{}", line.trim_end())?;
        }
        Ok(())
    }

    /// A cell's face and bonus, with spaces or brackets: `" A "`, `" A:dw "` or `"[Q]:dw"`.
    fn label(&self, (row, column): Position) -> String {
        let face = self.board.face((row, column));
        let bonus = match self.board.bonus(row, column) {
            Some(bonus) => style(format!(":{}", bonus.name())).cyan().to_string(),
            None => String::new(),
        };
        if self.centre == Some((row, column)) {
            centre_label(&face) + &bonus
        } else if face.is_empty() {
            format!(" {}{bonus} ", style("·").dim())
        } else if self.needs_brackets(&face) {
            format!("[{}]{bonus}", style(face).bold())
        } else {
            format!(" {}{bonus} ", style(face).bold())
        }
    }

    /// Whether `face` would be read back as something else without brackets.
    fn needs_brackets(&self, face: &str) -> bool {
        if self.centre.is_some() {
            // In a puzzle with a centre, brackets would mark this cell as the centre.
            return false;
        }
        let reads_as_qu = face == "Q" && !self.rules.has_plain_q();
        // Alone on its line, `Th` would be a row of two cells.
        let reads_as_row = self.board.columns() == 1 && face.chars().count() > 1;
        // Between spaces, as in a compact grid, `Ing` or `Ll` would be refused.
        let is_refused = face.len() > 1 && format!("a {face}/").parse::<Board>().is_err();
        reads_as_qu || reads_as_row || is_refused
    }
}

/// Draws a Letter Boxed board on one line. Each of its rows is a side of the box.
fn draw_sides(board: &Board, out: &mut Output) -> Written {
    let mut sides = Vec::new();
    for row in 0..board.rows() {
        let faces: Vec<_> = (0..board.columns()).map(|column| board.face((row, column))).collect();
        // A short side ends in holes, whose faces are empty.
        sides.push(style(faces.join(" ").trim_end()).bold().to_string());
    }
    writeln!(out, "{}", sides.join(" / "))
}

/// Draws the first face in the middle, and the others clockwise from the top left.
fn draw_honeycomb(faces: &[String; 7], out: &mut Output) -> Written {
    // The width is even, so that the short rows can be indented by exactly half a cell.
    let cell_width = (widest(faces) + LABEL_PADDING + 1).next_multiple_of(2);
    let indent = " ".repeat(cell_width / 2);

    let [centre, outer @ ..] = faces;
    let centre = centred(&centre_label(centre), cell_width);
    let [top_left, top_right, right, bottom_right, bottom_left, left] =
        outer.each_ref().map(|face| centred(&style(face).bold().to_string(), cell_width));
    let lines = [
        format!("{indent}{top_left}{top_right}"),
        format!("{left}{centre}{right}"),
        format!("{indent}{bottom_left}{bottom_right}"),
    ];
    for line in lines {
        writeln!(out, " {}", line.trim_end())?;
    }
    Ok(())
}

fn centre_label(face: &str) -> String {
    style(format!("[{face}]")).yellow().bold().to_string()
}
