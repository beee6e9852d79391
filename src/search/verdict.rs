//! Judging a player's words.

use std::collections::{HashMap, HashSet};
use std::fmt;

use super::word::Word;
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::letters::Fold;

/// Whether a word counts, and if not, the first reason that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// It counts.
    Ok,
    /// It has too few letters.
    TooShort,
    /// The dictionary does not have it.
    NotInDictionary,
    /// The puzzle cannot make it.
    NotOnBoard,
    /// The same player has already given it.
    Duplicate,
    /// Another player in the round found it too.
    Shared,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Ok => "ok",
            Self::TooShort => "too-short",
            Self::NotInDictionary => "not-in-dictionary",
            Self::NotOnBoard => "not-on-board",
            Self::Duplicate => "duplicate",
            Self::Shared => "shared",
        })
    }
}

/// What a word must satisfy before the puzzle is consulted.
pub(super) struct Judge<'a> {
    pub(super) fold: Fold,
    pub(super) min_length: usize,
    /// `None` lets any string through.
    pub(super) dictionary: Option<&'a Dictionary>,
}

impl Judge<'_> {
    /// Judges one entry. `find` looks for a normalised word in the puzzle.
    pub(super) fn word(
        &self,
        entry: &str,
        find: impl FnOnce(&str) -> Result<Option<Word>>,
    ) -> Result<(Word, Verdict)> {
        let text = self.fold.normalise(entry.trim());
        let verdict = if text.chars().count() < self.min_length {
            Verdict::TooShort
        } else if !self.dictionary.map_or(Ok(true), |known| known.graph().contains(&text))? {
            Verdict::NotInDictionary
        } else if let Some(word) = find(&text)? {
            return Ok((word, Verdict::Ok));
        } else {
            Verdict::NotOnBoard
        };
        Ok((Word::new(text.into_owned()), verdict))
    }

    /// Judges a player's entries in order. A repeat scores nothing.
    pub(super) fn list(
        &self,
        entries: impl IntoIterator<Item: AsRef<str>>,
        mut find: impl FnMut(&str) -> Result<Option<Word>>,
    ) -> Result<Vec<(Word, Verdict)>> {
        let mut seen = HashSet::new();
        let judged = entries.into_iter().map(|entry| {
            let mut judged = self.word(entry.as_ref(), &mut find)?;
            if judged.1 == Verdict::Ok && !seen.insert(judged.0.text().to_owned()) {
                overrule(&mut judged, Verdict::Duplicate);
            }
            Ok(judged)
        });
        judged.collect()
    }
}

/// Takes the points from every word that more than one player found.
pub(super) fn cancel_shared(players: &mut [Vec<(Word, Verdict)>]) {
    let mut finders: HashMap<String, Vec<&mut (Word, Verdict)>> = HashMap::new();
    for judged in players.iter_mut().flatten().filter(|judged| judged.1 == Verdict::Ok) {
        finders.entry(judged.0.text().to_owned()).or_default().push(judged);
    }
    for judged in finders.into_values().filter(|finders| finders.len() > 1).flatten() {
        overrule(judged, Verdict::Shared);
    }
}

fn overrule(judged: &mut (Word, Verdict), verdict: Verdict) {
    judged.0.points = 0;
    judged.1 = verdict;
}
