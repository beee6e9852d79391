//! The options that say which game a puzzle belongs to, and where its centre is.

use std::ffi::OsString;
use std::slice;

use anyhow::{Result, bail};
use clap::Args;
use gridwords::{Puzzle, Solver};

use super::{GameOptions, GridOptions};
use crate::input::{Parser, PuzzleReader};
use crate::output::note_ignored;

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub(crate) struct CentreOption {
    /// The letter that every word must have [default: the one in brackets, or the one capital,
    /// or a cube's middle letter and a bee's first]
    #[arg(long, visible_alias = "center", value_name = "LETTER")]
    centre: Option<String>,
}

impl CentreOption {
    pub(crate) fn cube_reader(&self, parser: Parser, grid: &GridOptions) -> Result<PuzzleReader> {
        if parser != Parser::AdjacentCube && (grid.no_diagonals || grid.wrap || grid.reuse) {
            bail!("--no-diagonals, --wrap and --reuse apply to a cube only with --adjacent");
        }
        let mut reader = self.reader(parser);
        reader.rules = grid.apply(reader.rules);
        reader.size = grid.size;
        Ok(reader)
    }

    pub(crate) fn reader(&self, parser: Parser) -> PuzzleReader {
        PuzzleReader { centre: self.centre.clone(), ..PuzzleReader::new(parser) }
    }
}

// For `check` and `round`, which take a puzzle of any game. Without a flag it is a board.
#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub(crate) struct AnyPuzzleOptions {
    /// The puzzle is a word cube
    #[arg(long, conflicts_with_all = ["bee", "rules", "no_backwards"])]
    cube: bool,

    /// The puzzle is a Spelling Bee
    #[arg(long)]
    #[arg(conflicts_with_all = ["rules", "size", "no_diagonals", "wrap", "reuse", "no_backwards"])]
    bee: bool,

    /// A cube's word must follow touching cells, through the centre
    #[arg(long, requires = "cube")]
    adjacent: bool,

    #[command(flatten)]
    centre: CentreOption,

    #[command(flatten)]
    pub(crate) game: GameOptions,
}

impl AnyPuzzleOptions {
    /// Reads the puzzle that `argument` gives, and makes its solver.
    pub(crate) fn load(&self, argument: &OsString) -> Result<(Puzzle, Solver)> {
        let reader = self.reader()?;
        let puzzle = reader.read(slice::from_ref(argument))?;
        let solver = self.game.search.solver(reader.rules)?;
        self.game.search.folding_hint().check(&solver, &puzzle);
        Ok((puzzle, solver))
    }

    fn reader(&self) -> Result<PuzzleReader> {
        if !self.cube && !self.bee {
            if self.centre.centre.is_some() {
                bail!("--centre needs --cube or --bee");
            }
            return self.game.board_reader();
        }
        note_ignored(&[("--plain-q", self.game.plain_q)], "in a cube or a bee, which has no Qu");
        if self.cube {
            let parser = if self.adjacent { Parser::AdjacentCube } else { Parser::Cube };
            self.centre.cube_reader(parser, &self.game.grid)
        } else {
            note_ignored(&[("--adjacent", self.adjacent)], "in a bee");
            Ok(self.centre.reader(Parser::Bee))
        }
    }
}
