//! [`Error`], which everything in this crate returns when it fails.

use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::Path;
use std::{fmt, io};

use crate::letters::is_mark;

/// The result of anything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong, in words fit to show a user.
///
/// The message gives the line where there is one. It names a file only if that is part of a
/// [saved proof](crate::SavedProof). Otherwise only the caller knows the file.
#[derive(Debug)]
pub struct Error(Box<Details>);

// The `io::Error` inside would make this type not unwind-safe. Nothing here mutates it, so a
// panic cannot leave it half changed.
impl UnwindSafe for Error {}
impl RefUnwindSafe for Error {}

// Boxed so that a `Result` in a search's inner loop stays small.
#[derive(Debug)]
struct Details {
    kind: ErrorKind,
    line: Option<usize>,
    word: Option<String>,
    cause: String,
    source: Option<io::Error>,
}

/// The class of an [`Error`], for callers that react to some of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// Reading or writing failed.
    Io,
    /// A board, a word list, dice or an option cannot be understood.
    Invalid,
    /// A board's cells make no square, and nothing gives its shape.
    UnknownShape,
    /// A cube has no middle letter, and nothing names its centre.
    UnknownCentre,
    /// A compiled dictionary is truncated, altered or of a newer format.
    Damaged,
    /// The input is past one of the documented limits.
    TooLarge,
    /// A search used up its step budget, so its answer is unknown.
    OutOfSteps,
    /// No puzzle was found that meets the request.
    Unmet,
    /// Text that was read as one puzzle has several.
    SeveralPuzzles,
    /// Text is not in the encoding that it was read in.
    UnknownEncoding,
    /// A record was made with a word list of the user's, which has not been given.
    MissingDictionary,
    /// A record was made with a list of words to leave out, which has not been given.
    MissingExclusions,
}

impl Error {
    /// The class of this error.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The line of the input at fault, counting from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// The word that a [`Generator`](crate::Generator) could not include, or the entry of a
    /// [`WordSearch`](crate::WordSearch) that is at fault, as the caller wrote it.
    pub fn word(&self) -> Option<&str> {
        self.0.word.as_deref()
    }

    /// The same error with no line, for a caller that knows better where the text came from.
    #[must_use]
    pub fn without_line(mut self) -> Self {
        self.0.line = None;
        self
    }

    #[cold]
    pub(crate) fn new(kind: ErrorKind, cause: impl Into<String>) -> Self {
        Self(Box::new(Details { kind, line: None, word: None, cause: cause.into(), source: None }))
    }

    pub(crate) fn invalid(cause: impl Into<String>) -> Self {
        Self::new(ErrorKind::Invalid, cause)
    }

    pub(crate) fn damaged(how: &str) -> Self {
        let advice = "compile it again from its word list";
        Self::new(ErrorKind::Damaged, format!("the dictionary is damaged ({how}): {advice}"))
    }

    /// For example, "the box is too large: the limit is 20 letters".
    pub(crate) fn too_large(what: &str, limit: usize, unit: &str) -> Self {
        Self::new(ErrorKind::TooLarge, format!("{what} is too large: the limit is {limit} {unit}"))
    }

    pub(crate) fn on_line(mut self, line: usize) -> Self {
        self.0.line = Some(line);
        self
    }

    pub(crate) fn in_file(mut self, path: &Path) -> Self {
        self.0.cause = format!("{}: {}", path.display(), self.0.cause);
        self
    }

    pub(crate) fn with_advice(mut self, advice: &str) -> Self {
        self.0.cause += &format!("; {advice}");
        self
    }

    pub(crate) fn about_word(mut self, word: &str) -> Self {
        self.0.word = Some(word.to_owned());
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line() {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.0.cause)
    }
}

impl std::error::Error for Error {
    /// The [`io::Error`] behind an error of kind [`Io`](ErrorKind::Io). The message quotes it.
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.0.source.as_ref().map(|error| error as _)
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        let mut wrapped = Self::new(ErrorKind::Io, error.to_string());
        wrapped.0.source = Some(error);
        wrapped
    }
}

/// The start of a user's text, quoted and escaped for a message.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut shown = String::new();
    for character in text.chars().take(LONGEST) {
        // `escape_debug` would spell out the vowel signs of a Hindi word.
        if character == '\'' || (is_mark(character) && !shown.is_empty()) {
            shown.push(character);
        } else {
            shown.extend(character.escape_debug());
        }
    }
    let ending = if text.chars().nth(LONGEST).is_some() { "…" } else { "" };
    format!("\"{shown}\"{ending}")
}
