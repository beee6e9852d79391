//! Telling titles, comments and a size line from the board's rows.
//!
//! A line is dropped only if it could not be a row, even a mistyped one:
//! losing a row in silence is worse than refusing a title.

use super::Size;
use super::cells::Reading;
use super::split::{Line, Row, is_separator};
use crate::error::{Error, Result};

/// The size that a line states, and that line's number.
pub(super) struct SizeLine {
    pub(super) size: Size,
    pub(super) line: usize,
}

/// Real tiles have one or two letters; from this many, a field may be a word of prose.
const SHORT_WORD: usize = 3;
/// From this many, it is one.
const LONG_WORD: usize = 5;

/// Separates any size line and the board's own lines from the rest.
pub(super) fn remove(mut lines: Vec<Line<'_>>) -> Result<(Option<SizeLine>, Vec<Line<'_>>)> {
    if lines.iter().any(|line| !line.text.trim_start().starts_with('#')) {
        lines.retain(|line| !is_comment(line.text));
    }
    let has_content = |line: &&Line<'_>| !line.text.chars().all(is_separator);
    let Some(last) = lines.iter().rfind(has_content).filter(|_| lines.len() > 1) else {
        return Ok((None, lines));
    };
    let last_row = last.text.rsplit('/').find(|row| !row.trim().is_empty()).unwrap_or_default();
    let model = Row::split(last.number, last_row)?;

    let (mut size_line, mut dropped) = (None, 0);
    for (line, next) in
        lines.iter().zip(&lines[1..]).take_while(|(line, _)| line.number < last.number)
    {
        match parse_size(line.text) {
            Some(size) if size_line.is_none() => {
                size_line = Some(SizeLine { size, line: line.number })
            }
            _ if !has_content(&line) || is_title(line, next, &model)? => {}
            _ => break,
        }
        dropped += 1;
    }
    lines.drain(..dropped);
    Ok((size_line, lines))
}

/// Whether a line is `#` and then something that no row would hold. `# a b` is a row with a hole.
pub(super) fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with('#')
        && line.split('/').filter(|row| !row.trim().is_empty()).any(|row| {
            !Row::split(0, row).is_ok_and(|row| {
                row.width(Reading::SplitQu).is_ok()
                    && (row.is_run() || longest_word(&row) < LONG_WORD)
            })
        })
}

/// Reads `4`, `4 4`, `4x4` or `4,4`.
fn parse_size(line: &str) -> Option<Size> {
    let numbers = line.split(|c| is_separator(c) || matches!(c, 'x' | '×' | '"'));
    let mut numbers = numbers.filter(|number| !number.is_empty()).map(str::parse);
    let is_figures =
        line.trim_matches(|c: char| !c.is_alphanumeric()).starts_with(char::is_numeric)
            && !line.trim_end().ends_with('x');
    let rows = numbers.next()?.ok().filter(|_| is_figures)?;
    let columns = numbers.next().unwrap_or(Ok(rows)).ok()?;
    numbers.next().is_none().then_some((rows, columns))
}

/// Whether `line` is a title, above rows that look like `model`.
fn is_title(line: &Line<'_>, next: &Line<'_>, model: &Row<'_>) -> Result<bool> {
    let Ok(width) = model.width(Reading::SplitQu) else { return Ok(false) };
    let row = Row::split(line.number, line.text.split('/').next().unwrap_or_default())?;
    let filled = || row.fields.iter().filter(|field| !field.is_empty());
    let characters: usize = filled().map(|field| field.chars().count()).sum();
    let is_one_word = filled().count() == 1;
    let longest = longest_word(&row);

    let Ok(own_width) = row.width(Reading::SplitQu) else {
        // One wrong character in a line of about the right length is a typing mistake.
        let length = if model.is_run() || row.is_run() { characters } else { row.fields.len() };
        let is_prose = longest >= SHORT_WORD && !(row.is_run() && model.is_run());
        let is_label = line.text.trim_end().ends_with(':');
        return Ok(is_prose || is_label || length.abs_diff(width) > 1);
    };
    if longest < SHORT_WORD {
        return Ok(false);
    }
    if model.is_run() {
        let is_set_apart = next.number > line.number + 1 && characters.abs_diff(width) > 1;
        let is_same_run = row.is_run() && !is_set_apart;
        // Stray spaces inside a row leave its letters as many as the others'.
        return Ok(!is_same_run && characters != width || longest >= LONG_WORD && !is_one_word);
    }
    if row.is_run() {
        return Ok(![Reading::SplitQu, Reading::JoinQu]
            .iter()
            .any(|&how| row.width(how).ok() == Some(width)));
    }
    if longest >= LONG_WORD || longest_word(model) >= SHORT_WORD {
        return Ok(longest >= LONG_WORD && longest_word(model) < LONG_WORD);
    }
    let is_all_words = filled().all(|field| field.chars().count() > 1 || *field == "#");
    if is_all_words && own_width == width {
        let cause = "this could be a title or a row: remove it, or bracket its tiles as in [ing]";
        return Err(Error::invalid(cause).on_line(line.number));
    }
    Ok(is_all_words)
}

/// The most letters that a field begins with. A bracketed tile has none.
fn longest_word(row: &Row<'_>) -> usize {
    let letters = |field: &&str| field.chars().take_while(|c| c.is_alphabetic()).count();
    row.fields.iter().map(letters).max().unwrap_or(0)
}
