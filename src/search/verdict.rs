//! What a referee says of a word.

use std::fmt;

/// Whether a word counts, and if not, the first reason that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// It counts.
    Ok,
    /// It has too few letters.
    TooShort,
    /// The dictionary does not have it.
    NotInDictionary,
    /// The puzzle cannot make it.
    NotOnBoard,
    /// The same player has already given it.
    Duplicate,
    /// Another player in the round found it too.
    Shared,
    /// The puzzle can make it, but only without the centre letter.
    NoCentre,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Ok => "ok",
            Self::TooShort => "too-short",
            Self::NotInDictionary => "not-in-dictionary",
            Self::NotOnBoard => "not-on-board",
            Self::NoCentre => "no-centre",
            Self::Duplicate => "duplicate",
            Self::Shared => "shared",
        })
    }
}
