//! The orders in which words are shown.

use std::cmp::Reverse;
use std::str::FromStr;

use super::slurs::Slurs;
use crate::dictionary::Level;
use crate::error::{Error, Result, quoted};
use crate::search::{Solution, Word};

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

/// The `count` words of `missed` that are most worth showing a player, and how many slurs were left
/// out. They are counted words of `solution`: familiar ones first, and then by points.
pub fn best_missed<'a>(
    mut missed: Vec<&'a Word>,
    solution: &Solution,
    count: usize,
) -> (Vec<&'a Word>, usize) {
    let counted = solution.counted();
    missed.retain(|word| counted.get(word.text()).is_some());
    // Players know the words of `common` as well as those of `basic`.
    missed.sort_by_cached_key(|word| (rarity(word).max(Level::Common as usize), by_points(word)));
    let slur_count = Slurs::of(solution).keep_first(count, &mut missed, |word| *word);
    (missed, slur_count)
}

/// Sorts first the words of most points, and then the longest.
pub(super) fn by_points(word: &Word) -> Reverse<(u64, usize)> {
    Reverse((word.points(), letter_count(word)))
}
