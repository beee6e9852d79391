//! The options that every search takes: the dictionary, the minimum length and the step budget.

use anyhow::Result;
use clap::Args;
use gridwords::Solver;
use gridwords::record::{Game, PuzzleReader, Record, Settings};

use super::DictionaryOptions;
use crate::input::WordFile;

/// A puzzle of this many cells, with no wildcard, is solved in milliseconds.
const MAX_QUICK_CELLS: usize = 100;

#[derive(Args, Clone)]
#[command(next_help_heading = "Rules")]
pub(crate) struct SearchOptions {
    /// The fewest letters that a word may have
    #[arg(long, value_name = "N")]
    min_length: Option<usize>,

    /// Give up with an error after this many steps on a very repetitive puzzle
    #[arg(long, value_name = "N", default_value_t = Solver::DEFAULT_MAX_STEPS)]
    pub(crate) max_steps: u64,

    #[command(flatten)]
    pub(crate) dictionary: DictionaryOptions,
}

impl SearchOptions {
    pub(crate) fn settings(&self) -> Settings {
        Settings { min_length: self.min_length, ..self.dictionary.settings() }
    }

    /// These options for a run that has read all its input, and ends with the answer to `record`
    /// and verdicts on the words `asked`. If that will be quick, the dictionary is
    /// [mapped or sifted](DictionaryOptions::for_quick_use).
    pub(crate) fn for_one_answer(&self, record: &Record, asked: &[&str]) -> Self {
        let board = record.puzzle.board();
        let is_wildcard = |(row, column)| board.tile(row, column).is_some_and(|tile| tile == "?");
        if board.rows() * board.columns() > MAX_QUICK_CELLS || board.positions().any(is_wildcard) {
            return self.clone();
        }
        Self {
            dictionary: self.dictionary.for_quick_use(record.sieve(asked.iter().copied())),
            ..self.clone()
        }
    }

    /// A reader of `game` that has just these options. It reads the files to exclude, which may be
    /// pipes, so make only one.
    pub(crate) fn reader(&self, game: Game) -> Result<PuzzleReader> {
        let exclusions = WordFile::read_all(&self.dictionary.words.exclude)?;
        Ok(PuzzleReader {
            game: Some(game),
            options: self.settings(),
            dictionary_origin: self.dictionary.origin(),
            exclusions: Vec::from_iter(exclusions.into_iter().map(|file| file.list)).into(),
            ..PuzzleReader::default()
        })
    }
}
