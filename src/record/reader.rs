//! [`PuzzleReader`]: turning text into a puzzle and the settings to solve it by.
//!
//! The text is either a puzzle in its game's plain form, or a record. Plain text takes its game and
//! its settings from the reader. A record brings its own, and an option overrules only the setting
//! that it names.

use std::sync::Arc;

use super::entries::{self, Entry};
use super::members::{Members, may_have_lost_yi};
use super::object::{self, Object, is_record};
use super::settings::missing_dictionary;
use super::{Game, Record, Settings};
use crate::dictionary::Dictionary;
use crate::error::{Error, ErrorKind, Result};
use crate::letters::{Casing, Fold};
use crate::rules::Rules;
use crate::text::{WordList, check_readable};

/// Where the dictionary in a reader's options came from. That decides whether it overrules a record's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DictionaryOrigin {
    /// It was named for this run, and overrules any record.
    Option,
    /// It is the user's usual one, and gives way to a record's words or built-in dictionary.
    Environment,
    /// Nobody chose it.
    #[default]
    Default,
}

/// Reads puzzles and records under one set of options. The default has none.
#[derive(Clone, Debug, Default)]
pub struct PuzzleReader {
    /// The game that is wanted. `None` takes a record of any game, and reads plain text as a board.
    pub game: Option<Game>,
    /// The settings that the options give.
    pub options: Settings,
    /// Who chose the dictionary of those settings.
    pub dictionary_origin: DictionaryOrigin,
    /// A centre letter, which overrules any that the text gives.
    pub centre: Option<String>,
    /// Lists of words that are never answers.
    pub exclusions: Arc<Vec<WordList>>,
    /// That of the dictionary or the list, for a puzzle that has no words of its own.
    pub casing: Casing,
}

/// A record as it was stored, before any option is applied to it.
struct Stored {
    members: Members<'static>,
    settings: Settings,
    entries: Vec<Entry>,
    answers: Option<Vec<String>>,
    casing: Casing,
}

impl PuzzleReader {
    /// Reads the text of one puzzle.
    pub fn parse(&self, text: &str) -> Result<Record> {
        if is_record(text) {
            check_readable(text)?;
            let json = object::undecorated(text);
            let mut object = Object::parse(&json)?;
            let stored = Stored::read(&mut object, self.casing)?;
            return self.record_of(&stored).map_err(|error| error.on_line(object.line()));
        }
        let game = self.plain_game();
        let centre = self.centre.as_deref().map(|centre| self.casing.apply(centre));
        let mut puzzle = game.parse(&self.casing.apply(text), &self.options, centre.as_deref())?;
        puzzle.set_casing(self.casing);
        let mut record = Record::new(game, puzzle, &self.options);
        record.any_centre_cell = self.centre.is_some();
        Ok(record)
    }

    /// The game that plain text is read as.
    pub fn plain_game(&self) -> Game {
        self.game.unwrap_or(Game::Board)
    }

    /// The settings of a puzzle in plain text. It is an error if the options do not suit its game.
    pub fn plain_settings(&self) -> Result<Settings> {
        self.check_options(self.plain_game(), &self.options)?;
        Ok(self.plain_game().own_settings(&self.options))
    }

    /// Refuses options that mean nothing to a puzzle of `game` with the settings `in_effect`.
    pub fn check_options(&self, game: Game, in_effect: &Settings) -> Result<()> {
        let options = &self.options;
        let changes_paths = options.no_diagonals || options.wrap || options.reuse;
        let cause = if self.centre.is_some() && !game.has_centre() {
            "--centre needs --cube or --bee"
        } else if options.adjacent && game.has_rules() {
            "--adjacent needs --cube"
        } else if options.size.is_some() && matches!(game, Game::Bee | Game::Boxed) {
            "--size applies only to a board, a cube or an anagram"
        } else if options.no_backwards && game.has_rules() && !in_effect.rules().is_straight() {
            "--no-backwards applies only to --rules wordsearch"
        } else if changes_paths && game == Game::Cube && !in_effect.adjacent {
            "--no-diagonals, --wrap and --reuse apply to a cube only with --adjacent"
        } else {
            return Ok(());
        };
        Err(Error::invalid(cause))
    }

    /// `dictionary` without the exclusions, and without what the filters of `settings` leave out.
    pub fn filtered(&self, dictionary: Dictionary, settings: &Settings) -> Result<Dictionary> {
        settings.filtered(dictionary).without(self.exclusions.iter().flat_map(WordList::iter))
    }

    /// The [own words](Record::own_words) of a record that it has read, likewise filtered.
    pub fn own_words(&self, record: &Record) -> Result<Dictionary> {
        let words = record.own_words()?;
        // Answers were filtered as they were read.
        if record.answers.is_some() { Ok(words) } else { self.filtered(words, &record.settings) }
    }

    fn record_of(&self, stored: &Stored) -> Result<Record> {
        let game = self.game_of(stored)?;
        let mut settings = self.options.or_those_of(&stored.settings);
        let keeps_own_words = self.dictionary_origin != DictionaryOrigin::Option;
        if keeps_own_words && stored.answers.is_some() {
            return self.record_with_answers(game, stored, &settings);
        }

        let has_entries = keeps_own_words && !stored.entries.is_empty();
        let is_dictionary_given = self.options.own_dictionary || !keeps_own_words;
        if stored.settings.own_dictionary && !is_dictionary_given && !has_entries {
            return Err(missing_dictionary());
        }
        if stored.settings.own_exclusions && !self.options.own_exclusions {
            let cause = "this record was made with a list of words to leave out";
            return Err(Error::new(ErrorKind::MissingExclusions, cause));
        }
        if keeps_own_words
            && !stored.settings.own_dictionary
            && stored.settings.dictionary.is_some()
        {
            settings.dictionary = stored.settings.dictionary;
            settings.own_dictionary = false;
        }

        let mut record = stored.record(game, &settings, self.centre.as_deref())?;
        if has_entries {
            record.set_entries(stored.entries.clone());
            stored.add_own_words(&mut record);
        }
        Ok(record)
    }

    /// The answers must suit the record as it was stored. The options can then only remove some.
    fn record_with_answers(
        &self,
        game: Game,
        stored: &Stored,
        settings: &Settings,
    ) -> Result<Record> {
        let as_stored = stored.checked_record(game)?;

        let Settings { dictionary, own_dictionary, own_exclusions, .. } = stored.settings;
        let settings = Settings { dictionary, own_dictionary, own_exclusions, ..*settings };
        let mut record = stored.record(game, &settings, self.centre.as_deref())?;
        stored.add_own_words(&mut record);
        if let Some(difference) = record.promise_beyond(&as_stored) {
            let cause = format!("its answers are for {difference}: give -d to solve it afresh");
            return Err(Error::invalid(cause));
        }
        let has_filter = self.options.own_exclusions || self.options.has_english_filter();
        if has_filter || record.settings != as_stored.settings {
            record.narrow_answers(&self.filtered(record.own_words()?, &self.options)?)?;
        }
        record.match_entries_to_answers();
        record.puzzle.plurals = !settings.no_plurals;
        Ok(record)
    }

    fn game_of(&self, stored: &Stored) -> Result<Game> {
        let Some(game) = stored.members.game().or(self.game) else {
            return Err(Error::invalid("the record has no \"game\""));
        };
        if let Some(wanted) = self.game
            && wanted.command() != game.command()
        {
            return Err(Error::invalid(format!(
                "this record is {}, not {}: solve it with gridwords {}",
                game.description(),
                wanted.description(),
                game.command()
            )));
        }
        Ok(game)
    }
}

/// The record in `json`, with no option applied to it.
pub(super) fn as_stored(json: &str) -> Result<Record> {
    let stored = Stored::read(&mut Object::parse(json)?, Casing::Usual)?;
    stored.checked_record(PuzzleReader::default().game_of(&stored)?)
}

impl Stored {
    fn read(object: &mut Object<'_>, casing: Casing) -> Result<Self> {
        let mut stored = Self {
            members: Members::read(object)?,
            settings: Settings::read(object)?,
            entries: Vec::new(),
            answers: object.take("answers", "an array of words")?,
            casing,
        };
        if stored.members.game() == Some(Game::WordSearch) {
            stored.settings.rules.get_or_insert(Rules::WORD_SEARCH);
        }
        if stored.settings.rules().is_straight() {
            stored.entries = entries::read(object)?;
        }
        object.check_for_misspellings()?;

        let entries = stored.entries.iter().map(|entry| &entry.text);
        if stored.members.dotless_i {
            stored.casing = Casing::Turkish;
        } else if stored.answers.is_some() || !stored.entries.is_empty() {
            stored.casing = Casing::of(entries.chain(stored.answers.iter().flatten()));
        }
        if stored.casing == Casing::Turkish {
            stored.members.apply(stored.casing);
        }
        Ok(stored)
    }

    /// The record under the `settings` in effect, without its words. A `centre` overrules its own.
    fn record(&self, game: Game, settings: &Settings, centre: Option<&str>) -> Result<Record> {
        // A `q` in a board's text means what it meant under the record's own rules.
        let mut for_reading = game.own_settings(settings);
        if self.settings.rules.is_some() {
            for_reading.rules = self.settings.rules;
            for_reading.plain_q = self.settings.plain_q;
        }
        let centre = centre.map(|centre| self.casing.apply(centre));
        let mut puzzle = self.members.puzzle(game, &for_reading, centre.as_deref())?;
        puzzle.set_casing(self.casing.under(settings.fold.unwrap_or_default()));
        let mut record = Record::new(game, puzzle, settings);
        if !self.members.keeps_yi
            && self.settings.fold == settings.fold
            && may_have_lost_yi(record.puzzle.board().letters())
        {
            record.settings.fold = settings.fold.map(Fold::former);
        }
        record.title.clone_from(&self.members.title);
        record.any_centre_cell = centre.is_some() || self.members.any_centre_cell;
        Ok(record)
    }

    /// The record under its own settings, with its own words.
    fn checked_record(&self, game: Game) -> Result<Record> {
        let mut record = self.record(game, &self.settings, None)?;
        self.add_own_words(&mut record);
        record.check_answers()?;
        Ok(record)
    }

    fn add_own_words(&self, record: &mut Record) {
        record.answers.clone_from(&self.answers);
        record.entries.clone_from(&self.entries);
        record.read_entries_as_hidden();
        // With other words, other cells would be left over for the message.
        record.message.clone_from(&self.members.message);
    }
}
