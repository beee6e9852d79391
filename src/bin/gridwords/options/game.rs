//! The options that set the rules.

use std::num::NonZeroUsize;
use std::sync::Once;

use anyhow::{Result, bail};
use clap::Args;
use gridwords::{Board, Rules, Solver};

use super::{DictionaryOptions, one_of};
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

    /// Gives one hint if some puzzle's accents and the dictionary's seem at odds.
    pub(crate) fn folding_hint(&self, solver: &Solver) -> impl Fn(&Board) + Clone + use<> {
        static HINT: Once = Once::new();
        let solver = (!self.dictionary.names_a_fold()).then(|| solver.clone());
        move |board| {
            if solver.as_ref().is_some_and(|solver| solver.suggests_folding(board)) {
                HINT.call_once(|| {
                    note(
                        "the dictionary and the puzzle differ in their accents: try --fold accents",
                    )
                });
            }
        }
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

    /// In a word search, no word runs leftwards or straight up
    #[arg(long)]
    no_backwards: bool,

    #[command(flatten)]
    pub(crate) grid: GridOptions,

    #[command(flatten)]
    pub(crate) search: SearchOptions,
}

impl GameOptions {
    pub(crate) fn rules(&self) -> Rules {
        let rules = self.rules.plain_q(self.plain_q || self.rules.has_plain_q());
        self.grid.apply(rules.backwards(!self.no_backwards))
    }

    /// Refuses an option that the game would ignore.
    pub(super) fn check(&self) -> Result<()> {
        if self.no_backwards && !self.rules.is_straight() {
            bail!("--no-backwards applies only to --rules wordsearch");
        }
        Ok(())
    }

    pub(crate) fn solver(&self) -> Result<Solver> {
        self.check()?;
        self.search.solver(self.rules())
    }

    /// See [`DictionaryOptions::blame`].
    pub(crate) fn blame(&self, error: gridwords::Error) -> anyhow::Error {
        self.search.dictionary.blame(error)
    }
}

fn parse_size(text: &str) -> Result<(usize, usize), &'static str> {
    let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let number = |text: &str| text.trim().parse().ok().map(NonZeroUsize::get);
    number(rows).zip(number(columns)).ok_or("write rows, x and columns, such as 3x4")
}
