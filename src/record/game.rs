//! [`Game`]: the game that a command, a flag or a record names, and the parser for its text.
//!
//! Once the text is parsed there is just a [`Puzzle`], which says how it is played and drawn.

use super::settings::Settings;
use crate::board::Board;
use crate::error::{Error, Result};
use crate::puzzle::{Bee, Cube, Puzzle};

/// The game that a puzzle's text is read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    /// Boggle and its kin.
    Board,
    /// A word search.
    WordSearch,
    /// A word cube.
    Cube,
    /// A Spelling Bee.
    Bee,
    /// Letter Boxed.
    Boxed,
    /// Letters with no centre.
    Anagram,
}

impl Game {
    /// Every game.
    pub const ALL: &[Self] =
        &[Self::Board, Self::WordSearch, Self::Cube, Self::Bee, Self::Boxed, Self::Anagram];

    /// Its name in a record.
    pub fn name(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::WordSearch => "wordsearch",
            Self::Cube => "cube",
            Self::Bee => "bee",
            Self::Boxed => "boxed",
            Self::Anagram => "anagram",
        }
    }

    /// The command that solves it.
    pub fn command(self) -> &'static str {
        if self.has_rules() { "boggle" } else { self.name() }
    }

    /// What to call one of its puzzles in a message.
    pub fn description(self) -> &'static str {
        match self {
            Self::Board => "a board",
            Self::WordSearch => "a word search",
            Self::Cube => "a cube",
            Self::Bee => "a bee",
            Self::Boxed => "a Letter Boxed puzzle",
            Self::Anagram => "an anagram",
        }
    }

    /// Whether it is played on a plain board, under `--rules`.
    pub fn has_rules(self) -> bool {
        matches!(self, Self::Board | Self::WordSearch)
    }

    /// Whether every word must have one of its letters.
    pub fn has_centre(self) -> bool {
        matches!(self, Self::Cube | Self::Bee)
    }

    /// The game that is played with `settings`: their rules can make a board a word search.
    pub(super) fn as_played_with(self, settings: &Settings) -> Self {
        if !self.has_rules() {
            self
        } else if settings.rules().is_straight() {
            Self::WordSearch
        } else {
            Self::Board
        }
    }

    /// A copy of `settings` without those that it does not have. A board's preset is filled in.
    pub(super) fn own_settings(self, settings: &Settings) -> Settings {
        let mut kept = *settings;
        if self.has_rules() {
            kept.rules = Some(settings.rules.unwrap_or_default());
        } else {
            kept.rules = None;
            kept.plain_q = false;
        }
        kept.no_backwards &= kept.rules().is_straight();
        kept.adjacent &= self == Self::Cube;
        if !self.has_rules() && !kept.adjacent {
            kept.no_diagonals = false;
            kept.wrap = false;
            kept.reuse = false;
        }
        kept
    }

    /// Reads a puzzle from plain text. A `centre` overrules any that the text marks.
    pub fn parse(self, text: &str, settings: &Settings, centre: Option<&str>) -> Result<Puzzle> {
        Ok(match self {
            Self::Board | Self::WordSearch => parse_board(text, settings)?.into(),
            Self::Cube => parse_cube(text, settings, centre)?.into(),
            Self::Bee => parse_bee(text, centre)?.into(),
            Self::Boxed => Puzzle::boxed(text)?,
            Self::Anagram => parse_anagram(text, settings)?,
        })
    }
}

/// A lone `q` is settled here, so that the board is shown and stored as it is played.
fn parse_board(text: &str, settings: &Settings) -> Result<Board> {
    let rules = settings.rules();
    let board = match settings.size {
        Some(size) => Board::parse_sized(text, &rules, size)?,
        None => Board::parse(text, &rules)?,
    };
    Ok(board.settle_q(&rules))
}

fn parse_cube(text: &str, settings: &Settings, centre: Option<&str>) -> Result<Cube> {
    if settings.adjacent || settings.size.is_some() {
        return Ok(Cube::parse_grid(text, settings.size, centre)?.adjacent(settings.adjacent));
    }
    match centre {
        Some(letter) => Cube::with_centre(Board::parse_letters(text)?, letter),
        None => text.parse(),
    }
}

fn parse_anagram(text: &str, settings: &Settings) -> Result<Puzzle> {
    let puzzle = Puzzle::anagram(text)?;
    let count = puzzle.board().cell_count();
    match settings.size {
        Some((rows, columns)) if rows.checked_mul(columns) != Some(count) => Err(Error::invalid(
            format!("the size asked for is {rows}x{columns}, but there are {count} letters"),
        )),
        _ => Ok(puzzle),
    }
}

fn parse_bee(text: &str, centre: Option<&str>) -> Result<Bee> {
    match centre {
        Some(letter) => Bee::with_centre(Board::parse_letters(text)?, letter),
        None => text.parse(),
    }
}
