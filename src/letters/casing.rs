//! [`Casing`]: which small letter a capital I stands for.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{Fold, composed};

/// Stands for the capital of ı in text that has yet to be normalised. It is a sans-serif I, so it
/// is still a capital, which can mark a centre, and it looks right in an error.
pub(super) const DOTLESS_CAPITAL: char = '𝖨';

/// A list is Turkish if one entry in this many has ı or İ. So `İzmir` leaves a full English list
/// as it is.
const ENTRIES_PER_TURKISH_ENTRY: usize = 1_000;

/// How capitals pair with small letters. A list decides that for itself and for its puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Casing {
    /// I is the capital of i.
    #[default]
    Usual,
    /// I is the capital of ı, and İ of i.
    Turkish,
}

impl Casing {
    /// Turkish if at least one of the `entries` in a thousand has ı or İ.
    pub fn of(entries: impl IntoIterator<Item: AsRef<str>>) -> Self {
        Self::of_some(entries, 0)
    }

    /// As [`of`](Self::of), for a list that also has this many `others`, with neither letter.
    pub(crate) fn of_some(entries: impl IntoIterator<Item: AsRef<str>>, others: usize) -> Self {
        let mut turkish = 0;
        let mut total = others;
        for entry in entries {
            let entry = entry.as_ref();
            total += 1;
            // Few entries have the first byte of ı, of İ or of a combining dot.
            let may_have = entry.bytes().any(|byte| matches!(byte, 0xc4 | 0xcc));
            if may_have && ["ı", "İ", "I\u{307}"].iter().any(|&i| entry.contains(i)) {
                turkish += 1;
            }
        }
        Self::by_share(turkish, total)
    }

    pub(crate) fn by_share(turkish: usize, total: usize) -> Self {
        let is_turkish = turkish > 0 && turkish >= total.div_ceil(ENTRIES_PER_TURKISH_ENTRY);
        if is_turkish { Self::Turkish } else { Self::Usual }
    }

    /// The casing after `fold`. One that makes ı an i leaves one letter, whose capital is I.
    pub fn under(self, fold: Fold) -> Self {
        if self == Self::Turkish && fold.changes('ı') { Self::Usual } else { self }
    }

    /// `text` with each capital I written so that any parser reads it as this casing does.
    ///
    /// ```
    /// # use gridwords::{Board, Casing};
    /// let board: Board = Casing::Turkish.apply("KI/Zİ").parse()?;
    /// assert_eq!(board.to_string(), "kı/zi");
    /// # Ok::<(), gridwords::Error>(())
    /// ```
    #[inline]
    pub fn apply(self, text: &str) -> Cow<'_, str> {
        if self == Self::Usual || !text.contains('I') {
            return Cow::Borrowed(text);
        }
        // An I with a combining dot or circumflex is İ or Î.
        composed(text.to_owned()).replace('I', &DOTLESS_CAPITAL.to_string()).into()
    }

    /// `letter` in upper case. It stays as it is if that is two letters, as for ß, or would be
    /// taken for the capital of another.
    pub fn capital(self, letter: char) -> char {
        match (self, letter) {
            (Self::Turkish, 'i') => 'İ',
            (Self::Usual, 'ı') => letter,
            _ => {
                let mut upper_case = letter.to_uppercase();
                upper_case.next().filter(|_| upper_case.len() == 0).unwrap_or(letter)
            }
        }
    }

    /// `text` in lower case, to show.
    pub fn lower_case(self, text: &str) -> String {
        self.apply(text).replace(DOTLESS_CAPITAL, "ı").replace('İ', "i").to_lowercase()
    }
}
