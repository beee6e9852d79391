//! Reading the lists of entries, and saying where in its file an entry is.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use gridwords::{Error, WordList};

use crate::input::Input;
use crate::output::report;

/// The input may be endless, so a run names only so many bad lines, and looks only so far for them.
pub(super) const MAX_ERRORS: usize = 20;
const MAX_CHECKED_LINES: usize = 10_000;

/// The entries for one puzzle.
pub(super) struct List {
    pub(super) entries: WordList,
    /// Its own, or else the name of its file.
    pub(super) title: Option<String>,
    pub(super) input_name: String,
}

/// Gives `handle` each list in the files at `paths`, or on standard input if there are none.
///
/// `check` gives the bad entries of a list. After a bad line no more lists are handled, but reading
/// goes on so that one run names them all.
pub(super) fn for_each(
    paths: &[PathBuf],
    mut check: impl FnMut(&WordList) -> gridwords::Result<Vec<Error>>,
    mut handle: impl FnMut(List) -> Result<()>,
) -> Result<()> {
    let mut errors = Vec::new();
    for input in Input::all(paths) {
        let mut bad_lines = Vec::new();
        for entries in WordList::themed(input.text("the words, one a line")?) {
            let entries = match entries {
                Ok(entries) => entries,
                Err(error) => {
                    bad_lines.push(error);
                    if bad_lines.len() > MAX_ERRORS {
                        break;
                    }
                    continue;
                }
            };
            let title = entries.title().map(str::to_owned).or_else(|| file_title(&input));
            let list = List { entries, title, input_name: input.name() };
            bad_lines.extend(check(&list.entries)?);
            if errors.is_empty() && bad_lines.is_empty() {
                handle(list)?;
            } else if list.entries.line(0) > Some(MAX_CHECKED_LINES) {
                break;
            }
        }
        bad_lines.sort_by_key(|error| error.line().unwrap_or(usize::MAX));
        for error in bad_lines {
            errors.push(anyhow::Error::new(error).context(input.name()));
        }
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

    /// Puts the file's name before an `error` that has a line, and else the place of the list.
    pub(super) fn locate(&self, error: Error) -> anyhow::Error {
        let place = match error.line() {
            Some(_) => self.input_name.clone(),
            None => format!("cannot make a puzzle of the list at {}", self.location(0)),
        };
        anyhow::Error::new(error).context(place)
    }
}
