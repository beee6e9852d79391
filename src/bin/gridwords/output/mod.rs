//! Everything that leaves the program: results on standard output, and the exit status.
//!
//! [`messages`] and [`progress`] write to standard error. [`escape`] makes a user's text safe to
//! print on either, and [`mod@file`] sends results to a file instead. [`kind`] recognises the
//! files that it may replace. [`book_file`] writes pages, with a [`browser`] for a PDF.

mod book_file;
mod browser;
mod escape;
pub(crate) mod file;
mod kind;
mod messages;
pub(crate) mod progress;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::process::ExitCode;
use std::{env, error, fmt};

use anstream::{AutoStream, ColorChoice};
use anyhow::Result;
use gridwords::print::{Book, Format};

pub(crate) use book_file::BookFile;
pub(crate) use escape::{field, puzzle_field};
pub(crate) use kind::Kind;
pub(crate) use messages::{describe, note, report, set_quiet, split_line, stderr_line};

const BUFFER_BYTES: usize = 256 << 10;

/// The exit status. The numbers mean what they mean for grep.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Status {
    Found = 0,
    NothingFound = 1,
    Failed = 2,
}

impl Status {
    pub(crate) fn found_if(is_found: bool) -> Self {
        if is_found { Self::Found } else { Self::NothingFound }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

/// A buffered writer for results. It works with `write!` and `writeln!`.
///
/// Its errors are [`WriteError`]s, so that `main` can tell a failed write from a failed read.
pub(crate) struct Output {
    sink: BufWriter<Box<dyn Write>>,
    is_terminal: bool,
}

/// A failed write to standard output.
#[derive(Debug)]
pub(crate) struct WriteError(pub(crate) io::Error);

/// The result of writing to an [`Output`].
pub(crate) type Written = Result<(), WriteError>;

impl Output {
    /// `is_terminal` says whether the text will end up on a terminal.
    pub(crate) fn new(sink: impl Write + 'static, is_terminal: bool) -> Self {
        Self { sink: BufWriter::with_capacity(BUFFER_BYTES, Box::new(sink)), is_terminal }
    }

    pub(crate) fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    /// The writer itself, for a library that needs an [`io::Write`].
    pub(crate) fn sink(&mut self) -> &mut impl Write {
        &mut self.sink
    }

    /// Writes each of `words` on a line that begins with `prefix`.
    ///
    /// `--each` spends much of its time here, so this avoids `write!`.
    pub(crate) fn write_lines<'a>(
        &mut self,
        prefix: &str,
        words: impl Iterator<Item = &'a str>,
    ) -> Written {
        // The words are scattered in memory. Looking them all up first lets the cache misses
        // overlap.
        let words: Vec<&str> = words.collect();
        let Some((first, rest)) = words.split_first() else { return Ok(()) };
        self.write_all(prefix.as_bytes())?;
        self.write_all(first.as_bytes())?;
        // One write ends a line and begins the next.
        let separator = format!("\n{prefix}");
        for word in rest {
            self.write_all(separator.as_bytes())?;
            self.write_all(word.as_bytes())?;
        }
        self.write_all(b"\n")
    }

    /// Writes nothing if the book cannot be printed as its options ask.
    pub(crate) fn write_book(&mut self, book: &Book, format: Format) -> Result<()> {
        let document = book.lay_out(format)?;
        for message in document.notes() {
            note(&message);
        }
        Ok(write!(self, "{document}")?)
    }

    /// This is the method that `write!` and `writeln!` call.
    pub(crate) fn write_fmt(&mut self, text: fmt::Arguments<'_>) -> Written {
        self.sink.write_fmt(text).map_err(WriteError)
    }

    #[inline]
    pub(crate) fn write_all(&mut self, bytes: &[u8]) -> Written {
        self.sink.write_all(bytes).map_err(WriteError)
    }

    pub(crate) fn flush(&mut self) -> Written {
        self.sink.flush().map_err(WriteError)
    }
}

impl fmt::Display for WriteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cannot write the output: {}", self.0)
    }
}

impl error::Error for WriteError {}

/// Whether `error` only means that the program reading our output has exited.
pub(crate) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    // Windows has a further code, which Rust does not class as a broken pipe. Wine gives it when
    // the reader was a Unix program.
    const ERROR_PIPE_NOT_CONNECTED: i32 = 233;

    let Some(WriteError(cause)) = error.downcast_ref() else { return false };
    cause.kind() == io::ErrorKind::BrokenPipe
        || (cfg!(windows) && cause.raw_os_error() == Some(ERROR_PIPE_NOT_CONNECTED))
}

/// Whether the terminal has said that it cannot move its cursor.
pub(crate) fn is_dumb_terminal() -> bool {
    env::var_os("TERM").is_some_and(|name| name == "dumb")
}

/// Turns colour on or off by the same rules that clap uses for its help, such as `NO_COLOR`.
pub(crate) fn choose_colours() {
    console::set_colors_enabled(AutoStream::choice(&io::stdout()) != ColorChoice::Never);
    console::set_colors_enabled_stderr(AutoStream::choice(&io::stderr()) != ColorChoice::Never);
}

/// Runs `command`, then flushes its output. Just dropping the buffer would hide a full disk.
pub(crate) fn with_stdout<T>(command: impl FnOnce(&mut Output) -> Result<T>) -> Result<T> {
    // `io::stdout()` reports success if the descriptor is not open for writing. A `File` does not.
    #[cfg(unix)]
    let sink = {
        use std::os::fd::AsFd;
        std::fs::File::from(io::stdout().as_fd().try_clone_to_owned().map_err(WriteError)?)
    };
    #[cfg(not(unix))]
    let sink = io::stdout();

    let mut out = Output::new(sink, io::stdout().is_terminal());
    let outcome = command(&mut out)?;
    out.flush()?;
    Ok(outcome)
}
