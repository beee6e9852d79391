//! Reading the one puzzle that a command's arguments give.

use std::ffi::OsString;

use anyhow::Result;
use gridwords::Casing;
use gridwords::record::{PuzzleReader, Record};

use super::argument;

/// Reads the puzzle, and refuses options that do not suit its game.
///
/// If it has a capital I, `casing` is asked how the user's dictionary reads that. It is given the
/// puzzle as first read, which decides how to load the dictionary.
pub(crate) fn read_puzzle(
    reader: &PuzzleReader,
    arguments: &[OsString],
    casing: impl FnOnce(Option<&Record>) -> Result<Casing>,
) -> Result<Record> {
    let is_board = reader.plain_game().has_rules();
    let prompt = if is_board { "the board, one row a line" } else { "the letters" };
    let mut with_capital = None;
    let mut record = argument::read_puzzle(arguments, prompt, |text| {
        let has_capital = text.contains('I') || reader.centre.as_deref() == Some("I");
        with_capital = has_capital.then(|| text.to_owned());
        Ok(reader.parse(text)?)
    });
    if let Some(text) = with_capital
        && reader.options.own_dictionary
        && !record.as_ref().is_ok_and(Record::has_own_words)
        && casing(record.as_ref().ok())? == Casing::Turkish
    {
        match (PuzzleReader { casing: Casing::Turkish, ..reader.clone() }).parse(&text) {
            Ok(turkish) => record = Ok(turkish),
            Err(error) => record = record.and(Err(error.into())),
        }
    }
    let record = record?;
    reader.check_options(record.game, &record.settings)?;
    Ok(record)
}
