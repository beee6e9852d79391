//! The choices among the built-in words: a [`Level`] and a [`Spelling`].

use std::fmt;
use std::str::FromStr;

use super::Dictionary;
use super::built_in::{BASIC, BuiltIn, COMMON, ENGLISH, STANDARD};
use crate::error::{Error, Result, quoted};

/// A built-in dictionary. Each has all the words of those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// What a reader of 11 or 12 knows.
    Basic,
    /// Everyday words.
    Common,
    /// What an editor would accept.
    Standard,
    /// Every spelling, and very rare words.
    English,
}

impl Level {
    /// Every level, smallest first.
    pub const ALL: &[Self] = &[Self::Basic, Self::Common, Self::Standard, Self::English];

    /// The name that [`FromStr`] reads.
    pub fn name(self) -> &'static str {
        self.list().name
    }

    /// Its words.
    pub fn dictionary(self) -> Dictionary {
        self.list().dictionary().clone()
    }

    /// The smallest list that has a normalised word.
    pub(crate) fn of(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|level| level.list().contains(word))
    }

    fn list(self) -> &'static BuiltIn {
        match self {
            Self::Basic => &BASIC,
            Self::Common => &COMMON,
            Self::Standard => &STANDARD,
            Self::English => &ENGLISH,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let level = Self::ALL.iter().copied().find(|level| level.name() == name);
        level.ok_or_else(|| Error::invalid(format!("no dictionary is named {}", quoted(name))))
    }
}

/// One country's way of spelling English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spelling {
    /// See [`Dictionary::british`].
    British,
    /// See [`Dictionary::american`].
    American,
}

impl Spelling {
    /// Both.
    pub const ALL: &[Self] = &[Self::British, Self::American];

    /// The name that [`FromStr`] reads.
    pub fn name(self) -> &'static str {
        match self {
            Self::British => "british",
            Self::American => "american",
        }
    }
}

impl fmt::Display for Spelling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Spelling {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let found = Self::ALL.iter().copied().find(|found| found.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| Error::invalid(format!("no spelling is named {}", quoted(name))))
    }
}
