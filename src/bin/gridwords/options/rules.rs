//! The options that set the rules of a board: its preset, its size, and how a path may move.

use std::num::NonZeroUsize;

use anyhow::Result;
use clap::Args;
use gridwords::record::{Game, PuzzleReader, Settings};
use gridwords::{Rules, Solver};

use super::{SearchOptions, Solvers, one_of};

// Everything that decides the words of a board.
#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub(crate) struct GameOptions {
    /// The game, which sets the minimum length and the points [default: boggle]
    #[arg(long, value_name = "GAME", ignore_case = true)]
    #[arg(value_parser = one_of::<Rules>(Rules::ALL.iter().map(Rules::name)))]
    rules: Option<Rules>,

    /// A lone q is the letter Q, not the Qu tile
    #[arg(long)]
    plain_q: bool,

    /// In a word search, no word runs leftwards or straight up
    #[arg(long)]
    no_backwards: bool,

    #[command(flatten)]
    grid: GridOptions,

    #[command(flatten)]
    pub(crate) search: SearchOptions,
}

impl GameOptions {
    pub(crate) fn settings(&self) -> Settings {
        Settings {
            rules: self.rules,
            plain_q: self.plain_q,
            no_backwards: self.no_backwards,
            ..self.grid.apply(self.search.settings())
        }
    }

    pub(crate) fn board_reader(&self) -> Result<PuzzleReader> {
        Ok(PuzzleReader { options: self.settings(), ..self.search.reader(Game::Board)? })
    }

    /// The settings and the solver for a command that makes its own boards.
    pub(crate) fn solver(&self) -> Result<(Settings, Solver)> {
        let reader = self.board_reader()?;
        let settings = reader.plain_settings()?;
        let solver = Solvers::new(&self.search, &reader).get(&settings)?.solver.clone();
        Ok((settings, solver))
    }
}

// The board's size, and how a path moves on it. An adjacent cube takes these too.
#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub(crate) struct GridOptions {
    /// The board's rows and columns, such as 3x4
    #[arg(long, value_name = "RxC", value_parser = parse_size)]
    size: Option<(usize, usize)>,

    /// Cells touch only along an edge
    #[arg(long)]
    no_diagonals: bool,

    /// Opposite edges of the board are joined
    #[arg(long)]
    wrap: bool,

    /// A word may use a cell again, though not twice running
    #[arg(long)]
    reuse: bool,
}

impl GridOptions {
    /// `settings` with these options added.
    pub(crate) fn apply(&self, settings: Settings) -> Settings {
        let Self { size, no_diagonals, wrap, reuse } = *self;
        Settings { size, no_diagonals, wrap, reuse, ..settings }
    }
}

/// Reads `3x4`, or `5` for a square.
pub(crate) fn parse_size(text: &str) -> Result<(usize, usize), &'static str> {
    let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    match (rows.trim().parse::<NonZeroUsize>(), columns.trim().parse::<NonZeroUsize>()) {
        (Ok(rows), Ok(columns)) => Ok((rows.get(), columns.get())),
        _ => Err("write rows, x and columns, such as 3x4"),
    }
}
