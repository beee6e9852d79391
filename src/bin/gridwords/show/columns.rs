//! Lining text up on a terminal, where a letter may be two columns wide.

use console::{Alignment, Term, measure_text_width, pad_str};

use crate::output::{Output, Written};

const INDENT: &str = "  ";
const GAP: usize = 2;

/// Lays out `entries` down and then across, as `ls` does.
pub(crate) fn write(entries: impl Iterator<Item = String>, out: &mut Output) -> Written {
    lay_out(&Vec::from_iter(entries), false, out)
}

/// Lays out `entries` across and then down, so that the first come first on the screen.
pub(super) fn write_across(entries: impl Iterator<Item = String>, out: &mut Output) -> Written {
    lay_out(&Vec::from_iter(entries), true, out)
}

fn lay_out(entries: &[String], is_across: bool, out: &mut Output) -> Written {
    let width = widest(entries) + GAP;
    let across = ((terminal_width() + GAP).saturating_sub(INDENT.len()) / width).max(1);
    let rows = entries.len().div_ceil(across);
    for row in 0..rows {
        let (first, step) = if is_across { (row * across, 1) } else { (row, rows) };
        let line = entries[first..].iter().step_by(step).take(across);
        writeln!(
            out,
            "{INDENT}{}",
            String::from_iter(line.map(|entry| padded(entry, width))).trim_end()
        )?;
    }
    Ok(())
}

/// The most terminal columns that any of `texts` takes.
pub(crate) fn widest(texts: impl IntoIterator<Item: AsRef<str>>) -> usize {
    texts.into_iter().map(|text| measure_text_width(text.as_ref())).max().unwrap_or(0)
}

pub(crate) fn padded(text: &str, width: usize) -> String {
    pad_str(text, width, Alignment::Left, None).into_owned()
}

pub(super) fn centred(text: &str, width: usize) -> String {
    pad_str(text, width, Alignment::Center, None).into_owned()
}

pub(super) fn terminal_width() -> usize {
    Term::stdout().size_checked().map_or(80, |(_, columns)| usize::from(columns))
}
