//! `generate`: rolling boards, and making puzzles of any game that meet constraints.

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::{Result, bail};
use console::style;
use gridwords::{Dictionary, Generator, Solver};
use serde::Serialize;

use crate::input::{DictionaryOrigin, WordFile};
use crate::options::{GameOptions, RollOptions};
use crate::output::{Output, Status, Written, note_ignored};
use crate::record::{Entry, Game, Record, RecordJson, Settings};
use crate::show::{Report, ReportOptions, grid, json};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many puzzles to make
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    boards: u64,

    #[command(flatten)]
    roll: RollOptions,

    /// Search for a puzzle with at least this many words
    #[arg(long, value_name = "N")]
    min_words: Option<usize>,

    /// Search for a puzzle with at most this many words
    #[arg(long, value_name = "N")]
    max_words: Option<usize>,

    /// A word that must be among the answers; may be repeated
    #[arg(long, value_name = "WORD", value_delimiter = ',')]
    include: Vec<String>,

    /// Hide the words in FILE, in the dictionary or not, on the smallest square that holds them
    #[arg(long, value_name = "FILE", conflicts_with = "other_game")]
    include_from: Vec<PathBuf>,

    /// Keep the words in FILE off the puzzle, as --clean keeps rude ones; may be repeated
    #[arg(long, value_name = "FILE")]
    avoid: Vec<PathBuf>,

    /// Keep these letters off the puzzle
    #[arg(long, value_name = "LETTERS")]
    without: Vec<String>,

    /// Only one word may use every letter of a cube or a bee, and only one pair solve a box
    #[arg(long, requires = "other_game")]
    unique: bool,

    /// Every cell must be in some word
    #[arg(long)]
    use_all_cells: bool,

    /// Make word cubes, each with a word that uses every letter
    #[arg(long, group = "other_game", conflicts_with = "dice")]
    cube: bool,

    /// Make Spelling Bees, each with a pangram
    #[arg(long, group = "other_game", conflicts_with = "dice")]
    bee: bool,

    /// Make Letter Boxed puzzles, each solved by two familiar words and never by one
    #[arg(long, group = "other_game", conflicts_with = "dice")]
    boxed: bool,

    #[command(flatten)]
    report: ReportOptions,

    #[command(flatten)]
    game: GameOptions,
}

#[derive(Serialize)]
struct GeneratedJson<'a> {
    #[serde(flatten)]
    record: RecordJson<'a>,
    seed: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    key_word: Option<&'a str>,
}

/// A puzzle that has just been made.
struct Generated {
    record: Record,
    /// The line of text that stands for it.
    line: String,
    /// The words that a box was made from.
    key: Option<String>,
}

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<Status> {
    let hidden = WordFile::read_all(&args.include_from)?;
    let avoided = WordFile::read_all(&args.avoid)?;
    for file in &hidden {
        if file.words().next().is_none() {
            bail!("{}: there are no words in it", file.name());
        }
    }
    let seed = args.roll.seed.get();
    let (settings, solver) = args.game.solver()?;
    let mut generator = args.constrain(Generator::new(&solver, seed), &settings)?;
    for word in hidden.iter().flat_map(WordFile::words) {
        generator = generator.hide(word);
    }
    for word in avoided.iter().flat_map(WordFile::words) {
        generator = generator.avoid(word);
    }
    let report = args.report.choose(out);
    args.note_ignored(report);

    let entries = args.entries(&hidden);
    for number in 0..args.boards {
        let mut generated = args
            .next_puzzle(&mut generator, &settings)
            .map_err(|error| args.locate(error, &hidden))?;
        if generated.record.game == Game::WordSearch && !hidden.is_empty() {
            generated.record.set_entries(entries.clone());
            // That filter was for the dictionary. It would drop a hidden word such as Mars.
            generated.record.settings.no_plurals = false;
        }
        if report == Report::Table && number == 0 {
            writeln!(out, "{}\n", style(format!("Seed {seed}")).dim())?;
        }
        generated.write(report, seed, out)?;
        // Such a puzzle can take seconds to find, so show each as it comes.
        if args.needs_long_search() {
            out.flush()?;
        }
    }
    Ok(Status::Found)
}

impl Generated {
    fn write(&self, report: Report, seed: u64, out: &mut Output) -> Written {
        let Self { record, line, key } = self;
        match report {
            Report::Tsv => writeln!(out, "{line}"),
            Report::Json | Report::Jsonl => json::write(
                &GeneratedJson { record: record.json(), seed, key_word: key.as_deref() },
                out,
            ),
            Report::Table => {
                grid::draw_puzzle(&record.puzzle, &record.settings.rules(), out)?;
                if let Some(key) = key {
                    writeln!(out, "Key: {key}")?;
                }
                writeln!(out, "{line}\n")
            }
        }
    }
}

impl Args {
    /// `generator` with the constraints that need no file of words.
    fn constrain(&self, mut generator: Generator, settings: &Settings) -> Result<Generator> {
        generator = generator
            .min_words(self.min_words.unwrap_or(0))
            .max_words(self.max_words.unwrap_or(usize::MAX))
            .use_all_cells(self.use_all_cells)
            .without_letters(&self.without.concat())
            .unique(self.unique)
            .clean(settings.clean);
        if let Some(words) = self.key_words(settings) {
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

    /// The words to build a puzzle on, if those are not simply the dictionary's. The default
    /// dictionary has very rare words, and a puzzle built on one would be unfair.
    fn key_words(&self, settings: &Settings) -> Option<Dictionary> {
        if self.boxed && !settings.own_dictionary {
            Some(Dictionary::common().clean().without_plurals())
        } else if self.game.search.dictionary.origin() == DictionaryOrigin::Default {
            Some(settings.filtered(Dictionary::common()))
        } else {
            None
        }
    }

    fn next_puzzle(
        &self,
        generator: &mut Generator,
        settings: &Settings,
    ) -> gridwords::Result<Generated> {
        let (game, line, key) = if self.cube {
            (Game::Cube, generator.cube()?, None)
        } else if self.bee {
            (Game::Bee, generator.bee()?, None)
        } else if self.boxed {
            let (sides, key) = generator.boxed()?;
            (Game::Boxed, sides, Some(key))
        } else {
            let board = generator.board()?;
            let line = board.to_string();
            return Ok(Generated {
                record: Record::new(Game::Board, board.into(), settings),
                line,
                key: None,
            });
        };
        let puzzle = game.parse(&line, &Settings::default(), None)?;
        Ok(Generated { record: Record::new(game, puzzle, settings), line, key })
    }

    /// The words that a word search was made to hide, each once.
    fn entries(&self, hidden: &[WordFile]) -> Vec<Entry> {
        let included = self.include.iter().map(String::as_str);
        let mut seen = HashSet::new();
        let words = hidden.iter().flat_map(WordFile::words).chain(included);
        words.filter(|word| seen.insert(word.to_lowercase())).map(Entry::new).collect()
    }

    /// Adds the file and line to an error about a hidden word.
    fn locate(&self, error: gridwords::Error, hidden: &[WordFile]) -> anyhow::Error {
        for file in hidden {
            if let Some(line) = error.word().and_then(|word| file.line_of(word)) {
                return anyhow::Error::new(error).context(format!("{}: line {line}", file.name()));
            }
        }
        self.game.search.dictionary.name_if_damaged(error)
    }

    fn needs_long_search(&self) -> bool {
        self.min_words.is_some()
            || self.max_words.is_some()
            || self.use_all_cells
            || self.boxed
            || !self.include_from.is_empty()
    }

    /// Whether any option asks about a puzzle's words. If none does, a board is only rolled.
    fn looks_at_words(&self) -> bool {
        self.needs_long_search()
            || !self.include.is_empty()
            || !self.avoid.is_empty()
            || self.game.settings().clean
    }

    fn note_ignored(&self, report: Report) {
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
            if report.is_json() {
                // A record keeps those settings for the command that solves it.
                ignored.clear();
            }
            ignored.push(("--max-steps", search.max_steps != Solver::DEFAULT_MAX_STEPS));
            note_ignored(&ignored, "on a roll without constraints");
        }
    }
}
