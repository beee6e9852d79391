//! Lining text up on a terminal.
//!
//! Widths are in terminal columns, not bytes or characters: `日` takes two, and a colour code none.
//!
//! A list is written in as many equal columns as fit, in one of two orders:
//!
//! ```text
//! write                write_across
//!   ant  cat  eel        ant  bee  cat
//!   bee  dog             dog  eel
//! ```

use console::{Alignment, Term, measure_text_width, pad_str};

use crate::output::{Output, Written};

const INDENT: &str = "  ";

/// The spaces between the widest entry and the next column.
const GAP: usize = 2;

/// The same between drawings, which need more to look separate.
const BLOCK_GAP: usize = 3;

/// The width to assume when the output is not a terminal.
const DEFAULT_TERMINAL_WIDTH: usize = 80;

/// Writes `entries` down and then across, as `ls` does.
pub(crate) fn write(entries: impl Iterator<Item = String>, out: &mut Output) -> Written {
    let entries: Vec<String> = entries.collect();
    let column_width = widest(&entries) + GAP;
    let rows = entries.len().div_ceil(columns_that_fit(column_width, indented_width()));
    for row in 0..rows {
        write_indented(&row_of(entries[row..].iter().step_by(rows), column_width), out)?;
    }
    Ok(())
}

/// Writes `entries` across and then down, so that the first ones are all on the top line.
pub(crate) fn write_across(entries: impl Iterator<Item = String>, out: &mut Output) -> Written {
    for line in lines_across(&Vec::from_iter(entries), indented_width()) {
        write_indented(&line, out)?;
    }
    Ok(())
}

/// Writes `entries` as running text, in as few lines as they fit.
pub(crate) fn write_packed(entries: impl Iterator<Item = String>, out: &mut Output) -> Written {
    for line in wrapped_parts(&Vec::from_iter(entries), " ", indented_width()) {
        write_indented(&line, out)?;
    }
    Ok(())
}

/// `parts` joined by `separator`, with a new line in its place where the next part would not fit.
pub(crate) fn wrapped_parts(parts: &[String], separator: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for part in parts {
        match lines.last_mut() {
            Some(line) if measure_text_width(&format!("{line}{separator}{part}")) <= width => {
                *line += &format!("{separator}{part}");
            }
            _ => lines.push(part.clone()),
        }
    }
    lines
}

/// `entries` across and then down, in lines of at most `width`.
pub(crate) fn lines_across(entries: &[String], width: usize) -> Vec<String> {
    let column_width = widest(entries) + GAP;
    let rows = entries.chunks(columns_that_fit(column_width, width));
    rows.map(|row| row_of(row.iter(), column_width)).collect()
}

/// Writes `blocks` of lines across and then down, with a blank line above each row of them.
///
/// They are made twice, first only to be measured, so that they need not all be held in memory.
pub(super) fn write_side_by_side(
    mut blocks: impl Iterator<Item = Vec<String>> + Clone,
    out: &mut Output,
) -> Written {
    let column_width = widest(blocks.clone().flatten()) + BLOCK_GAP;
    let blocks_in_row = columns_that_fit(column_width, indented_width());
    loop {
        let row: Vec<Vec<String>> = blocks.by_ref().take(blocks_in_row).collect();
        let Some(height) = row.iter().map(Vec::len).max() else { return Ok(()) };
        writeln!(out)?;
        let blank = String::new();
        for line in 0..height {
            let parts = row.iter().map(|block| block.get(line).unwrap_or(&blank));
            write_indented(&row_of(parts, column_width), out)?;
        }
    }
}

/// How many columns fit in `width`. There is always at least one.
fn columns_that_fit(column_width: usize, width: usize) -> usize {
    // The last column needs no gap after it.
    ((width + GAP) / column_width).max(1)
}

/// What the terminal has left after the indent.
fn indented_width() -> usize {
    terminal_width().saturating_sub(INDENT.len())
}

fn row_of<'a>(entries: impl Iterator<Item = &'a String>, column_width: usize) -> String {
    let line: String = entries.map(|entry| padded(entry, column_width)).collect();
    line.trim_end().to_owned()
}

fn write_indented(line: &str, out: &mut Output) -> Written {
    if line.is_empty() { writeln!(out) } else { writeln!(out, "{INDENT}{line}") }
}

/// The width of the widest of `texts`, or 0 if there are none.
pub(crate) fn widest(texts: impl IntoIterator<Item: AsRef<str>>) -> usize {
    texts.into_iter().map(|text| measure_text_width(text.as_ref())).max().unwrap_or(0)
}

/// `text` with enough spaces after it to make it `width` wide.
pub(crate) fn padded(text: &str, width: usize) -> String {
    pad_str(text, width, Alignment::Left, None).into_owned()
}

/// `text` with enough spaces on both sides to make it `width` wide.
pub(crate) fn centred(text: &str, width: usize) -> String {
    pad_str(text, width, Alignment::Center, None).into_owned()
}

pub(super) fn terminal_width() -> usize {
    match Term::stdout().size_checked() {
        Some((_rows, columns)) => usize::from(columns),
        None => DEFAULT_TERMINAL_WIDTH,
    }
}
