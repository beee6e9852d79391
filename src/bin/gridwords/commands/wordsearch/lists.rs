//! Reading the lists of entries, and saying where in its file an entry is.

use std::path::PathBuf;

use anyhow::{Context, Result};
use gridwords::{TextReader, WordList};

use crate::input::Input;
use crate::output::note;

/// The entries for one puzzle.
pub(super) struct List {
    pub(super) entries: WordList,
    /// Its own, or else the name of its file.
    pub(super) title: Option<String>,
    input_name: String,
}

/// Gives `handle` each list in the files at `paths`, or on standard input if there are none.
pub(super) fn for_each(
    paths: &[PathBuf],
    mut handle: impl FnMut(List) -> Result<()>,
) -> Result<()> {
    for input in Input::all(paths) {
        let source = input.open("the words, one a line")?;
        let reader = TextReader::new(source).with_context(|| input.name())?;
        for entries in WordList::themed(reader) {
            let entries = entries.with_context(|| input.name())?;
            if let Some(message) = entries.note() {
                note(&format!("{}: {message}", input.name()));
            }
            let title = entries.title().map(str::to_owned).or_else(|| file_title(&input));
            handle(List { entries, title, input_name: input.name() })?;
        }
    }
    Ok(())
}

/// `planets` for `themes/planets.txt`. A pipe such as `/dev/fd/63` has no name worth printing.
fn file_title(input: &Input) -> Option<String> {
    let path = input.path().filter(|path| path.is_file() && !path.starts_with("/dev"))?;
    Some(path.file_stem()?.display().to_string())
}

impl List {
    /// Where the entry at `index` is, such as `planets.txt: line 3`.
    pub(super) fn location(&self, index: usize) -> String {
        match self.entries.line(index) {
            Some(line) => format!("{}: line {line}", self.input_name),
            None => self.input_name.clone(),
        }
    }

    /// Puts before `error` the place of the entry that it is about, or else of the list's first.
    pub(super) fn locate(&self, error: gridwords::Error) -> anyhow::Error {
        let index = self.entries.iter().position(|entry| Some(entry) == error.word());
        anyhow::Error::new(error).context(self.location(index.unwrap_or(0)))
    }
}
