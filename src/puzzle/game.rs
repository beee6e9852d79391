//! The games, as rows of one table.

use crate::rules::Scoring;

/// Which cell may follow another in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Neighbour,
    /// The next in the direction that the word began in.
    InLine,
    AnyCell,
    /// Any cell of another row.
    OtherSide,
}

/// What a player's share of the points is called.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Ranks {
    None,
    /// Each name and its share in thousandths, rounded down.
    Targets(&'static [(&'static str, u64)]),
    Bee,
}

/// What a game fixes. Where it says `None`, the solver's rules decide.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Game {
    pub(super) name: &'static str,
    pub(super) title: &'static str,
    pub(super) step: Step,
    pub(super) reuse: Option<bool>,
    /// A minimum that was set on the rules overrules this.
    pub(super) min_length: Option<usize>,
    pub(super) scoring: Option<Scoring>,
    /// What using every letter adds to a word's points. `None` if that is nothing special.
    pub(super) points_for_all: Option<u64>,
    pub(super) ranks: Ranks,
}

pub(super) const BOARD: Game = Game {
    name: "board",
    title: "Word grid",
    step: Step::Neighbour,
    reuse: None,
    min_length: None,
    scoring: None,
    points_for_all: None,
    ranks: Ranks::None,
};

pub(super) const WORD_SEARCH: Game =
    Game { name: "wordsearch", title: "Word search", step: Step::InLine, ..BOARD };

pub(super) const CUBE: Game = Game {
    name: "cube",
    title: "Word cube",
    step: Step::AnyCell,
    reuse: Some(false),
    min_length: Some(4),
    scoring: Some(Scoring::ONE_A_WORD),
    points_for_all: Some(0),
    ranks: Ranks::Targets(&[("Good", 450), ("Very Good", 675), ("Excellent", 900)]),
};

pub(super) const ADJACENT_CUBE: Game = Game { step: Step::Neighbour, reuse: None, ..CUBE };

pub(super) const BEE: Game = Game {
    name: "bee",
    title: "Spelling bee",
    step: Step::AnyCell,
    reuse: Some(true),
    min_length: Some(4),
    scoring: Some(Scoring::BEE),
    points_for_all: Some(7),
    ranks: Ranks::Bee,
};

pub(super) const BOXED: Game = Game {
    name: "boxed",
    title: "Letter box",
    step: Step::OtherSide,
    reuse: Some(true),
    min_length: Some(3),
    scoring: Some(Scoring::ONE_A_WORD),
    points_for_all: Some(0),
    ranks: Ranks::None,
};
