//! [`Input`]: a file, or standard input where the user writes `-`.

use std::fs;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, bail};
use gridwords::files::has_ending;
use gridwords::text::{Encoding, open_unpacked};
use gridwords::{TextReader, WordList};

use crate::output::note;

const END_OF_INPUT_KEYS: &str = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };

static ENCODING: OnceLock<Option<Encoding>> = OnceLock::new();

/// Sets the encoding of every input, once.
pub(crate) fn set_encoding(encoding: Option<Encoding>) {
    ENCODING.get_or_init(|| encoding);
}

pub(crate) fn encoding() -> Option<Encoding> {
    *ENCODING.get()?
}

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

    /// Its length in bytes, if it is a regular file that is not packed.
    pub(crate) fn length(&self) -> Option<u64> {
        let metadata = fs::metadata(self.system_path()).ok()?;
        (metadata.is_file() && !has_ending(&self.0, "gz")).then_some(metadata.len())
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
            return open_unpacked(path).with_context(|| self.name());
        }
        if IS_STDIN_TAKEN.swap(true, Ordering::Relaxed) {
            bail!("standard input can be read only once: give the others as files or arguments");
        }
        if io::stdin().is_terminal() {
            note(&format!("type {prompt}, then {END_OF_INPUT_KEYS} on a line of its own"));
        }
        Ok(Box::new(io::stdin()))
    }

    /// Opens it as text.
    pub(crate) fn text(&self, prompt: &str) -> Result<TextReader<'static>> {
        TextReader::with_encoding(self.open(prompt)?, encoding()).with_context(|| self.name())
    }

    /// Reads all its text, and gives that to `parse`.
    pub(crate) fn parse<T>(
        &self,
        prompt: &str,
        parse: impl FnOnce(&str) -> Result<T>,
    ) -> Result<T> {
        let text = self.text(prompt)?.read_all().with_context(|| self.name())?;
        parse(&text).with_context(|| self.name())
    }

    /// Reads it as a player's list, in pieces as they arrive.
    pub(crate) fn words(&self) -> Result<impl Iterator<Item = Result<WordList>>> {
        let pieces = WordList::played(self.text("the words")?);
        Ok(pieces.map(|piece| piece.with_context(|| self.name())))
    }
}
