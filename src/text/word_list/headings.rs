//! Recognises the row that names a table's columns, such as `word,count`.
//!
//! Column names are also words, and a player may well find `form` and `rank`. So a row is a
//! heading only if it has names from the lists here. How many it needs depends on what is below.

use super::line::{fields, separator};

/// A heading is recognised by this many of its first fields.
pub(super) const MAX_COLUMNS: usize = 8;

/// Names that mark a heading with no other evidence, if the row has one from each list. A player
/// would rarely put two such words on one line.
const PLAIN_NAMES: ColumnNames = ColumnNames {
    first: "word words term entry headword",
    other: "definition meaning clue count freq frequency points score",
};

/// Names that mark a heading if there are numbers below it.
const NAMES_ABOVE_NUMBERS: ColumnNames = ColumnNames {
    first: "word words term entry headword lemma token ngram form name key answer guess text mot \
            wort palabra parola palavra woord слово",
    other: "count counts freq frequency occurrences total value n rank score points pts length \
            word fréquence häufigkeit anzahl punkte frecuencia частота",
};

/// Names that a teacher's table may have, besides the plain ones.
const WORKSHEET_NAMES: ColumnNames = ColumnNames {
    first: "answer answers entries terms vocabulary mot wort palabra parola palavra woord слово",
    other: "clues hint hints definitions description translation category notes # no. number \
            définition indice hinweis pista definición",
};

/// Two lists of column names. Each is one string, with spaces between the names.
struct ColumnNames {
    /// Names for the first column.
    first: &'static str,
    /// Names for a later column.
    other: &'static str,
}

/// Whether `row` is a heading, given that the rows below have numbers where it has none.
/// That is good evidence already, so one known name is enough, as in `mot,nombre`.
pub(super) fn is_heading_above_numbers(row: &str) -> bool {
    let [first, second, ..] = &column_names(row)[..] else { return false };
    is_among(first, NAMES_ABOVE_NUMBERS.first) || is_among(second, NAMES_ABOVE_NUMBERS.other)
}

/// Whether `row` is a heading by its names alone. It needs two, as in `word,definition`.
pub(super) fn is_plain_heading(row: &str) -> bool {
    let [first, others @ ..] = &column_names(row)[..] else { return false };
    // Three or more fields with only spaces between them are taken for a word and its definition,
    // as in `word with a meaning`.
    if separator(row) == Some(' ') && others.len() > 1 {
        return false;
    }
    is_among(first, PLAIN_NAMES.first)
        && others.iter().any(|name| is_among(name, PLAIN_NAMES.other))
}

/// Whether `name` may head the entries of a word search's table.
pub(super) fn names_word_column(name: &str) -> bool {
    let name = name.to_lowercase();
    is_among(&name, PLAIN_NAMES.first) || is_among(&name, WORKSHEET_NAMES.first)
}

/// Whether `name` may head another column of a word search's table.
pub(super) fn names_other_column(name: &str) -> bool {
    let name = name.to_lowercase();
    is_among(&name, PLAIN_NAMES.other) || is_among(&name, WORKSHEET_NAMES.other)
}

fn column_names(row: &str) -> Vec<String> {
    let names = fields(row, separator(row).unwrap_or(' '));
    names.take(MAX_COLUMNS).map(str::to_lowercase).collect()
}

fn is_among(name: &str, known: &str) -> bool {
    known.split(' ').any(|known| known == name)
}
