//! The options that set the rules.

use std::ffi::OsString;
use std::num::NonZeroUsize;

use anyhow::Result;
use clap::Args;
use gridwords::{Board, Rules, Solver};

use super::{DictionaryOptions, one_of};
use crate::input;
use crate::output::note;

// What every search takes.
#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub(crate) struct SearchOptions {
    /// The fewest letters that a word may have
    #[arg(long, value_name = "N")]
    min_length: Option<usize>,

    /// Give up with an error after this many steps on a very repetitive puzzle
    #[arg(long, value_name = "N", default_value_t = Solver::DEFAULT_MAX_STEPS)]
    max_steps: u64,

    #[command(flatten)]
    pub(crate) dictionary: DictionaryOptions,
}

impl SearchOptions {
    pub(crate) fn solver(&self, rules: Rules) -> Result<Solver> {
        let rules = self.min_length.into_iter().fold(rules, Rules::min_length);
        Ok(Solver::new(&self.dictionary.load()?).rules(rules).max_steps(self.max_steps))
    }

    /// The solver for one puzzle, with a hint if its accents and the dictionary's seem at odds.
    pub(crate) fn solver_for(&self, board: &Board, rules: Rules) -> Result<Solver> {
        let solver = self.solver(rules)?;
        if !self.dictionary.names_a_fold() && solver.suggests_folding(board) {
            note(
                "many of the dictionary's words have accents and the puzzle has none: try --fold accents",
            );
        }
        Ok(solver)
    }
}

// The board's shape and how a path moves on it.
#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub(crate) struct GridOptions {
    /// The board's rows and columns, such as 3x4
    #[arg(long, value_name = "RxC", value_parser = parse_size)]
    pub(crate) size: Option<(usize, usize)>,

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
    pub(crate) fn apply(&self, rules: Rules) -> Rules {
        rules.diagonals(!self.no_diagonals).wrap(self.wrap).reuse(self.reuse)
    }

    pub(crate) fn changes_movement(&self) -> bool {
        self.no_diagonals || self.wrap || self.reuse
    }

    pub(crate) fn parse(&self, text: &str, rules: &Rules) -> gridwords::Result<Board> {
        match self.size {
            Some(size) => Board::parse_sized(text, rules, size),
            None => Board::parse(text, rules),
        }
    }
}

// Everything that decides the words of a board.
#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub(crate) struct GameOptions {
    /// The game, which sets the minimum length and the points
    #[arg(long, value_name = "GAME", default_value = "boggle", ignore_case = true)]
    #[arg(value_parser = one_of::<Rules>(Rules::ALL.iter().map(Rules::name)))]
    rules: Rules,

    /// A lone q is the letter Q, not the Qu tile
    #[arg(long)]
    plain_q: bool,

    #[command(flatten)]
    pub(crate) grid: GridOptions,

    #[command(flatten)]
    pub(crate) search: SearchOptions,
}

impl GameOptions {
    pub(crate) fn rules(&self) -> Rules {
        self.grid.apply(if self.plain_q { self.rules.plain_q(true) } else { self.rules })
    }

    pub(crate) fn solver(&self) -> Result<Solver> {
        self.search.solver(self.rules())
    }

    /// See [`DictionaryOptions::blame`].
    pub(crate) fn blame(&self, error: gridwords::Error) -> anyhow::Error {
        self.search.dictionary.blame(error)
    }

    /// The board that `arguments` give, and its solver.
    pub(crate) fn load(&self, arguments: &[OsString]) -> Result<(Board, Solver)> {
        let rules = self.rules();
        let board = input::puzzle(arguments, "the board, one row a line", |text| {
            self.grid.parse(text, &rules)
        })?;
        let solver = self.search.solver_for(&board, rules)?;
        Ok((board, solver))
    }
}

fn parse_size(text: &str) -> Result<(usize, usize), &'static str> {
    let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let number = |text: &str| text.trim().parse().ok().map(NonZeroUsize::get);
    number(rows).zip(number(columns)).ok_or("write rows, x and columns, such as 3x4")
}
