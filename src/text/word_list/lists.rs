//! [`Lists`]: taking a text's lines as they arrive, and handing its rows to a [`Draft`].
//!
//! | line | is |
//! | --- | --- |
//! | blank, `,,,`, `---`, Excel's `sep=;` or a code fence | skipped |
//! | `# Planets`, `Planets:` | a title or a comment |
//! | `["cat",` before any row | the start of a list in JSON |
//! | `cat,"a pet` | a row that goes on until its quotation is closed |
//! | anything else | a row |

use std::mem;

use super::draft::Draft;
use super::entries::split_at_mark;
use super::row::{
    DELIMITERS, ends_in_quotation, has_odd_quotes, is_separator, tidied, without_comment,
    without_padding,
};
use super::{Kind, Skimmer, WordList, json};
use crate::error::{Error, ErrorKind, Result, quoted};
use crate::limits::MAX_LIST_BYTES;
use crate::text::json::is_json;
use crate::text::reader::{TextReader, check_readable};
use crate::text::word_buffer::check_entry_count;

/// A quotation that is still open after this many lines is taken to be never closed.
const MAX_LINES_OF_A_ROW: usize = 100;

/// How far to look for more bad lines in a word search's list. The text may be endless.
const MAX_LINES_AFTER_AN_ERROR: usize = 10_000;

/// These would otherwise be titles.
const SPREADSHEET_ERRORS: [&str; 5] = ["#N/A", "#REF!", "#VALUE!", "#NAME?", "#SPILL!"];

/// The lists of a text. A dictionary's is one list, and a player's comes in pieces.
pub(super) struct Lists<'a> {
    reader: TextReader<'a>,
    kind: Kind,
    /// The lines that arrived last, and how many of their bytes have been taken.
    arrived: String,
    taken: usize,
    /// The number of the last line that was taken.
    line: usize,
    byte_count: usize,
    /// How many entries earlier pieces had.
    entry_count: usize,
    draft: Draft,
    skimmer: Option<&'a mut Skimmer>,
    /// The line of the draft's title, and how many `#` it began with.
    title_place: (usize, usize),
    unfinished: Option<Unfinished>,
    /// An error to return next, after the piece with the lines above it.
    pending_error: Option<Error>,
    /// The last line to read, once a word search's list has had an error.
    last_line: Option<usize>,
    is_finished: bool,
}

/// Text that goes on over several lines.
struct Unfinished {
    first_line: usize,
    text: String,
    /// If it is not JSON, it is a row with an open quotation.
    is_json: bool,
}

impl<'a> Lists<'a> {
    pub(super) fn new(reader: TextReader<'a>, kind: Kind) -> Self {
        Self {
            reader: reader.with_max_bytes(MAX_LIST_BYTES),
            kind,
            arrived: String::new(),
            taken: 0,
            line: 0,
            byte_count: 0,
            entry_count: 0,
            draft: Draft::new(kind),
            skimmer: None,
            title_place: (0, 0),
            unfinished: None,
            pending_error: None,
            last_line: None,
            is_finished: false,
        }
    }

    pub(super) fn skimmed_by(self, skimmer: Option<&'a mut Skimmer>) -> Self {
        Self { skimmer, ..self }
    }

    fn read_list(&mut self) -> Result<WordList> {
        loop {
            let arrived = mem::take(&mut self.arrived);
            let outcome = self.take_lines(&arrived);
            self.arrived = arrived;
            if let Some(list) = outcome? {
                return Ok(list);
            }
            if self.kind == Kind::Words && !self.draft.list.is_empty() {
                return self.take_piece();
            }

            // Nothing can be read after a failure here.
            self.is_finished = true;
            if self.last_line.is_some_and(|last_line| self.line > last_line) {
                return Err(Error::invalid("no later line was checked").on_line(self.line));
            }
            let Some(lines) = self.reader.read_lines()? else { return self.end_list() };
            self.byte_count += lines.len();
            self.reader.check_size(self.byte_count)?;
            self.is_finished = false;
            self.arrived = lines;
            self.taken = 0;
        }
    }

    /// Takes the rest of the lines that have `arrived`, unless a title ends a list first.
    fn take_lines(&mut self, arrived: &str) -> Result<Option<WordList>> {
        loop {
            let takes_bare_words = self.unfinished.is_none() && self.draft.takes_bare_words();
            if takes_bare_words && let Some(skimmer) = &mut self.skimmer {
                let (lines, bytes) = skimmer.skim(&arrived[self.taken..]);
                self.line += lines;
                self.taken += bytes;
                check_entry_count(skimmer.sample.list_length + self.draft.list.len())?;
            }
            let Some(whole_line) = arrived[self.taken..].split_inclusive('\n').next() else {
                return Ok(None);
            };
            self.taken += whole_line.len();
            self.line += 1;
            let line = whole_line.trim_end_matches('\n');
            // Most lines of most lists are just a word, which need not be taken apart.
            if takes_bare_words && line.chars().all(char::is_alphabetic) {
                self.draft.list.push(line, self.line)?;
            } else if let Some(list) = self.take_line(line)? {
                return Ok(Some(list));
            }
        }
    }

    fn take_line(&mut self, line: &str) -> Result<Option<WordList>> {
        check_readable(line).map_err(|error| error.on_line(self.line))?;
        let ends_json = self.kind == Kind::Phrases && line.starts_with('#');
        if self.unfinished.as_ref().is_some_and(|unfinished| !(unfinished.is_json && ends_json)) {
            return self.go_on(line).map(|()| None);
        }

        let bare = without_padding(line);
        if bare.starts_with("```")
            || bare == "sep="
            || bare.chars().all(|sign| is_separator(sign) || "\"-=_*:".contains(sign))
        {
            return Ok(None);
        }
        if SPREADSHEET_ERRORS.contains(&bare) {
            let cause = format!("{bare} is a spreadsheet's error: mend the cell, or delete it");
            return Err(Error::invalid(cause).on_line(self.line));
        }
        // In `#,Word` the mark names a column of row numbers.
        let text = bare.trim_start_matches('#');
        if text.len() < bare.len() && !text.starts_with(DELIMITERS) {
            return self.take_title(text, bare.len() - text.len());
        }
        // A clue is free text, in which a colon makes no title and a `#` no comment.
        let is_in_table = self.kind == Kind::Phrases && self.draft.is_row_of_table(line);
        let has_clue = is_in_table
            || (self.kind == Kind::Phrases && split_at_mark(without_comment(line)).is_some());
        if let Some(text) = bare.strip_suffix([':', '：'])
            && !has_clue
            && (self.kind == Kind::Phrases || !self.draft.has_rows())
        {
            return self.take_title(text, 0);
        }

        let line = if has_clue { line } else { without_comment(line) };
        let row = if is_in_table { line.into() } else { tidied(line) };
        let is_json = !self.draft.has_rows() && is_json(line);
        if is_json || ends_in_quotation(&row) {
            self.unfinished =
                Some(Unfinished { first_line: self.line, text: line.to_owned(), is_json });
            return Ok(None);
        }
        self.add_row(&row, line, self.line).map(|()| None)
    }

    fn add_row(&mut self, row: &str, typed: &str, line: usize) -> Result<()> {
        let added = self.draft.add_row(row, typed, line);
        added.map_err(|error| if error.line().is_none() { error.on_line(line) } else { error })
    }

    /// Adds `line` to the unfinished text, and reads that if it is now a whole row.
    fn go_on(&mut self, line: &str) -> Result<()> {
        let Some(mut unfinished) = self.unfinished.take() else { return Ok(()) };
        unfinished.text.push('\n');
        unfinished.text += line;
        if unfinished.is_json
            || (!has_odd_quotes(line) && self.line - unfinished.first_line < MAX_LINES_OF_A_ROW)
        {
            self.unfinished = Some(unfinished);
            return Ok(());
        }
        // The mark in `elm,a 5" tree` was not meant to close anything.
        let closes_field = line
            .split('"')
            .skip(1)
            .step_by(2)
            .any(|after| after.trim().is_empty() || after.starts_with(DELIMITERS));
        if !closes_field {
            return Err(never_closed(unfinished.first_line));
        }
        self.add_row(&unfinished.text, &unfinished.text, unfinished.first_line)
    }

    /// Takes a title that began with `depth` marks, or with none if it ended in a colon.
    fn take_title(&mut self, text: &str, depth: usize) -> Result<Option<WordList>> {
        // Markdown allows `## Planets ##`, but the mark in `# C#` belongs to the title.
        let text = text.trim_end_matches('#').strip_suffix(' ').unwrap_or(text).trim();
        if self.kind != Kind::Phrases || text.is_empty() {
            return Ok(None);
        }
        let has_rows = self.draft.has_rows() || self.unfinished.is_some();
        let has_title = self.draft.list.title.is_some();
        let mut finished = None;
        if depth == 0 && has_rows {
            let cause =
                format!("{} looks like a title: put # before it, or drop the colon", quoted(text));
            return Err(Error::invalid(cause).on_line(self.line));
        } else if depth == 0 && has_title {
            // A label such as `Find these:` below the title.
            return Ok(None);
        } else if has_rows || (has_title && depth <= self.title_place.1) {
            // Below `# My book`, the deeper `## Planets` just takes its place.
            finished = Some(self.end_list());
            // A list that ends in an error may have left rows behind.
            self.draft = Draft::new(self.kind);
        }
        self.draft.list.title = Some(text.trim_end_matches([':', '：']).to_owned());
        self.title_place = (self.line, depth);
        finished.transpose()
    }

    fn end_list(&mut self) -> Result<WordList> {
        match self.unfinished.take() {
            Some(Unfinished { first_line, text, is_json: true }) => {
                json::read(&text, first_line, &mut self.draft.list)?
            }
            Some(row) => return Err(never_closed(row.first_line)),
            None => {}
        }
        let has_bad_line = self.draft.has_bad_line;
        let list = self.draft.finish()?;
        if self.kind != Kind::Phrases || !list.is_empty() || has_bad_line {
            return Ok(list);
        }
        let Some(title) = list.title() else {
            return Err(Error::invalid("the list has no entries"));
        };
        let cause = format!("the title {} has no entries under it", quoted(title));
        Err(Error::invalid(cause).on_line(self.title_place.0))
    }

    /// The words that a player has given since the last piece.
    fn take_piece(&mut self) -> Result<WordList> {
        self.entry_count += self.draft.list.len();
        let piece = mem::take(&mut self.draft.list);
        check_entry_count(self.entry_count).map(|()| piece)
    }
}

impl Iterator for Lists<'_> {
    type Item = Result<WordList>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(error) = self.pending_error.take().or_else(|| self.draft.second_error.take()) {
            return Some(Err(error));
        }
        if self.is_finished {
            return None;
        }
        let error = match self.read_list() {
            Ok(list) => return Some(Ok(list)),
            Err(error) => error,
        };
        match self.kind {
            Kind::Dictionary => self.is_finished = true,
            Kind::Words => self.is_finished |= error.kind() == ErrorKind::TooLarge,
            Kind::Phrases => {
                self.is_finished |= error.kind() != ErrorKind::Invalid;
                self.last_line.get_or_insert(self.line + MAX_LINES_AFTER_AN_ERROR);
                // An error above the title is that of the list before.
                self.draft.has_bad_line |= error.line() > Some(self.title_place.0);
            }
        }
        if self.kind == Kind::Words && !self.draft.list.is_empty() {
            self.pending_error = Some(error);
            return Some(self.take_piece());
        }
        Some(Err(error))
    }
}

fn never_closed(line: usize) -> Error {
    Error::invalid("a quotation mark is never closed").on_line(line)
}
