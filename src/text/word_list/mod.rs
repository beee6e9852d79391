//! Finds the entries of a list, by the rules in `docs/dictionaries.md`.
//!
//! ```text
//! # Pets            a title
//! word,count        a heading
//! cat,17            the entry "cat"
//! "Dog",4           the entry "Dog"
//! ```
//!
//! One reader serves every [`Kind`] of list. It takes a line at a time and never looks ahead, so a
//! slow pipe reads as a file does. A line that could be read in two ways is an error.
//!
//! | module | job |
//! | --- | --- |
//! | [`lists`] | takes lines as they arrive, and sets aside those that are no rows |
//! | [`row`] | cuts a row into fields |
//! | [`heading`] | recognises a row that names columns |
//! | [`entries`] | says which fields of a row are entries |
//! | [`phrase`] | refuses a word search's entry that may be several |
//! | [`draft`] | gathers the entries of one list, and checks that its rows agree |
//! | [`skimmer`] | passes quickly over words that are not wanted |
//! | [`json`] | reads a list that is JSON |

mod draft;
mod entries;
mod heading;
mod json;
mod lists;
mod phrase;
mod row;
mod skimmer;

use std::io::Read;

use lists::Lists;
pub(crate) use skimmer::Skimmer;

use super::reader::TextReader;
use super::word_buffer::{WordBuffer, check_list_bytes};
use crate::error::Result;
use crate::limits::MAX_LIST_BYTES;

/// What a list is for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// One word a line, perhaps with its count or its definition.
    Dictionary,
    /// Any number of words a line: a player's, or those to leave out.
    Words,
    /// One word or phrase a line, for word searches. Each title begins another list.
    Phrases,
}

/// The entries of a word list, in order and as they were written.
///
/// Entries need not be words: `cat's` is kept, and it is for a dictionary to skip it or a referee
/// to reject it.
///
/// ```
/// # use gridwords::WordList;
/// let list = WordList::read("word,count\ncat,17\n\"Dog\",4\n".as_bytes())?;
/// assert_eq!(list.iter().collect::<Vec<_>>(), ["cat", "Dog"]);
/// # Ok::<(), gridwords::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct WordList {
    entries: WordBuffer,
    /// The line number of each entry.
    lines: Vec<u32>,
    /// The clues, end to end, and where each entry's ends. Entries after the last clue have no end.
    clues: String,
    clue_ends: Vec<usize>,
    title: Option<String>,
}

impl WordList {
    /// Reads a dictionary's list of up to 256 MiB.
    pub fn read(source: impl Read) -> Result<Self> {
        Self::of_dictionary(TextReader::new(&read_bounded(source)?[..])?, None)
    }

    /// Reads a player's list in pieces. Each piece comes as soon as its lines have arrived. A bad
    /// line gives an error in its place, and the rest follow.
    ///
    /// ```
    /// # use gridwords::{TextReader, WordList};
    /// let pieces = WordList::played(TextReader::new("mile, limb\nelm oil".as_bytes())?);
    /// let pieces = pieces.collect::<Result<Vec<_>, _>>()?;
    /// assert!(pieces.iter().flatten().eq(["mile", "limb", "elm", "oil"]));
    /// # Ok::<(), gridwords::Error>(())
    /// ```
    pub fn played<'a>(reader: TextReader<'a>) -> impl Iterator<Item = Result<Self>> {
        Lists::new(reader, Kind::Words)
    }

    /// Reads the whole of a player's list, in which a line may have any number of words.
    pub fn of_player(reader: TextReader<'_>) -> Result<Self> {
        let mut whole = Self::default();
        for piece in Self::played(reader) {
            let piece = piece?;
            for (entry, &line) in piece.iter().zip(&piece.lines) {
                whole.push(entry, line as usize)?;
            }
        }
        Ok(whole)
    }

    /// One list for each word search in the text, each as soon as it is complete.
    ///
    /// An entry is kept as it was typed, spaces and all. A line such as `# Planets` begins a list.
    /// A list with no entries is an error. Each bad line gives an error, and its list follows with
    /// the other lines. Reading stops 10,000 lines after the first error.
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
        Lists::new(reader, Kind::Phrases)
    }

    /// The words that `skimmer` passes over are left out.
    pub(crate) fn of_dictionary<'a>(
        reader: TextReader<'a>,
        skimmer: Option<&'a mut Skimmer>,
    ) -> Result<Self> {
        let mut lists = Lists::new(reader, Kind::Dictionary).skimmed_by(skimmer);
        lists.next().expect("the text ends with a list or an error")
    }

    /// The title above it, if it has one.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The entries in order, repeats included.
    pub fn iter(&self) -> impl Iterator<Item = &str> + Clone {
        self.entries.iter()
    }

    /// The line of the entry at this place. Lines count from 1, and places from 0.
    pub fn line(&self, place: usize) -> Option<usize> {
        self.lines.get(place).map(|&line| line as usize)
    }

    /// The clue of the entry at this place. Only a [word search's list](Self::themed) keeps clues.
    pub fn clue(&self, place: usize) -> Option<&str> {
        let end = *self.clue_ends.get(place)?;
        let start = if place == 0 { 0 } else { self.clue_ends[place - 1] };
        (start < end).then(|| &self.clues[start..end])
    }

    /// The number of entries.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether there are no entries.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Adds an entry, unless it is empty.
    fn push(&mut self, entry: &str, line: usize) -> Result<()> {
        if !entry.is_empty() {
            self.entries.push(entry).map_err(|error| error.on_line(line))?;
            self.lines.push(line as u32);
        }
        Ok(())
    }

    /// Gives the last entry its clue.
    fn push_clue(&mut self, clue: &str) {
        self.clue_ends.resize(self.len() - 1, self.clues.len());
        self.clues += clue;
        self.clue_ends.push(self.clues.len());
    }
}

impl<'a> IntoIterator for &'a WordList {
    type Item = &'a str;
    type IntoIter = Box<dyn Iterator<Item = &'a str> + Send + Sync + 'a>;

    fn into_iter(self) -> Self::IntoIter {
        Box::new(self.iter())
    }
}

/// All the bytes of a list or a compiled dictionary. It is an error if there are too many.
pub(crate) fn read_bounded(source: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_LIST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    check_list_bytes(bytes.len())?;
    Ok(bytes)
}
