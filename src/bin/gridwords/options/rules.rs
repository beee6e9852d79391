//! The options that set the rules of a board: its preset, its size, and how a path may move.

use std::num::NonZeroUsize;

use anyhow::{Result, bail};
use clap::Args;
use gridwords::{Rules, Solver};

use super::{SearchOptions, one_of};
use crate::input::{Parser, PuzzleReader};
use crate::output::note_ignored;

// Everything that decides the words of a board.
#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub(crate) struct GameOptions {
    /// The game, which sets the minimum length and the points [default: boggle]
    #[arg(long, value_name = "GAME", ignore_case = true)]
    #[arg(value_parser = one_of::<Rules>(Rules::ALL.iter().map(Rules::name)))]
    pub(crate) rules: Option<Rules>,

    /// A lone q is the letter Q, not the Qu tile
    #[arg(long)]
    pub(crate) plain_q: bool,

    /// In a word search, no word runs leftwards or straight up
    #[arg(long)]
    pub(crate) no_backwards: bool,

    #[command(flatten)]
    pub(crate) grid: GridOptions,

    #[command(flatten)]
    pub(crate) search: SearchOptions,
}

impl GameOptions {
    /// The preset, with the other options applied to it.
    pub(crate) fn rules(&self) -> Rules {
        let mut rules = self.rules.unwrap_or_default();
        if self.plain_q {
            rules = rules.plain_q(true);
        }
        self.grid.apply(rules.backwards(!self.no_backwards))
    }

    pub(crate) fn board_reader(&self) -> Result<PuzzleReader> {
        let rules = self.checked_rules()?;
        Ok(PuzzleReader { parser: Parser::Board, rules, size: self.grid.size, centre: None })
    }

    /// A solver for a command that makes its own boards, and so has no reader.
    pub(crate) fn solver(&self) -> Result<Solver> {
        self.search.solver(self.checked_rules()?)
    }

    fn checked_rules(&self) -> Result<Rules> {
        let rules = self.rules();
        if self.no_backwards && !rules.is_straight() {
            bail!("--no-backwards applies only to --rules wordsearch");
        }
        // A straight line can come back to a cell only by wrapping round the board.
        if rules.is_straight() && !self.grid.wrap {
            note_ignored(&[("--reuse", self.grid.reuse)], "in a word search without --wrap");
        }
        Ok(rules)
    }
}

// The board's size, and how a path moves on it. An adjacent cube takes these too.
#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub(crate) struct GridOptions {
    /// The board's rows and columns, such as 3x4
    #[arg(long, value_name = "RxC", value_parser = parse_size)]
    pub(crate) size: Option<(usize, usize)>,

    /// Cells touch only along an edge
    #[arg(long)]
    pub(crate) no_diagonals: bool,

    /// Opposite edges of the board are joined
    #[arg(long)]
    pub(crate) wrap: bool,

    /// A word may use a cell again, though not twice running
    #[arg(long)]
    pub(crate) reuse: bool,
}

impl GridOptions {
    pub(super) fn apply(&self, rules: Rules) -> Rules {
        rules.diagonals(!self.no_diagonals).wrap(self.wrap).reuse(self.reuse)
    }
}

/// Reads `3x4`, or `5` for a square.
fn parse_size(text: &str) -> Result<(usize, usize), &'static str> {
    let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    match (rows.trim().parse::<NonZeroUsize>(), columns.trim().parse::<NonZeroUsize>()) {
        (Ok(rows), Ok(columns)) => Ok((rows.get(), columns.get())),
        _ => Err("write rows, x and columns, such as 3x4"),
    }
}
