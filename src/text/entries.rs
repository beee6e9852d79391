//! Finding the entries in the lines of a word list, as `docs/dictionaries.md` describes.

use std::str::Lines;

use csv_core::{ReadRecordResult, ReaderBuilder};

use super::layout::Layout;
use super::line::{
    content, fields, is_number, is_only_words, might_be_word, separator, unnumbered, unquoted,
};
use super::list::WordList;
use crate::error::{Error, Result};

/// Reads a list piece by piece, so that a player's can be judged as it is typed.
#[derive(Default)]
pub(super) struct Entries {
    /// Every word of a line counts, unless the list is a table.
    is_played: bool,
    layout: Option<Layout>,
    lines_read: usize,
    rows_read: usize,
    /// The first row, if only its first word was taken. Should no second follow, it is a list by itself.
    first_row: Option<(usize, String)>,
    /// Of the counts so far, by which to know a table's total.
    sum: u64,
    csv: Option<Box<csv_core::Reader>>,
    /// The line on which a quoted field began that is still open.
    open_quote: Option<usize>,
}

impl Entries {
    pub(super) fn new(is_played: bool) -> Self {
        Self { is_played, ..Self::default() }
    }

    /// Adds the entries of `text`, which is whole lines, to `list`.
    pub(super) fn read(&mut self, text: &str, list: &mut WordList) -> Result<()> {
        if self.layout.is_none() {
            self.layout = Layout::of(text, self.lines_read + 1, self.is_played)?;
        }
        let mut lines = text.lines();
        while let Some(line) = lines.next() {
            self.lines_read += 1;
            if !self.continues_field(line, &lines)? {
                self.read_row(content(line), list)?;
            }
        }
        Ok(())
    }

    /// Ends the list. A dictionary's `list` is all of it, and a player's a last piece.
    pub(super) fn finish(&self, list: &mut WordList) -> Result<()> {
        self.open_quote.map_or(Ok(()), |line| Err(unclosed(line)))?;
        let Some((number, row)) = self.first_row.as_ref().filter(|_| self.rows_read == 1) else {
            return Ok(());
        };
        *list = WordList::empty(self.is_played);
        // A player has had the verdict on the first word already.
        let words = fields(row, ' ').skip(usize::from(self.is_played));
        words.filter(|field| !is_number(field)).try_for_each(|word| list.push(word, *number))
    }

    fn read_row(&mut self, row: &str, list: &mut WordList) -> Result<()> {
        let Some(layout) = self.layout.as_ref().filter(|_| !row.is_empty()) else { return Ok(()) };
        let number = self.lines_read;
        let row = if layout.is_numbered || self.is_played { unnumbered(row) } else { row };
        self.rows_read += 1;
        if number <= layout.heading || number == layout.title {
            if number != layout.heading {
                list.leave_unread(row, number);
            }
            return Ok(());
        }
        let mut parting = layout.separator;
        if let Some(own) = separator(row).filter(|_| self.is_played && layout.heading == 0)
            && !(layout.has_definitions && parting == Some(own))
        {
            let (mut parts, has_number) = (fields(row, own), fields(row, own).any(is_number));
            if is_only_words(row) || (own != ' ' && !has_number && parts.clone().count() > 2) {
                return parts.try_for_each(|word| list.push(word, number));
            }
            // `mile 1` has a count, but `Round 2` is a title.
            let is_counted = has_number && row.starts_with(char::is_lowercase);
            parting = Some(own).filter(|&own| own != ' ' || is_counted).or(parting);
        }
        let Some(parting) = parting else { return list.push(unquoted(row), number) };
        if self.rows_read == 1 {
            self.first_row = Some((number, row.to_owned()));
        }
        let mut parts = fields(row, parting);
        let word = parts.next().unwrap_or_default();
        let count = parts.clone().next().and_then(|count| count.parse().ok()).unwrap_or(0);
        if word.eq_ignore_ascii_case("total")
            && count > 0
            && count == self.sum
            && self.rows_read > 2
        {
            list.leave_unread(row, number);
            return Ok(());
        }
        self.sum = self.sum.saturating_add(count);
        list.push(word, number)?;
        if layout.heading == 0 && parts.any(might_be_word) {
            list.leave_unread(row, number);
        }
        Ok(())
    }

    /// Whether `line` lies within a quoted field that an earlier line began. `later` follow it.
    fn continues_field(&mut self, line: &str, later: &Lines<'_>) -> Result<bool> {
        let opened = self.open_quote;
        if !line.contains('"') {
            return Ok(opened.is_some());
        }
        let delimiter =
            self.layout.as_ref().and_then(|layout| layout.separator).filter(|&c| c != ' ');
        let ends_field = |line: &str| {
            line.trim_end().ends_with('"')
                || delimiter.is_some_and(|c| line.contains(&format!("\"{c}")))
        };
        // Lists drawn from books have stray quotation marks, alone or on a word.
        let is_stray = || match delimiter {
            Some(delimiter) => {
                line.matches('"').count() == 1 && line.starts_with(&format!("\"{delimiter}"))
            }
            None => !later.clone().take(8).find(|line| line.contains('"')).is_some_and(ends_field),
        };
        if opened.is_none() && (!content(line).contains('"') || is_stray()) {
            return Ok(false);
        }
        let new_reader =
            || Box::new(ReaderBuilder::new().delimiter(delimiter.unwrap_or(',') as u8).build());
        let record = [line.as_bytes(), b"\n"].concat();
        let (mut text, mut ends) = (record.clone(), vec![0; record.len()]);
        let (outcome, ..) =
            self.csv.get_or_insert_with(new_reader).read_record(&record, &mut text, &mut ends);
        self.open_quote =
            opened.or(Some(self.lines_read)).filter(|_| outcome == ReadRecordResult::InputEmpty);
        match opened {
            Some(first) if self.open_quote.is_none() && !ends_field(line) => Err(unclosed(first)),
            _ => Ok(opened.is_some()),
        }
    }
}

fn unclosed(line: usize) -> Error {
    Error::invalid("a quotation mark is never closed").on_line(line)
}
