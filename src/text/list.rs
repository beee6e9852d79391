//! The entries of a word list.

use std::collections::BTreeMap;
use std::io::Read;

use super::TextReader;
use super::layout::Layout;
use crate::error::{Error, Result};
use crate::limits::{MAX_LIST_BYTES, MAX_WORD_LETTERS, MAX_WORDS};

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
    /// The entries end to end: millions of small strings would take far more memory.
    text: String,
    ends: Vec<u32>,
    has_notes: bool,
}

impl WordList {
    /// Reads a list of up to 256 MiB.
    pub fn read(source: impl Read + Send) -> Result<Self> {
        Self::parse(&TextReader::with_limit(Box::new(source), MAX_LIST_BYTES)?.read_all()?)
    }

    /// The entries in order, repeats included.
    pub fn iter(&self) -> impl Iterator<Item = &str> + Clone {
        (0..self.len()).map(|index| self.get(index))
    }

    /// Whether the lines carried more than a word and numbers, which was left unread.
    pub fn has_notes(&self) -> bool {
        self.has_notes
    }

    pub(crate) fn len(&self) -> usize {
        self.ends.len()
    }

    pub(crate) fn get(&self, index: usize) -> &str {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.text[start as usize..self.ends[index] as usize]
    }

    pub(crate) fn push(&mut self, entry: &str) -> Result<()> {
        let is_one_word = || !entry.contains(char::is_whitespace);
        if entry.len() > MAX_WORD_LETTERS
            && entry.chars().count() > MAX_WORD_LETTERS
            && is_one_word()
        {
            return Err(Error::too_large("a word", MAX_WORD_LETTERS, "letters"));
        }
        if self.len() == MAX_WORDS {
            return Err(Error::too_large("the word list", MAX_WORDS, "entries"));
        }
        if self.text.len() + entry.len() > MAX_LIST_BYTES {
            return Err(Error::too_large("the word list", MAX_LIST_BYTES >> 20, "MiB"));
        }
        if !entry.is_empty() {
            self.text.push_str(entry);
            self.ends.push(self.text.len() as u32);
        }
        Ok(())
    }

    fn parse(text: &str) -> Result<Self> {
        if is_json(text) {
            return Self::from_json(text);
        }
        let layout = Layout::of(text)?;
        let mut list = Self { has_notes: layout.has_notes(), ..Self::default() };
        layout.for_each_entry(text, |line, entry| list.push(entry).map_err(|e| e.on_line(line)))?;
        Ok(list)
    }

    /// An array of words, or an object from words to their counts.
    fn from_json(text: &str) -> Result<Self> {
        if text.matches(',').count() >= MAX_WORDS {
            return Err(Error::too_large("the word list", MAX_WORDS, "entries"));
        }
        let entries = if text.trim_start().starts_with('{') {
            serde_json::from_str::<BTreeMap<String, f64>>(text).map(|map| map.into_keys().collect())
        } else {
            serde_json::from_str::<Vec<String>>(text)
        };
        let entries = entries.map_err(|error| {
            Error::invalid(format!("this is not a JSON array of words: {error}"))
        })?;
        let mut list = Self::default();
        entries.iter().try_for_each(|entry| list.push(entry.trim()))?;
        Ok(list)
    }
}

fn is_json(text: &str) -> bool {
    let inside = text.trim_start().strip_prefix(['[', '{']).map(str::trim_start);
    inside.is_some_and(|inside| inside.starts_with(['"', '[', '{', ']', '}']))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entries(text: &str) -> Vec<String> {
        WordList::parse(text).unwrap().iter().map(String::from).collect()
    }

    #[test]
    fn every_layout_gives_the_same_entries() {
        for text in [
            "cat\n\n  dog  \nemu",
            "# pets\ncat\ndog\nemu\n",
            "cat dog\temu",
            "\"cat\", \"dog\", \"emu\"",
            "'cat',\n'dog',\n'emu'",
            "cat,,\ndog,,\n,,\nemu,,",
            "cat 12\ndog 1e-5\nemu 3",
            "Pet words\ncat 12\ndog 7\nemu 3",
            "word;count\ncat;1,5\ndog;7\nemu;3",
            "word,definition\ncat,\"small, furry\"\ndog,loyal\nemu,tall",
            "sep=,\nPets, 2026\n\nword,count,remarks\ncat,1,old\ndog,7,\nemu,3,new",
            "Pets\nword\tdefinition\ncat\ta pet\ndog\tanother\nemu\ta bird",
            "cat\ndog,7\nemu,3",
            "cat a pet, often\ndog another\nemu",
            "cat: a pet\ndog: another\nemu: a bird",
            "     12 cat\n      7 dog\n      3 emu",
            "1. cat\n2. dog\n3. emu",
            "- cat\n- dog\n- emu",
            r#"["cat", "dog", "emu"]"#,
            r#"{"cat": 1, "dog": 1, "emu": 1}"#,
        ] {
            assert_eq!(entries(text), ["cat", "dog", "emu"], "{text:?}");
        }
    }

    #[test]
    fn a_phrase_stays_one_entry() {
        assert_eq!(entries("cat\nice cream\ndog"), ["cat", "ice cream", "dog"]);
        assert_eq!(entries("cat,1\nice cream,2\ndog,3"), ["cat", "ice cream", "dog"]);
    }

    #[test]
    fn faults_are_named() {
        for (text, cause) in [
            ("2\ncat/SM\ndog\n".to_owned(), "Hunspell"),
            ("[\"cat\",\n\"dog\"".to_owned(), "line 2"),
            (format!("cat\n{}\n", "a".repeat(256)), "line 2: a word is too large"),
        ] {
            let message = WordList::parse(&text).unwrap_err().to_string();
            assert!(message.contains(cause), "{message}");
        }
    }
}
