//! [`PuzzleReader`]: turning text into a puzzle of the game that the command or its flags ask for.
//!
//! A command or a flag names the game by choosing a [`Parser`]. Once the text is parsed there is
//! just a [`Puzzle`], which says how it is played and drawn.

use std::ffi::OsString;

use anyhow::Result;
use gridwords::{Bee, Board, Cube, Puzzle, Rules};

use super::{argument, warnings};

/// Which of the library's parsers to use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Parser {
    Board,
    Cube,
    AdjacentCube,
    Bee,
    Boxed,
}

/// Everything that decides what puzzle a text stands for.
#[derive(Clone)]
pub(crate) struct PuzzleReader {
    pub(crate) parser: Parser,
    /// The rules to solve it by. They also decide whether a lone `q` is the Qu tile.
    pub(crate) rules: Rules,
    /// From `--size`.
    pub(crate) size: Option<(usize, usize)>,
    /// From `--centre`.
    pub(crate) centre: Option<String>,
}

impl PuzzleReader {
    /// A reader with no options set. It reads `q` as the plain letter.
    pub(crate) fn new(parser: Parser) -> Self {
        Self { parser, rules: Rules::BOGGLE.plain_q(true), size: None, centre: None }
    }

    pub(crate) fn parse(&self, text: &str) -> gridwords::Result<Puzzle> {
        Ok(match self.parser {
            Parser::Board => self.parse_board(text)?.into(),
            Parser::Cube => self.parse_cube(text)?.into(),
            Parser::AdjacentCube => self.parse_cube_as_grid(text)?.adjacent(true).into(),
            Parser::Bee => self.parse_bee(text)?.into(),
            Parser::Boxed => Puzzle::boxed(text)?,
        })
    }

    /// Reads the one puzzle that `arguments` give, and warns if it may have been misread.
    pub(crate) fn read(&self, arguments: &[OsString]) -> Result<Puzzle> {
        let is_board = self.parser == Parser::Board;
        let prompt = if is_board { "the board, one row a line" } else { "the letters" };
        argument::read_puzzle(arguments, prompt, |text| {
            let puzzle = self.parse(text)?;
            // Rows of 16 or 25 letters are nothing unusual in a word search.
            if is_board && self.size.is_none() && !self.rules.is_straight() {
                warnings::if_each_row_is_a_board(text, puzzle.board());
            }
            warnings::if_spacing_became_holes(text, puzzle.board());
            warnings::if_a_word_became_a_tile(text, puzzle.board());
            if self.centre.is_none() {
                warnings::if_the_centre_is_unclear(text, &puzzle);
            }
            Ok(puzzle)
        })
    }

    fn parse_board(&self, text: &str) -> gridwords::Result<Board> {
        match self.size {
            Some(size) => Board::parse_sized(text, &self.rules, size),
            None => Board::parse(text, &self.rules),
        }
    }

    fn parse_cube(&self, text: &str) -> gridwords::Result<Cube> {
        if self.size.is_some() {
            return self.parse_cube_as_grid(text);
        }
        match &self.centre {
            Some(centre) => Cube::with_centre(Board::parse_letters(text)?, centre),
            None => text.parse(),
        }
    }

    fn parse_cube_as_grid(&self, text: &str) -> gridwords::Result<Cube> {
        Cube::parse_grid(text, self.size, self.centre.as_deref())
    }

    fn parse_bee(&self, text: &str) -> gridwords::Result<Bee> {
        match &self.centre {
            Some(centre) => Bee::with_centre(Board::parse_letters(text)?, centre),
            None => text.parse(),
        }
    }
}
