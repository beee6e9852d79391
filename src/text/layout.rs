//! Recognising how a plain word list is laid out.

use std::collections::BTreeMap;

use super::reader::lines;
use crate::error::{Error, Result};
use crate::letters::is_invisible;

/// What may part a word from its count or definition, beside spaces.
const DELIMITERS: [char; 5] = ['\t', ',', ';', '|', ':'];

/// The most lines that a table's title and column names take.
const MOST_HEADINGS: usize = 5;

pub(super) struct Layout {
    /// The lines begin with a number, as in `1. cat` or the output of `uniq -c`.
    is_numbered: bool,
    lines: Lines,
}

enum Lines {
    /// There is one line, of many words.
    Single,
    /// Each line is an entry.
    Plain,
    /// Each line is a word and then more, which `is_counted` if it is a number.
    Table { separator: Separator, is_counted: bool },
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Separator {
    Spaces,
    Delimiter(char),
}

impl Layout {
    pub(super) fn of(text: &str) -> Result<Self> {
        // Enough lines to tell, spread out since a sorted list can begin oddly.
        let mut sample: Vec<&str> =
            content(text).map(|(_, line)| line).step_by(1 + text.len() / 100_000).collect();
        if is_hunspell(&sample) {
            return Err(Error::invalid(
                "this is a Hunspell dictionary, which lacks the words' inflections: \
                 expand it first, with `unmunch FILE.dic FILE.aff`",
            ));
        }
        let is_numbered = most(&sample, |line| without_number(line).len() < line.len());
        if is_numbered {
            sample.iter_mut().for_each(|line| *line = without_number(line));
        }
        let lines = match usual_separator(&sample) {
            _ if content(text).nth(1).is_none() => Lines::Single,
            None => Lines::Plain,
            Some(separator) => {
                let is_counted = most(&sample, |line| starts_with_number(separator.split(line).1));
                Lines::Table { separator, is_counted }
            }
        };
        Ok(Self { is_numbered, lines })
    }

    /// Whether there is text after the words, which is left unread.
    pub(super) fn has_notes(&self) -> bool {
        matches!(self.lines, Lines::Table { is_counted: false, .. })
    }

    /// Calls `visit` with each entry and its line number.
    pub(super) fn for_each_entry(
        &self,
        text: &str,
        mut visit: impl FnMut(usize, &str) -> Result<()>,
    ) -> Result<()> {
        let mut lines = content(text).map(|(number, line)| {
            (number, if self.is_numbered { without_number(line) } else { line })
        });
        match self.lines {
            Lines::Single => lines.try_for_each(|(number, line)| {
                line.split(is_separator).try_for_each(|entry| visit(number, unquoted(entry)))
            }),
            Lines::Plain => lines.try_for_each(|(number, line)| visit(number, unquoted(line))),
            Lines::Table { separator, is_counted } => {
                let rows = lines.map(|(number, line)| (number, separator.split(line)));
                let headings = count_headings(rows.clone().map(|(_, row)| row), is_counted);
                rows.skip(headings)
                    .try_for_each(|(number, (word, _))| visit(number, unquoted(word)))
            }
        }
    }
}

impl Separator {
    /// A line's word, and what follows it.
    fn split(self, line: &str) -> (&str, &str) {
        let parts = match self {
            Self::Spaces => line.split_once(is_separator),
            Self::Delimiter(delimiter) => line.split_once(delimiter),
        };
        parts.unwrap_or((line, ""))
    }
}

/// The lines that are neither blank nor comments, with their numbers.
fn content(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let is_content =
        |line: &str| !(line.is_empty() || line.starts_with('#') || line.starts_with("```"));
    lines(text).map(|(number, line)| (number, tidy(line))).filter(move |(_, line)| is_content(line))
}

/// Drops the empty cells that a spreadsheet leaves at both ends, and a bullet.
fn tidy(line: &str) -> &str {
    let line = line.trim_matches(|c| is_separator(c) || is_invisible(c));
    line.strip_prefix(['-', '*', '•']).and_then(|rest| rest.strip_prefix(' ')).unwrap_or(line)
}

fn without_number(line: &str) -> &str {
    match line.split_once(is_separator) {
        Some((first, rest)) if starts_with_number(first) => tidy(rest),
        _ => line,
    }
}

/// `field` without the white space and quotation marks around it.
fn unquoted(field: &str) -> &str {
    let field = field.trim();
    let pairs = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('`', '`')];
    let inside = |(open, close)| field.strip_prefix(open)?.strip_suffix(close);
    pairs.into_iter().find_map(inside).map_or(field, str::trim)
}

/// A Hunspell file has a count on its first line, and entries like `cat/SM`.
fn is_hunspell(lines: &[&str]) -> bool {
    let has_flags = |line: &str| line.split(is_separator).next().is_some_and(|w| w.contains('/'));
    let is_counted = lines.first().is_some_and(|line| line.parse::<u32>().is_ok());
    most(lines, has_flags) || (is_counted && lines.iter().any(|line| has_flags(line)))
}

/// What follows the word, if on most lines something does.
fn usual_separator(lines: &[&str]) -> Option<Separator> {
    let mut counts = BTreeMap::new();
    for line in lines.iter().filter(|line| unquoted(line).contains(is_separator)) {
        let after_word = line.trim_start_matches(|c| !is_separator(c)).trim_start_matches(' ');
        let delimiter = after_word.chars().next().filter(|c| DELIMITERS.contains(c));
        *counts.entry(delimiter.map_or(Separator::Spaces, Separator::Delimiter)).or_insert(0) += 1;
    }
    let usual = counts.iter().max_by_key(|&(_, count)| count).map(|(&separator, _)| separator);
    usual.filter(|_| 2 * counts.values().sum::<usize>() > lines.len())
}

/// How many of a table's first rows are its title and the names of its columns.
fn count_headings<'a>(rows: impl Iterator<Item = (&'a str, &'a str)>, is_counted: bool) -> usize {
    let names_a_column = |field: &str| {
        let names = ["word", "words", "term", "entry", "definition", "meaning"];
        names.iter().any(|name| unquoted(field).eq_ignore_ascii_case(name))
    };
    let mut rows: Vec<_> = rows.take(MOST_HEADINGS).collect();
    let is_heading = |&(first, rest): &(&str, &str)| match is_counted {
        true => !rest.is_empty() && !starts_with_number(rest),
        false => names_a_column(first) && rest.split(DELIMITERS).any(names_a_column),
    };
    // Below a row with a count, nothing is a heading but the columns' own names.
    if let Some(first_count) = rows.iter().position(|row| starts_with_number(row.1))
        && !rows[first_count..].iter().any(|row| is_heading(row) && names_a_column(row.0))
    {
        rows.truncate(first_count);
    }
    rows.iter().rposition(is_heading).map_or(0, |last| last + 1)
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || DELIMITERS.contains(&character)
}

/// Whether the first field of `text` has figures, and no letter but an exponent's.
fn starts_with_number(text: &str) -> bool {
    let first =
        text.trim_start_matches(is_separator).split(is_separator).next().unwrap_or_default();
    first.contains(|c: char| c.is_ascii_digit())
        && (!first.contains(char::is_alphabetic) || first.parse::<f64>().is_ok())
}

fn most(lines: &[&str], test: impl Fn(&str) -> bool) -> bool {
    2 * lines.iter().filter(|line| test(line)).count() > lines.len()
}
