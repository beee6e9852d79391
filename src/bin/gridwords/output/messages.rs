//! Errors and notes. Each is one line on standard error that begins `gridwords:`.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use gridwords::ErrorKind;
use gridwords::text::escaped;

static IS_QUIET: AtomicBool = AtomicBool::new(false);

pub(crate) fn report(error: &anyhow::Error) {
    write_message(&describe(error));
}

/// An error after its context, as in "board.txt: line 2: …", with any option that would help.
pub(crate) fn describe(error: &anyhow::Error) -> String {
    let mut parts = Vec::new();
    for cause in error.chain() {
        parts.push(cause.to_string());
        // The library's message already includes that of its source, so the chain ends here.
        if let Some(library_error) = cause.downcast_ref::<gridwords::Error>() {
            if let Some(advice) = advice_for(library_error.kind()) {
                parts.push(advice.to_owned());
            }
            break;
        }
    }
    parts.join(": ")
}

/// The library knows nothing of the command line, so the names of options are added here.
fn advice_for(kind: ErrorKind) -> Option<&'static str> {
    match kind {
        ErrorKind::UnknownShape => {
            Some("give the shape with --size RxC, or name the game if it is no board")
        }
        ErrorKind::UnknownCentre => Some("--centre LETTER names it"),
        ErrorKind::OutOfSteps => Some("allow more with --max-steps"),
        ErrorKind::SeveralPuzzles => Some(
            "solve a puzzle a line with --each, or blocks of rows with --each=block, or say \
             with --size RxC that it is one board",
        ),
        ErrorKind::UnknownEncoding => {
            Some("to read it as it is, name its encoding, as in --encoding windows-1252")
        }
        ErrorKind::MissingDictionary => {
            Some("give it again with -d, or name a built-in dictionary")
        }
        ErrorKind::MissingExclusions => Some("give it again with --exclude"),
        _ => None,
    }
}

/// Separates an error in a puzzle's text into its line within that text, if it has one, and the
/// rest of its message.
pub(crate) fn split_line(error: anyhow::Error) -> (Option<usize>, anyhow::Error) {
    match error.downcast::<gridwords::Error>() {
        Ok(library_error) => (library_error.line(), library_error.without_line().into()),
        Err(other) => (None, other),
    }
}

/// Tells the user something that does not change the exit status.
pub(crate) fn note(message: &str) {
    if !IS_QUIET.load(Ordering::Relaxed) {
        write_message(message);
    }
}

pub(crate) fn set_quiet(is_quiet: bool) {
    IS_QUIET.store(is_quiet, Ordering::Relaxed);
}

fn write_message(message: &str) {
    stderr_line(&format!("gridwords: {}", escaped(message)));
}

/// Like `eprintln!`, except that it does not panic if standard error is closed.
pub(crate) fn stderr_line(line: &str) {
    // Ignore a failed write: standard error is where it would be reported.
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}
