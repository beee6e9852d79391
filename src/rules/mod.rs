//! The games, as rows of one table.

mod scoring;

use std::fmt;
use std::str::FromStr;

pub(crate) use scoring::{Bonus, Scoring, Tally};

use crate::error::{Error, Result, quoted};
use crate::letters::Fold;

/// How words are traced on a board and what they score.
///
/// Start from a preset and change what differs:
///
/// ```
/// # use gridwords::Rules;
/// let house_rules = Rules::BOGGLE.min_length(4).wrap(true);
/// assert_eq!("wordhunt".parse::<Rules>()?, Rules::WORD_HUNT);
/// # Ok::<(), gridwords::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    name: &'static str,
    usual_min_length: usize,
    min_length: Option<usize>,
    pub(crate) scoring: Scoring,
    pub(crate) plain_q: bool,
    /// The side of the game's own board.
    pub(crate) side: usize,
    /// A word keeps the direction that it began in.
    pub(crate) is_straight: bool,
    pub(crate) movement: Movement,
}

/// Where a path may go next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Movement {
    pub(crate) diagonals: bool,
    pub(crate) wrap: bool,
    pub(crate) reuse: bool,
    /// A straight line may run leftwards, or straight up.
    pub(crate) backwards: bool,
}

const QU: bool = false;
const PLAIN_Q: bool = true;

#[rustfmt::skip]
impl Rules {
    /// Boggle: 3 letters or more, for 1 to 11 points.
    pub const BOGGLE: Self =    Self::row("boggle",    3, 4, QU,      Scoring::BOGGLE);
    /// Big Boggle: as Boggle, from 4 letters.
    pub const BIG: Self =       Self::row("big",       4, 5, QU,      Scoring::BOGGLE);
    /// Super Big Boggle: as Big Boggle, but 2 points a letter from 9 letters.
    pub const SUPER: Self =     Self::row("super",     4, 6, QU,      Scoring::SUPER);
    /// Word Hunt: 3 letters or more, from 100 points.
    pub const WORD_HUNT: Self = Self::row("wordhunt",  3, 4, PLAIN_Q, Scoring::WORD_HUNT);
    /// Squaredle: 4 letters or more, a point a word.
    pub const SQUAREDLE: Self = Self::row("squaredle", 4, 4, PLAIN_Q, Scoring::ONE_A_WORD);
    /// Ruzzle: letter values and bonus cells, along the word's best path.
    pub const RUZZLE: Self =    Self::row("ruzzle",    2, 4, PLAIN_Q, Scoring::LetterValues);
    /// A word search: 3 letters or more in a straight line, a point a word.
    pub const WORD_SEARCH: Self = Self {
        is_straight: true,
        ..Self::row("wordsearch", 3, 12, PLAIN_Q, Scoring::ONE_A_WORD)
    };
}

impl Rules {
    /// Every preset.
    pub const ALL: &[Self] = &[
        Self::BOGGLE,
        Self::BIG,
        Self::SUPER,
        Self::WORD_HUNT,
        Self::SQUAREDLE,
        Self::RUZZLE,
        Self::WORD_SEARCH,
    ];

    const fn row(
        name: &'static str,
        usual_min_length: usize,
        side: usize,
        plain_q: bool,
        scoring: Scoring,
    ) -> Self {
        let movement = Movement { diagonals: true, wrap: false, reuse: false, backwards: true };
        Self {
            name,
            usual_min_length,
            min_length: None,
            scoring,
            plain_q,
            side,
            is_straight: false,
            movement,
        }
    }

    /// The name of the preset that these rules began as, which [`FromStr`] reads.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Sets the fewest letters a word may have. One shorter than the game has points for scores 0.
    #[must_use]
    pub const fn min_length(mut self, letters: usize) -> Self {
        self.min_length = Some(letters);
        self
    }

    /// Sets whether a lone `q` on a board is read as the letter Q rather than the Qu tile.
    #[must_use]
    pub const fn plain_q(mut self, plain: bool) -> Self {
        self.plain_q = plain;
        self
    }

    /// Sets whether cells that meet at a corner touch.
    #[must_use]
    pub const fn diagonals(mut self, allowed: bool) -> Self {
        self.movement.diagonals = allowed;
        self
    }

    /// Sets whether opposite edges of the board are joined.
    #[must_use]
    pub const fn wrap(mut self, joined: bool) -> Self {
        self.movement.wrap = joined;
        self
    }

    /// Sets whether a word may use a cell again, though never twice running.
    #[must_use]
    pub const fn reuse(mut self, allowed: bool) -> Self {
        self.movement.reuse = allowed;
        self
    }

    /// Sets whether the words of a word search may run leftwards or straight up. No other game asks.
    #[must_use]
    pub const fn backwards(mut self, allowed: bool) -> Self {
        self.movement.backwards = allowed;
        self
    }

    /// Whether a lone `q` is the letter Q: see [`plain_q`](Self::plain_q).
    pub fn has_plain_q(&self) -> bool {
        self.plain_q
    }

    /// Whether cells that meet at a corner touch.
    pub fn allows_diagonals(&self) -> bool {
        self.movement.diagonals
    }

    /// Whether opposite edges of the board are joined.
    pub fn allows_wrap(&self) -> bool {
        self.movement.wrap
    }

    /// Whether a word may use a cell again.
    pub fn allows_reuse(&self) -> bool {
        self.movement.reuse
    }

    /// Whether a word may run leftwards or straight up.
    pub fn allows_backwards(&self) -> bool {
        self.movement.backwards || !self.is_straight
    }

    /// Whether a word must run in a straight line.
    pub fn is_straight(&self) -> bool {
        self.is_straight
    }

    /// What `word` scores along a path with no bonus or wildcard.
    pub fn points(&self, word: &str) -> u64 {
        self.scoring.plain_points(&Vec::from_iter(Fold::None.normalise(word).chars()))
    }

    /// The fewest letters of a word on a board.
    pub fn shortest_word(&self) -> usize {
        self.shortest_word_or(self.usual_min_length)
    }

    /// The fewest letters of a word, in a game whose own minimum is `usual`.
    pub(crate) fn shortest_word_or(&self, usual: usize) -> usize {
        self.min_length.unwrap_or(usual).max(1)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::BOGGLE
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

impl FromStr for Rules {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let found = Self::ALL.iter().find(|rules| rules.name.eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| Error::invalid(format!("no rules are named {}", quoted(name))))
    }
}
