//! The layout of our JSON, and arrays that are written without being held in memory.

use std::cell::Cell;
use std::io::{self, Write};

use gridwords::text::is_disruptive;
use serde::ser::Error;
use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;

use crate::output::{Output, WriteError, Written};

/// Writes `value` on a line of its own.
pub(crate) fn write(value: &impl Serialize, out: &mut Output) -> Written {
    let mut serializer = serde_json::Serializer::with_formatter(out.sink(), OneLine);
    value.serialize(&mut serializer).map_err(|error| WriteError(error.into()))?;
    out.write_all(b"\n")
}

/// An array whose items are taken from an iterator as it is written. It can be written only once.
pub(crate) struct Sequence<I>(
    // `serialize` gets `&self`, and the cell lets it move the iterator out.
    Cell<Option<I>>,
);

impl<I: Iterator<Item: Serialize>> Sequence<I> {
    pub(crate) fn new(items: I) -> Self {
        Self(Cell::new(Some(items)))
    }
}

impl<I: Iterator<Item: Serialize>> Serialize for Sequence<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.take() {
            Some(items) => serializer.collect_seq(items),
            None => Err(Error::custom("an array was written twice")),
        }
    }
}

/// An item of a [`Sequence`] that could fail to be made. An error ends the writing.
pub(crate) struct Fallible<T>(pub(crate) gridwords::Result<T>);

impl<T: Serialize> Serialize for Fallible<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.0 {
            Ok(item) => item.serialize(serializer),
            Err(error) => Err(Error::custom(error)),
        }
    }
}

/// Lays out JSON as `{"word": "cat", "path": [[0, 0], [0, 1]]}`.
struct OneLine;

impl Formatter for OneLine {
    fn begin_array_value<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        if first { Ok(()) } else { out.write_all(b", ") }
    }

    fn begin_object_key<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.begin_array_value(out, first)
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }

    /// JSON allows some characters unescaped that a terminal would take as commands. This escapes
    /// them.
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        let mut written = 0;
        for (offset, character) in text.char_indices() {
            if is_disruptive(character) {
                write!(out, "{}\\u{:04x}", &text[written..offset], u32::from(character))?;
                written = offset + character.len_utf8();
            }
        }
        out.write_all(&text.as_bytes()[written..])
    }
}
