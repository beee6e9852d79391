//! Splits the lines of one puzzle into rows, and a row into cells.
//!
//! ```text
//! the line     2) "Washington, D.C.",a capital,,
//! its row         "Washington, D.C.",a capital,,
//! its cells       "Washington, D.C." a capital      and two empty ones
//! cell_text        Washington, D.C.
//! ```

use std::iter;

use crate::error::Result;
use crate::letters::is_invisible;
use crate::text::word_buffer::check_entry_count;
use crate::text::word_list::line::unquoted;
use crate::text::word_list::quotes::QuoteTracker;

/// The characters that separate cells: one in ASCII, and then its forms in other scripts.
type Delimiter = &'static [char];

const TAB: Delimiter = &['\t'];
const BAR: Delimiter = &['|'];
const SEMICOLON: Delimiter = &[';', '؛', '；'];
const COMMA: Delimiter = &[',', '،', '，', '、'];

/// The later of two wins a tie, since it is less likely to be part of an entry.
const DELIMITERS: [Delimiter; 4] = [COMMA, SEMICOLON, BAR, TAB];

/// Bullets that need no space after them. Word pastes its own as U+F0B7.
const BULLETS: [char; 7] = ['•', '◦', '▪', '●', '·', '・', '\u{f0b7}'];

/// Bullets only if a space follows.
const DASHES: [char; 5] = ['-', '*', '+', '–', '—'];

/// A line that is not blank.
pub(super) struct Row<'a> {
    pub(super) line: usize,
    /// The line without its bullet or number.
    pub(super) text: &'a str,
    /// Whether it had a bullet or a number.
    pub(super) is_item: bool,
    pub(super) blanks_above: usize,
    delimiter: Delimiter,
}

impl<'a> Row<'a> {
    /// The cells, empty ones included, trimmed but still in their quotation marks.
    pub(super) fn cells(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        cells(self.text, self.delimiter)
    }

    pub(super) fn filled_cells(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.cells().filter(|cell| !unquoted(cell).is_empty())
    }

    /// The text of one cell. It is empty if the row is too short.
    pub(super) fn cell(&self, column: usize) -> &'a str {
        unquoted(self.cells().nth(column).unwrap_or_default())
    }

    pub(super) fn has_delimiter(&self) -> bool {
        self.cells().nth(1).is_some()
    }

    pub(super) fn has_one_cell(&self) -> bool {
        self.filled_cells().nth(1).is_none()
    }

    /// Whether the delimiter is one that only tables have.
    pub(super) fn is_tabular(&self) -> bool {
        self.delimiter == TAB || self.delimiter == BAR
    }

    /// Whether it is punctuated as by a person, `cat, dog`, and not by a spreadsheet, `cat,dog`.
    pub(super) fn is_typed(&self) -> bool {
        let mut after_delimiters = self.text.split(self.delimiter).skip(1);
        self.text.contains(&self.delimiter[1..]) || after_delimiters.any(|s| s.starts_with(' '))
    }
}

/// The rows of `text`, which begins on `first_line`.
pub(super) fn rows_of(text: &str, first_line: usize) -> Result<Vec<Row<'_>>> {
    let delimiter = usual_delimiter(text);
    let mut quotes = QuoteTracker::default();
    quotes.set_separator(Some(delimiter[0]));

    let mut rows = Vec::new();
    let mut blanks_above = 0;
    let mut lines = text.lines();
    for line in first_line.. {
        let Some(whole) = lines.next() else { break };
        if quotes.continues_field(whole, line, &lines)? {
            quotes.refuse_reopening(whole, line)?;
            continue;
        }
        let item = after_marker(whole);
        let text = item.unwrap_or(whole);
        if is_blank(text) {
            blanks_above += 1;
            continue;
        }
        rows.push(Row { line, text, is_item: item.is_some(), blanks_above, delimiter });
        check_entry_count(rows.len())?;
        blanks_above = 0;
    }
    quotes.finish()?;
    remove_lettering(&mut rows);
    Ok(rows)
}

/// Removes the labels of a list that goes `a. apple`, `b) pear` and so on to its end. One such row
/// alone proves nothing, since `T. rex` is an entry.
fn remove_lettering(rows: &mut [Row<'_>]) {
    fn after_label(text: &str, label: char) -> Option<&str> {
        let labels = [label, label.to_ascii_uppercase()];
        let item = text.trim_start().strip_prefix(labels)?.strip_prefix(['.', ')'])?;
        item.starts_with(char::is_whitespace).then(|| item.trim_start())
    }

    let Some(first) = rows.iter().position(|row| after_label(row.text, 'a').is_some()) else {
        return;
    };
    let rows = &mut rows[first..];
    let items: Vec<&str> =
        rows.iter().zip('a'..='z').map_while(|(row, label)| after_label(row.text, label)).collect();
    if items.len() > 1 && items.len() == rows.len() {
        for (row, item) in rows.iter_mut().zip(items) {
            row.text = item;
            row.is_item = true;
        }
    }
}

/// The delimiter that is on most lines. A tab that indents a line or follows a bullet is not one.
fn usual_delimiter(text: &str) -> Delimiter {
    let rows = text.lines().map(|line| after_marker(line).unwrap_or(line).trim());
    let rows = rows.filter(|row| !is_blank(row));
    let mut usual = COMMA;
    let mut most_rows = 1;
    for delimiter in DELIMITERS {
        let count = rows.clone().filter(|row| cells(row, delimiter).nth(1).is_some()).count();
        if count >= most_rows {
            usual = delimiter;
            most_rows = count;
        }
    }
    usual
}

fn cells(row: &str, delimiter: Delimiter) -> impl Iterator<Item = &str> {
    let mut rest = Some(row);
    iter::from_fn(move || {
        let text = rest?.trim_start_matches(|c| is_space(c) && !delimiter.contains(&c));
        // A quotation that stays open takes the rest of the line.
        let quoted_bytes = quotation_length(text).unwrap_or(text.len());
        let (unquoted_part, after) = match text[quoted_bytes..].split_once(delimiter) {
            Some((before, after)) => (before, Some(after)),
            None => (&text[quoted_bytes..], None),
        };
        rest = after;
        Some(text[..quoted_bytes + unquoted_part.len()].trim_end_matches(is_space))
    })
}

/// The bytes of the quotation that begins `text`: 0 if there is none, `None` if it is not closed.
pub(super) fn quotation_length(text: &str) -> Option<usize> {
    if text.starts_with('“') {
        return text.find('”').map(|end| end + '”'.len_utf8());
    }
    // CSV doubles a mark inside a quotation, which is as if another quotation began at once.
    let mut rest = text;
    while let Some(inside) = rest.strip_prefix('"') {
        (_, rest) = inside.split_once('"')?;
    }
    Some(text.len() - rest.len())
}

/// What `cell` says, without the quotation marks that CSV adds.
pub(super) fn cell_text(cell: &str) -> String {
    // In `"Weird Al" Yankovic` the marks are part of the entry.
    if cell.starts_with('"') && quotation_length(cell) != Some(cell.len()) {
        return cell.to_owned();
    }
    unquoted(cell).replace("\"\"", "\"")
}

/// The title that `row` gives, such as `Planets` for `Planets:,,`.
pub(super) fn title_text(row: &str) -> String {
    cell_text(without_padding(row)).trim_end_matches([':', '：']).trim_end().to_owned()
}

/// What follows the bullet or number in `- Mars`, `1. Mars`, `2) Mars` or `(3) Mars`.
pub(super) fn after_marker(text: &str) -> Option<&str> {
    let text = text.trim_start_matches(is_space);
    // Word's second level of bullets is the letter o and a tab.
    if let Some(item) = text.strip_prefix(BULLETS).or_else(|| text.strip_prefix("o\t")) {
        return Some(item.trim_start());
    }
    if let Some(item) = text.strip_prefix(DASHES) {
        return item.starts_with(char::is_whitespace).then(|| item.trim_start());
    }
    let number = text.strip_prefix('(').unwrap_or(text);
    let after_number = number.strip_prefix(char::is_numeric)?.trim_start_matches(char::is_numeric);
    let item = after_number
        .strip_prefix(['.', ')', '、', '．'])
        .or_else(|| after_number.strip_prefix("- "))?;
    // `1.5` is all one number.
    (!item.starts_with(char::is_numeric)).then(|| item.trim_start())
}

/// `line` without the spaces and empty cells at its ends.
pub(super) fn without_padding(line: &str) -> &str {
    line.trim_matches(is_padding)
}

/// Whether `line` has only empty cells, a rule such as `---`, or a Markdown code fence.
pub(super) fn is_blank(line: &str) -> bool {
    line.starts_with("```") || line.chars().all(|c| is_padding(c) || "\"-=_*:".contains(c))
}

fn is_padding(character: char) -> bool {
    is_space(character) || DELIMITERS.iter().any(|delimiter| delimiter.contains(&character))
}

fn is_space(character: char) -> bool {
    character.is_whitespace() || is_invisible(character)
}
