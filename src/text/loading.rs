//! Reading a word list, whole or as it arrives.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::iter;

use serde_json::value::RawValue;

use super::entries::Entries;
use super::json::{is_json, json_value};
use super::list::WordList;
use super::packed::check_entry_count;
use super::reader::{TextReader, readable};
use crate::error::{Error, Result};
use crate::limits::MAX_LIST_BYTES;

impl WordList {
    /// Reads a list of up to 256 MiB.
    pub fn read(source: impl Read) -> Result<Self> {
        Self::from_bytes(read_bounded(source)?)
    }

    /// Reads a player's list, in pieces that each come as soon as their lines have arrived.
    ///
    /// Every word counts on a line that is made only of words.
    ///
    /// ```
    /// # use gridwords::{TextReader, WordList};
    /// let pieces = WordList::played(TextReader::new("mile, limb\nelm oil".as_bytes())?);
    /// let pieces = pieces.collect::<Result<Vec<_>, _>>()?;
    /// assert!(pieces.iter().flatten().eq(["mile", "limb", "elm", "oil"]));
    /// # Ok::<(), gridwords::Error>(())
    /// ```
    pub fn played<'a>(mut reader: TextReader<'a>) -> impl Iterator<Item = Result<Self>> {
        reader.limit = MAX_LIST_BYTES;
        let (mut entries, mut bytes, mut count) = (Entries::new(true), 0, 0);
        let (mut reader, mut unread) = (Some(reader), None);
        let mut read_piece = move |mut source: TextReader<'a>| {
            let mut piece = Self::empty(true);
            piece.unread = unread.take();
            let Some(text) = source.read_lines()? else {
                return entries.finish(&mut piece).map(|()| (piece, None));
            };
            if count == 0 && is_json(&text) {
                return Ok((piece.with_json(&(text + &source.read_all()?))?, None));
            }
            entries.read(readable(&text)?, &mut piece)?;
            (bytes, count, unread) =
                (bytes + text.len(), count + piece.len(), piece.unread.clone());
            source.check_size(bytes).and(check_entry_count(count))?;
            Ok((piece, Some(source)))
        };
        iter::from_fn(move || {
            Some(read_piece(reader.take()?).map(|(piece, source)| {
                reader = source;
                piece
            }))
        })
    }

    pub(crate) fn from_bytes(bytes: Vec<u8>) -> Result<Self> {
        let mut reader = TextReader::new(Cursor::new(bytes))?;
        reader.limit = MAX_LIST_BYTES;
        let text = reader.read_all()?;
        if is_json(&text) {
            return Self::default().with_json(&text);
        }
        let (mut entries, mut list) = (Entries::new(false), Self::default());
        entries.read(&text, &mut list)?;
        entries.finish(&mut list).map(|()| list)
    }

    /// Adds an array of words, or an object from words to their counts.
    fn with_json(self, text: &str) -> Result<Self> {
        check_entry_count(text.matches(',').count())?;
        let value = json_value(text)?;
        let (json, mut list) = (value.get(), self);
        let above = text.lines().take_while(|line| !line.trim().starts_with(['[', '{'])).count();
        let ends: Vec<_> = json.match_indices('\n').map(|(_, end)| end.as_ptr()).collect();
        let line =
            |part: &RawValue| 1 + above + ends.partition_point(|&end| end < part.get().as_ptr());
        let advice = || Error::invalid(r#"write a JSON list as ["cat", "dog"] or {"cat": 7}"#);
        if let Ok(counts) = serde_json::from_str::<BTreeMap<String, &RawValue>>(json) {
            for (word, count) in counts {
                count.get().parse::<f64>().map_err(|_| advice().on_line(line(count)))?;
                list.push(word.trim(), line(count))?;
            }
            return Ok(list);
        }
        for entry in serde_json::from_str::<Vec<&RawValue>>(json).map_err(|_| advice())? {
            let word = serde_json::from_str::<String>(entry.get());
            list.push(word.map_err(|_| advice().on_line(line(entry)))?.trim(), line(entry))?;
        }
        Ok(list)
    }
}

/// The bytes of a list or a compiled dictionary, up to their limit.
pub(crate) fn read_bounded(source: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_LIST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_LIST_BYTES {
        return Err(Error::too_large("the word list", MAX_LIST_BYTES >> 20, "MiB"));
    }
    Ok(bytes)
}
