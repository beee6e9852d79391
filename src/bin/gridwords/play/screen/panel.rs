//! The panel beside the figure: the score, and under it a list that can be scrolled.
//!
//! | game | the list has | with hints |
//! | --- | --- | --- |
//! | Letter Boxed | the chain so far | the first letter and the length of each word of a solution |
//! | a word search of a list | each entry, as blanks until it is found | their first letters |
//! | any other | the words found, newest first | the answers left, counted by first letters and length |
//!
//! A word search's entries are hidden because a player who could read them would only have to type
//! them. Until a word has been found, the list also has the rules.

use console::style;
use gridwords::play::Scorecard;
use gridwords::text::escaped;

use super::Size;
use crate::play::state::GameState;
use crate::show::columns::wrapped_parts;
use crate::show::{columns, hints, table};

pub(super) fn lines(state: &mut GameState, size: Size) -> Vec<String> {
    let scorecard = &state.scorecard;
    let mut lines = score_lines(scorecard, size.width);
    lines.push(String::new());

    let mut list = if !scorecard.list().is_empty() {
        entry_lines(state, size.width)
    } else if state.shows_hints {
        hint_lines(scorecard, size.width)
    } else {
        found_lines(scorecard, size.width)
    };
    if scorecard.found().is_empty() && !state.shows_hints {
        if !list.is_empty() {
            list.push(String::new());
        }
        let rules = wrapped(&scorecard.puzzle().instructions(), size.width);
        list.extend(rules.into_iter().map(|line| style(line).dim().to_string()));
    }

    let room = size.height.saturating_sub(lines.len());
    if list.len() <= room {
        state.scroll = 0;
        lines.append(&mut list);
    } else {
        // The last row says how to see the rest.
        let shown = room.saturating_sub(1);
        state.scroll = state.scroll.min(list.len() - shown);
        lines.extend(list.drain(state.scroll..state.scroll + shown));
        lines.push(style("↑ ↓ for more").dim().to_string());
    }
    lines
}

fn score_lines(scorecard: &Scorecard, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for line in wrapped_parts(&scorecard.score(), ", ", width) {
        lines.push(style(line).bold().to_string());
    }
    let mut progress = Vec::from_iter(scorecard.rank().map(str::to_owned));
    progress.push(scorecard.goal());
    for line in wrapped_parts(&progress, ": ", width) {
        lines.push(style(line).cyan().to_string());
    }
    lines
}

fn found_lines(scorecard: &Scorecard, width: usize) -> Vec<String> {
    if scorecard.puzzle().has_chains() {
        return chain_lines(scorecard, width);
    }
    let mut entries = Vec::new();
    for found in scorecard.found().iter().rev() {
        entries.push(if found.is_bonus {
            format!("{} {}", table::spelling(&found.word), style("bonus").dim())
        } else if scorecard.puzzle().has_points() {
            table::with_points(&found.word)
        } else {
            table::spelling(&found.word)
        });
    }
    columns::lines_across(&entries, width)
}

fn chain_lines(scorecard: &Scorecard, width: usize) -> Vec<String> {
    let words = Vec::from_iter(scorecard.found().iter().map(|found| found.word.text().to_owned()));
    wrapped_parts(&words, " → ", width)
}

fn entry_lines(state: &GameState, width: usize) -> Vec<String> {
    let mut entries = Vec::new();
    for listed in state.scorecard.list() {
        entries.push(if state.scorecard.has_found(&listed.text) {
            style(escaped(&listed.entry)).green().to_string()
        } else {
            let blanks = listed.blanks(if state.shows_hints { 1 } else { 0 });
            format!("{blanks} {}", style(format!("({})", listed.path.len())).dim())
        });
    }
    columns::lines_across(&entries, width)
}

fn hint_lines(scorecard: &Scorecard, width: usize) -> Vec<String> {
    let counts = scorecard.hints();
    if scorecard.puzzle().has_chains() {
        return hints::chain_lines(&counts);
    }
    let mut lines = vec![style("Words left, by first letter and length").dim().to_string()];
    lines.extend(hints::length_lines(&counts));
    if scorecard.puzzle().has_pangrams() {
        lines.push(hints::pangram_line(&counts));
    }
    lines.push(String::new());
    lines.extend(columns::lines_across(&hints::starts(&counts), width));
    lines
}

/// `text` broken at spaces into lines of at most `width`.
pub(super) fn wrapped(text: &str, width: usize) -> Vec<String> {
    wrapped_parts(&Vec::from_iter(text.split(' ').map(str::to_owned)), " ", width)
}
