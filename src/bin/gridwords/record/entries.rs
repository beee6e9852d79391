//! The words that a word search hides. They are its dictionary, so its record must carry them.
//!
//! A record gives them in one of two ways:
//!
//! ```text
//! "words": [{"entry": "Io", "word": "io", "path": [[0, 0], [0, 1]]}]    with their places
//! "entries": ["Io"]                                                     without
//! ```
//!
//! The second is for objects whose `words` are something else, such as answers or verdicts. Those
//! words have no `entry`, and are ignored.

use std::fmt;

use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use unicode_normalization::char::is_combining_mark;

/// One word or phrase of the list.
#[derive(Clone)]
pub(crate) struct Entry {
    /// As it was typed: `Milky Way`.
    pub(crate) text: String,
    /// Its cells. It is empty if the record does not say.
    pub(crate) path: Vec<(usize, usize)>,
}

impl Entry {
    pub(crate) fn new(text: &str) -> Self {
        Self { text: text.to_owned(), path: Vec::new() }
    }

    /// What is hidden in the grid: `MilkyWay`.
    pub(crate) fn letters(&self) -> String {
        // Unicode counts the modifier apostrophe as a letter, but it stands for `'`.
        let is_letter = |c: &char| (c.is_alphabetic() && *c != 'ʼ') || is_combining_mark(*c);
        self.text.chars().filter(is_letter).collect()
    }
}

/// Both members, as they are read.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct EntryMembers {
    entries: Vec<String>,
    #[serde(deserialize_with = "words_with_entries")]
    words: Vec<Entry>,
}

impl EntryMembers {
    pub(super) fn into_entries(self) -> Vec<Entry> {
        if !self.words.is_empty() {
            return self.words;
        }
        self.entries.iter().map(|text| Entry::new(text)).collect()
    }
}

#[derive(Deserialize)]
struct WordMember {
    entry: Option<String>,
    #[serde(default)]
    path: Vec<(usize, usize)>,
}

/// Reads `words`, which is an array of objects, or from `score` a number.
fn words_with_entries<'de, D: Deserializer<'de>>(json: D) -> Result<Vec<Entry>, D::Error> {
    json.deserialize_any(WordsVisitor)
}

struct WordsVisitor;

impl<'de> Visitor<'de> for WordsVisitor {
    type Value = Vec<Entry>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array of words")
    }

    fn visit_u64<E>(self, _count: u64) -> Result<Vec<Entry>, E> {
        Ok(Vec::new())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut words: A) -> Result<Vec<Entry>, A::Error> {
        let mut entries = Vec::new();
        while let Some(word) = words.next_element::<WordMember>()? {
            if let Some(text) = word.entry {
                entries.push(Entry { text, path: word.path });
            }
        }
        Ok(entries)
    }
}
