//! What a word is worth.
//!
//! Most games score a word by its length alone. Ruzzle adds up the letters' values and applies
//! the bonus cells on the word's path:
//!
//! ```text
//! path    c:dl     a     t:tw
//! value   4 × 2  +  1  +  1     = 10, and the triple word makes it 30
//! ```

use crate::letters::WILDCARD;

/// A way to score words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scoring {
    /// A word scores `table[length]`. One that is too long for the table scores the last entry,
    /// plus `per_extra_letter` for each letter beyond it.
    ByLength { table: &'static [u64], per_extra_letter: u64 },
    /// A word scores its [`PathValue`], plus 5 for each letter from the fifth to the ninth.
    LetterValues,
}

impl Scoring {
    pub(crate) const BOGGLE: Self =
        Self::ByLength { table: &[0, 0, 0, 1, 1, 2, 3, 5, 11], per_extra_letter: 0 };
    pub(crate) const SUPER: Self =
        Self::ByLength { table: &[0, 0, 0, 1, 1, 2, 3, 5, 11, 18], per_extra_letter: 2 };
    pub(crate) const WORD_HUNT: Self =
        Self::ByLength { table: &[0, 0, 0, 100, 400, 800, 1400], per_extra_letter: 400 };
    pub(crate) const BEE: Self = Self::ByLength { table: &[0, 0, 0, 0, 1, 5], per_extra_letter: 1 };
    pub(crate) const ONE_A_WORD: Self = Self::ByLength { table: &[0, 1], per_extra_letter: 0 };

    /// Whether two paths for one word can score differently.
    pub(crate) fn depends_on_path(self) -> bool {
        self == Self::LetterValues
    }

    /// The value of a tile's letters, if letters have values under this scoring.
    pub(crate) fn tile_value(self, letters: &[char]) -> Option<u64> {
        match self {
            Self::ByLength { .. } => None,
            Self::LetterValues => Some(PathValue::of_tile(letters, None).total()),
        }
    }

    /// The points of `word` along a path with no bonus or wildcard.
    pub(crate) fn plain_points(self, word: &[char]) -> u64 {
        self.points(word.len(), || PathValue::of_tile(word, None))
    }

    /// The points of a word of `length` letters. `path_value` is called only if the path matters.
    pub(crate) fn points(self, length: usize, path_value: impl FnOnce() -> PathValue) -> u64 {
        match self {
            Self::ByLength { table, per_extra_letter } => {
                let last = table.len() - 1;
                let extra_letters = length.saturating_sub(last) as u64;
                table[length.min(last)] + per_extra_letter * extra_letters
            }
            Self::LetterValues => {
                let length_bonus = 5 * length.saturating_sub(4).min(5) as u64;
                path_value().total().saturating_add(length_bonus)
            }
        }
    }
}

/// What a cell multiplies in a game such as Ruzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bonus {
    /// Its own letters count twice.
    DoubleLetter,
    /// Its own letters count three times.
    TripleLetter,
    /// The whole word counts twice.
    DoubleWord,
    /// The whole word counts three times.
    TripleWord,
}

impl Bonus {
    const ALL: [Self; 4] =
        [Self::DoubleLetter, Self::TripleLetter, Self::DoubleWord, Self::TripleWord];

    /// As a board writes it: `dl`, `tl`, `dw` or `tw`.
    pub fn name(self) -> &'static str {
        ["dl", "tl", "dw", "tw"][self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|bonus| bonus.name() == name)
    }
}

/// The value of a path, or of part of one, under [`Scoring::LetterValues`].
///
/// The two parts are kept apart because a later cell's word bonus also multiplies earlier letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PathValue {
    /// The sum of the letters' values, with their letter bonuses.
    pub(crate) letters: u64,
    /// The product of the word bonuses.
    pub(crate) multiplier: u64,
}

impl PathValue {
    pub(crate) const EMPTY: Self = Self { letters: 0, multiplier: 1 };

    pub(crate) fn of_tile(letters: &[char], bonus: Option<Bonus>) -> Self {
        let value: u64 = letters.iter().map(|&letter| letter_value(letter)).sum();
        match bonus {
            None => Self { letters: value, multiplier: 1 },
            Some(Bonus::DoubleLetter) => Self { letters: 2 * value, multiplier: 1 },
            Some(Bonus::TripleLetter) => Self { letters: 3 * value, multiplier: 1 },
            Some(Bonus::DoubleWord) => Self { letters: value, multiplier: 2 },
            Some(Bonus::TripleWord) => Self { letters: value, multiplier: 3 },
        }
    }

    /// The value of this path with `next` joined to its end.
    pub(crate) fn followed_by(self, next: Self) -> Self {
        let multiplier = self.multiplier.saturating_mul(next.multiplier);
        Self { letters: self.letters + next.letters, multiplier }
    }

    pub(crate) fn total(self) -> u64 {
        self.letters.saturating_mul(self.multiplier)
    }
}

/// Ruzzle's English values. Letters of other alphabets are worth 1, and a wildcard nothing.
fn letter_value(letter: char) -> u64 {
    match letter {
        'j' | 'q' | 'z' => 10,
        'x' => 8,
        'k' => 5,
        'b' | 'c' | 'f' | 'h' | 'p' | 'v' | 'w' | 'y' => 4,
        'g' | 'm' => 3,
        'd' | 'u' => 2,
        WILDCARD => 0,
        _ => 1,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn by_length(scoring: Scoring) -> Vec<u64> {
        (2..=11).map(|length| scoring.plain_points(&vec!['e'; length])).collect()
    }

    #[test]
    fn tables_match_the_published_rules() {
        assert_eq!(by_length(Scoring::BOGGLE), [0, 1, 1, 2, 3, 5, 11, 11, 11, 11]);
        assert_eq!(by_length(Scoring::SUPER), [0, 1, 1, 2, 3, 5, 11, 18, 20, 22]);
        assert_eq!(
            by_length(Scoring::WORD_HUNT),
            [0, 100, 400, 800, 1400, 1800, 2200, 2600, 3000, 3400]
        );
        assert_eq!(by_length(Scoring::BEE), [0, 0, 1, 5, 6, 7, 8, 9, 10, 11]);
        assert_eq!(by_length(Scoring::LetterValues), [2, 3, 4, 10, 16, 22, 28, 34, 35, 36]);
    }
}
