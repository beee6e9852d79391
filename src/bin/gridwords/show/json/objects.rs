//! The JSON for a word and for a bad line, which several commands print.

use std::collections::BTreeMap;

use gridwords::record::Record;
use gridwords::{Level, Solution, Verdict, Word};
use serde::Serialize;

use super::writer;
use crate::output::{Output, Written};

/// What an object says about a puzzle's answers, besides their totals.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Detail {
    Totals,
    Hints,
    Answers,
}

/// The totals of a puzzle's counted words, or of the chains that have only those.
#[derive(Serialize)]
pub(super) struct CountedJson {
    pub(super) count: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) points: Option<u64>,
}

impl CountedJson {
    pub(super) fn new(counted: &Solution) -> Self {
        Self { count: counted.words().len(), points: Some(counted.points()) }
    }
}

#[derive(Serialize)]
struct ErrorJson<'a> {
    file: &'a str,
    line: usize,
    error: &'a str,
}

/// Writes the error for a bad input line, and flushes, since a program may be waiting for a reply.
pub(crate) fn write_error(file: &str, line: usize, error: &str, out: &mut Output) -> Written {
    writer::write(&ErrorJson { file, line, error }, out)?;
    out.flush()
}

/// Writes the error for an input that could not be read. `error` should already name the input.
pub(crate) fn write_input_error(error: &str, out: &mut Output) -> Written {
    writer::write(&BTreeMap::from([("error", error)]), out)?;
    out.flush()
}

/// One word. Make it with [`WordMembers`].
#[derive(Serialize)]
pub(crate) struct WordJson {
    word: String,
    points: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<Vec<(usize, usize)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    uses_all: Option<bool>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    wildcards: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<&'static str>,
}

/// Which of the optional members a puzzle's words have.
#[derive(Clone, Copy)]
pub(crate) struct WordMembers {
    /// On a board a word has a `path`. In the other games it has `uses_all` instead.
    has_path: bool,
    /// Only the words of a built-in dictionary have a `level`.
    has_levels: bool,
}

impl WordMembers {
    pub(crate) fn new(record: &Record) -> Self {
        let puzzle = &record.puzzle;
        Self {
            has_path: puzzle.has_paths() && puzzle.centre().is_none(),
            has_levels: record.settings.dictionary.is_some(),
        }
    }

    /// One of the puzzle's answers.
    pub(crate) fn answer(self, word: &Word) -> WordJson {
        WordJson {
            word: word.text().to_owned(),
            points: word.points(),
            verdict: None,
            path: if self.has_path { Some(word.path().collect()) } else { None },
            uses_all: if self.has_path { None } else { Some(word.uses_all()) },
            wildcards: word.wildcards().collect(),
            level: if self.has_levels { word.level().map(Level::name) } else { None },
        }
    }

    /// A word that a player offered.
    pub(crate) fn judged(self, word: &Word, verdict: Verdict) -> WordJson {
        WordJson { verdict: Some(verdict.to_string()), ..self.answer(word) }
    }
}
