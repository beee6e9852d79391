//! The printable sheet: A4, in millimetres.
//!
//! Only letters and the program's own text go in, so nothing needs escaping.

use std::f64::consts::TAU;

use gridwords::Board;
use libm::{cos, sin};

use super::Printing;
use crate::output::{Output, Written};
use crate::show::columns::widest;
use crate::show::faces::{cells, face};
use crate::show::listing::{Group, Listing};
use crate::show::table::{legend, marked, target};

const WIDTH: f64 = 210.0;
const HEIGHT: f64 = 297.0;
const MARGIN: f64 = 15.0;
const PUZZLE_TOP: f64 = 38.0;

/// The answers take the largest of these that fits the page. Past the last, the page grows.
const ANSWER_SIZES: [f64; 6] = [4.2, 3.6, 3.1, 2.7, 2.3, 2.0];

const STYLE: &str = "text{font-family:Helvetica,Arial,sans-serif;fill:#222}\
    .middle{text-anchor:middle}.bold{font-weight:bold}.note{fill:#666}\
    .tile{fill:#f6f3ea;stroke:#222}.centre{fill:#f7d33d}.bonus{fill:#cfe3f5}";

type Groups<'a> = [Group<'a>];

/// Part of the page, and how far down it reaches.
struct Drawing {
    elements: Vec<String>,
    bottom: f64,
}

pub(in crate::show) fn write(
    listing: &Listing,
    printing: Printing<'_>,
    out: &mut Output,
) -> Written {
    let (solution, game) = (&listing.solution, listing.solution.puzzle());
    let groups = &if printing.has_answers { listing.groups() } else { Vec::new() };
    let (title, task) = (printing.title.unwrap_or(game.title()), &game.instructions());
    let side = if groups.is_empty() { 130.0 } else { 80.0 };
    let board = solution.board();
    let puzzle = match game.centre() {
        Some(centre) if game.name() == "bee" || board.rows() == 1 => wheel(board, centre, side),
        centre => grid(board, centre, side),
    };
    let target = target(solution);
    let layouts = ANSWER_SIZES.map(|size| answers(groups, listing, puzzle.bottom + 14.0, size));
    let fitting = layouts.iter().find(|answers| answers.bottom <= HEIGHT - MARGIN);
    let answers = fitting.unwrap_or(&layouts[layouts.len() - 1]);

    let height = HEIGHT.max(answers.bottom + MARGIN);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}mm" height="{height:.0}mm" viewBox="0 0 {WIDTH} {height:.0}">"#
    )?;
    writeln!(out, r#"<style>{STYLE}</style><rect width="100%" height="100%" fill="white"/>"#)?;
    let headings = [
        text(WIDTH / 2.0, 22.0, 9.0, "middle bold", title),
        text(WIDTH / 2.0, 30.0, 4.0, "middle note", task),
        text(WIDTH / 2.0, puzzle.bottom + 9.0, 4.5, "middle bold", &target),
    ];
    for element in headings.iter().chain(&puzzle.elements).chain(&answers.elements) {
        writeln!(out, "{element}")?;
    }
    writeln!(out, "</svg>")
}

fn grid(board: &Board, centre: Option<(usize, usize)>, side: f64) -> Drawing {
    let (rows, columns) = (board.rows() as f64, board.columns() as f64);
    // A large board outgrows the usual square rather than becoming unreadable.
    let pitch = (side / rows.max(columns)).clamp(8.0, 36.0).min((WIDTH - 2.0 * MARGIN) / columns);
    let (left, size) = ((WIDTH - pitch * columns) / 2.0, pitch * 0.92);
    let mut elements = Vec::new();
    for (row, column) in cells(board).filter(|&(row, column)| board.tile(row, column).is_some()) {
        let (x, y) =
            (left + pitch * (column as f64 + 0.5), PUZZLE_TOP + pitch * (row as f64 + 0.5));
        let bonus = board.bonus(row, column);
        let class =
            if Some((row, column)) == centre { " centre" } else { bonus.map_or("", |_| " bonus") };
        elements.push(format!(
            r#"<rect class="tile{class}" x="{:.2}" y="{:.2}" width="{size:.2}" height="{size:.2}" rx="{:.2}" stroke-width="{:.2}"/>"#,
            x - size / 2.0,
            y - size / 2.0,
            size * 0.12,
            size * 0.02,
        ));
        elements.push(label(x, y, size, &face(board, (row, column))));
        elements.extend(bonus.map(|name| {
            text(x - size * 0.43, y - size * 0.3, size * 0.16, "bold", &name.to_uppercase())
        }));
    }
    Drawing { elements, bottom: PUZZLE_TOP + pitch * rows }
}

/// Hexagons in a ring around the centre letter. Six of them make a honeycomb.
fn wheel(board: &Board, centre: (usize, usize), side: f64) -> Drawing {
    let outer: Vec<_> = cells(board).filter(|&cell| cell != centre).collect();
    let count = outer.len() as f64;
    // The ring's radius, measured in tiles.
    let reach = if outer.len() <= 6 { 0.92 } else { 0.53 / sin(TAU / 2.0 / count) };
    let size = side / (2.0 * reach + 1.0);
    let around = |(x, y): (f64, f64), radius: f64, turn: f64| {
        (x + radius * sin(TAU * turn), y - radius * cos(TAU * turn))
    };
    let middle = (WIDTH / 2.0, PUZZLE_TOP + side / 2.0);
    let ring = outer
        .iter()
        .enumerate()
        .map(|(place, &cell)| (cell, around(middle, reach * size, place as f64 / count), ""));

    let mut elements = Vec::new();
    for (cell, at, class) in ring.chain([(centre, middle, " centre")]) {
        let corner = |corner| around(at, size / 2.0, (f64::from(corner) + 0.5) / 6.0);
        let points: Vec<_> = (0..6).map(corner).map(|(x, y)| format!("{x:.2},{y:.2}")).collect();
        elements.push(format!(
            r#"<polygon class="tile{class}" points="{}" stroke-width="{:.2}"/>"#,
            points.join(" "),
            size * 0.015
        ));
        elements.push(label(at.0, at.1, size * 0.8, &face(board, cell)));
    }
    Drawing { elements, bottom: PUZZLE_TOP + side }
}

fn answers(groups: &Groups<'_>, listing: &Listing, top: f64, size: f64) -> Drawing {
    let (mut elements, mut y, line) = (Vec::new(), top, size * 1.3);
    for Group { heading, words, .. } in groups {
        y += line * 1.5;
        elements.push(text(MARGIN, y, size, "bold", heading));
        let entries: Vec<String> = words.iter().map(|word| marked(word)).collect();
        let width = (widest(&entries) as f64 * 0.6 + 1.7) * size;
        let rows = entries.len().div_ceil((((WIDTH - 2.0 * MARGIN) / width) as usize).max(1));
        for (place, (entry, word)) in entries.iter().zip(words).enumerate() {
            let (x, y) =
                (MARGIN + width * (place / rows) as f64, y + line * (1 + place % rows) as f64);
            elements.push(text(x, y, size, if word.uses_all() { "bold" } else { "word" }, entry));
        }
        y += line * rows as f64;
    }
    for note in legend(groups, listing) {
        y += line * 1.5;
        elements.push(text(MARGIN, y, size, "note", note));
    }
    Drawing { elements, bottom: y }
}

/// A tile's letters, centred on a point and shrunk to fit its `size`.
fn label(x: f64, y: f64, size: f64, face: &str) -> String {
    let font = size * (1.15 / widest([face]) as f64).min(0.55);
    text(x, y + font * 0.35, font, "middle bold", face)
}

fn text(x: f64, y: f64, size: f64, class: &str, content: &str) -> String {
    format!(r#"<text class="{class}" x="{x:.2}" y="{y:.2}" font-size="{size:.2}">{content}</text>"#)
}
