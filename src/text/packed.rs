//! Many short strings in one allocation.

use crate::error::{Error, Result};
use crate::limits::{MAX_LIST_BYTES, MAX_WORD_LETTERS, MAX_WORDS};

/// Strings end to end, within the limits of a word list.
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
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.text[start as usize..self.ends[index] as usize]
    }

    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        (0..self.len()).map(|index| self.get(index))
    }

    pub(crate) fn push(&mut self, entry: &str) -> Result<()> {
        let is_long = entry.len() > MAX_WORD_LETTERS && entry.chars().count() > MAX_WORD_LETTERS;
        if is_long && !entry.contains(char::is_whitespace) {
            return Err(Error::too_large("a word", MAX_WORD_LETTERS, "letters"));
        }
        check_entry_count(self.len() + 1)?;
        if self.text.len() + entry.len() > MAX_LIST_BYTES {
            return Err(Error::too_large("the word list", MAX_LIST_BYTES >> 20, "MiB"));
        }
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
