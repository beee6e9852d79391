//! Records: JSON objects that say all about one puzzle, so that options need be given only once.
//!
//! ```text
//! {"game": "cube", "letters": "ncbcioune", "centre": "i", "dictionary": "common", "clean": true}
//!  └────────────────── members ────────────────────────┘  └───────────── settings ───────────┘
//! ```
//!
//! A [`PuzzleReader`] makes a [`Record`] of one, or of a puzzle in plain text. A record may also bring
//! its own words, as `answers` or as a word search's [entries](Entry). A command adds members of its
//! own, such as `count`, which a reader ignores.
//!
//! Users keep files of records, so this is a stored format. `docs/records.md` states it, and
//! `tests/fixtures/records-1.jsonl` guards it.

mod answers;
mod entries;
mod game;
mod members;
mod object;
mod reader;
mod settings;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

pub use entries::Entry;
pub use game::Game;
pub use object::is_record;
pub use reader::{DictionaryOrigin, PuzzleReader};
pub use settings::Settings;

use crate::dictionary::{Dictionary, Level, Sieve};
use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::rules::Rules;
use crate::search::Solver;
use entries::EntryJson;
use members::Members;

/// A puzzle, with all that it takes to solve it. A puzzle in plain text becomes one of these too,
/// with the options as its settings.
///
/// ```
/// # use gridwords::record::Record;
/// let record: Record = serde_json::from_str(r#"{"game": "bee", "letters": "cabinet"}"#)?;
/// assert_eq!(serde_json::to_value(&record)?["centre"], "c");
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Record {
    /// Its game, as its settings have it played.
    pub game: Game,
    /// Its letters.
    pub puzzle: Puzzle,
    /// Its rules, and its choice of words.
    pub settings: Settings,
    /// What heads it in a table or on paper.
    pub title: Option<String>,
    /// The centre was given as a letter and not as a cell, so any cell with that letter will do.
    pub any_centre_cell: bool,
    /// The words that a word search hides. If there are any, they take the place of a dictionary.
    pub entries: Vec<Entry>,
    /// The only words that it has. If they are given, they take the place of a dictionary.
    pub answers: Option<Vec<String>>,
    /// What the first spare cells of a word search spell.
    pub message: Option<String>,
}

/// A record as it is written. Commands flatten it into their own objects.
#[derive(Debug, Serialize)]
pub struct RecordJson<'a> {
    #[serde(flatten)]
    members: Members<'a>,
    #[serde(flatten)]
    settings: Settings,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    entries: Vec<EntryJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    answers: Option<&'a [String]>,
}

impl Record {
    /// A record with no title. Settings that `game` does not have are dropped.
    pub fn new(game: Game, puzzle: Puzzle, settings: &Settings) -> Self {
        let settings = game.own_settings(settings);
        Self {
            game: game.as_played_with(&settings),
            puzzle,
            settings,
            title: None,
            any_centre_cell: false,
            message: None,
            answers: None,
            entries: Vec::new(),
        }
    }

    /// Makes `entries` the words to find, in place of a dictionary.
    pub fn set_entries(&mut self, entries: Vec<Entry>) {
        self.entries = entries;
        self.settings.dictionary = None;
        self.settings.own_dictionary = false;
    }

    /// The rules to solve it by. Every entry of a word search is to be found, however short.
    pub fn rules(&self) -> Rules {
        let rules = self.settings.rules();
        if self.entries.is_empty() {
            rules
        } else {
            rules.min_length(self.settings.min_length.unwrap_or(1))
        }
    }

    /// Its puzzle under its rules and its folding, as a solution will have it.
    pub fn played_puzzle(&self) -> Puzzle {
        self.puzzle.with_rules(self.rules(), self.settings.fold.unwrap_or_default())
    }

    /// The solver for its rules, and its own words if it has any. See [`Settings::solver`].
    pub fn solver(&self, own_list: Option<&Dictionary>) -> Result<Solver> {
        if !self.has_own_words() {
            return self.settings.solver(own_list);
        }
        Ok(Solver::new(&PuzzleReader::default().own_words(self)?).rules(self.rules()))
    }

    /// The settings that give its [bonus words](crate::play::Scorecard::with_bonus_words), if it has
    /// any. Whichever built-in list has the answers, the largest has those.
    pub fn bonus_settings(&self) -> Option<Settings> {
        let has_bonus_words = self.settings.dictionary.is_some() && !self.has_own_words();
        has_bonus_words.then_some(Settings { dictionary: Some(Level::English), ..self.settings })
    }

    /// What picks from a plain list the words that it takes to solve it, and to judge those `asked`.
    /// `None` if that takes the whole list.
    pub fn sieve<'a>(&self, asked: impl IntoIterator<Item = &'a str>) -> Option<Sieve> {
        // A word search tells which words are missing, and a plural is known by its singular.
        if self.game == Game::WordSearch
            || self.settings.no_plurals
            || self.puzzle.board.has_wildcard()
        {
            return None;
        }
        let fold = self.settings.fold.unwrap_or_default();
        let puzzle = self.played_puzzle();
        let letters = String::from_iter(puzzle.board.letters());
        let asked = asked.into_iter().map(|word| fold.normalise(word).into_owned());
        Some(Sieve::new(asked.chain([letters]), puzzle.movement().reuse))
    }

    /// The seconds that it is usually played for. `None` if it has no clock.
    pub fn usual_seconds(&self) -> Option<u32> {
        self.settings.rules?.usual_seconds()
    }

    fn centre_letter(&self) -> Option<String> {
        let (row, column) = self.puzzle.centre()?;
        self.puzzle.board().tile(row, column)
    }

    /// Its members, for a serialiser.
    pub fn json(&self) -> RecordJson<'_> {
        self.json_with(&self.puzzle)
    }

    /// The JSON with the letters of `puzzle`, which is this one as a solver has folded it.
    pub fn json_with<'a>(&'a self, puzzle: &'a Puzzle) -> RecordJson<'a> {
        let mut members = Members::of(self.game, puzzle);
        members.title.clone_from(&self.title);
        members.message.clone_from(&self.message);
        members.mark_folding(&self.settings, puzzle.board().letters());
        // Which cell is the centre matters only to a path.
        members.any_centre_cell = self.any_centre_cell && self.settings.adjacent;
        // Rows of cells show their own size, but a run of letters does not.
        let board = puzzle.board();
        let has_size =
            self.game == Game::Cube && (self.settings.adjacent || self.settings.size.is_some());
        let size = has_size.then(|| (board.rows(), board.columns()));
        let settings = Settings { size, ..self.settings };
        let entries = self.entries.iter().map(EntryJson::brief).collect();
        RecordJson { members, settings, entries, answers: self.answers.as_deref() }
    }

    /// The JSON with its `board` as text, as `score` prints it.
    pub fn json_with_text(&self) -> RecordJson<'_> {
        let mut json = self.json();
        json.members.set_board_text(self.line());
        json.settings = self.settings;
        json
    }

    /// The puzzle on one line, in a form that its game's command reads.
    pub fn line(&self) -> String {
        if self.puzzle.has_chains() {
            members::row_texts(self.puzzle.board()).join("/")
        } else {
            self.puzzle.to_string()
        }
    }
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let entries = self.entries.iter().map(EntryJson::whole).collect();
        RecordJson { entries, ..self.json() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let json = serde_json::Value::deserialize(deserializer)?.to_string();
        reader::as_stored(&json).map_err(|error| de::Error::custom(error.without_line()))
    }
}

impl RecordJson<'_> {
    /// The record of a board that was given as `text`.
    pub fn of_board_text(text: &str, settings: &Settings) -> Self {
        let settings = Game::Board.own_settings(settings);
        let mut members = Members::of_game(Game::Board.as_played_with(&settings));
        members.set_board_text(text.to_owned());
        if !text.is_ascii() {
            members.mark_folding(&settings, &Vec::from_iter(text.to_lowercase().chars()));
        }
        Self { members, settings, entries: Vec::new(), answers: None }
    }
}
