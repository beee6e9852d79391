//! The options that say what kind of puzzle a text is, and reading it as that.

use std::ffi::OsString;

use anyhow::{Result, bail};
use clap::Args;
use gridwords::{Bee, Board, Cube, Puzzle, Rules, Solver};

use super::{GameOptions, GridOptions, SearchOptions};
use crate::{doubts, input};

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub(crate) struct CentreOption {
    /// The letter that every word must have [default: the one in brackets, or the one capital,
    /// or a cube's middle letter and a bee's first]
    #[arg(long, visible_alias = "center", value_name = "LETTER")]
    centre: Option<String>,
}

// For the commands that take a puzzle of any kind.
#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub(crate) struct AnyPuzzleOptions {
    /// The puzzle is a word cube
    #[arg(long, conflicts_with_all = ["bee", "rules", "no_backwards"])]
    cube: bool,

    /// The puzzle is a Spelling Bee
    #[arg(long, conflicts_with_all = ["rules", "size", "no_diagonals", "wrap", "reuse", "no_backwards"])]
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
    pub(crate) fn reading(&self) -> Result<Reading> {
        if self.cube {
            Reading::cube(&self.centre, self.adjacent, &self.game.grid)
        } else if self.bee {
            Ok(Reading::bee(&self.centre))
        } else if self.centre.centre.is_some() {
            bail!("--centre needs --cube or --bee")
        } else {
            Reading::board(&self.game)
        }
    }
}

/// How to make a puzzle of a text, and the rules to solve it by.
#[derive(Clone)]
pub(crate) struct Reading {
    kind: Kind,
    pub(crate) rules: Rules,
    size: Option<(usize, usize)>,
    centre: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Board,
    Cube { adjacent: bool },
    Bee,
    Boxed,
}

impl Reading {
    pub(crate) const BOXED: Self =
        Self { kind: Kind::Boxed, rules: Rules::BOGGLE, size: None, centre: None };

    pub(crate) fn board(game: &GameOptions) -> Result<Self> {
        game.check()?;
        Ok(Self { kind: Kind::Board, rules: game.rules(), size: game.grid.size, centre: None })
    }

    pub(crate) fn cube(centre: &CentreOption, adjacent: bool, grid: &GridOptions) -> Result<Self> {
        if grid.changes_movement() && !adjacent {
            bail!("--no-diagonals, --wrap and --reuse apply to a cube only with --adjacent");
        }
        let (rules, centre) = (grid.apply(Rules::BOGGLE.plain_q(true)), centre.centre.clone());
        Ok(Self { kind: Kind::Cube { adjacent }, rules, size: grid.size, centre })
    }

    pub(crate) fn bee(centre: &CentreOption) -> Self {
        Self {
            kind: Kind::Bee,
            rules: Rules::BOGGLE.plain_q(true),
            size: None,
            centre: centre.centre.clone(),
        }
    }

    pub(crate) fn parse(&self, text: &str) -> gridwords::Result<Puzzle> {
        let letters = || Board::parse_letters(text);
        Ok(match (self.kind, self.size, self.centre.as_deref()) {
            (Kind::Board, Some(size), _) => Board::parse_sized(text, &self.rules, size)?.into(),
            (Kind::Board, None, _) => Board::parse(text, &self.rules)?.into(),
            (Kind::Cube { adjacent: false }, None, None) => text.parse::<Cube>()?.into(),
            (Kind::Cube { adjacent: false }, None, Some(centre)) => {
                Cube::with_centre(letters()?, centre)?.into()
            }
            (Kind::Cube { adjacent }, size, centre) => {
                Cube::parse_grid(text, size, centre)?.adjacent(adjacent).into()
            }
            (Kind::Bee, _, None) => text.parse::<Bee>()?.into(),
            (Kind::Bee, _, Some(centre)) => Bee::with_centre(letters()?, centre)?.into(),
            (Kind::Boxed, ..) => Puzzle::boxed(text)?,
        })
    }

    /// The one puzzle that `arguments` give, and its solver.
    pub(crate) fn load(
        &self,
        arguments: &[OsString],
        search: &SearchOptions,
    ) -> Result<(Puzzle, Solver)> {
        let wanted =
            if self.kind == Kind::Board { "the board, one row a line" } else { "the letters" };
        let puzzle = input::puzzle(arguments, wanted, |text| {
            let is_unshaped =
                self.kind == Kind::Board && self.size.is_none() && !self.rules.is_straight();
            self.parse(text).inspect(|puzzle| {
                doubts::mention(text, puzzle, is_unshaped);
                if self.centre.is_none() {
                    doubts::on_centre(text, puzzle);
                }
            })
        })?;
        let solver = search.solver(self.rules)?;
        search.folding_hint(&solver)(puzzle.board());
        Ok((puzzle, solver))
    }
}
