//! Standard output, standard error and the exit status.

use std::borrow::Cow;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::process::ExitCode;
use std::{error, fmt};

use anstream::{AutoStream, ColorChoice};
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

/// Buffered text on its way to standard output, for `write!` and `writeln!`.
pub(crate) struct Output {
    sink: BufWriter<Box<dyn Write>>,
    is_terminal: bool,
}

/// A failed write to standard output, as distinct from any other I/O error.
#[derive(Debug)]
pub(crate) struct WriteError(pub(crate) io::Error);

pub(crate) type Written = Result<(), WriteError>;

impl Output {
    pub(crate) fn to(sink: impl Write + 'static, is_terminal: bool) -> Self {
        Self { sink: BufWriter::with_capacity(256 << 10, Box::new(sink)), is_terminal }
    }

    pub(crate) fn sink(&mut self) -> &mut impl Write {
        &mut self.sink
    }

    /// Writes a line for each of `words`, after `prefix`.
    pub(crate) fn write_lines<'a>(
        &mut self,
        prefix: &str,
        words: impl Iterator<Item = &'a str>,
    ) -> Written {
        // One piece for a line's end and the next one's start.
        let (joint, mut is_first) = (format!("\n{prefix}"), true);
        // Gathered first, so that the waits for their scattered memory overlap.
        for word in Vec::from_iter(words) {
            self.write_all(&joint.as_bytes()[usize::from(std::mem::take(&mut is_first))..])?;
            self.write_all(word.as_bytes())?;
        }
        self.write_all(if is_first { b"" } else { b"\n" })
    }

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

    pub(crate) fn is_terminal(&self) -> bool {
        self.is_terminal
    }
}

impl fmt::Display for WriteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cannot write the output: {}", self.0)
    }
}

impl error::Error for WriteError {}

/// Decides on colour for everything that is printed, as clap does for its help.
pub(crate) fn choose_colours() {
    let is_on = |choice| choice != ColorChoice::Never;
    console::set_colors_enabled(is_on(AutoStream::choice(&io::stdout())));
    console::set_colors_enabled_stderr(is_on(AutoStream::choice(&io::stderr())));
}

/// Runs `command` and flushes what it wrote, since dropping the buffer would hide a full disk.
pub(crate) fn with_stdout(command: impl FnOnce(&mut Output) -> Result<Status>) -> Result<Status> {
    // The standard library's own handle pretends to write to a descriptor that is not writable.
    #[cfg(unix)]
    let sink = std::os::fd::AsFd::as_fd(&io::stdout())
        .try_clone_to_owned()
        .map(std::fs::File::from)
        .map_err(WriteError)?;
    #[cfg(not(unix))]
    let sink = io::stdout();
    let mut out = Output::to(sink, io::stdout().is_terminal());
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
    if text.bytes().all(|byte| byte.is_ascii_graphic()) || !text.contains(is_disruptive) {
        return text.into();
    }
    let spelled =
        |c: char| if is_disruptive(c) { c.escape_default().to_string() } else { c.into() };
    text.chars().map(spelled).collect()
}

/// A user's text as a field of a plain line, which no spreadsheet takes for a formula or a quotation.
pub(crate) fn field(text: &str) -> Cow<'_, str> {
    match text.chars().next() {
        Some(first @ ('=' | '+' | '-' | '@' | '"')) => {
            format!("{}{}", first.escape_unicode(), escaped(&text[1..])).into()
        }
        _ => escaped(text),
    }
}

/// A puzzle as it was given, except that a tab between its cells would add a column.
pub(crate) fn puzzle_field(text: &str) -> Cow<'_, str> {
    match text
        .bytes()
        .fold(true, |is_plain, byte| is_plain & matches!(byte, b'.'..=b'/' | b'A'..=b'z'))
    {
        true => text.into(),
        false => field(&text.replace('\t', " ")).into_owned().into(),
    }
}

/// A count and its noun: "1 word", "2 words".
pub(crate) fn counted(count: impl fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}
