//! [`Rules`]: a preset such as Big Boggle or Ruzzle, with whatever the user has changed in it.
//!
//! Rules describe games on a board. A cube, a bee or a box takes from them only what its row in
//! the [table of games](super::game) leaves open.

use std::fmt;
use std::str::FromStr;

use super::game::{self, Game, NextCell};
use super::scoring::Scoring;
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
    title: &'static str,
    /// The game that a board is played as.
    pub(crate) game: &'static Game,
    /// The preset's own minimum word length.
    default_min_length: usize,
    /// The minimum that the user set. It overrules that of any game.
    min_length: Option<usize>,
    pub(crate) scoring: Scoring,
    /// The preset's own dice have a Qu face. Unlike `plain_q`, the user cannot change this.
    pub(crate) has_qu_face: bool,
    /// A lone `q` in a board's text is the letter Q, and not the Qu tile.
    pub(crate) plain_q: bool,
    /// The rows, and the columns, of the preset's usual board.
    pub(crate) side: usize,
    pub(crate) movement: Movement,
    /// The seconds that a game usually lasts. `None` if it has no clock.
    seconds: Option<u32>,
    is_race: bool,
}

/// The settings that decide where a path may go next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Movement {
    /// Cells that meet at a corner touch.
    pub(crate) diagonals: bool,
    /// Opposite edges of the board are joined.
    pub(crate) wrap: bool,
    /// A word may use a cell more than once.
    pub(crate) reuse: bool,
    /// A straight line may run leftwards, or straight up.
    pub(crate) backwards: bool,
}

impl Rules {
    /// Boggle: 3 letters or more, for 1 to 11 points.
    pub const BOGGLE: Self = Self {
        name: "boggle",
        title: "Boggle",
        game: &game::BOARD,
        default_min_length: 3,
        min_length: None,
        scoring: Scoring::BOGGLE,
        has_qu_face: true,
        plain_q: false,
        side: 4,
        movement: Movement { diagonals: true, wrap: false, reuse: false, backwards: true },
        seconds: Some(180),
        is_race: false,
    };

    /// Big Boggle: as Boggle, from 4 letters.
    pub const BIG: Self =
        Self { name: "big", title: "Big Boggle", default_min_length: 4, side: 5, ..Self::BOGGLE };

    /// Super Big Boggle: as Big Boggle, but 2 points a letter from 9 letters.
    pub const SUPER: Self = Self {
        name: "super",
        title: "Super Big Boggle",
        scoring: Scoring::SUPER,
        side: 6,
        ..Self::BIG
    };

    /// Word Hunt: 3 letters or more, from 100 points.
    pub const WORD_HUNT: Self = Self {
        name: "wordhunt",
        title: "Word Hunt",
        scoring: Scoring::WORD_HUNT,
        seconds: Some(80),
        is_race: true,
        ..Self::WITHOUT_QU
    };

    /// Squaredle: 4 letters or more, a point a word.
    pub const SQUAREDLE: Self = Self {
        name: "squaredle",
        title: "Squaredle",
        default_min_length: 4,
        scoring: Scoring::ONE_A_WORD,
        seconds: None,
        ..Self::WITHOUT_QU
    };

    /// Ruzzle: letter values and bonus cells, along the word's best path.
    pub const RUZZLE: Self = Self {
        name: "ruzzle",
        title: "Ruzzle",
        default_min_length: 2,
        scoring: Scoring::LetterValues,
        seconds: Some(120),
        is_race: true,
        ..Self::WITHOUT_QU
    };

    /// A word search: 3 letters or more in a straight line, a point a word.
    pub const WORD_SEARCH: Self = Self {
        name: "wordsearch",
        title: "Word search",
        game: &game::WORD_SEARCH,
        scoring: Scoring::ONE_A_WORD,
        side: 12,
        seconds: None,
        ..Self::WITHOUT_QU
    };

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

    /// The base for the presets in which Q is a letter like any other.
    const WITHOUT_QU: Self = Self { has_qu_face: false, plain_q: true, ..Self::BOGGLE };

    /// The name of the preset that these rules are based on, as [`FromStr`] reads it.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Sets the fewest letters a word may have. Lowering it adds no points: under Boggle's
    /// scoring, a word of two letters then counts, for 0 points.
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

    /// Sets whether the words of a word search may run leftwards or straight up.
    /// Other games ignore this.
    #[must_use]
    pub const fn backwards(mut self, allowed: bool) -> Self {
        self.movement.backwards = allowed;
        self
    }

    /// Whether a lone `q` is the letter Q: see [`plain_q`](Self::plain_q).
    pub fn has_plain_q(&self) -> bool {
        self.plain_q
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
        self.movement.backwards || !self.is_straight()
    }

    /// Whether a word must run in a straight line.
    pub fn is_straight(&self) -> bool {
        self.game.next_cell == NextCell::InLine
    }

    /// What players call its preset, such as `Word Hunt`.
    pub fn title(&self) -> &'static str {
        self.title
    }

    /// The rows, and the columns, of its usual board.
    pub fn usual_side(&self) -> usize {
        self.side
    }

    /// The seconds that a game on a board usually lasts. `None` if it has no clock.
    pub fn usual_seconds(&self) -> Option<u32> {
        self.seconds
    }

    /// Whether a player has time for only the best few words, as in Word Hunt.
    pub fn is_race(&self) -> bool {
        self.is_race
    }

    /// What `word` scores along a path with no bonus or wildcard.
    pub fn points(&self, word: &str) -> u64 {
        let letters: Vec<char> = Fold::None.normalise(word).chars().collect();
        self.scoring.plain_points(&letters)
    }

    /// The fewest letters of a word on a board.
    pub fn shortest_word(&self) -> usize {
        self.shortest_word_or(self.default_min_length)
    }

    /// The fewest letters of a word, in a game whose own minimum is `default`.
    pub(crate) fn shortest_word_or(&self, default: usize) -> usize {
        self.min_length.unwrap_or(default).max(1)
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
