//! The words that a word search hides. They are its dictionary, so its record must carry them.
//!
//! A record gives them in one of two ways:
//!
//! ```text
//! "words": [{"entry": "Io", "word": "io", "path": [[0, 0], [0, 1]]}]    with their places
//! "entries": ["Io", {"entry": "Mars", "clue": "the red one"}]           either way
//! ```
//!
//! The second is for objects whose `words` are something else, such as answers or verdicts. Those
//! words have no `entry`, and are ignored.

use serde::{Deserialize, Serialize};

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

/// An item of `entries`.
#[derive(Debug, Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
pub(super) enum EntryJson {
    Text(String),
    Whole {
        entry: String,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        path: Vec<(usize, usize)>,
        #[serde(skip_serializing_if = "Option::is_none")]
        clue: Option<String>,
    },
}

impl EntryJson {
    pub(super) fn whole(entry: &Entry) -> Self {
        let Entry { text, path, clue } = entry.clone();
        Self::Whole { entry: text, path, clue }
    }

    /// Just the text, as a script expects, unless that would lose a clue.
    pub(super) fn brief(entry: &Entry) -> Self {
        if entry.clue.is_some() { Self::whole(entry) } else { Self::Text(entry.text.clone()) }
    }

    fn into_entry(self) -> Entry {
        match self {
            Self::Text(text) => Entry::new(&text),
            Self::Whole { entry, path, clue } => {
                Entry { text: entry, path, clue: clue.filter(|clue| !clue.trim().is_empty()) }
            }
        }
    }
}

/// Reads a word search's entries from whichever member has them.
pub(super) fn read(object: &mut Object<'_>) -> Result<Vec<Entry>> {
    let kind = r#"an array of phrases, or of objects with only "entry", "path" and "clue""#;
    let listed: Option<Vec<EntryJson>> = object.take("entries", kind)?;
    let mut items = Vec::new();
    let kind = r#"an array of objects, each with an "entry" and its "path""#;
    if let Some(Words::Listed(words)) = object.take("words", kind)? {
        for ListedWord { entry, path, clue } in words {
            items.extend(entry.map(|entry| EntryJson::Whole { entry, path, clue }));
        }
    }
    if items.is_empty() {
        items = listed.unwrap_or_default();
    }
    Ok(items.into_iter().map(EntryJson::into_entry).collect())
}
