//! [`Input`]: a file, or standard input where the user writes `-`.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, bail};
use gridwords::{TextReader, WordList};

use crate::output::note;

const END_OF_INPUT_KEYS: &str = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };

/// Something to read from, not yet opened.
#[derive(Clone)]
pub(crate) struct Input(PathBuf);

impl Input {
    pub(crate) fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    pub(crate) fn stdin() -> Self {
        Self::new("-")
    }

    /// An input for each of `paths`, or standard input if there are none.
    pub(crate) fn all(paths: &[impl AsRef<Path>]) -> Vec<Self> {
        if paths.is_empty() {
            return vec![Self::stdin()];
        }
        paths.iter().map(|path| Self::new(path.as_ref())).collect()
    }

    /// `None` for standard input.
    pub(crate) fn path(&self) -> Option<&Path> {
        if self.0.as_os_str() == "-" { None } else { Some(&self.0) }
    }

    /// A path for asking the file system about it. On Unix that works for standard input too.
    pub(crate) fn system_path(&self) -> &Path {
        self.path().unwrap_or(Path::new("/dev/stdin"))
    }

    /// What to call it in a message.
    pub(crate) fn name(&self) -> String {
        match self.path() {
            Some(path) => path.display().to_string(),
            None => "standard input".to_owned(),
        }
    }

    /// Its length in bytes, if it is a regular file.
    pub(crate) fn length(&self) -> Option<u64> {
        let metadata = fs::metadata(self.system_path()).ok()?;
        metadata.is_file().then_some(metadata.len())
    }

    /// Whether it is a bare word that names no file, as a mistyped built-in name would be.
    pub(crate) fn is_unknown_name(&self) -> bool {
        let is_word = self.0.to_str().is_some_and(|name| name.chars().all(char::is_alphabetic));
        is_word && !self.0.exists()
    }

    /// Opens it. If it is a terminal, the user is asked to type `prompt`, such as "the letters".
    pub(crate) fn open(&self, prompt: &str) -> Result<Box<dyn Read + Send>> {
        static IS_STDIN_TAKEN: AtomicBool = AtomicBool::new(false);

        if let Some(path) = self.path() {
            return Ok(Box::new(File::open(path).with_context(|| self.name())?));
        }
        if IS_STDIN_TAKEN.swap(true, Ordering::Relaxed) {
            bail!("standard input can be read only once: give the others as files or arguments");
        }
        if io::stdin().is_terminal() {
            note(&format!("type {prompt}, then {END_OF_INPUT_KEYS} on a line of its own"));
        }
        Ok(Box::new(io::stdin()))
    }

    /// Reads all its text, and gives that to `parse`.
    pub(crate) fn parse<T>(
        &self,
        prompt: &str,
        parse: impl FnOnce(&str) -> Result<T>,
    ) -> Result<T> {
        let reader = TextReader::new(self.open(prompt)?).with_context(|| self.name())?;
        let text = reader.read_all().with_context(|| self.name())?;
        parse(&text).with_context(|| self.name())
    }

    /// Gives `handle` the whole lines that have arrived, again and again until the input ends.
    pub(crate) fn for_each_arrival(
        &self,
        mut handle: impl FnMut(&str) -> Result<()>,
    ) -> Result<()> {
        let mut reader = TextReader::new(self.open("the words")?).with_context(|| self.name())?;
        while let Some(lines) = reader.read_lines().with_context(|| self.name())? {
            handle(&lines)?;
        }
        Ok(())
    }

    /// Reads it as a dictionary's list, which has one word a line.
    pub(crate) fn word_list(&self) -> Result<WordList> {
        let source = self.open("the words, one a line")?;
        let list = WordList::read(source).with_context(|| self.name())?;
        self.note_skipped(&list);
        Ok(list)
    }

    /// Reads it as a player's list, which may have several words on a line.
    ///
    /// `handle` gets each batch of words as soon as it arrives, so a pipe can be answered at once.
    pub(crate) fn for_each_batch(
        &self,
        mut handle: impl FnMut(&WordList) -> Result<()>,
    ) -> Result<()> {
        let reader = TextReader::new(self.open("the words")?).with_context(|| self.name())?;
        let mut last_batch = WordList::default();
        for batch in WordList::played(reader) {
            last_batch = batch.with_context(|| self.name())?;
            handle(&last_batch)?;
        }
        // The last batch carries the note for the whole list.
        self.note_skipped(&last_batch);
        Ok(())
    }

    fn note_skipped(&self, list: &WordList) {
        if let Some(message) = list.note() {
            note(&format!("{}: {message}", self.name()));
        }
    }
}
