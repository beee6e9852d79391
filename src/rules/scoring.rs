//! What a word is worth.

use crate::letters::WILDCARD;

/// A way to score words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scoring {
    /// `table[length]`; past its end, the last entry and `then` more for each further letter.
    ByLength { table: &'static [u64], then: u64 },
    /// The letters' values under the path's bonuses, and more for a long word.
    LetterValues,
}

impl Scoring {
    pub(crate) const BOGGLE: Self =
        Self::ByLength { table: &[0, 0, 0, 1, 1, 2, 3, 5, 11], then: 0 };
    pub(crate) const SUPER: Self =
        Self::ByLength { table: &[0, 0, 0, 1, 1, 2, 3, 5, 11, 18], then: 2 };
    pub(crate) const WORD_HUNT: Self =
        Self::ByLength { table: &[0, 0, 0, 100, 400, 800, 1400], then: 400 };
    pub(crate) const BEE: Self = Self::ByLength { table: &[0, 0, 0, 0, 1, 5], then: 1 };
    pub(crate) const ONE_A_WORD: Self = Self::ByLength { table: &[0, 1], then: 0 };

    /// Whether two paths for one word can score differently.
    pub(crate) fn depends_on_path(self) -> bool {
        self == Self::LetterValues
    }

    /// The points of `word` along a path with no bonus or wildcard.
    pub(crate) fn plain_points(self, word: &[char]) -> u64 {
        self.points(word.len(), || Tally::of_tile(word, Bonus::NONE))
    }

    /// The points of a word of `length` letters, whose path adds up to `tally`.
    pub(crate) fn points(self, length: usize, tally: impl FnOnce() -> Tally) -> u64 {
        match self {
            Self::ByLength { table, then } => {
                let last = table.len() - 1;
                table[length.min(last)] + then * length.saturating_sub(last) as u64
            }
            Self::LetterValues => {
                let for_length = 5 * length.saturating_sub(4).min(5) as u64;
                tally().product().saturating_add(for_length)
            }
        }
    }
}

/// What a cell multiplies its letters and the whole word by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bonus {
    letter: u8,
    word: u8,
}

impl Bonus {
    pub(crate) const NONE: Self = Self { letter: 1, word: 1 };

    const NAMED: [(&str, Self); 4] = [
        ("dl", Self { letter: 2, word: 1 }),
        ("tl", Self { letter: 3, word: 1 }),
        ("dw", Self { letter: 1, word: 2 }),
        ("tw", Self { letter: 1, word: 3 }),
    ];

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::NAMED.iter().find(|(known, _)| *known == name).map(|&(_, bonus)| bonus)
    }

    pub(crate) fn name(self) -> Option<&'static str> {
        Self::NAMED.iter().find(|(_, known)| *known == self).map(|&(name, _)| name)
    }
}

/// What a stretch of path adds up to under [`Scoring::LetterValues`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) letters: u64,
    pub(crate) multiplier: u64,
}

impl Tally {
    pub(crate) const EMPTY: Self = Self { letters: 0, multiplier: 1 };

    pub(crate) fn of_tile(letters: &[char], bonus: Bonus) -> Self {
        let value: u64 = letters.iter().map(|&letter| letter_value(letter)).sum();
        Self { letters: value * u64::from(bonus.letter), multiplier: u64::from(bonus.word) }
    }

    pub(crate) fn then(self, next: Self) -> Self {
        let multiplier = self.multiplier.saturating_mul(next.multiplier);
        Self { letters: self.letters + next.letters, multiplier }
    }

    pub(crate) fn product(self) -> u64 {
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
