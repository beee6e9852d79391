//! Cuts a board's text into lines and rows, leaving out whatever is only decoration.
//!
//! ````text
//! ```text         a code fence: left out
//! ┌───┬───┐       a rule: left out
//! │ c │ a │       a line with one row
//! ├───┼───┤       a rule: left out
//! │ s │ t │       a line with one row
//! └───┴───┘       the end of a drawing
//! act  cat        left out, so that a solved board reads back without its answers
//! ````
//!
//! The line `ca/st` has two rows. Titles and comments are still lines at this stage.

use super::Syntax;
use super::row::{BARS, Row, is_separator};
use crate::board::check_cell_count;
use crate::error::{Error, ErrorKind, Result};
use crate::letters::is_word;

/// How many fields the text may have beyond the limit on cells, to allow for a title.
const TITLE_FIELDS: usize = 100;

/// A line that is neither blank nor decoration.
pub(super) struct Line<'a> {
    pub(super) text: &'a str,
    /// There is always one, and more if `/` separates them.
    pub(super) rows: Vec<Row<'a>>,
    /// How many blank lines are above it. Lines with the same number make one block.
    pub(super) block: usize,
}

impl<'a> Line<'a> {
    /// The line number, from 1.
    pub(super) fn number(&self) -> usize {
        self.first_row().line
    }

    pub(super) fn first_row(&self) -> &Row<'a> {
        &self.rows[0]
    }

    /// Whether it begins with `#`, which is either a comment's mark or a hole.
    pub(super) fn has_hash(&self) -> bool {
        self.text.trim_start().starts_with('#')
    }

    /// Whether it begins with `#` and a space, as most comments do.
    pub(super) fn has_hash_and_space(&self) -> bool {
        self.text.trim_start().starts_with("# ")
    }

    /// Whether it is a square board by itself, as `fxie amlo ewbx astu` is. `ca st` does not
    /// count, since it is as likely to be a row of two tiles.
    pub(super) fn is_square_of_runs(&self) -> bool {
        let mut runs = self.first_row().filled();
        let side = runs.clone().count();
        side >= 3 && runs.all(|run| is_word(run) && run.replace("qu", "q").chars().count() == side)
    }
}

pub(super) fn split(text: &str, syntax: Syntax) -> Result<Vec<Line<'_>>> {
    let mut lines = Vec::new();
    let mut block = 0;
    let mut field_count: usize = 0;
    let mut is_after_drawing = false;

    for (number, text) in (1..).zip(text.lines()) {
        if is_after_drawing {
            if text.starts_with('┌') || is_honeycomb_middle(text) {
                return Err(several_puzzles());
            }
            continue;
        }
        is_after_drawing =
            ends_grid(text, &lines) || (syntax.is_bag && ends_honeycomb(text, &lines));
        if text.trim().is_empty() {
            block += 1;
        }
        if text.starts_with("```") || is_rule(text) {
            continue;
        }
        let mut rows = Vec::new();
        for part in text.split('/').filter(|part| !part.trim().is_empty()) {
            let row = Row::split(number, part)?;
            field_count += row.fields.len();
            check_cell_count(field_count.saturating_sub(TITLE_FIELDS))?;
            rows.push(row);
        }
        if !rows.is_empty() {
            lines.push(Line { text, rows, block });
        }
    }
    Ok(lines)
}

pub(super) fn several_puzzles() -> Error {
    Error::new(ErrorKind::SeveralPuzzles, "there are several puzzles in it")
}

/// Whether `text` is the horizontal rule of a table, such as `+---+---+` or `|:-:|---|`.
fn is_rule(text: &str) -> bool {
    let is_in_rule = |c| is_stroke(c) || is_separator(c) || matches!(c, '+' | ':');
    text.chars().all(is_in_rule) && text.contains(is_stroke)
}

/// Whether `character` is a dash, or any box-drawing character but a vertical bar.
fn is_stroke(character: char) -> bool {
    matches!(character, '-' | '=' | '–' | '—' | '─'..='╿') && !BARS.contains(&character)
}

/// Whether `text` is the bottom edge of a drawn grid.
fn ends_grid(text: &str, above: &[Line<'_>]) -> bool {
    text.starts_with('└') && !above.is_empty()
}

/// Whether `text` is the third line of a honeycomb:
///
/// ```text
///   A   B
/// T  [C]  I
///   E   N
/// ```
fn ends_honeycomb(text: &str, above: &[Line<'_>]) -> bool {
    let [_top, middle] = above else { return false };
    is_honeycomb_middle(middle.text) && text.split_whitespace().count() == 2
}

/// Whether `text` is three spaced letters, with the middle one in brackets.
fn is_honeycomb_middle(text: &str) -> bool {
    let fields: Vec<&str> = text.split_whitespace().take(4).collect();
    matches!(fields[..], [_, centre, _] if centre.starts_with('['))
}
