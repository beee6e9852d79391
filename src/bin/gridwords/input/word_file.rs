//! [`WordFile`]: the words that a player found, or that a setter wants to hide or avoid.

use std::path::PathBuf;

use anyhow::Result;
use gridwords::WordList;

use super::source::Input;

/// Every word of a file, with the file's name for messages.
#[derive(Clone)]
pub(crate) struct WordFile {
    name: String,
    /// The words, in the batches in which they were read.
    batches: Vec<WordList>,
}

impl WordFile {
    pub(crate) fn read(input: &Input) -> Result<Self> {
        Ok(Self { name: input.name(), batches: input.words()?.collect::<Result<_>>()? })
    }

    pub(crate) fn read_all(paths: &[PathBuf]) -> Result<Vec<Self>> {
        paths.iter().map(|path| Self::read(&Input::new(path))).collect()
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// The words as they were written, repeats included.
    pub(crate) fn words(&self) -> impl Iterator<Item = &str> + Clone {
        self.batches.iter().flat_map(WordList::iter)
    }

    /// The first line, from 1, that has `word` written in just this way.
    pub(crate) fn line_of(&self, word: &str) -> Option<usize> {
        for batch in &self.batches {
            if let Some(index) = batch.iter().position(|entry| entry == word) {
                return batch.line(index);
            }
        }
        None
    }
}
