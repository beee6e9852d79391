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

use serde::Deserialize;

use super::object::Object;
use crate::error::Result;
use crate::letters::letter_runs;

/// One word or phrase of a word search's list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// As it was typed: `Milky Way`.
    pub text: String,
    /// Its cells. It is empty if the record does not say.
    pub path: Vec<(usize, usize)>,
    /// What a worksheet gives in its place: `our galaxy`.
    pub clue: Option<String>,
}

impl Entry {
    /// An entry whose place is not known.
    pub fn new(text: &str) -> Self {
        Self { text: text.to_owned(), path: Vec::new(), clue: None }
    }

    /// What is hidden in the grid: `MilkyWay`.
    pub fn letters(&self) -> String {
        letter_runs(&self.text).concat()
    }
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Words {
    Listed(Vec<ListedWord>),
    /// `score` gives only their number.
    Counted(#[expect(dead_code)] u64),
}

#[derive(Deserialize)]
struct ListedWord {
    entry: Option<String>,
    #[serde(default)]
    path: Vec<(usize, usize)>,
    clue: Option<String>,
}

/// Reads a word search's entries from whichever member has them.
pub(super) fn read(object: &mut Object<'_>) -> Result<Vec<Entry>> {
    let texts: Option<Vec<String>> = object.take("entries", "an array of words or phrases")?;
    let mut entries = Vec::new();
    let kind = "an array of objects, each with an \"entry\" and its \"path\"";
    if let Some(Words::Listed(words)) = object.take("words", kind)? {
        for ListedWord { entry, path, clue } in words {
            let clue = clue.filter(|clue| !clue.trim().is_empty());
            entries.extend(entry.map(|text| Entry { text, path, clue }));
        }
    }
    if entries.is_empty() {
        entries.extend(texts.iter().flatten().map(|text| Entry::new(text)));
    }
    Ok(entries)
}
