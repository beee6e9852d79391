//! Finds the words in a list, in any of the layouts that `docs/dictionaries.md` describes.
//!
//! ```text
//! word,count        a heading
//! cat,17            the entry "cat"
//! # from page 2     a comment
//! "Dog",4           the entry "Dog"
//! ```
//!
//! [`layout`] looks at the lines as a whole, to learn for example that this is a table with
//! commas. [`entries`] then takes the words from each line, with the help of [`line`](mod@line)
//! and [`quotes`], and adds them to the [`WordList`]. A JSON list goes to [`json`] instead.
//!
//! A dictionary's list is read all at once, here. A player's is read as it arrives, in [`played`].
//! The lists for word searches have titles and phrases, and are read in [`themed`].

mod entries;
mod headings;
mod json;
mod layout;
mod line;
mod list;
mod played;
mod quotes;
mod themed;

use std::io::{Cursor, Read};

use entries::EntryReader;
use list::ListKind;
pub use list::WordList;
use played::Pieces;
use themed::Puzzles;

use super::decode::TextReader;
use super::json::is_json;
use super::word_buffer::check_list_bytes;
use crate::error::Result;
use crate::limits::MAX_LIST_BYTES;

impl WordList {
    /// Reads a list of up to 256 MiB.
    pub fn read(source: impl Read) -> Result<Self> {
        Self::from_bytes(read_bounded(source)?)
    }

    /// Reads a player's list in pieces. Each piece comes as soon as its lines have arrived.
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
    pub fn played<'a>(reader: TextReader<'a>) -> impl Iterator<Item = Result<Self>> {
        Pieces::new(reader.with_max_bytes(MAX_LIST_BYTES))
    }

    /// One list for each puzzle in the text, each as soon as it is complete.
    ///
    /// These are lists for word searches, so an entry is kept as it was typed, spaces and all.
    /// A line such as `# Planets` begins a puzzle. A puzzle with no entries is an error, and
    /// nothing follows an error.
    ///
    /// ```
    /// # use gridwords::{TextReader, WordList};
    /// let text = "# Space\nMars\nMilky Way\n# Pets\ncat, dog";
    /// let lists = WordList::themed(TextReader::new(text.as_bytes())?);
    /// let lists = lists.collect::<Result<Vec<_>, _>>()?;
    /// assert_eq!(lists[1].title(), Some("Pets"));
    /// assert!(lists[0].iter().eq(["Mars", "Milky Way"]));
    /// # Ok::<(), gridwords::Error>(())
    /// ```
    pub fn themed<'a>(reader: TextReader<'a>) -> impl Iterator<Item = Result<Self>> {
        Puzzles::new(reader.with_max_bytes(MAX_LIST_BYTES))
    }

    /// Reads a dictionary's list from the bytes of its file.
    pub(crate) fn from_bytes(bytes: Vec<u8>) -> Result<Self> {
        let reader = TextReader::new(Cursor::new(bytes))?;
        let text = reader.with_max_bytes(MAX_LIST_BYTES).read_all()?;
        let mut list = Self::empty(ListKind::Dictionary);
        if is_json(&text) {
            json::read(&text, 1, &mut list)?;
        } else {
            let mut entries = EntryReader::new(ListKind::Dictionary);
            entries.read(&text, &mut list)?;
            entries.finish(&mut list)?;
        }
        Ok(list)
    }
}

/// All the bytes of a list or a compiled dictionary. It is an error if there are too many.
pub(crate) fn read_bounded(source: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_LIST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    check_list_bytes(bytes.len())?;
    Ok(bytes)
}
