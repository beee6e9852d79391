//! [`Heading`]: the row that names a table's columns, such as `word,count`.
//!
//! A column's name is also a word, and a list may well begin with *word*. So a heading needs two
//! known names: one for the entries, and one for some other column.

use super::Kind;
use super::phrase::Checker;
use super::row::{Row, after_marker};
use crate::error::{Error, Result, quoted};

const ENTRY_NAMES: &str = "word words term terms entry headword lemma token answer vocabulary \
                           mot wort palabra parola palavra woord слово";

const CLUE_NAMES: &str = "clue definition meaning translation définition bedeutung definición";

const NUMBER_NAMES: &str = "number # id no no. rank";

const OTHER_NAMES: &str = "hint description example notes topic category points score length \
                           fréquence anzahl frecuencia частота";

#[derive(Clone, Copy)]
pub(super) struct Heading {
    pub(super) delimiter: char,
    /// The index of the column that has the entries.
    column: usize,
    /// The first two columns that may have a clue.
    clue_columns: [Option<usize>; 2],
    column_count: usize,
    /// Its first column numbers the rows.
    is_numbered: bool,
}

impl Heading {
    /// `None` if `row` is no heading.
    pub(super) fn of(row: &Row<'_>, kind: Kind, is_first: bool) -> Option<Self> {
        // A player may find `word, score`.
        if kind == Kind::Words && row.is_typed() {
            return None;
        }
        let (delimiter, names): (char, Vec<&str>) = match row.delimiter {
            Some(delimiter) => (delimiter, row.fields.iter().map(AsRef::as_ref).collect()),
            None if kind == Kind::Dictionary && is_first => {
                (' ', row.text.splitn(2, ' ').collect())
            }
            None => return None,
        };
        let column = names.iter().position(|name| is_among(name, ENTRY_NAMES))?;
        let other_count = names.iter().filter(|name| is_other_name(name)).count();
        // `noun, verb, word, meaning` is a list.
        let needed = if row.is_typed() { names.len().max(2) - 1 } else { 1 };
        let mut clues = (0..names.len()).filter(|&column| is_among(names[column], CLUE_NAMES));
        (other_count >= needed).then_some(Self {
            delimiter,
            column,
            clue_columns: [clues.next(), clues.next()],
            column_count: names.len(),
            is_numbered: is_among(names[0], NUMBER_NAMES),
        })
    }

    /// The clue of a `row` below it. It is empty if there is none.
    pub(super) fn clue<'a>(&self, row: &'a Row<'_>) -> &'a str {
        let mut clues =
            self.clue_columns.iter().flatten().filter_map(|&column| row.fields.get(column));
        clues.find(|clue| !clue.is_empty()).map_or("", AsRef::as_ref)
    }

    /// The entry of a `row` below it.
    pub(super) fn entry<'a>(&self, row: &'a Row<'_>, kind: Kind) -> Result<&'a str> {
        // In `1.⇥cat⇥a pet` the number was taken for a marker, and every cell has moved left.
        let begins_with_text =
            row.fields.first().is_some_and(|it| it.contains(char::is_alphabetic));
        if self.is_numbered && !row.marker.is_empty() && begins_with_text {
            let marker = quoted(row.marker);
            return Err(Error::invalid(format!(
                "the first column needs a plain number in a cell of its own, and not {marker}"
            )));
        }
        let entry = row.fields.get(self.column).map_or("", AsRef::as_ref);
        if entry.is_empty() && row.texts().next().is_some() {
            return Err(Error::invalid("this row has nothing in the column of words"));
        }
        // In `Washington, D.C.,a capital` the entry's own comma would cut it short.
        if kind == Kind::Phrases
            && row.fields.iter().skip(self.column_count).any(|field| !field.is_empty())
        {
            let advice = "put quotation marks around any text that has a comma";
            return Err(Error::invalid(format!(
                "this row has more columns than its heading: {advice}"
            )));
        }
        let entry = after_marker(entry).map_or(entry, str::trim_start);
        if entry.contains('\t') && !row.text.contains('"') {
            let advice = "separate the names of the heading with tabs too";
            return Err(Error::invalid(format!("this row has a tab between its cells: {advice}")));
        }
        if kind == Kind::Phrases {
            // A spreadsheet does not quote the comma in `Washington, D.C.;a capital`.
            let checker = Checker::of(row);
            if row.fields.len() > 1 && !checker.is_quoted(entry) {
                checker.checked(&entry.replace(", ", " "))?;
            } else {
                checker.checked(entry)?;
            }
        }
        Ok(entry)
    }
}

/// Tables of frequencies have names such as `FREQcount`.
fn is_other_name(name: &str) -> bool {
    let lower_case = name.trim().to_lowercase();
    is_among(name, CLUE_NAMES)
        || is_among(name, NUMBER_NAMES)
        || is_among(name, OTHER_NAMES)
        || lower_case.starts_with("freq")
        || lower_case.ends_with("count")
}

fn is_among(name: &str, known: &str) -> bool {
    let name = name.trim().to_lowercase();
    known.split(' ').any(|known| known == name || name.strip_suffix('s') == Some(known))
}
