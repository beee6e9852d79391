//! The options of `generate`, and the constraints that they ask for.

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::Result;
use gridwords::record::{DictionaryOrigin, Entry, Game, Settings};
use gridwords::{Dictionary, Fold, Generator, Grade, Solver, WordSearch};

use crate::input::WordFile;
use crate::options::{GameOptions, RollOptions, one_of};
use crate::output::note_ignored;
use crate::show::{Report, ReportOptions};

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

    /// Hide the words in FILE, in the dictionary or not, on the smallest square that holds them
    #[arg(long, value_name = "FILE", conflicts_with = "other_game")]
    pub(super) include_from: Vec<PathBuf>,

    /// Keep the words in FILE off the puzzle, as --clean keeps rude ones; may be repeated
    #[arg(long, value_name = "FILE")]
    pub(super) avoid: Vec<PathBuf>,

    /// Keep these letters off the puzzle
    #[arg(long, value_name = "LETTERS")]
    without: Vec<String>,

    /// Only one word may use every letter of a cube or a bee, and only one pair solve a box
    #[arg(long, requires = "other_game")]
    unique: bool,

    /// Every cell must be in some word
    #[arg(long)]
    use_all_cells: bool,

    /// How familiar the answers and the key word are; needs a built-in dictionary
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = one_of::<Grade>(Grade::ALL.iter().map(|grade| grade.name())))]
    grade: Option<Grade>,

    /// Make word cubes, each with a familiar word that uses every letter
    #[arg(long, group = "other_game", conflicts_with = "dice")]
    cube: bool,

    /// Make Spelling Bees, each with a familiar pangram; unless counts are given, they have no S
    /// and 20 to 80 answers in standard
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
        if let Some(words) = self.key_word_source(settings) {
            generator = generator.full_words_from(&words);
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

    /// The words to build a puzzle on, if those are not simply the dictionary's. The generator tries
    /// the fair ones first, so this only limits how far it falls back for hard constraints.
    fn key_word_source(&self, settings: &Settings) -> Option<Dictionary> {
        if self.boxed && !settings.own_dictionary {
            // A key can be any of millions of pairs, so a box never needs a rare or a rude word.
            Some(Dictionary::common().classroom().without_plurals())
        } else if self.game.search.dictionary.origin() == DictionaryOrigin::Default {
            Some(Dictionary::common())
        } else {
            None
        }
    }

    /// The kind of puzzle to make. Its rules may turn a board into a word search.
    pub(super) fn kind(&self) -> Game {
        if self.cube {
            Game::Cube
        } else if self.bee {
            Game::Bee
        } else if self.boxed {
            Game::Boxed
        } else {
            Game::Board
        }
    }

    /// The words that a word search was made to hide, each once.
    pub(super) fn entries(&self, hidden: &[WordFile], fold: Fold) -> Vec<Entry> {
        let included = self.include.iter().map(String::as_str);
        let mut seen = HashSet::new();
        let words = hidden.iter().flat_map(WordFile::words).chain(included);
        words.filter(|word| seen.insert(WordSearch::cells(word, fold))).map(Entry::new).collect()
    }

    pub(super) fn needs_long_search(&self) -> bool {
        self.min_words.is_some()
            || self.max_words.is_some()
            || self.use_all_cells
            || self.grade.is_some()
            || self.boxed
            || !self.include_from.is_empty()
    }

    /// Whether any option asks about a puzzle's words. If none does, a board is only rolled.
    fn looks_at_words(&self) -> bool {
        self.needs_long_search()
            || !self.include.is_empty()
            || !self.avoid.is_empty()
            || self.game.settings().clean
            || self.game.settings().classroom
    }

    pub(super) fn note_ignored(&self, report: Report) {
        let options = self.game.settings();
        let search = &self.game.search;
        // A word search without `--wrap` gets a note of its own about `--reuse`.
        let reuse = options.reuse && (options.wrap || !options.rules().is_straight());
        let mut ignored = vec![
            ("--no-diagonals", options.no_diagonals),
            ("--wrap", options.wrap),
            ("--reuse", reuse),
            ("--no-backwards", options.no_backwards),
        ];
        if self.cube || self.bee || self.boxed {
            ignored.push(("--rules", options.rules.is_some()));
            ignored.push(("--plain-q", options.plain_q));
            ignored.push(("--use-all-cells", self.use_all_cells));
            note_ignored(&ignored, if self.boxed { "on a box" } else { "on a cube or a bee" });
        } else if !self.looks_at_words() {
            ignored.push(("--min-length", options.min_length.is_some()));
            // A record keeps those settings for the command that solves it, and a grade goes by them.
            let is_graded = report == Report::Table && !options.own_dictionary;
            if report.is_json() || is_graded {
                ignored.clear();
            }
            ignored.push(("--max-steps", search.max_steps != Solver::DEFAULT_MAX_STEPS));
            note_ignored(&ignored, "on a roll without constraints");
        }
    }
}
