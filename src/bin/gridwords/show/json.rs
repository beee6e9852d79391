//! JSON: the objects that several commands share, and their spacing on one line.

use std::cell::Cell;
use std::io::{self, Write};

use gridwords::{Board, Puzzle, Verdict, Word};
use serde::ser::{Error, SerializeSeq};
use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;

use super::faces::cells;
use crate::output::{Output, WriteError, Written, is_disruptive};

/// Writes `value` on a line of its own.
pub(crate) fn write(value: &impl Serialize, out: &mut Output) -> Written {
    let mut serializer = serde_json::Serializer::with_formatter(out.sink(), Spaced);
    value.serialize(&mut serializer).map_err(|error| WriteError(error.into()))?;
    out.write_all(b"\n")
}

/// The members that describe a puzzle.
#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum PuzzleJson<'a> {
    Board {
        #[serde(serialize_with = "rows")]
        board: &'a Board,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        bonuses: Vec<BonusJson>,
    },
    Centred {
        letters: String,
        centre: String,
    },
}

#[derive(Serialize)]
pub(crate) struct BonusJson {
    cell: (usize, usize),
    bonus: &'static str,
}

impl<'a> PuzzleJson<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle) -> Self {
        let board = puzzle.board();
        let tile = |(row, column)| board.tile(row, column).unwrap_or_default();
        let bonus =
            |cell: (usize, usize)| Some(BonusJson { cell, bonus: board.bonus(cell.0, cell.1)? });
        match puzzle.centre() {
            Some(centre) => {
                Self::Centred { letters: cells(board).map(tile).collect(), centre: tile(centre) }
            }
            None => Self::Board { board, bonuses: cells(board).filter_map(bonus).collect() },
        }
    }
}

fn rows<S: Serializer>(board: &&Board, serializer: S) -> Result<S::Ok, S::Error> {
    let row = |row| Sequence::new((0..board.columns()).map(move |column| board.tile(row, column)));
    serializer.collect_seq((0..board.rows()).map(row))
}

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

/// Which members the words of a puzzle have.
#[derive(Clone, Copy)]
pub(crate) struct WordMembers {
    is_centred: bool,
    has_levels: bool,
}

impl WordMembers {
    pub(crate) fn new(puzzle: &Puzzle, dictionary: &gridwords::Dictionary) -> Self {
        Self { is_centred: puzzle.centre().is_some(), has_levels: dictionary.credits().is_some() }
    }

    pub(crate) fn of(self, word: &Word, verdict: Option<Verdict>) -> WordJson {
        WordJson {
            word: word.text().to_owned(),
            points: word.points(),
            verdict: verdict.map(|verdict| verdict.to_string()),
            path: (!self.is_centred).then(|| word.path().collect()),
            uses_all: self.is_centred.then(|| word.uses_all()),
            wildcards: word.wildcards().collect(),
            level: self.has_levels.then(|| word.level()).flatten(),
        }
    }
}

/// An array that is made as it is written, so that a long one is never held.
pub(crate) struct Sequence<I>(Cell<Option<I>>);

impl<I: Iterator<Item: Serialize>> Sequence<I> {
    pub(crate) fn new(items: I) -> Self {
        Self(Cell::new(Some(items)))
    }
}

impl<I: Iterator<Item: Serialize>> Serialize for Sequence<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut items = self.0.take().ok_or_else(|| Error::custom("an array was written twice"))?;
        let mut array = serializer.serialize_seq(None)?;
        items.try_for_each(|item| array.serialize_element(&item))?;
        array.end()
    }
}

/// A space after each comma and colon. It escapes more than JSON demands, for a terminal's sake.
struct Spaced;

impl Formatter for Spaced {
    fn begin_array_value<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        out.write_all(if first { b"" } else { b", " })
    }

    fn begin_object_key<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.begin_array_value(out, first)
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }

    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        text.split_inclusive(is_disruptive).try_for_each(|part| {
            match part.char_indices().next_back() {
                Some((at, last)) if is_disruptive(last) => {
                    write!(out, "{}\\u{:04x}", &part[..at], u32::from(last))
                }
                _ => out.write_all(part.as_bytes()),
            }
        })
    }
}
