//! [`WordFile`]: the words that a player found, or that a setter wants to hide or avoid.

use std::path::PathBuf;

use anyhow::{Context, Result};
use gridwords::WordList;

use super::source::Input;

/// Every word of a file, with the file's name for messages.
#[derive(Clone)]
pub(crate) struct WordFile {
    name: String,
    pub(crate) list: WordList,
}

impl WordFile {
    pub(crate) fn read(input: &Input) -> Result<Self> {
        let list = WordList::of_player(input.text("the words")?).with_context(|| input.name())?;
        Ok(Self { name: input.name(), list })
    }

    pub(crate) fn read_all(paths: &[PathBuf]) -> Result<Vec<Self>> {
        paths.iter().map(|path| Self::read(&Input::new(path))).collect()
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// The words as they were written, repeats included.
    pub(crate) fn words(&self) -> impl Iterator<Item = &str> + Clone {
        self.list.iter()
    }

    /// The first line, from 1, that has `word` written in just this way.
    pub(crate) fn line_of(&self, word: &str) -> Option<usize> {
        self.list.line(self.words().position(|entry| entry == word)?)
    }
}
