//! Standard output, standard error and the exit status.

use std::borrow::Cow;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::process::ExitCode;
use std::{error, fmt};

use anyhow::Result;
use gridwords::ErrorKind;

/// How a run ended, as grep would put it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Status {
    Found = 0,
    NothingFound = 1,
    Failed = 2,
}

impl Status {
    pub(crate) fn found(any: bool) -> Self {
        if any { Self::Found } else { Self::NothingFound }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

/// Buffered standard output, for `write!` and `writeln!`.
pub(crate) struct Output(BufWriter<StdoutLock<'static>>);

/// A failed write to standard output, as distinct from any other I/O error.
#[derive(Debug)]
pub(crate) struct WriteError(pub(crate) io::Error);

pub(crate) type Written = Result<(), WriteError>;

impl Output {
    pub(crate) fn write_fmt(&mut self, text: fmt::Arguments<'_>) -> Written {
        self.0.write_fmt(text).map_err(WriteError)
    }

    pub(crate) fn write_all(&mut self, bytes: &[u8]) -> Written {
        self.0.write_all(bytes).map_err(WriteError)
    }

    pub(crate) fn flush(&mut self) -> Written {
        self.0.flush().map_err(WriteError)
    }

    pub(crate) fn is_terminal(&self) -> bool {
        self.0.get_ref().is_terminal()
    }
}

impl fmt::Display for WriteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cannot write the output: {}", self.0)
    }
}

impl error::Error for WriteError {}

/// Runs `command` and flushes what it wrote, since dropping the buffer would hide a full disk.
pub(crate) fn with_stdout(command: impl FnOnce(&mut Output) -> Result<Status>) -> Result<Status> {
    let mut out = Output(BufWriter::with_capacity(16 << 10, io::stdout().lock()));
    let status = command(&mut out)?;
    out.flush()?;
    Ok(status)
}

/// Reports the error that ended a run. A closed pipe only means that the reader has enough.
pub(crate) fn conclude(error: &anyhow::Error) -> Status {
    if matches!(error.downcast_ref(), Some(WriteError(cause)) if cause.kind() == io::ErrorKind::BrokenPipe)
    {
        return Status::Found;
    }
    report(error);
    Status::Failed
}

/// Prints an error on one line, with the option that would help if there is one.
pub(crate) fn report(error: &anyhow::Error) {
    let advice = match error.downcast_ref().map(gridwords::Error::kind) {
        Some(ErrorKind::UnknownShape) => ": give the shape with --size RxC",
        Some(ErrorKind::UnknownCentre) => ": name the centre with --centre",
        Some(ErrorKind::OutOfSteps) => ": allow more with --max-steps",
        Some(ErrorKind::SeveralPuzzles) => {
            ": solve a puzzle a line with --each, or blocks of rows with --each=block, or say \
             with --size RxC that it is one board"
        }
        _ => "",
    };
    // The library's errors quote their sources.
    let own = error.chain().position(|cause| cause.is::<gridwords::Error>());
    let causes = error.chain().take(own.map_or(usize::MAX, |place| place + 1));
    note(&(causes.map(ToString::to_string).collect::<Vec<_>>().join(": ") + advice));
}

/// Tells the user something on standard error.
pub(crate) fn note(message: &str) {
    stderr_line(&format!("gridwords: {}", escaped(message)));
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
pub(crate) fn stderr_line(line: &str) {
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

/// Whether a character could drive a terminal, reorder text or break a line.
pub(crate) fn is_disruptive(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A user's text with its control characters spelled out, as `\t` or `\u{1b}`.
pub(crate) fn escaped(text: &str) -> Cow<'_, str> {
    if !text.contains(is_disruptive) {
        return text.into();
    }
    let spelled =
        |c: char| if is_disruptive(c) { c.escape_default().to_string() } else { c.into() };
    text.chars().map(spelled).collect()
}

/// A count and its noun: "1 word", "2 words".
pub(crate) fn counted(count: impl fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}
