//! [`Settings`]: the rules and the choice of words for one puzzle.
//!
//! They come from the options, from a record, or from both. Each is named in a record as its
//! option is, and is left out if it was not set.

use std::fmt::Display;
use std::ops::Not;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::value::RawValue;

use super::object::Object;
use crate::dictionary::{Dictionary, DictionaryBuilder, Level, Spelling};
use crate::error::{Error, ErrorKind, Result};
use crate::letters::Fold;
use crate::rules::Rules;
use crate::search::Solver;

/// The rules and the choice of words for one puzzle. The default sets nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Settings {
    /// One of the [presets](Rules::ALL), unchanged.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "name")]
    pub rules: Option<Rules>,
    /// The board's rows and columns.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<(usize, usize)>,
    /// The fewest letters of a word.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_length: Option<usize>,
    /// A lone `q` is the letter Q, and not the Qu tile.
    #[serde(skip_serializing_if = "Not::not")]
    pub plain_q: bool,
    /// A cube's words follow touching cells.
    #[serde(skip_serializing_if = "Not::not")]
    pub adjacent: bool,
    /// Cells touch only along an edge.
    #[serde(skip_serializing_if = "Not::not")]
    pub no_diagonals: bool,
    /// No word of a word search runs leftwards or straight up.
    #[serde(skip_serializing_if = "Not::not")]
    pub no_backwards: bool,
    /// Opposite edges of the board are joined.
    #[serde(skip_serializing_if = "Not::not")]
    pub wrap: bool,
    /// A word may use a cell again.
    #[serde(skip_serializing_if = "Not::not")]
    pub reuse: bool,

    /// A built-in dictionary.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "name")]
    pub dictionary: Option<Level>,
    /// The dictionary is a file of the user's. A record never names one.
    #[serde(skip_serializing_if = "Not::not")]
    pub own_dictionary: bool,
    /// The words of some files of the user's were left out.
    #[serde(skip_serializing_if = "Not::not")]
    pub own_exclusions: bool,
    /// See [`Dictionary::clean`].
    #[serde(skip_serializing_if = "Not::not")]
    pub clean: bool,
    /// See [`Dictionary::classroom`].
    #[serde(skip_serializing_if = "Not::not")]
    pub classroom: bool,
    /// The other country's spellings are left out.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "name")]
    pub spelling: Option<Spelling>,
    /// See [`Dictionary::without_plurals`].
    #[serde(skip_serializing_if = "Not::not")]
    pub no_plurals: bool,
    /// The Capitalised entries of a plain list are left out.
    #[serde(skip_serializing_if = "Not::not")]
    pub no_proper_nouns: bool,
    /// Which accented letters count as plain ones.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "name")]
    pub fold: Option<Fold>,
}

impl Settings {
    pub(super) fn read(object: &mut Object<'_>) -> Result<Self> {
        Ok(Self {
            rules: object.take_choice("rules", Rules::ALL, |rules| rules.name())?,
            size: object.take("size", "[rows, columns]")?,
            min_length: object.take("min_length", "a whole number")?,
            plain_q: object.take_flag("plain_q")?,
            adjacent: object.take_flag("adjacent")?,
            no_diagonals: object.take_flag("no_diagonals")?,
            no_backwards: object.take_flag("no_backwards")?,
            wrap: object.take_flag("wrap")?,
            reuse: object.take_flag("reuse")?,
            dictionary: object.take_choice("dictionary", Level::ALL, Level::name)?,
            own_dictionary: object.take_flag("own_dictionary")?,
            own_exclusions: object.take_flag("own_exclusions")?,
            clean: object.take_flag("clean")?,
            classroom: object.take_flag("classroom")?,
            spelling: object.take_choice("spelling", Spelling::ALL, Spelling::name)?,
            no_plurals: object.take_flag("no_plurals")?,
            no_proper_nouns: object.take_flag("no_proper_nouns")?,
            fold: object.take_choice("fold", Fold::ALL, Fold::name)?,
        })
    }

    /// Reads an object that has only settings, for serde's `deserialize_with`.
    pub(crate) fn read_json<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let json = Box::<RawValue>::deserialize(deserializer)?;
        let mut object = Object::parse(json.get()).map_err(de::Error::custom)?;
        Self::read(&mut object).map_err(de::Error::custom)
    }

    /// The preset, with the other settings applied to it.
    pub fn rules(&self) -> Rules {
        let mut rules = self.rules.unwrap_or_default();
        if self.plain_q {
            rules = rules.plain_q(true);
        }
        if let Some(letters) = self.min_length {
            rules = rules.min_length(letters);
        }
        rules
            .diagonals(!self.no_diagonals)
            .backwards(!self.no_backwards)
            .wrap(self.wrap)
            .reuse(self.reuse)
    }

    /// The solver for these rules and words. It needs `own_list` if they say that the dictionary is
    /// the user's own, and uses `english` if they name none.
    pub fn solver(&self, own_list: Option<&Dictionary>) -> Result<Solver> {
        let words = match own_list {
            _ if !self.own_dictionary => self.dictionary.unwrap_or(Level::English).dictionary(),
            Some(list) => list.clone(),
            None => return Err(missing_dictionary()),
        };
        let words = self.folded(&words)?;
        Ok(Solver::new(&self.filtered(words)).rules(self.rules()))
    }

    /// `dictionary` with this folding, if one is set.
    pub fn folded(&self, dictionary: &Dictionary) -> Result<Dictionary> {
        let Some(fold) = self.fold else { return Ok(dictionary.clone()) };
        let mut builder = DictionaryBuilder::new().fold(fold);
        builder.add_dictionary(dictionary)?;
        builder.build()
    }

    /// Each option that filters English words, and whether it is set.
    pub fn english_filters(&self) -> [(&'static str, bool); 4] {
        [
            ("--clean", self.clean),
            ("--classroom", self.classroom),
            ("--spelling", self.spelling.is_some()),
            ("--no-plurals", self.no_plurals),
        ]
    }

    pub(super) fn has_english_filter(&self) -> bool {
        self.english_filters().iter().any(|&(_, is_set)| is_set)
    }

    /// `dictionary` without the words that those filters leave out.
    pub fn filtered(&self, mut dictionary: Dictionary) -> Dictionary {
        if self.clean {
            dictionary = dictionary.clean();
        }
        if self.classroom {
            dictionary = dictionary.classroom();
        }
        match self.spelling {
            Some(Spelling::British) => dictionary = dictionary.british(),
            Some(Spelling::American) => dictionary = dictionary.american(),
            None => {}
        }
        if self.no_plurals {
            dictionary = dictionary.without_plurals();
        }
        dictionary
    }

    /// These settings, with those of a `record` wherever these have none.
    ///
    /// The dictionary is left as it is here. Choosing that takes more than the settings.
    pub(super) fn or_those_of(&self, record: &Self) -> Self {
        Self {
            rules: self.rules.or(record.rules),
            size: self.size.or(record.size),
            min_length: self.min_length.or(record.min_length),
            plain_q: self.plain_q || record.plain_q,
            adjacent: self.adjacent || record.adjacent,
            no_diagonals: self.no_diagonals || record.no_diagonals,
            no_backwards: self.no_backwards || record.no_backwards,
            wrap: self.wrap || record.wrap,
            reuse: self.reuse || record.reuse,
            dictionary: self.dictionary,
            own_dictionary: self.own_dictionary,
            own_exclusions: self.own_exclusions,
            clean: self.clean || record.clean,
            classroom: self.classroom || record.classroom,
            spelling: self.spelling.or(record.spelling),
            no_plurals: self.no_plurals || record.no_plurals,
            no_proper_nouns: self.no_proper_nouns || record.no_proper_nouns,
            fold: self.fold.or(record.fold),
        }
    }
}

pub(super) fn missing_dictionary() -> Error {
    Error::new(ErrorKind::MissingDictionary, "this record was made with a word list of your own")
}

/// Writes a choice by its name, such as `wordhunt`.
fn name<S: Serializer>(choice: &Option<impl Display>, serializer: S) -> Result<S::Ok, S::Error> {
    choice.as_ref().map(ToString::to_string).serialize(serializer)
}
