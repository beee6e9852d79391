//! `boggle`, `cube` and `bee`, which list a puzzle's words.

use std::ffi::OsString;

use anyhow::{Result, bail};
use clap::{Args, ValueHint};
use gridwords::{Bee, Board, Cube, Rules};

use crate::input;
use crate::options::{GameOptions, GridOptions, SearchOptions};
use crate::output::{Output, Status, note};
use crate::show::AnswerOptions;

#[derive(Args)]
pub(crate) struct BoggleArgs {
    /// A file, or the board itself with / between rows [default: standard input]
    #[arg(value_hint = ValueHint::FilePath)]
    board: Vec<OsString>,

    #[command(flatten)]
    answers: AnswerOptions,

    #[command(flatten)]
    game: GameOptions,
}

#[derive(Args)]
pub(crate) struct CubeArgs {
    /// A file, or the letters themselves [default: standard input]
    #[arg(value_hint = ValueHint::FilePath)]
    letters: Vec<OsString>,

    /// The letter that every word must have [default: the middle one]
    #[arg(long, visible_alias = "center", value_name = "LETTER")]
    centre: Option<String>,

    /// A word must follow touching cells, through the centre
    #[arg(long)]
    adjacent: bool,

    #[command(flatten)]
    answers: AnswerOptions,

    #[command(flatten)]
    grid: GridOptions,

    #[command(flatten)]
    search: SearchOptions,
}

#[derive(Args)]
pub(crate) struct BeeArgs {
    /// A file, or the letters themselves, centre first [default: standard input]
    #[arg(value_hint = ValueHint::FilePath)]
    letters: Vec<OsString>,

    #[command(flatten)]
    answers: AnswerOptions,

    #[command(flatten)]
    search: SearchOptions,
}

pub(crate) fn boggle(args: &BoggleArgs, out: &mut Output) -> Result<Status> {
    let (board, solver) = args.game.load(&args.board)?;
    let solution = solver.boggle(&board).map_err(|error| args.game.blame(error))?;
    args.answers.show(&solution, out)
}

pub(crate) fn cube(args: &CubeArgs, out: &mut Output) -> Result<Status> {
    if args.grid.changes_movement() && !args.adjacent {
        bail!("--no-diagonals, --wrap and --reuse apply to a cube only with --adjacent");
    }
    let rules = args.grid.apply(Rules::BOGGLE.plain_q(true));
    let needs_shape = args.adjacent || args.grid.size.is_some();
    let board = input::puzzle(&args.letters, "the letters", |text| {
        if needs_shape { args.grid.parse(text, &rules) } else { Board::parse_letters(text) }
    })?;
    let cube = match &args.centre {
        Some(letter) => Cube::with_centre(board.clone(), letter)?,
        None => Cube::new(board.clone())?,
    };
    let cube = cube.adjacent(args.adjacent);
    let solver = args.search.solver_for(&board, rules)?;
    let solution = solver.cube(&cube).map_err(|error| args.search.dictionary.blame(error))?;
    args.answers.show(&solution, out)
}

pub(crate) fn bee(args: &BeeArgs, out: &mut Output) -> Result<Status> {
    let board = input::puzzle(&args.letters, "the letters, centre first", Board::parse_letters)?;
    let bee = Bee::new(board.clone())?;
    let solver = args.search.solver_for(&board, Rules::BOGGLE)?;
    let solution = solver.bee(&bee).map_err(|error| args.search.dictionary.blame(error))?;
    let status = args.answers.show(&solution, out)?;
    if out.is_terminal() && args.search.dictionary.named().is_none() {
        out.flush()?;
        note("the newspaper's own word list is smaller; --dict common is closer to it");
    }
    Ok(status)
}
