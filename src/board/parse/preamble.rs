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
pub(super) fn remove(lines: Vec<Line<'_>>) -> Result<(Option<SizeLine>, Vec<Line<'_>>)> {
    let is_filled = |line: &Line<'_>| !line.text.chars().all(is_separator);
    let is_hashed = |line: &Line<'_>| line.text.trim_start().starts_with('#');
    let last = lines.iter().rfind(|line| is_filled(line) && !is_hashed(line));
    let Some(model) = last.map(Model::of).transpose()?.flatten() else { return Ok((None, lines)) };

    let (mut size_line, mut kept) = (None, Vec::new());
    let mut lines = lines.into_iter().peekable();
    while let Some(line) = lines.next() {
        let is_above = kept.is_empty() && line.number < model.row.line;
        let is_set_apart = lines.peek().is_some_and(|next| next.number > line.number + 1);
        if let Some(size) = parse_size(line.text).filter(|_| is_above && size_line.is_none()) {
            size_line = Some(SizeLine { size, line: line.number });
        } else if is_above && !is_filled(&line) {
            // A spreadsheet's empty row.
        } else if !((is_above || is_hashed(&line)) && model.is_text(&line, is_set_apart)?) {
            kept.push(line);
        }
    }
    Ok((size_line, kept))
}

/// Whether a line of a dice file is a comment, and not a die with a blocked face.
pub(super) fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with("# ")
        && Row::split(0, line).is_ok_and(|row| longest_word(&row) >= SHORT_WORD)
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

/// What the board's rows look like, judging by the last.
struct Model<'a> {
    row: Row<'a>,
    width: usize,
}

impl<'a> Model<'a> {
    /// `None` if the row itself is faulty, which a later stage will report.
    fn of(line: &Line<'a>) -> Result<Option<Self>> {
        let text = line.text.rsplit('/').find(|row| !row.trim().is_empty()).unwrap_or_default();
        let row = Row::split(line.number, text)?;
        Ok(row.width(Reading::SplitQu).ok().map(|width| Self { row, width }))
    }

    /// Whether `line` is a title or a comment.
    fn is_text(&self, line: &Line<'_>, is_set_apart: bool) -> Result<bool> {
        let row = Row::split(line.number, line.text.split('/').next().unwrap_or_default())?;
        let is_marked = line.text.trim_start().starts_with('#');
        match row.width(Reading::SplitQu) {
            Err(_) => Ok(line.text.trim_end().ends_with(':') || !self.is_mistyped_row(&row)),
            Ok(_) if self.row.is_run() => {
                Ok(self.is_text_above_runs(&row, is_marked, is_set_apart))
            }
            Ok(width) => self.is_text_above_cells(&row, width),
        }
    }

    /// Whether a line that does not parse has the style and about the length of a row.
    fn is_mistyped_row(&self, row: &Row<'_>) -> bool {
        match (row.is_run(), self.row.is_run()) {
            (true, true) => characters(row).abs_diff(self.width) <= 1,
            (false, false) => {
                row.fields.len().abs_diff(self.width) <= 1 && longest_word(row) < SHORT_WORD
            }
            _ => false,
        }
    }

    fn is_text_above_runs(&self, row: &Row<'_>, is_marked: bool, is_set_apart: bool) -> bool {
        let misfit = characters(row).abs_diff(self.width);
        if row.is_run() {
            return misfit > 1 && (is_marked || is_set_apart);
        }
        // A stray space leaves a row as many letters as the others have.
        let longest = longest_word(row);
        (misfit > 0 && (longest >= SHORT_WORD || (is_marked && longest > 1)))
            || longest >= LONG_WORD
    }

    fn is_text_above_cells(&self, row: &Row<'_>, width: usize) -> Result<bool> {
        let (longest, longest_tile) = (longest_word(row), longest_word(&self.row));
        if longest < SHORT_WORD {
            return Ok(false);
        }
        if row.is_run() {
            return Ok(width != self.width && row.width(Reading::JoinQu)? != self.width);
        }
        if longest >= LONG_WORD || longest_tile >= SHORT_WORD {
            return Ok(longest >= LONG_WORD && longest_tile < LONG_WORD);
        }
        let is_cell = |field: &&str| field.chars().count() == 1 && *field != "#";
        let is_prose =
            row.fields[0] == "#" && width != self.width || !row.fields.iter().any(is_cell);
        if is_prose && width == self.width {
            let cause =
                "this could be a title or a row: remove it, or bracket its tiles as in [ing]";
            return Err(row.locate(Error::invalid(cause)));
        }
        Ok(is_prose)
    }
}

fn characters(row: &Row<'_>) -> usize {
    row.fields.iter().map(|field| field.chars().count()).sum()
}

/// The most letters that a field begins with. A bracketed tile has none.
fn longest_word(row: &Row<'_>) -> usize {
    let letters = |field: &&str| field.chars().take_while(|c| c.is_alphabetic()).count();
    row.fields.iter().map(letters).max().unwrap_or(0)
}
