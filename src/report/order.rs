//! The orders in which words are shown.

use std::cmp::Reverse;
use std::str::FromStr;

use crate::dictionary::Level;
use crate::error::{Error, Result, quoted};
use crate::search::Word;

/// An order of words, or of chains. Those that tie stay in alphabetical order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    /// Alphabetical.
    Alpha,
    /// Longest first.
    Length,
    /// Most points first.
    Points,
    /// Everyday words first.
    Familiar,
}

impl Sort {
    /// Every order.
    pub const ALL: [Self; 4] = [Self::Alpha, Self::Length, Self::Points, Self::Familiar];

    /// The name that [`FromStr`] reads.
    pub fn name(self) -> &'static str {
        ["alpha", "length", "points", "familiar"][self as usize]
    }
}

impl FromStr for Sort {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let sort = Self::ALL.into_iter().find(|sort| sort.name().eq_ignore_ascii_case(name));
        sort.ok_or_else(|| Error::invalid(format!("no order is named {}", quoted(name))))
    }
}

pub(super) fn letter_count(word: &Word) -> usize {
    word.text().chars().count()
}

/// How many of the built-in dictionaries lack `word`: 0 for `basic`, 1 for `common`, and so on.
pub(super) fn rarity(word: &Word) -> usize {
    word.level().map_or(Level::ALL.len(), |level| level as usize)
}

/// How far `word` is beyond `common`, whose words players know as well as those of `basic`.
pub fn unfamiliarity(word: &Word) -> usize {
    rarity(word).max(Level::Common as usize)
}

/// Puts first the words of the lowest `tier`, then those of most points, and then the longest.
pub fn sort_best_first(words: &mut [&Word], tier: impl Fn(&Word) -> usize) {
    words.sort_by_cached_key(|word| (tier(word), Reverse((word.points(), letter_count(word)))));
}
