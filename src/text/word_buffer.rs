//! [`WordBuffer`]: many short strings without an allocation for each.
//!
//! The strings are stored end to end, with the offset at which each ends:
//!
//! ```text
//! text   catemuhorse
//! ends   3, 6, 11       string 1 is text[3..6]
//! ```

use crate::error::{Error, Result};
use crate::limits::{MAX_LIST_BYTES, MAX_WORD_LETTERS, MAX_WORDS};

/// A list of strings that only grows, and that enforces the limits of a word list.
#[derive(Clone, Debug, Default)]
pub(crate) struct WordBuffer {
    text: String,
    ends: Vec<u32>,
}

impl WordBuffer {
    pub(crate) fn len(&self) -> usize {
        self.ends.len()
    }

    #[inline]
    pub(crate) fn get(&self, index: usize) -> &str {
        let start = if index == 0 { 0 } else { self.ends[index - 1] };
        &self.text[start as usize..self.ends[index] as usize]
    }

    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        (0..self.len()).map(|index| self.get(index))
    }

    pub(crate) fn push(&mut self, entry: &str) -> Result<()> {
        // Letters are slower to count than bytes, and there are never more of them.
        let is_long = entry.len() > MAX_WORD_LETTERS && entry.chars().count() > MAX_WORD_LETTERS;
        // A long sentence is allowed: it is no word, so it will be skipped later.
        if is_long && !entry.contains(char::is_whitespace) {
            return Err(Error::too_large("a word", MAX_WORD_LETTERS, "letters"));
        }
        check_entry_count(self.len() + 1)?;
        check_list_bytes(self.text.len() + entry.len())?;
        self.text.push_str(entry);
        self.ends.push(self.text.len() as u32);
        Ok(())
    }
}

pub(super) fn check_entry_count(entries: usize) -> Result<()> {
    if entries > MAX_WORDS {
        return Err(Error::too_large("the word list", MAX_WORDS, "entries"));
    }
    Ok(())
}

pub(super) fn check_list_bytes(bytes: usize) -> Result<()> {
    if bytes > MAX_LIST_BYTES {
        return Err(Error::too_large("the word list", MAX_LIST_BYTES >> 20, "MiB"));
    }
    Ok(())
}
