//! What identifies a proof. If two runs differ in any of it, their shards may leave out boards
//! between them, or score them differently.

use serde::{Deserialize, Serialize};

use super::checked_file::checksum;
use crate::dictionary::Dictionary;
use crate::error::{Error, Result};
use crate::letters::Casing;
use crate::prove::Prover;
use crate::prove::search::Goal;
use crate::record::Settings;
use crate::rules::Rules;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Identity {
    /// Another version may divide the boards differently.
    version: String,
    #[serde(deserialize_with = "Settings::read_json")]
    pub(super) settings: Settings,
    /// A checksum of the words themselves, since a list can change and keep its name.
    words: String,
    pub(super) casing: Casing,
    min_points: u64,
    pub(super) shards: usize,
}

impl Identity {
    pub(super) fn new(prover: &Prover, settings: &Settings, shards: usize) -> Result<Self> {
        let Goal::AtLeast(min_points) = prover.goal else {
            return Err(Error::invalid("a saved proof needs a minimum of points"));
        };
        if settings.size != Some(prover.size) || settings.rules() != prover.solver.rules {
            return Err(Error::invalid("the settings must have the prover's size and rules"));
        }
        let dictionary = &prover.solver.dictionary;
        Ok(Self {
            version: env!("CARGO_PKG_VERSION").to_owned(),
            settings: *settings,
            words: checksum_of_words(dictionary)?,
            casing: dictionary.casing(),
            min_points,
            shards,
        })
    }

    /// The error describes `self`, which came from a file.
    pub(super) fn check_same_as(&self, wanted: &Self) -> Result<()> {
        let difference = if self.version != wanted.version {
            format!("version {} of gridwords, not {}", self.version, wanted.version)
        } else if self.min_points != wanted.min_points {
            format!("a minimum of {} points, not {}", self.min_points, wanted.min_points)
        } else if self.shards != wanted.shards {
            format!("{} as its number of shards, not {}", self.shards, wanted.shards)
        } else if self.scores_as(wanted) {
            return Ok(());
        } else if self.settings != wanted.settings {
            let json = |settings| serde_json::to_string(settings).unwrap_or_default();
            format!("the options {}, not {}", json(&self.settings), json(&wanted.settings))
        } else {
            "other words".to_owned()
        };
        Err(Error::invalid(format!("it belongs to another proof, which has {difference}")))
    }

    /// Whether the two have the same boards and give them the same scores, however their options
    /// were spelt. The options that choose words show in the checksum.
    fn scores_as(&self, other: &Self) -> bool {
        self.settings.size == other.settings.size
            && self.rules() == other.rules()
            && self.words == other.words
            && self.casing == other.casing
    }

    /// Its rules, with the minimum length spelt out even if it is the usual one.
    fn rules(&self) -> Rules {
        let rules = self.settings.rules();
        rules.min_length(rules.shortest_word())
    }
}

/// The alphabet counts too: a letter stays a tile even if a filter drops all its words.
fn checksum_of_words(dictionary: &Dictionary) -> Result<String> {
    let mut text = String::from_iter(dictionary.alphabet());
    let mut words = dictionary.normalised_words();
    while let Some(word) = words.next_word()? {
        text.push('\n');
        text.push_str(word);
    }
    Ok(checksum(&text))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Solver;

    #[test]
    fn another_version_is_another_proof() {
        let solver = Solver::new(&Dictionary::from_words(["cat"]).unwrap());
        let prover = Prover::new(&solver, (2, 2)).min_points(1);
        let settings = Settings { size: Some((2, 2)), ..Settings::default() };
        let identity = Identity::new(&prover, &settings, 2).unwrap();

        let older = Identity { version: "0.0.1".to_owned(), ..identity.clone() };
        assert!(older.check_same_as(&identity).unwrap_err().to_string().contains("version 0.0.1"));
        // Settings that describe some other proof cannot stand for this one.
        assert!(Identity::new(&prover, &Settings { wrap: true, ..settings }, 2).is_err());
    }
}
