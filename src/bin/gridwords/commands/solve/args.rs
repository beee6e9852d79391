//! The arguments of each solving command, and the [`Config`] that they make.

use std::ffi::OsString;

use anyhow::Result;
use clap::{Args, ValueHint};
use gridwords::record::{Game, PuzzleReader};

use super::format::{AnswerFormat, AnswerOptions};
use super::{Config, Many};
use crate::options::{CentreOption, GameOptions, GridOptions, Jobs, SearchOptions};
use crate::output::Output;
use crate::stream::Unit;

#[derive(Args)]
pub(crate) struct BoggleArgs {
    /// A file, or the board itself with / between rows [default: standard input]
    #[arg(value_hint = ValueHint::FilePath)]
    board: Vec<OsString>,

    #[command(flatten)]
    common: CommonOptions,

    /// Draw each word's path on the board
    #[arg(long, help_heading = "Output", conflicts_with_all = ["count", "hints", "no_answers"])]
    draw: bool,

    #[command(flatten)]
    game: GameOptions,
}

impl BoggleArgs {
    pub(crate) fn config(&self, out: &Output) -> Result<Config<'_>> {
        let format = self.common.answers.format(self.draw, out)?;
        Ok(self.common.config(&self.board, self.game.board_reader()?, &self.game.search, format))
    }
}

#[derive(Args)]
pub(crate) struct CubeArgs {
    /// A file, or the letters themselves [default: standard input]
    #[arg(value_hint = ValueHint::FilePath)]
    letters: Vec<OsString>,

    #[command(flatten)]
    common: CommonOptions,

    #[command(flatten)]
    centre: CentreOption,

    /// A word must follow touching cells, through the centre
    #[arg(long)]
    adjacent: bool,

    #[command(flatten)]
    grid: GridOptions,

    #[command(flatten)]
    search: SearchOptions,
}

impl CubeArgs {
    pub(crate) fn config(&self, out: &Output) -> Result<Config<'_>> {
        let mut reader = self.search.reader(Game::Cube)?;
        reader.options = self.grid.apply(reader.options);
        reader.options.adjacent = self.adjacent;
        reader.centre.clone_from(&self.centre.centre);
        let format = self.common.answers.format(false, out)?;
        Ok(self.common.config(&self.letters, reader, &self.search, format))
    }
}

#[derive(Args)]
pub(crate) struct BeeArgs {
    /// A file, or the letters themselves, centre first [default: standard input]
    #[arg(value_hint = ValueHint::FilePath)]
    letters: Vec<OsString>,

    #[command(flatten)]
    common: CommonOptions,

    #[command(flatten)]
    centre: CentreOption,

    #[command(flatten)]
    search: SearchOptions,
}

impl BeeArgs {
    pub(crate) fn config(&self, out: &Output) -> Result<Config<'_>> {
        let mut reader = self.search.reader(Game::Bee)?;
        reader.centre.clone_from(&self.centre.centre);
        let format = self.common.answers.format(false, out)?;
        Ok(self.common.config(&self.letters, reader, &self.search, format))
    }
}

#[derive(Args)]
pub(crate) struct BoxedArgs {
    /// A file, or the sides themselves with / between them [default: standard input]
    #[arg(value_hint = ValueHint::FilePath)]
    sides: Vec<OsString>,

    /// List the words that can be played, and not the chains
    #[arg(long)]
    words: bool,

    /// List the chains of N words [default: the fewest that solve it]
    #[arg(long, value_name = "N", conflicts_with = "words")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    chain: Option<u16>,

    #[command(flatten)]
    common: CommonOptions,

    #[command(flatten)]
    search: SearchOptions,
}

impl BoxedArgs {
    pub(crate) fn config(&self, out: &Output) -> Result<Config<'_>> {
        let mut format = self.common.answers.format(false, out)?;
        format.skips_chains = self.words;
        format.chain_length = self.chain.map(usize::from);
        Ok(self.common.config(&self.sides, self.search.reader(Game::Boxed)?, &self.search, format))
    }
}

#[derive(Args)]
pub(crate) struct AnagramArgs {
    /// A file, or the letters themselves, with ? for a blank [default: standard input]
    #[arg(value_hint = ValueHint::FilePath)]
    letters: Vec<OsString>,

    #[command(flatten)]
    common: CommonOptions,

    #[command(flatten)]
    search: SearchOptions,
}

impl AnagramArgs {
    pub(crate) fn config(&self, out: &Output) -> Result<Config<'_>> {
        let format = self.common.answers.format(false, out)?;
        Ok(self.common.config(
            &self.letters,
            self.search.reader(Game::Anagram)?,
            &self.search,
            format,
        ))
    }
}

// What every solving command has.
#[derive(Args)]
struct CommonOptions {
    /// Many puzzles: one a line, or with =block, between blank lines
    #[arg(long, value_name = "UNIT", value_enum, num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "line", conflicts_with = "found", hide_possible_values = true)]
    each: Option<Unit>,

    #[command(flatten)]
    jobs: Jobs,

    #[command(flatten)]
    answers: AnswerOptions,
}

impl CommonOptions {
    fn config<'a>(
        &'a self,
        arguments: &'a [OsString],
        reader: PuzzleReader,
        search: &'a SearchOptions,
        format: AnswerFormat,
    ) -> Config<'a> {
        let many = self.each.map(|unit| Many { unit, jobs: &self.jobs });
        Config { arguments, reader, search, many, format }
    }
}
