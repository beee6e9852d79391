//! The options that say which game a puzzle belongs to, and where its centre is.

use std::ffi::OsString;
use std::slice;

use anyhow::Result;
use clap::Args;
use gridwords::Solver;
use gridwords::record::{Game, PuzzleReader, Record};

use super::{GameOptions, Solvers};
use crate::input::warnings;

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub(crate) struct CentreOption {
    /// The letter that every word must have [default: the one in brackets, or the one capital,
    /// or a cube's middle letter and a bee's first]
    #[arg(long, visible_alias = "center", value_name = "LETTER")]
    pub(crate) centre: Option<String>,
}

/// The options that only a board or a cube can have.
const BOARD_OPTIONS: [&str; 5] = ["rules", "no_diagonals", "wrap", "reuse", "no_backwards"];

// For `check`, `round` and `play`, which take a puzzle of any game. A record says which; plain text
// without a flag is a board.
#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub(crate) struct AnyPuzzleOptions {
    /// The puzzle is a word cube
    #[arg(long, conflicts_with_all = ["bee", "boxed", "rules", "no_backwards"])]
    cube: bool,

    /// The puzzle is a Spelling Bee
    #[arg(long, conflicts_with_all = BOARD_OPTIONS)]
    bee: bool,

    /// The puzzle is Letter Boxed, and the words are a chain
    #[arg(long, conflicts_with_all = BOARD_OPTIONS, conflicts_with_all = ["bee"])]
    boxed: bool,

    /// The puzzle is an anagram: letters with no centre
    #[arg(long, conflicts_with_all = BOARD_OPTIONS, conflicts_with_all = ["cube", "bee", "boxed"])]
    anagram: bool,

    /// A cube's word must follow touching cells, through the centre
    #[arg(long)]
    adjacent: bool,

    #[command(flatten)]
    centre: CentreOption,

    #[command(flatten)]
    pub(crate) game: GameOptions,
}

impl AnyPuzzleOptions {
    /// Reads the puzzle that `argument` gives, and makes its solver.
    pub(crate) fn load(
        &self,
        argument: &OsString,
        asked: Option<&[&str]>,
    ) -> Result<(Record, Solver)> {
        let reader = self.reader()?;
        let mut solvers = Solvers::new(&self.game.search, &reader);
        let record = solvers.read_puzzle(&reader, slice::from_ref(argument), asked)?;
        let solver = solver_for(&record, &mut solvers)?;
        Ok((record, solver))
    }

    pub(crate) fn reader(&self) -> Result<PuzzleReader> {
        let mut reader = self.game.board_reader()?;
        reader.game = self.flagged_game();
        reader.options.adjacent = self.adjacent;
        reader.centre.clone_from(&self.centre.centre);
        Ok(reader)
    }

    fn flagged_game(&self) -> Option<Game> {
        if self.cube {
            Some(Game::Cube)
        } else if self.bee {
            Some(Game::Bee)
        } else if self.boxed {
            Some(Game::Boxed)
        } else if self.anagram {
            Some(Game::Anagram)
        } else {
            None
        }
    }
}

/// The solver for `record`. It is an error if its folding spoils the puzzle.
pub(crate) fn solver_for(record: &Record, solvers: &mut Solvers) -> Result<Solver> {
    let solver = solvers.for_record(record)?.solver.clone();
    record.puzzle.check_folding(solver.dictionary().fold())?;
    warnings::if_accents_differ(&solver, record);
    Ok(solver)
}
