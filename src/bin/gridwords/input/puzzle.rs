//! [`PuzzleReader`]: turning text into a puzzle and the settings to solve it by.
//!
//! The text is either a puzzle in its game's plain form, or a [record](crate::record). Plain text
//! takes its game from the command and its settings from the options. A record brings its own,
//! and an option overrules only the setting that it names.

use std::ffi::OsString;
use std::sync::Once;

use anyhow::{Result, bail};

use super::{argument, warnings};
use crate::output::note;
use crate::record::{Game, Record, RecordError, Settings, StoredRecord, is_record};

/// Where the dictionary in the options came from. That decides whether it overrules a record's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum DictionaryOrigin {
    /// `--dict`, which overrules any record.
    Option,
    /// `GRIDWORDS_DICT`, which gives way to a record that names a built-in dictionary.
    Environment,
    Default,
}

#[derive(Clone)]
pub(crate) struct PuzzleReader {
    /// The game that the command or a flag asks for. `None` takes a record of any game, and reads
    /// plain text as a board.
    pub(crate) game: Option<Game>,
    /// The settings that the options give.
    pub(crate) options: Settings,
    pub(crate) dictionary_origin: DictionaryOrigin,
    /// From `--centre`.
    pub(crate) centre: Option<String>,
}

impl PuzzleReader {
    /// Reads the text of one puzzle. The caller must check that the options suit its game.
    pub(crate) fn parse(&self, text: &str) -> Result<Record> {
        if is_record(text) {
            return Ok(self.parse_record(text)?);
        }
        let game = self.plain_game();
        let puzzle = game.parse(text, &self.options, self.centre.as_deref())?;
        let mut record = Record::new(game, puzzle, &self.options);
        record.any_centre_cell = self.centre.is_some();
        Ok(record)
    }

    /// Reads the one puzzle that `arguments` give, and warns if it may have been misread.
    pub(crate) fn read(&self, arguments: &[OsString]) -> Result<Record> {
        let is_board = self.plain_game().has_rules();
        let prompt = if is_board { "the board, one row a line" } else { "the letters" };
        let record = argument::read_puzzle(arguments, prompt, |text| {
            let record = self.parse(text)?;
            if !is_record(text) {
                self.warn_of_misreading(text, &record);
            }
            Ok(record)
        })?;
        record.game.check_options(&self.options, &record.settings)?;
        if self.centre.is_some() && !record.game.has_centre() {
            bail!("--centre needs --cube or --bee");
        }
        if self.options.adjacent && record.game.has_rules() {
            bail!("--adjacent needs --cube");
        }
        Ok(record)
    }

    /// The settings of a puzzle in plain text. It is an error if the options do not suit its game.
    pub(crate) fn plain_settings(&self) -> Result<Settings> {
        self.plain_game().check_options(&self.options, &self.options)?;
        Ok(self.plain_game().own_settings(&self.options))
    }

    fn plain_game(&self) -> Game {
        self.game.unwrap_or(Game::Board)
    }

    fn warn_of_misreading(&self, text: &str, record: &Record) {
        let board = record.puzzle.board();
        // Rows of 16 or 25 letters are nothing unusual in a word search.
        if record.game == Game::Board && self.options.size.is_none() {
            warnings::if_each_row_is_a_board(text, board);
        }
        warnings::if_spacing_became_holes(text, board);
        warnings::if_a_word_became_a_tile(text, board);
    }

    fn parse_record(&self, text: &str) -> Result<Record, RecordError> {
        let stored = StoredRecord::read(text)?;
        let game = self.game_of(&stored)?;
        let settings = game.own_settings(&self.settings_of(&stored)?);
        let puzzle = stored.puzzle(game, &settings, self.centre.as_deref())?;
        let mut record = Record::new(game, puzzle, &settings);
        record.title = stored.title().cloned();
        record.any_centre_cell = self.centre.is_some() || stored.any_centre_cell();
        if self.uses_entries(&stored) {
            // With other words, other cells would be left over.
            record.message = stored.message().cloned();
            record.set_entries(stored.entries);
        }
        Ok(record)
    }

    /// Whether the record's own list of words applies. Only `--dict` overrules it.
    fn uses_entries(&self, stored: &StoredRecord) -> bool {
        !stored.entries.is_empty() && self.dictionary_origin != DictionaryOrigin::Option
    }

    fn game_of(&self, stored: &StoredRecord) -> Result<Game, RecordError> {
        let Some(game) = stored.game().or(self.game) else {
            return Err(stored.error("the record has no \"game\""));
        };
        if let Some(wanted) = self.game
            && wanted.command() != game.command()
        {
            let cause = format!(
                "this record is {}, not {}: solve it with gridwords {}",
                game.description(),
                wanted.description(),
                game.command()
            );
            return Err(stored.error(cause));
        }
        Ok(game)
    }

    fn settings_of(&self, stored: &StoredRecord) -> Result<Settings, RecordError> {
        static EXCLUSIONS_NOTED: Once = Once::new();

        let mut settings = self.options.or_those_of(&stored.settings);
        if stored.settings.own_dictionary {
            let is_given =
                self.options.own_dictionary || self.dictionary_origin == DictionaryOrigin::Option;
            if !is_given && !self.uses_entries(stored) {
                let cause = "this record was made with a word list of your own: give it again \
                             with -d, or name a built-in dictionary";
                return Err(stored.error(cause));
            }
        } else if stored.settings.dictionary.is_some()
            && self.dictionary_origin != DictionaryOrigin::Option
        {
            settings.dictionary = stored.settings.dictionary;
            settings.own_dictionary = false;
        }
        if stored.settings.own_exclusions && !self.options.own_exclusions {
            EXCLUSIONS_NOTED.call_once(|| {
                note("a record was made with --exclude: give that again, or its words will count");
            });
        }
        Ok(settings)
    }
}
