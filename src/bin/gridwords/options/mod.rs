//! The groups of options that several commands share. Each group is a clap struct, with methods
//! that turn it into what a command needs, such as `Settings` or a `Solver`.
//!
//! The structs have `//` comments and not `///` ones, because clap would show a doc comment as the
//! help of any command that includes the group.

mod dictionary;
mod page;
mod puzzle;
mod rules;
mod run;
mod search;
mod solvers;

use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};

pub(crate) use dictionary::{DictionaryOptions, WordOptions};
pub(crate) use page::PageOptions;
pub(crate) use puzzle::{AnyPuzzleOptions, CentreOption, solver_for};
pub(crate) use rules::{GameOptions, GridOptions, parse_size};
pub(crate) use run::{Jobs, RollOptions, SeedOption};
pub(crate) use search::SearchOptions;
pub(crate) use solvers::Solvers;

/// A parser for a library type that also lists its `names` in help, errors and completions.
pub(crate) fn one_of<T>(
    names: impl IntoIterator<Item = &'static str>,
) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = gridwords::Error> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|name| name.parse())
}
