//! Word searches for people at a terminal.
//!
//! ```text
//! a new puzzle         a grid that was solved
//!
//! Pets                 Pets
//!
//!   D O G K              D O G ·
//!   W C A T              · C A T
//!
//!   Dog  Cat             Dog  row 1, column 1, right
//!                        Cat  row 2, column 2, right
//! ```

use std::collections::HashSet;

use console::style;
use gridwords::record::Entry;
use gridwords::text::escaped;
use gridwords::{Direction, Position};

use super::{Origin, Places, Sheet};
use crate::output::{Output, Written};
use crate::show::columns::{self, padded, widest};

pub(super) fn write(sheets: &[Sheet], out: &mut Output) -> Written {
    for (index, sheet) in sheets.iter().enumerate() {
        if index > 0 {
            writeln!(out)?;
        }
        let number = sheet.number.map(|number| format!("Puzzle {number}"));
        let heading = Vec::from_iter(number.into_iter().chain(sheet.record.title.clone()));
        if !heading.is_empty() {
            writeln!(out, "{}\n", style(escaped(&heading.join(": "))).bold())?;
        }
        match &sheet.origin {
            Origin::Made { .. } => {
                write_grid(sheet, |_| true, out)?;
                write_list(&sheet.record.entries, out)?;
            }
            Origin::Solved(entries) => write_solved(sheet, entries, out)?,
        }
    }
    if let Some(Origin::Made { seed }) = sheets.first().map(|sheet| &sheet.origin) {
        writeln!(out, "\n{}", style(format!("Seed {seed}")).dim())?;
    }
    Ok(())
}

/// Writes the grid and a blank line. A cell that is not shown is a dot.
fn write_grid(sheet: &Sheet, is_shown: impl Fn(Position) -> bool, out: &mut Output) -> Written {
    let board = sheet.record.puzzle.board();
    let width = widest(board.positions().map(|cell| board.face(cell)));
    for row in 0..board.rows() {
        let mut line = String::from("  ");
        for column in 0..board.columns() {
            let mut text = board.face((row, column));
            if !text.is_empty() && !is_shown((row, column)) {
                text = style("·").dim().to_string();
            }
            line += &padded(&text, width + 1);
        }
        writeln!(out, "{}", line.trim_end())?;
    }
    writeln!(out)
}

/// In columns, or one to a line if there are clues.
fn write_list(entries: &[Entry], out: &mut Output) -> Written {
    let texts = entries.iter().map(|entry| escaped(&entry.text).into_owned());
    if entries.iter().all(|entry| entry.clue.is_none()) {
        return columns::write(texts, out);
    }
    let width = widest(texts);
    for entry in entries {
        write_with_clue(&padded(&escaped(&entry.text), width), entry.clue.as_deref(), out)?;
    }
    Ok(())
}

fn write_with_clue(text: &str, clue: Option<&str>, out: &mut Output) -> Written {
    let line = format!("  {text}  {}", escaped(clue.unwrap_or_default()));
    writeln!(out, "{}", line.trim_end())
}

fn write_solved(sheet: &Sheet, entries: &[Places], out: &mut Output) -> Written {
    let mut used = HashSet::new();
    for word in entries.iter().flat_map(|places| &places.all) {
        used.extend(word.path().iter().copied());
    }
    write_grid(sheet, |cell| used.contains(&cell), out)?;

    let width = widest(entries.iter().map(|places| escaped(&places.entry)));
    for places in entries {
        let text = format!("{}  {}", padded(&escaped(&places.entry), width), describe(places));
        write_with_clue(&text, places.clue.as_deref(), out)?;
    }
    Ok(())
}

/// Where each reading starts, counting from 1 as people do, and which way it runs.
fn describe(places: &Places) -> String {
    if places.all.is_empty() {
        return style("missing").red().to_string();
    }
    let mut readings = Vec::new();
    for word in &places.all {
        let (row, column) = word.path()[0];
        readings.push(format!(
            "row {}, column {}, {}",
            row + 1,
            column + 1,
            name_of(word.direction())
        ));
    }
    readings.join("; ")
}

/// Compass points are for scripts. A lone `e` would look like a letter of the grid.
fn name_of(direction: Direction) -> &'static str {
    match direction {
        Direction::East => "right",
        Direction::SouthEast => "down and right",
        Direction::South => "down",
        Direction::SouthWest => "down and left",
        Direction::West => "left",
        Direction::NorthWest => "up and left",
        Direction::North => "up",
        Direction::NorthEast => "up and right",
    }
}
