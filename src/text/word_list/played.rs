//! Reads a player's list piece by piece, so that each word can be judged as soon as it is typed.
//!
//! A piece is the whole lines that have arrived since the last one: a single line from a
//! terminal, or thousands from a file.
//!
//! Answering at once has a price. The list's layout is decided from the first piece that has an
//! entry, and a title can be recognised only by the lines below it. So here `Pet words` is a
//! title in a file, but two of the player's words if it arrives by itself:
//!
//! ```text
//! Pet words
//! cat 12
//! dog 7
//! ```

use super::entries::EntryReader;
use super::json;
use super::list::{ListKind, UnreadLines, WordList};
use crate::error::{Error, Result};
use crate::text::decode::{TextReader, check_readable, first_unreadable_line};
use crate::text::json::is_json;
use crate::text::word_buffer::check_entry_count;

/// The pieces of a player's list. It ends after an error.
pub(super) struct Pieces<'a> {
    reader: TextReader<'a>,
    entries: EntryReader,
    /// Copied from piece to piece, so that the last piece's note covers them all.
    unread: Option<UnreadLines>,
    byte_count: usize,
    entry_count: usize,
    /// An error to return next, after the piece with the lines above it.
    pending_error: Option<Error>,
    is_finished: bool,
}

impl<'a> Pieces<'a> {
    pub(super) fn new(reader: TextReader<'a>) -> Self {
        Self {
            reader,
            entries: EntryReader::new(ListKind::Played),
            unread: None,
            byte_count: 0,
            entry_count: 0,
            pending_error: None,
            is_finished: false,
        }
    }

    fn read_piece(&mut self) -> Result<WordList> {
        if let Some(error) = self.pending_error.take() {
            return Err(error);
        }
        let mut piece = WordList::empty(ListKind::Played);
        piece.unread = self.unread.take();

        let Some(mut text) = self.reader.read_lines()? else {
            self.is_finished = true;
            self.entries.finish(&mut piece)?;
            return Ok(piece);
        };
        if self.entry_count == 0 && is_json(&text) {
            self.is_finished = true;
            self.read_rest(&mut text)?;
            json::read(&text, 1, &mut piece)?;
            return Ok(piece);
        }
        // The words above an unreadable line are judged, as they would be in a slow pipe.
        if let Some(start) = first_unreadable_line(&text) {
            self.pending_error = check_readable(&text).err();
            text.truncate(start);
        }
        self.entries.read(&text, &mut piece)?;
        self.unread = piece.unread.clone();

        self.byte_count += text.len();
        self.entry_count += piece.len();
        self.reader.check_size(self.byte_count)?;
        check_entry_count(self.entry_count)?;
        Ok(piece)
    }

    /// Appends the rest of the input to `text`, since JSON can only be read whole.
    fn read_rest(&mut self, text: &mut String) -> Result<()> {
        check_readable(text)?;
        while let Some(lines) = self.reader.read_lines()? {
            check_readable(&lines)?;
            text.push_str(&lines);
            self.reader.check_size(text.len())?;
        }
        Ok(())
    }
}

impl Iterator for Pieces<'_> {
    type Item = Result<WordList>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.is_finished {
            return None;
        }
        let piece = self.read_piece();
        if piece.is_err() {
            self.is_finished = true;
        }
        Some(piece)
    }
}
