//! Sending results to the file that `-o` names.
//!
//! The file is written whole or not at all: [`replace_file`] puts it in place only after the last
//! byte. A command calls [`check_replaceable`] before it starts work, so that no work is wasted and
//! no file of the user's is lost.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use gridwords::files::{file_to_replace, replace_file};

use super::{Kind, Output, with_stdout};
use crate::input::Input;

/// Refuses a `path` that is one of the `inputs`, is protected, or has anything in it but earlier
/// output of this `kind`.
pub(crate) fn check_replaceable(path: &Path, kind: Kind, inputs: &[Input]) -> Result<()> {
    if path == Path::new("-") {
        return Ok(());
    }
    for input in inputs {
        if path.is_file() && is_same_file(input, path) {
            bail!("{}: the output would replace this input: give -o another name", input.name());
        }
    }

    let name = path.display();
    if path.is_dir() {
        bail!("{name} is a directory: give -o the name of a file");
    }
    let old_file = file_to_replace(path).with_context(|| format!("cannot write {name}"))?;
    if old_file.is_some_and(|file| file.len() > 0)
        && !kind.matches(path).with_context(|| format!("cannot tell what {name} is"))?
    {
        bail!(
            "{name}: the output would replace a file that is not {}: give -o another name, or \
             delete the file",
            kind.description()
        );
    }
    Ok(())
}

/// Gives `write` an output that becomes the file at `path`, unless it fails. `-` is standard
/// output.
pub(crate) fn write_whole<T>(
    path: &Path,
    write: impl FnOnce(&mut Output) -> Result<T>,
) -> Result<T> {
    if path == Path::new("-") {
        return with_stdout(write);
    }
    // The colours were chosen for standard output.
    console::set_colors_enabled(false);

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
