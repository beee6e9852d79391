//! The entries of a word list.

use super::packed::WordBuffer;
use crate::error::{Result, quoted};
use crate::letters::Fold;

/// The entries of a word list, in order and as they were written.
///
/// The list may be one word a line, a single line of words, a JSON array, or
/// lines that each carry a count or a definition after the word. It may be in
/// any encoding that [`TextReader`](crate::TextReader) reads. Entries need not be words: `cat's`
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
    entries: WordBuffer,
    /// The line of each entry.
    lines: Vec<u32>,
    /// How many lines were not read to their end, and the first of them.
    pub(super) unread: Option<(usize, String)>,
    is_played: bool,
}

impl WordList {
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
