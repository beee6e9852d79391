//! Sending results to the file that `-o` names.
//!
//! The file is written whole or not at all: [`replace_file`] puts it in place only after the last
//! byte. It is never one of the files that the results were made from.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};

use super::{Output, with_stdout};
use crate::input::Input;
use crate::replace_file::replace_file;

/// Gives `write` an output that becomes the file at `path`, unless it fails. `-` is standard
/// output.
pub(crate) fn write_whole<T>(
    path: &Path,
    inputs: &[Input],
    write: impl FnOnce(&mut Output) -> Result<T>,
) -> Result<T> {
    if path == Path::new("-") {
        return with_stdout(write);
    }
    for input in inputs {
        if path.is_file() && is_same_file(input, path) {
            bail!("{}: the output would replace this input: give -o another name", input.name());
        }
    }

    // An error from `write` is about the puzzles, and does not get the file's name.
    let mut has_write_failed = false;
    let result = replace_file(path, |file| {
        let mut out = Output::new(file.try_clone()?, false);
        let outcome = write(&mut out).inspect_err(|_| has_write_failed = true)?;
        out.flush()?;
        Ok(outcome)
    });
    if has_write_failed {
        return result;
    }
    result.with_context(|| format!("cannot write {}", path.display()))
}

/// This sees through links, hard ones too, and through standard input that is redirected from the
/// file.
#[cfg(unix)]
pub(crate) fn is_same_file(input: &Input, path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;

    match (fs::metadata(input.system_path()), fs::metadata(path)) {
        (Ok(first), Ok(second)) => first.dev() == second.dev() && first.ino() == second.ino(),
        _ => false,
    }
}

/// This sees through symbolic links.
#[cfg(not(unix))]
pub(crate) fn is_same_file(input: &Input, path: &Path) -> bool {
    match (fs::canonicalize(input.system_path()), fs::canonicalize(path)) {
        (Ok(first), Ok(second)) => first == second,
        _ => false,
    }
}
