//! The options that commands share, and what they turn into.
//!
//! The groups have plain comments, since clap would show doc comments as a command's help.

mod dictionary;
mod game;
mod puzzle;
mod run;

use std::path::Path;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};

pub(crate) use dictionary::{DictionaryOptions, WordOptions};
pub(crate) use game::{GameOptions, GridOptions, SearchOptions};
pub(crate) use puzzle::{AnyPuzzleOptions, CentreOption, Reading};
pub(crate) use run::{Jobs, RollOptions};

/// Parses a library type, listing its `names` in help, errors and completions.
pub(crate) fn one_of<T>(
    names: impl Iterator<Item = &'static str>,
) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = gridwords::Error> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|name| name.parse())
}

/// Whether `path` is no file, and may be a mistyped built-in name.
fn is_unknown_name(path: &Path) -> bool {
    path.to_str().is_some_and(|name| name.chars().all(char::is_alphabetic)) && !path.exists()
}
