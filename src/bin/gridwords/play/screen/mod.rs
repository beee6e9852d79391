//! Drawing a game as lines of text.
//!
//! ```text
//!  Word grid                                2:41     the title and the clock
//!
//!  ╔═════╗╭─────╮    3 of 9 points
//!  ║  C  ║│  A  │    ...                             the figure, and the panel beside it
//!  ╚═════╝╰─────╯    cats 1  act 1
//!
//!  cats: 1 point                                     the last verdict
//!  > c                                               the line being typed
//!  Enter submit  Tab hints  Esc finish               the keys
//! ```
//!
//! Without colour, frames and brackets show all that it would.

mod arrangement;
mod figure;
mod panel;

use std::time::Duration;

use console::{measure_text_width, style, truncate_str};
use gridwords::text::escaped;

use super::input_line::InputLine;
use super::keys;
use super::state::{GameState, Tone};
use crate::show::columns::{centred, padded};
use figure::Figure;

/// The size of a terminal that nobody has changed. Every usual puzzle fits it.
pub(super) const USUAL_SIZE: Size = Size { width: 80, height: 24 };

/// The rows that are not the figure's: the heading and a gap, and then the three at the foot.
const ROWS_ABOVE: usize = 2;
const ROWS_BELOW: usize = 3;
const OTHER_ROWS: usize = ROWS_ABOVE + ROWS_BELOW;

/// The columns between the figure and the panel.
const GAP: usize = 3;

/// The column at each side of the screen. Writing in the last one would wrap on some terminals.
const MARGIN: usize = 1;

const MIN_PANEL: Size = Size { width: 24, height: 8 };

/// The figure gives up some size if that leaves this much for the panel.
const ROOMY_PANEL_WIDTH: usize = 36;

/// A wider terminal would put the clock and the words too far from the figure.
const MAX_PANEL_WIDTH: usize = 60;

/// From here down, the clock is red.
const LAST_SECONDS: u64 = 15;

const PROMPT: &str = "> ";

/// In terminal columns and rows.
#[derive(Clone, Copy)]
pub(super) struct Size {
    pub(super) width: usize,
    pub(super) height: usize,
}

pub(super) struct Screen {
    /// One for each row of the terminal. None is too wide for it.
    pub(super) lines: Vec<String>,
    /// The row and column where the player types, unless the game is waiting.
    pub(super) cursor: Option<(usize, usize)>,
}

/// Whether a terminal of this `size` has room for the game.
pub(super) fn fits(state: &GameState, size: Size) -> bool {
    let needed = needed_size(state);
    size.width >= needed.width && size.height >= needed.height
}

/// It changes `state` only to keep its scrolling within the list that is drawn.
pub(super) fn draw(state: &mut GameState, size: Size, now: Duration) -> Screen {
    if !fits(state, size) {
        return framed(too_small_notice(state, size), None, size);
    }
    let inner_width = size.width - 2 * MARGIN;
    let body_height = size.height - OTHER_ROWS;
    let figure = Figure::largest_within(
        state,
        Size { width: inner_width.saturating_sub(GAP + ROOMY_PANEL_WIDTH), height: body_height },
    );
    let panel_width = (inner_width - figure.size().width - GAP).min(MAX_PANEL_WIDTH);
    let width = figure.size().width + GAP + panel_width;

    let lit_cells = state.scorecard.trace(&state.line.text());
    let mut lines = vec![heading(state, width, now), String::new()];
    if state.is_paused {
        lines.resize(lines.len() + body_height / 2, String::new());
        lines.push(centred(&style("Paused").bold().to_string(), width));
    } else {
        let figure_lines = figure.lines(state, lit_cells.as_deref().unwrap_or_default());
        let panel_lines = panel::lines(state, Size { width: panel_width, height: body_height });
        for row in 0..body_height {
            let left = figure_lines.get(row).map_or("", String::as_str);
            let right = panel_lines.get(row).map_or("", String::as_str);
            lines.push(padded(left, figure.size().width + GAP) + right);
        }
    }
    lines.resize(size.height - ROWS_BELOW, String::new());

    let mut cursor = None;
    if state.is_paused {
        lines.extend([String::new(), String::new()]);
    } else {
        lines.push(message(state, now));
        let (line, typed_width) = typed_line(&state.line, lit_cells.is_some(), inner_width);
        cursor = Some((lines.len(), MARGIN + typed_width));
        lines.push(line);
    }
    lines.push(key_line(state));
    framed(lines, cursor, size)
}

fn needed_size(state: &GameState) -> Size {
    let figure = Figure::smallest(state).size();
    let beside = figure.width + GAP + MIN_PANEL.width;
    Size {
        width: 2 * MARGIN + beside.max(measure_text_width(&key_line(state))),
        height: OTHER_ROWS + figure.height.max(MIN_PANEL.height),
    }
}

fn too_small_notice(state: &GameState, size: Size) -> Vec<String> {
    let needed = needed_size(state);
    let notice = format!(
        "The screen is too small. This puzzle needs {} columns and {} rows, and it has {} and {}. \
         Enlarge it, or press Esc.",
        needed.width, needed.height, size.width, size.height
    );
    panel::wrapped(&notice, size.width.saturating_sub(2 * MARGIN))
}

/// Gives `lines` their margins, and cuts or extends them to the terminal's `size`.
fn framed(mut lines: Vec<String>, cursor: Option<(usize, usize)>, size: Size) -> Screen {
    lines.resize(size.height, String::new());
    for line in &mut lines {
        let indented = format!("{}{}", " ".repeat(MARGIN), line.trim_end());
        *line = truncate_str(&indented, size.width.saturating_sub(MARGIN), "…").into_owned();
    }
    Screen { lines, cursor }
}

fn heading(state: &GameState, width: usize, now: Duration) -> String {
    let mut clock = String::new();
    if let Some(seconds) = state.clock.seconds_left(now) {
        let time = style(format!("{}:{:02}", seconds / 60, seconds % 60)).bold();
        clock = if seconds <= LAST_SECONDS { time.red() } else { time }.to_string();
    }
    let title_width = width.saturating_sub(measure_text_width(&clock) + 1);
    let title = truncate_str(&escaped(state.scorecard.title()), title_width, "…").into_owned();
    format!("{} {clock}", padded(&style(title).bold().to_string(), title_width))
}

fn message(state: &GameState, now: Duration) -> String {
    if state.clock.is_up(now) {
        return style("Time is up").red().bold().to_string();
    }
    let text = style(&state.message.text);
    match state.message.tone {
        Tone::Neutral => text.dim().to_string(),
        Tone::Good => text.green().to_string(),
        Tone::Bad => text.red().to_string(),
    }
}

/// The line, and the width of the part that comes before the cursor.
fn typed_line(line: &InputLine, can_be_made: bool, width: usize) -> (String, usize) {
    const NOTE: &str = "  (not in the puzzle)";
    // A long line loses its start, so that the cursor stays in sight.
    let room = width.saturating_sub(PROMPT.len() + NOTE.len());
    let start = line.before.char_indices().rev().take(room).last().map_or(0, |(index, _)| index);
    let mut before = line.before[start..].chars();
    while measure_text_width(before.as_str()) > room {
        before.next();
    }

    let typed_width = PROMPT.len() + measure_text_width(before.as_str());
    let typed = style(format!("{}{}", before.as_str(), line.after)).bold();
    if can_be_made {
        (format!("{PROMPT}{typed}"), typed_width)
    } else {
        (format!("{PROMPT}{}{}", typed.red(), style(NOTE).dim()), typed_width)
    }
}

fn key_line(state: &GameState) -> String {
    let mut parts = Vec::new();
    for (key, action) in keys::legend(state) {
        parts.push(format!("{} {}", style(key).bold(), style(action).dim()));
    }
    parts.join("  ")
}
