//! Cuts a board's text into lines and rows, leaving out comments and decoration.
//!
//! ````text
//! ```text         a code fence: left out
//! # Round two     a comment: left out
//! | c | a |       a line with one row
//! +---+---+       a table's rule: left out
//! ,,,             as good as a blank line, and so is ---
//! st/er           a line with two rows, in the next block
//! ````

use super::cells::leading_word;
use super::row::{BARS, Row, is_padding, is_separator};
use crate::board::check_cell_count;
use crate::error::Result;

/// How many fields the text may have beyond the limit on cells, to allow for a title.
const TITLE_FIELDS: usize = 100;

/// A line that has a row or a title.
pub(super) struct Line<'a> {
    /// The line number, from 1.
    pub(super) number: usize,
    pub(super) text: &'a str,
    /// `text` before it was normalised, which still has its capitals.
    pub(super) written: &'a str,
    /// There is always one, and more if `/` separates them.
    pub(super) rows: Vec<Row<'a>>,
    /// How many blank lines are above it. Lines with the same number make one block.
    pub(super) block: usize,
}

/// The lines of `text`, which is `written` after it was normalised.
pub(super) fn split<'a>(text: &'a str, written: &'a str) -> Result<Vec<Line<'a>>> {
    let mut lines = Vec::new();
    let mut block = 0;
    let mut field_count: usize = 0;

    for (number, (text, written)) in (1..).zip(text.lines().zip(written.lines())) {
        if text.trim_matches(is_padding).chars().all(is_dash) {
            block += 1;
            continue;
        }
        // Excel names its separator on a line such as `sep=;`.
        let is_markup = text.starts_with("```") || text.trim_matches(is_padding) == "sep=";
        if is_markup || is_rule(text) || is_comment(text) {
            continue;
        }
        let mut rows = Vec::new();
        for part in text.split('/').filter(|part| !part.trim().is_empty()) {
            let row = Row::split(number, part)?;
            field_count += row.fields.len();
            check_cell_count(field_count.saturating_sub(TITLE_FIELDS))?;
            if row.filled().next().is_some() {
                rows.push(row);
            }
        }
        if !rows.is_empty() {
            lines.push(Line { number, text, written, rows, block });
        }
    }
    Ok(lines)
}

/// Whether `line` is `# ` and then has a word, or a number such as a year. Without one its `#` is
/// a hole, as in `# a th`.
pub(crate) fn is_comment(line: &str) -> bool {
    let Some(rest) = line.trim_start_matches(is_padding).strip_prefix("# ") else { return false };
    let is_number = |field: &str| field.bytes().filter(u8::is_ascii_digit).count() >= 3;
    let mut fields = rest.split(|sign| is_padding(sign) || "(/#".contains(sign));
    fields.any(|field| leading_word(field).is_some() || is_number(field))
}

/// Whether `text` is the horizontal rule of a table, such as `+---+---+` or `|:-:|---|`.
fn is_rule(text: &str) -> bool {
    let is_stroke = |sign| is_dash(sign) || (matches!(sign, '─'..='╿') && !BARS.contains(&sign));
    let is_in_rule = |sign| is_stroke(sign) || is_separator(sign) || matches!(sign, '+' | ':');
    text.chars().all(is_in_rule) && text.contains(is_stroke)
}

fn is_dash(character: char) -> bool {
    matches!(character, '-' | '=' | '–' | '—')
}
