//! Reading the lists of entries, and saying where in its file an entry is.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use gridwords::{ErrorKind, WordList};

use crate::input::Input;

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
        for entries in WordList::themed(input.text("the words, one a line")?) {
            let entries = entries.with_context(|| input.name())?;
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

    /// Puts before `error` the place of the entry that it is about, or else that of the list.
    pub(super) fn locate(&self, error: gridwords::Error) -> anyhow::Error {
        let Some(index) = self.entries.iter().position(|entry| Some(entry) == error.word()) else {
            let list = format!("cannot make a puzzle of the list at {}", self.location(0));
            return anyhow::Error::new(error).context(list);
        };
        // `Week 5 Spellings` is refused for its digit.
        let may_be_title =
            index == 0 && self.entries.title().is_none() && error.kind() != ErrorKind::Unmet;
        let advice = if may_be_title { ": if it is a title, put # before it" } else { "" };
        anyhow!("{}: {error}{advice}", self.location(index))
    }
}
