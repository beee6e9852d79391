//! Reading the lists of entries, and saying where in its file an entry is.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use gridwords::{ErrorKind, Fold, WordList, WordSearch};

use crate::input::Input;
use crate::output::report;

/// The input may be endless, so a run names only so many bad lines, and looks only so far for them.
const MAX_ERRORS: usize = 20;
const MAX_CHECKED_LINES: usize = 10_000;

/// The entries for one puzzle.
pub(super) struct List {
    pub(super) entries: WordList,
    /// Its own, or else the name of its file.
    pub(super) title: Option<String>,
    input_name: String,
}

/// Gives `handle` each list in the files at `paths`, or on standard input if there are none.
///
/// After a bad line no more lists are handled, but reading goes on so that one run names them all.
pub(super) fn for_each(
    paths: &[PathBuf],
    fold: Fold,
    mut handle: impl FnMut(List) -> Result<()>,
) -> Result<()> {
    let mut errors = Vec::new();
    for input in Input::all(paths) {
        let mut bad_lines = Vec::new();
        for entries in WordList::themed(input.text("the words, one a line")?) {
            let entries = match entries {
                Ok(entries) => entries,
                Err(error) => {
                    let line = error.line().unwrap_or(usize::MAX);
                    bad_lines.push((line, anyhow::Error::new(error).context(input.name())));
                    if bad_lines.len() > MAX_ERRORS {
                        break;
                    }
                    continue;
                }
            };
            let title = entries.title().map(str::to_owned).or_else(|| file_title(&input));
            let list = List { entries, title, input_name: input.name() };
            bad_lines.extend(list.bad_entries(fold));
            if errors.is_empty() && bad_lines.is_empty() {
                handle(list)?;
            } else if list.entries.line(0) > Some(MAX_CHECKED_LINES) {
                break;
            }
        }
        bad_lines.sort_by_key(|&(line, _)| line);
        errors.extend(bad_lines.into_iter().map(|(_, error)| error));
    }
    report_all(errors)
}

/// Prints all but the last error, which ends the run.
fn report_all(mut errors: Vec<anyhow::Error>) -> Result<()> {
    if errors.len() > MAX_ERRORS {
        errors.truncate(MAX_ERRORS);
        errors.push(anyhow!("there are too many errors to go on"));
    }
    let Some(last) = errors.pop() else { return Ok(()) };
    errors.iter().for_each(report);
    Err(last)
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

    /// The line and the error of each entry that no grid can have.
    fn bad_entries(&self, fold: Fold) -> Vec<(usize, anyhow::Error)> {
        let mut errors = Vec::new();
        for (index, entry) in self.entries.iter().enumerate().take(MAX_CHECKED_LINES) {
            if let Err(error) = WordSearch::check_entry(entry, fold) {
                errors.push((self.entries.line(index).unwrap_or(0), self.locate_at(index, &error)));
            }
        }
        errors
    }

    /// Puts before `error` the place of the entry that it is about, or else that of the list.
    pub(super) fn locate(&self, error: gridwords::Error) -> anyhow::Error {
        let Some(index) = self.entries.iter().position(|entry| Some(entry) == error.word()) else {
            let list = format!("cannot make a puzzle of the list at {}", self.location(0));
            return anyhow::Error::new(error).context(list);
        };
        self.locate_at(index, &error)
    }

    fn locate_at(&self, index: usize, error: &gridwords::Error) -> anyhow::Error {
        // `Week 5 Spellings` is refused for its digit.
        let may_be_title =
            index == 0 && self.entries.title().is_none() && error.kind() != ErrorKind::Unmet;
        let advice = if may_be_title { ": if it is a title, put # before it" } else { "" };
        anyhow!("{}: {error}{advice}", self.location(index))
    }
}
