//! Reading the one puzzle that a command's arguments give.

use std::cell::RefCell;
use std::ffi::OsString;

use anyhow::{Result, bail};
use gridwords::Casing;
use gridwords::record::{Game, PuzzleReader, Record, is_record};

use super::{argument, warnings};

/// Reads the puzzle, and warns if it may have been misread.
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
    let with_capital = RefCell::new(None);
    let mut record = argument::read_puzzle(arguments, prompt, |text| {
        let has_capital = text.contains('I') || reader.centre.as_deref() == Some("I");
        with_capital.replace(has_capital.then(|| text.to_owned()));
        let record = reader.parse(text)?;
        if !is_record(text) {
            warn_of_misreading(reader, text, &record);
        }
        Ok(record)
    });
    if let Some(text) = with_capital.take()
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
    record.game.check_options(&reader.options, &record.settings)?;
    if reader.centre.is_some() && !record.game.has_centre() {
        bail!("--centre needs --cube or --bee");
    }
    if reader.options.adjacent && record.game.has_rules() {
        bail!("--adjacent needs --cube");
    }
    Ok(record)
}

fn warn_of_misreading(reader: &PuzzleReader, text: &str, record: &Record) {
    let board = record.puzzle.board();
    // Rows of 16 or 25 letters are nothing unusual in a word search.
    if record.game == Game::Board && reader.options.size.is_none() {
        warnings::if_each_row_is_a_board(text, board);
    }
    warnings::if_spacing_became_holes(text, board);
    warnings::if_a_word_became_a_tile(text, board);
}
