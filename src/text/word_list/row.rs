//! [`Row`]: one line of a list, cut into fields.
//!
//! ```text
//! the line     2) "Washington, D.C.", a capital  # check this
//! its marker   2)
//! its fields      Washington, D.C.    a capital
//! ```
//!
//! The delimiter is the first that the row has, unless a heading has settled it.

use std::borrow::Cow;
use std::collections::VecDeque;

use csv::{ReaderBuilder, StringRecord};

use crate::error::{Error, Result, quoted};
use crate::letters::is_invisible;
use crate::limits::MAX_WORDS;
use crate::text::word_buffer::check_entry_count;

pub(super) const DELIMITERS: [char; 4] = ['\t', ',', ';', '|'];

/// Bullets that need no space after them. The last four are Word's own.
const BULLETS: &[char] = &[
    '•', '◦', '▪', '●', '○', '■', '□', '➢', '·', '・', '\u{f0a7}', '\u{f0b7}', '\u{f0d8}',
    '\u{f0fc}',
];

/// Bullets only if a space follows.
const DASHES: [char; 5] = ['-', '*', '+', '–', '—'];

/// The commas and semicolons of other scripts, which people type with no space after them.
const OTHER_COMMAS: [char; 5] = ['،', '，', '、', '؛', '；'];

const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('‘', '’'), ('`', '`')];

pub(super) struct Row<'a> {
    /// The line without its comment and its marker.
    pub(super) text: &'a str,
    /// Its bullet or number, such as `2)`. It is empty if it has none.
    pub(super) marker: &'a str,
    pub(super) delimiter: Option<char>,
    /// Trimmed and unquoted. Empty ones are kept.
    pub(super) fields: Vec<Cow<'a, str>>,
}

impl Row<'_> {
    /// Whether it is punctuated as by a person, `cat, dog`, and not by a spreadsheet, `cat,dog`.
    pub(super) fn is_typed(&self) -> bool {
        let Some(delimiter @ (',' | ';')) = self.delimiter else { return false };
        self.text.split_once(delimiter).is_some_and(|(_, rest)| rest.starts_with(' '))
    }

    /// The fields that are neither empty nor numbers.
    pub(super) fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.fields.iter().map(Cow::as_ref).filter(|field| !field.is_empty() && !is_number(field))
    }
}

pub(super) fn one_or_several(row: &Row<'_>) -> Error {
    Error::invalid(format!(
        "{} may be one entry or several: give each a line, as \"cat\" or \"cat - a pet\", or quote one \
         name. A table needs a heading, such as word,meaning. A title needs # before it",
        quoted(row.text.trim())
    ))
}

/// Cuts the rows of one list.
#[derive(Default)]
pub(super) struct Splitter {
    /// How many rows have been lettered `a.`, `b.` and so on.
    lettered_rows: u8,
    /// A CSV reader and its delimiter. It is kept, since making one takes longer than reading a row.
    csv: Option<(char, csv::Reader<VecDeque<u8>>)>,
}

impl Splitter {
    /// `line` must be [`tidied`]. A space as `delimiter` stands for any run of white space.
    pub(super) fn split<'a>(&mut self, line: &'a str, delimiter: Option<char>) -> Result<Row<'a>> {
        let (marker, text) = self.split_marker(line);
        let delimiter = delimiter.or_else(|| first_delimiter(text));
        let fields = match delimiter {
            None if text.trim_start().starts_with("\"\"\"") => self.csv_fields(text, ','),
            None => vec![unquoted(text).into()],
            Some(' ') => text
                .split_whitespace()
                .take(MAX_WORDS + 1)
                .map(|field| unquoted(field).into())
                .collect(),
            Some(delimiter) if text.contains('"') && !has_odd_quotes(text) => {
                self.csv_fields(text, delimiter)
            }
            Some(delimiter) => text
                .split(delimiter)
                .take(MAX_WORDS + 1)
                .map(|field| unquoted(field).into())
                .collect(),
        };
        check_entry_count(Vec::len(&fields))?;
        Ok(Row { text, marker, delimiter, fields })
    }

    /// A letter is a marker only in its place in the alphabet, since `e. coli` is an entry.
    fn split_marker<'a>(&mut self, line: &'a str) -> (&'a str, &'a str) {
        let text = line.trim_start();
        let label = char::from(b'a' + self.lettered_rows % 26);
        let after_label = match text.strip_prefix(label) {
            Some(rest) => rest.strip_prefix(['.', ')']),
            None => text
                .strip_prefix(label.to_ascii_uppercase())
                .and_then(|rest| rest.strip_prefix(')')),
        };
        let after_label = after_label.filter(|item| item.starts_with(char::is_whitespace));
        if after_label.is_some() {
            self.lettered_rows = self.lettered_rows.wrapping_add(1);
        }
        match after_label.or_else(|| after_marker(text)) {
            Some(item) => (text[..text.len() - item.len()].trim_end(), item.trim_start()),
            None => ("", line),
        }
    }

    fn csv_fields(&mut self, text: &str, delimiter: char) -> Vec<Cow<'static, str>> {
        self.csv.take_if(|(kept, reader)| *kept != delimiter || reader.is_done());
        let (_, reader) = self.csv.get_or_insert_with(|| {
            let mut builder = ReaderBuilder::new();
            builder.has_headers(false).flexible(true).delimiter(delimiter as u8);
            (delimiter, builder.from_reader(VecDeque::new()))
        });
        // CSV allows no space before a quotation mark, but people type one.
        let text = text
            .trim_start_matches(' ')
            .replace(&format!("{delimiter} \""), &format!("{delimiter}\""));
        reader.get_mut().extend(text.bytes().chain([b'\n']));
        let mut record = StringRecord::new();
        reader.read_record(&mut record).expect("the text is UTF-8, and in memory");
        record
            .iter()
            .take(MAX_WORDS + 1)
            .map(|field| without_typed_quotes(field).replace('\n', " ").into())
            .collect()
    }
}

/// `line` with ASCII's quotation marks and commas in place of others.
pub(super) fn tidied(line: &str) -> Cow<'_, str> {
    if line.is_ascii() {
        return line.into();
    }
    line.replace(['“', '”'], "\"").replace(OTHER_COMMAS, ", ").into()
}

/// `part` of the [`tidied`] `line`, with the punctuation that it had in `line`.
pub(super) fn as_typed<'a>(part: &'a str, line: &'a str) -> &'a str {
    if line.contains(part) {
        return part;
    }
    let Some(start) = tidied(line).rfind(part) else { return part };
    let offset_in_line = |tidied_offset: usize| {
        let mut length = 0;
        for (offset, character) in line.char_indices() {
            if length >= tidied_offset {
                return offset;
            }
            length += tidied(character.encode_utf8(&mut [0; 4])).len();
        }
        line.len()
    };
    &line[offset_in_line(start)..offset_in_line(start + part.len())]
}

/// A `#` begins a comment after a space or a delimiter, but not in `C#` or within a quotation.
pub(super) fn without_comment(line: &str) -> &str {
    let mut is_quoted = false;
    for position in memchr::memchr2_iter(b'#', b'"', line.as_bytes()) {
        let (before, rest) = line.split_at(position);
        if rest.starts_with('"') {
            is_quoted = !is_quoted;
        } else if !is_quoted && before.ends_with(is_separator) && !is_padding(before) {
            return before;
        }
    }
    line
}

/// What follows the bullet or number in `- Mars`, `1. Mars`, `2) Mars` or `(3) Mars`.
pub(super) fn after_marker(text: &str) -> Option<&str> {
    // Word's second level of bullets is the letter o and a tab.
    let after_o = text.strip_prefix("o\t").filter(|item| item.starts_with(char::is_alphabetic));
    if let Some(item) = text.strip_prefix(BULLETS).or(after_o) {
        return Some(item);
    }
    if let Some(item) = text.strip_prefix(DASHES) {
        return item.starts_with(char::is_whitespace).then_some(item);
    }
    let number = text.strip_prefix('(').unwrap_or(text);
    let after_number = number.strip_prefix(char::is_numeric)?.trim_start_matches(char::is_numeric);
    let item =
        after_number.strip_prefix(['.', ')', '．']).or_else(|| after_number.strip_prefix("- "))?;
    // `1.5` is all one number.
    (!item.starts_with(char::is_numeric)).then_some(item)
}

/// The first delimiter that is not within a quotation at the start of `text`.
fn first_delimiter(text: &str) -> Option<char> {
    let mut rest = text.trim();
    while let Some((_, after_quotation)) =
        rest.strip_prefix('"').and_then(|inside| inside.split_once('"'))
    {
        rest = after_quotation;
    }
    rest.chars().find(|character| DELIMITERS.contains(character))
}

/// Whether `text` ends within a quoted field, as `cat,"a pet` does. In `elm,a 5" tree` the mark is
/// just a character, and in a table of counts so is the first of `",80`.
pub(super) fn ends_in_quotation(text: &str) -> bool {
    let opens_field = |(position, _): (usize, _)| {
        let before = text[..position].trim_end_matches(' ');
        before.ends_with(DELIMITERS)
            || (before.is_empty() && !text[position + 1..].starts_with(is_separator))
    };
    has_odd_quotes(text) && text.match_indices('"').any(opens_field)
}

pub(super) fn has_odd_quotes(text: &str) -> bool {
    memchr::memchr_iter(b'"', text.as_bytes()).count() % 2 == 1
}

/// `field` without the white space and quotation marks around it.
pub(super) fn unquoted(field: &str) -> &str {
    let field = trimmed(field);
    for (open, close) in QUOTES {
        if let Some(inside) = field.strip_prefix(open).and_then(|rest| rest.strip_suffix(close)) {
            return trimmed(inside);
        }
    }
    field
}

/// `text` without a pair of quotation marks around it. Those of `"big" or "huge"` are no pair.
pub(super) fn without_typed_quotes(text: &str) -> &str {
    if text.matches('"').count() == 2 { unquoted(text) } else { trimmed(text) }
}

fn trimmed(text: &str) -> &str {
    text.trim_matches(|character: char| character.is_whitespace() || is_invisible(character))
}

/// `line` without the spaces, quotation marks and empty cells at its ends.
pub(super) fn without_padding(line: &str) -> &str {
    line.trim_matches(|character| {
        is_separator(character) || is_invisible(character) || character == '"'
    })
}

fn is_padding(text: &str) -> bool {
    without_padding(text).is_empty()
}

pub(super) fn is_separator(character: char) -> bool {
    character.is_whitespace() || DELIMITERS.contains(&character)
}

/// Whether `field` is a number in any notation, such as `17`, `3.`, `1,5` or `1e-5`.
pub(super) fn is_number(field: &str) -> bool {
    field.contains(|character: char| character.is_ascii_digit())
        && (!field.contains(char::is_alphabetic) || field.parse::<f64>().is_ok())
}
