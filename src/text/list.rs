//! The entries of a word list.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::iter;

use serde_json::value::RawValue;

use super::entries::Entries;
use super::packed::{Packed, check_entry_count};
use super::{TextReader, is_json, json_value, readable};
use crate::error::{Error, Result, quoted};
use crate::letters::Fold;
use crate::limits::MAX_LIST_BYTES;

/// The entries of a word list, in order and as they were written.
///
/// The list may be one word a line, a single line of words, a JSON array, or
/// lines that each carry a count or a definition after the word. It may be in
/// any encoding that [`TextReader`] reads. Entries need not be words: `cat's`
/// is kept, and it is for a dictionary to skip it or a referee to reject it.
///
/// ```
/// # use gridwords::WordList;
/// let list = WordList::read("word,count\ncat,17\n\"Dog\",4\n".as_bytes())?;
/// assert_eq!(list.iter().collect::<Vec<_>>(), ["cat", "Dog"]);
/// # Ok::<(), gridwords::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct WordList {
    entries: Packed,
    /// The line of each entry.
    lines: Vec<u32>,
    /// How many lines were not read to their end, and the first of them.
    unread: Option<(usize, String)>,
    is_played: bool,
}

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
            let mut piece = Self { unread: unread.take(), ..Self::empty(true) };
            let Some(text) = source.read_lines()? else {
                return entries.finish(&mut piece).map(|()| (piece, None));
            };
            if count == 0 && is_json(&text) {
                let whole = Self::from_json(&(text + &source.read_all()?))?;
                return Ok((Self { is_played: true, ..whole }, None));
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

    /// The entries in order, repeats included.
    pub fn iter(&self) -> impl Iterator<Item = &str> + Clone {
        self.entries.iter()
    }

    /// The line, from 1, of the entry at this place.
    pub fn line(&self, place: usize) -> Option<usize> {
        self.lines.get(place).map(|&line| line as usize)
    }

    /// The number of entries.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether there are no entries.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Whether some line had what might be further words, which were left unread.
    pub fn has_notes(&self) -> bool {
        self.unread.is_some()
    }

    /// A sentence for the user on what was left unread or is no word, with the first case.
    ///
    /// For a player's list it is the last piece that has the whole story, and entries that
    /// are no words go unmentioned, since they get verdicts.
    pub fn note(&self) -> Option<String> {
        let is_odd = |&index: &usize| Fold::Accents.as_word(self.entries.get(index)).is_none();
        self.note_on((0..self.len()).filter(|_| !self.is_played).filter(is_odd))
    }

    /// The note for when the entries at these places are `skipped`.
    pub(crate) fn note_on(&self, mut skipped: impl Iterator<Item = usize>) -> Option<String> {
        let skipped = skipped.next().map(|first| {
            let (count, total) = (1 + skipped.count(), self.len());
            let first = example(self.entries.get(first), self.lines[first] as usize);
            format!("skipped {count} of {total} entries (not one word of letters), {first}")
        });
        let unread = self.unread.iter().map(|(count, first)| {
            let lines = if *count == 1 { "line" } else { "lines" };
            format!("left words unread on {count} {lines} (a table has one a line), {first}")
        });
        skipped.into_iter().chain(unread).reduce(|skipped, unread| skipped + "; " + &unread)
    }

    pub(super) fn empty(is_played: bool) -> Self {
        Self { is_played, ..Self::default() }
    }

    pub(super) fn push(&mut self, entry: &str, line: usize) -> Result<()> {
        if !entry.is_empty() {
            self.entries.push(entry).map_err(|error| error.on_line(line))?;
            self.lines.push(line as u32);
        }
        Ok(())
    }

    pub(super) fn leave_unread(&mut self, text: &str, line: usize) {
        self.unread.get_or_insert_with(|| (0, example(text, line))).0 += 1;
    }

    pub(crate) fn from_bytes(bytes: Vec<u8>) -> Result<Self> {
        let mut reader = TextReader::new(Cursor::new(bytes))?;
        reader.limit = MAX_LIST_BYTES;
        let text = reader.read_all()?;
        if is_json(&text) {
            return Self::from_json(&text);
        }
        let (mut entries, mut list) = (Entries::new(false), Self::default());
        entries.read(&text, &mut list)?;
        entries.finish(&mut list).map(|()| list)
    }

    /// An array of words, or an object from words to their counts.
    fn from_json(text: &str) -> Result<Self> {
        check_entry_count(text.matches(',').count())?;
        let value = json_value(text)?;
        let (json, mut list) = (value.get(), Self::default());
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

impl<'a> IntoIterator for &'a WordList {
    type Item = &'a str;
    type IntoIter = Box<dyn Iterator<Item = &'a str> + Send + Sync + 'a>;

    fn into_iter(self) -> Self::IntoIter {
        Box::new(self.iter())
    }
}

fn example(text: &str, line: usize) -> String {
    format!("first {} on line {line}", quoted(text))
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
