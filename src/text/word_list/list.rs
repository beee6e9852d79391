//! [`WordList`]: the entries that were read from a list, and a note on what was left out.

use crate::error::{Result, quoted};
use crate::letters::Fold;
use crate::text::word_buffer::WordBuffer;

/// What a list is for. This decides how a line of several words is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum ListKind {
    /// Only the first word of a line is an entry. The rest may be a definition.
    #[default]
    Dictionary,
    /// A player's answers. Every word of a line is an entry, unless the list is a table.
    Played,
    /// The entries of a word search. A line of several words is one entry.
    Themed,
}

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
    kind: ListKind,
    entries: WordBuffer,
    /// The line number of each entry.
    lines: Vec<u32>,
    pub(super) unread: Option<UnreadLines>,
    /// The lines of a themed list that were taken for headings or comments.
    skipped_lines: Option<UnreadLines>,
    pub(super) title: Option<String>,
}

/// The lines on which something that might have been a word was not taken as an entry.
#[derive(Clone, Debug)]
pub(super) struct UnreadLines {
    count: usize,
    /// The first of them, as the note words it.
    example: String,
}

impl UnreadLines {
    fn add(lines: &mut Option<Self>, text: &str, line: usize) {
        match lines {
            Some(lines) => lines.count += 1,
            None => *lines = Some(Self { count: 1, example: example(text, line) }),
        }
    }
}

impl WordList {
    /// The puzzle's title, if the list is from [`themed`](Self::themed) and its text gave one.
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
        self.unread.is_some() || self.skipped_lines.is_some()
    }

    /// A sentence for the user on what was left unread or is not a word, with an example.
    ///
    /// For a player's list, ask the last piece: its note covers all the pieces. It does not
    /// mention entries that are not words, since those get verdicts. Nor does a themed list's.
    pub fn note(&self) -> Option<String> {
        if self.kind == ListKind::Played {
            return self.unread_note();
        }
        if self.kind == ListKind::Themed {
            return joined(self.skipped_lines_note(), self.unread_note());
        }
        let is_word = |place| Fold::Accents.as_word(self.entries.get(place)).is_some();
        self.note_on((0..self.len()).filter(|&place| !is_word(place)))
    }

    /// The note for a caller that has skipped the entries at these places.
    pub(crate) fn note_on(&self, skipped: impl Iterator<Item = usize>) -> Option<String> {
        joined(self.skipped_note(skipped), self.unread_note())
    }

    fn skipped_note(&self, mut skipped: impl Iterator<Item = usize>) -> Option<String> {
        let first = skipped.next()?;
        let count = 1 + skipped.count();
        let total = self.len();
        let example = example(self.entries.get(first), self.lines[first] as usize);
        Some(format!("skipped {count} of {total} entries (not one word of letters), {example}"))
    }

    fn skipped_lines_note(&self) -> Option<String> {
        let UnreadLines { count, example } = self.skipped_lines.as_ref()?;
        let lines = if *count == 1 { "line" } else { "lines" };
        Some(format!("skipped {count} {lines} (a heading or a comment), {example}"))
    }

    fn unread_note(&self) -> Option<String> {
        let UnreadLines { count, example } = self.unread.as_ref()?;
        let lines = if *count == 1 { "line" } else { "lines" };
        Some(format!("left words unread on {count} {lines} (a table has one a line), {example}"))
    }

    pub(super) fn empty(kind: ListKind) -> Self {
        Self { kind, ..Self::default() }
    }

    /// Adds an entry, unless it is empty.
    pub(super) fn push(&mut self, entry: &str, line: usize) -> Result<()> {
        if !entry.is_empty() {
            self.entries.push(entry).map_err(|error| error.on_line(line))?;
            self.lines.push(line as u32);
        }
        Ok(())
    }

    /// Records, for the note, that some of this line was not taken.
    pub(super) fn leave_unread(&mut self, text: &str, line: usize) {
        UnreadLines::add(&mut self.unread, text, line);
    }

    /// Records, for the note, that this line was taken for a heading or a comment.
    pub(super) fn skip_line(&mut self, text: &str, line: usize) {
        UnreadLines::add(&mut self.skipped_lines, text, line);
    }
}

impl<'a> IntoIterator for &'a WordList {
    type Item = &'a str;
    type IntoIter = Box<dyn Iterator<Item = &'a str> + Send + Sync + 'a>;

    fn into_iter(self) -> Self::IntoIter {
        Box::new(self.iter())
    }
}

fn joined(first: Option<String>, second: Option<String>) -> Option<String> {
    match (first, second) {
        (Some(first), Some(second)) => Some(format!("{first}; {second}")),
        (first, second) => first.or(second),
    }
}

fn example(text: &str, line: usize) -> String {
    format!("first {} on line {line}", quoted(text))
}
