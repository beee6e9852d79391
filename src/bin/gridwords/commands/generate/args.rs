//! The options of `generate`, and the constraints that they ask for.

use std::path::PathBuf;

use anyhow::Result;
use gridwords::record::{Game, Settings};
use gridwords::{Generator, Grade};

use crate::options::{GameOptions, RollOptions, one_of};
use crate::show::ReportOptions;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many puzzles to make
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    pub(super) boards: u64,

    #[command(flatten)]
    pub(super) roll: RollOptions,

    /// Search for a puzzle with at least this many words, not counting rare ones
    #[arg(long, value_name = "N")]
    min_words: Option<usize>,

    /// Search for a puzzle with at most this many words, not counting rare ones
    #[arg(long, value_name = "N")]
    max_words: Option<usize>,

    /// A word that must be among the answers; may be repeated
    #[arg(long, value_name = "WORD", value_delimiter = ',')]
    include: Vec<String>,

    /// Hide the words in FILE, in the dictionary or not, along paths on the smallest square that
    /// holds them; for a word search, use the wordsearch command
    #[arg(long, value_name = "FILE", conflicts_with = "other_game")]
    pub(super) include_from: Vec<PathBuf>,

    /// Keep the words in FILE off the puzzle, as --clean keeps rude ones; may be repeated
    #[arg(long, value_name = "FILE")]
    pub(super) avoid: Vec<PathBuf>,

    /// Keep these letters off the puzzle
    #[arg(long, value_name = "LETTERS")]
    without: Vec<String>,

    /// A cube, a bee or an anagram has only one pangram, and Letter Boxed only one solution of two words
    #[arg(long, requires = "other_game")]
    unique: bool,

    /// Every cell must be in some word
    #[arg(long)]
    use_all_cells: bool,

    /// How familiar the answers and the key word are; needs a built-in dictionary
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = one_of::<Grade>(Grade::ALL.iter().map(|grade| grade.name())))]
    grade: Option<Grade>,

    /// Make anagrams: the shuffled letters of a familiar word
    #[arg(long, group = "other_game", conflicts_with = "dice")]
    anagram: bool,

    /// Make word cubes, each with a familiar pangram
    #[arg(long, group = "other_game", conflicts_with = "dice")]
    cube: bool,

    /// Make Spelling Bees, each with a familiar pangram
    #[arg(long, group = "other_game", conflicts_with = "dice")]
    bee: bool,

    /// Make Letter Boxed puzzles, each solved by two familiar words and never by one
    #[arg(long, group = "other_game", conflicts_with = "dice")]
    boxed: bool,

    #[command(flatten)]
    pub(super) report: ReportOptions,

    #[command(flatten)]
    pub(super) game: GameOptions,
}

impl Args {
    /// `generator` with the constraints that need no file of words.
    pub(super) fn constrain(
        &self,
        mut generator: Generator,
        settings: &Settings,
    ) -> Result<Generator> {
        generator = generator
            .min_words(self.min_words.unwrap_or(0))
            .max_words(self.max_words.unwrap_or(usize::MAX))
            .use_all_cells(self.use_all_cells)
            .without_letters(&self.without.concat())
            .unique(self.unique)
            .clean(settings.clean)
            .classroom(settings.classroom);
        if let Some(grade) = self.grade {
            generator = generator.grade(grade);
        }
        if let Some(size) = settings.size {
            generator = generator.size(size);
        }
        if let Some(dice) = self.roll.dice(&settings.rules())? {
            generator = generator.dice(dice);
        }
        for word in &self.include {
            generator = generator.include(word);
        }
        Ok(generator)
    }

    /// The kind of puzzle to make. Its rules may turn a board into a word search.
    pub(super) fn kind(&self) -> Game {
        if self.anagram {
            Game::Anagram
        } else if self.cube {
            Game::Cube
        } else if self.bee {
            Game::Bee
        } else if self.boxed {
            Game::Boxed
        } else {
            Game::Board
        }
    }

    pub(super) fn needs_long_search(&self) -> bool {
        self.min_words.is_some()
            || self.max_words.is_some()
            || self.use_all_cells
            || self.grade.is_some()
            || self.boxed
            || self.unique
            || !self.include.is_empty()
            || !self.include_from.is_empty()
    }
}
