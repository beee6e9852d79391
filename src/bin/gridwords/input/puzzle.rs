//! Reading the one puzzle that a command's arguments give.

use std::ffi::OsString;

use anyhow::{Result, bail};
use gridwords::record::{PuzzleReader, Record};

use super::argument;

/// Reads the puzzle, and refuses options that do not suit its game.
pub(crate) fn read_puzzle(reader: &PuzzleReader, arguments: &[OsString]) -> Result<Record> {
    let is_board = reader.plain_game().has_rules();
    let prompt = if is_board { "the board, one row a line" } else { "the letters" };
    let record = argument::read_puzzle(arguments, prompt, |text| Ok(reader.parse(text)?))?;
    record.game.check_options(&reader.options, &record.settings)?;
    if reader.centre.is_some() && !record.game.has_centre() {
        bail!("--centre needs --cube or --bee");
    }
    if reader.options.adjacent && record.game.has_rules() {
        bail!("--adjacent needs --cube");
    }
    Ok(record)
}
