//! The table of games. Each game is one [`Game`] value, and each way in which games differ is a
//! field of it.
//!
//! Other code reads a field and never asks which game it has. For example, the solver chooses a
//! search by `next_cell`, and the printer chooses a drawing by `shape`.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::scoring::Scoring;

/// One row of the table. Where a field is `None`, the solver's [`Rules`](super::Rules) decide,
/// unless its comment says otherwise.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Game {
    /// The name that scripts see, such as `cube`.
    pub(crate) name: &'static str,
    /// The heading on a printed page.
    pub(crate) title: &'static str,
    pub(crate) shape: Shape,
    /// True for Boggle and the word search. Both use a plain board, and the solver's rules say
    /// which of the two is played on it.
    pub(crate) is_chosen_by_rules: bool,
    pub(crate) next_cell: NextCell,
    pub(crate) centre: Centre,
    /// Whether a word may use a tile more than once.
    pub(crate) reuse: Option<bool>,
    /// The fewest letters in a word, unless the user sets another minimum.
    pub(crate) min_length: Option<usize>,
    /// The aim is a chain of words, each beginning with the last letter of the one before.
    pub(crate) is_chained: bool,
    pub(crate) scoring: Option<Scoring>,
    /// Players count points. If not, they count words.
    pub(crate) has_points: bool,
    /// The extra points for a pangram, which is a word that uses every letter. `None` if the game
    /// takes no notice of pangrams, and `Some(0)` if it only marks them.
    pub(crate) pangram_bonus: Option<u64>,
    pub(crate) ranks: Ranks,
    pub(crate) grade_bounds: GradeBounds,
    /// What a newspaper's puzzles are like. `None` unless the game is a cube, a bee or an anagram.
    pub(crate) usual_puzzle: Option<UsualPuzzle>,
}

/// Boggle and its variants.
pub(crate) const BOARD: Game = Game {
    name: "board",
    title: "Word grid",
    shape: Shape::Tiles,
    is_chosen_by_rules: true,
    next_cell: NextCell::Neighbour,
    centre: Centre::None,
    reuse: None,
    min_length: None,
    is_chained: false,
    scoring: None,
    has_points: true,
    pangram_bonus: None,
    ranks: Ranks::NONE,
    grade_bounds: GradeBounds { medium_from: 62, easy_from: 68 },
    usual_puzzle: None,
};

pub(crate) const WORD_SEARCH: Game = Game {
    name: "wordsearch",
    title: "Word search",
    shape: Shape::Letters,
    next_cell: NextCell::InLine,
    has_points: false,
    grade_bounds: GradeBounds { medium_from: 64, easy_from: 68 },
    ..BOARD
};

pub(crate) const CUBE: Game = Game {
    name: "cube",
    title: "Word cube",
    shape: Shape::Tiles,
    is_chosen_by_rules: false,
    next_cell: NextCell::Any,
    centre: Centre::Middle,
    reuse: Some(false),
    min_length: Some(4),
    is_chained: false,
    scoring: Some(Scoring::ONE_A_WORD),
    has_points: false,
    pangram_bonus: Some(0),
    ranks: Ranks {
        shares: &[("Good", 450), ("Very Good", 675), ("Excellent", 900)],
        rounding: Rounding::Down,
    },
    grade_bounds: GradeBounds { medium_from: 49, easy_from: 60 },
    usual_puzzle: Some(UsualPuzzle {
        letter_count: 9,
        answer_counts: 15..=120,
        shunned_letters: &[],
    }),
};

/// A cube whose words must follow touching cells.
pub(crate) const ADJACENT_CUBE: Game = Game { next_cell: NextCell::Neighbour, reuse: None, ..CUBE };

/// A rack of letters: a cube with no centre.
pub(crate) const ANAGRAM: Game = Game {
    name: "anagram",
    title: "Anagrams",
    centre: Centre::None,
    min_length: Some(3),
    grade_bounds: GradeBounds { medium_from: 57, easy_from: 67 },
    usual_puzzle: Some(UsualPuzzle {
        letter_count: 7,
        answer_counts: 20..=80,
        shunned_letters: &[],
    }),
    ..CUBE
};

pub(crate) const BEE: Game = Game {
    name: "bee",
    title: "Spelling bee",
    shape: Shape::Honeycomb,
    is_chosen_by_rules: false,
    next_cell: NextCell::Any,
    centre: Centre::First,
    reuse: Some(true),
    min_length: Some(4),
    is_chained: false,
    scoring: Some(Scoring::BEE),
    has_points: true,
    pangram_bonus: Some(7),
    ranks: Ranks {
        shares: &[
            ("Beginner", 0),
            ("Good Start", 20),
            ("Moving Up", 50),
            ("Good", 80),
            ("Solid", 150),
            ("Nice", 250),
            ("Great", 400),
            ("Amazing", 500),
            ("Genius", 700),
            ("Queen Bee", 1000),
        ],
        rounding: Rounding::AsNewspaper,
    },
    grade_bounds: GradeBounds { medium_from: 42, easy_from: 52 },
    // An S would double the answers with plurals, which are no fun to find.
    usual_puzzle: Some(UsualPuzzle {
        letter_count: 7,
        answer_counts: 20..=80,
        shunned_letters: &['s'],
    }),
};

/// Letter Boxed. Each side of the box is a row of its board.
pub(crate) const BOXED: Game = Game {
    name: "boxed",
    title: "Letter Boxed",
    shape: Shape::Sides,
    is_chosen_by_rules: false,
    next_cell: NextCell::OtherSide,
    centre: Centre::None,
    reuse: Some(true),
    min_length: Some(3),
    is_chained: true,
    scoring: Some(Scoring::ONE_A_WORD),
    has_points: false,
    pangram_bonus: Some(0),
    ranks: Ranks::NONE,
    grade_bounds: GradeBounds { medium_from: 39, easy_from: 47 },
    usual_puzzle: None,
};

impl Game {
    /// The centre cell of a puzzle that marks none. `None` if the game has no centre, or if it
    /// wants the middle of an even number of cells.
    pub(crate) fn default_centre(&self, cell_count: usize) -> Option<usize> {
        match self.centre {
            Centre::First => Some(0),
            Centre::Middle if cell_count % 2 == 1 => Some(cell_count / 2),
            Centre::Middle | Centre::None => None,
        }
    }

    /// Whether tiles never run out, so that a second tile with the same letter adds nothing.
    pub(crate) fn has_endless_tiles(&self) -> bool {
        self.reuse == Some(true)
    }

    /// How many of `tiles` count towards a pangram. *Titanic* has 7 in a cube, but 5 in a bee,
    /// where its second T and second I are the same tiles again.
    pub(crate) fn count_for_pangram(&self, tiles: impl Iterator<Item: Ord>) -> usize {
        if self.has_endless_tiles() { BTreeSet::from_iter(tiles).len() } else { tiles.count() }
    }
}

/// How a puzzle's letters are usually drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// A grid of square tiles, as in Boggle or a word cube.
    Tiles,
    /// A grid of bare letters, as in a word search.
    Letters,
    /// A centre letter with the others around it, as in a Spelling Bee.
    Honeycomb,
    /// A box with a row of the board along each side, as in Letter Boxed.
    Sides,
}

/// Which cell may follow another in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NextCell {
    /// One that touches it.
    Neighbour,
    /// The next one in the direction that the word started in.
    InLine,
    Any,
    /// Any cell of another row.
    OtherSide,
}

/// Where to find the letter that every word must have, if the puzzle does not mark it.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Centre {
    None,
    Middle,
    First,
}

/// The least familiarity, as a percentage, of a medium puzzle and of an easy one.
///
/// They are set so that each grade has about a third of the puzzles that the generator makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GradeBounds {
    pub(crate) medium_from: u8,
    pub(crate) easy_from: u8,
}

/// The cube or bee that the generator makes unless it is asked for another kind.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct UsualPuzzle {
    pub(crate) letter_count: usize,
    pub(crate) answer_counts: RangeInclusive<usize>,
    /// Letters that it does not have.
    pub(crate) shunned_letters: &'static [char],
}

/// The titles that a player earns by scoring a share of a puzzle's points.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Ranks {
    /// Each rank's name and its share in thousandths, lowest first.
    shares: &'static [(&'static str, u64)],
    rounding: Rounding,
}

#[derive(Debug, PartialEq, Eq)]
enum Rounding {
    Down,
    /// To the nearest point, in floating point. 70% of 165 comes to just under 115.5, and so is 115.
    AsNewspaper,
}

impl Ranks {
    const NONE: Self = Self { shares: &[], rounding: Rounding::Down };

    /// Each rank, and the points that earn it in a puzzle worth `total`.
    pub(crate) fn thresholds(&self, total: u64) -> Vec<(&'static str, u64)> {
        let mut thresholds = Vec::new();
        for &(name, share) in self.shares {
            let points = match self.rounding {
                Rounding::Down => (u128::from(total) * u128::from(share) / 1000) as u64,
                Rounding::AsNewspaper => (share as f64 / 1000.0 * total as f64).round() as u64,
            };
            thresholds.push((name, points));
        }
        thresholds
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn genius_is_rounded_as_the_newspaper_rounds_it() {
        for (total, genius) in [(165, 115), (45, 31), (15, 11), (3898, 2729)] {
            assert_eq!(BEE.ranks.thresholds(total)[8], ("Genius", genius));
        }
    }
}
