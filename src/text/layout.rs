//! How a word list is laid out, judging by most of its lines.

use super::line::{content, fields, is_heading, is_number, is_only_words, separator, unnumbered};
use crate::error::{Error, Result};

/// The most lines that a table's title and column names take.
const MOST_HEADINGS: usize = 5;

pub(super) struct Layout {
    pub(super) is_numbered: bool,
    /// What follows the word, if the list is a table.
    pub(super) separator: Option<char>,
    /// The line that names the columns, or 0.
    pub(super) heading: usize,
    /// The line of a title that stands above counts, or 0.
    pub(super) title: usize,
    /// What follows the word is text, and not more words of a player's.
    pub(super) has_definitions: bool,
}

impl Layout {
    /// The layout of `text`, which begins on `first_line`. `None` if it has no entries yet.
    pub(super) fn of(text: &str, first_line: usize, is_played: bool) -> Result<Option<Self>> {
        // Enough lines to tell, spread out since a sorted list can begin oddly.
        let lines = text.lines().filter(|line| !line.is_empty()).step_by(1 + text.len() / 100_000);
        let mut sample: Vec<&str> = lines.map(content).filter(|line| !line.is_empty()).collect();
        refuse_hunspell(&sample)?;
        let is_numbered = most(&sample, |line| unnumbered(line) != line);
        let row = |line| if is_numbered { unnumbered(line) } else { line };
        sample.iter_mut().for_each(|line| *line = row(line));
        let rows = (first_line..).zip(text.lines().map(content).map(row));
        let top: Vec<_> = rows.filter(|(_, row)| !row.is_empty()).take(MOST_HEADINGS).collect();
        let Some(&(first_line, first)) = top.first() else { return Ok(None) };

        // The lines within quoted fields may be most of them.
        let opens_quote = |row: &&str| row.matches('"').count() % 2 == 1;
        let quoting =
            || sample.iter().copied().filter(opens_quote).filter_map(separator).find(|&c| c != ' ');
        let usual =
            usual_separator(&sample).or_else(|| quoting().filter(|&c| separator(first) == Some(c)));
        let has_count = |row: &str| fields(row, usual.unwrap_or(' ')).nth(1).is_some_and(is_number);
        let is_counted =
            most(sample.get(1..).filter(|rest| !rest.is_empty()).unwrap_or(&sample), has_count);
        let has_text = |row: &str| separator(row) == usual && !is_only_words(row);

        // A player's own words can look like names, so below the first line only counts vouch for them.
        let mut candidates =
            top.iter().take(if is_played && !is_counted { 1 } else { MOST_HEADINGS });
        let first_count =
            top.iter().find(|(_, row)| has_count(row)).map_or(usize::MAX, |row| row.0);
        let has_numbers = is_counted || (is_numbered && usual.is_none());
        let heading =
            candidates.find(|&&(line, row)| is_heading(row, has_numbers && line < first_count));
        // Above counts, a line of text is a title if it stands apart or is the one with a capital.
        let is_capitalised = |row: &str| row.starts_with(char::is_uppercase);
        let stands_out = |&(line, row): &(usize, &str)| {
            line > first_line + 1 || (is_capitalised(first) && !is_capitalised(row))
        };
        let is_title = is_counted
            && !has_count(first)
            && separator(first).is_some()
            && top.get(1).is_some_and(stands_out);
        Ok(Some(Self {
            is_numbered,
            separator: usual,
            heading: heading
                .filter(|_| usual.is_some() || is_numbered)
                .map_or(0, |&(line, _)| line),
            title: if is_title { first_line } else { 0 },
            has_definitions: !is_counted
                && !has_count(first)
                && (most(&sample, has_text) || (usual != Some(' ') && has_text(first))),
        }))
    }
}

/// A Hunspell file has a count on its first line, and entries like `cat/SM`.
fn refuse_hunspell(lines: &[&str]) -> Result<()> {
    let has_flags = |line: &str| fields(line, ' ').next().is_some_and(|word| word.contains('/'));
    let is_counted = lines.first().is_some_and(|line| line.parse::<u32>().is_ok());
    if lines.len() > 1
        && (most(lines, has_flags) || is_counted && lines.iter().any(|line| has_flags(line)))
    {
        return Err(Error::invalid(
            "this is a Hunspell dictionary, which lacks the words' inflections: use a list of \
             every form, such as /usr/share/dict/french from Debian's wfrench",
        ));
    }
    Ok(())
}

/// What follows the word, if on most lines something does.
fn usual_separator(lines: &[&str]) -> Option<char> {
    let mut separators: Vec<char> = lines.iter().filter_map(|line| separator(line)).collect();
    separators.sort_unstable_by_key(|&separator| (separator != ' ', separator));
    let usual = separators.chunk_by(char::eq).max_by_key(|alike| alike.len())?[0];
    (2 * separators.len() > lines.len()).then_some(usual)
}

fn most(lines: &[&str], test: impl Fn(&str) -> bool) -> bool {
    2 * lines.iter().filter(|line| test(line)).count() > lines.len()
}
