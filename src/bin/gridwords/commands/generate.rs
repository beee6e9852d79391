//! `generate`: rolling boards, and making boards, cubes and bees that meet constraints.

use std::path::PathBuf;

use anyhow::{Result, bail};
use console::style;
use gridwords::{Dictionary, Generator, Puzzle, Solver};
use serde::Serialize;

use crate::input::{Parser, PuzzleReader, WordFile};
use crate::options::{GameOptions, RollOptions};
use crate::output::{Output, Status, note_ignored};
use crate::show::json::{self, PuzzleJson};
use crate::show::{Report, ReportOptions, grid};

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
    #[arg(long, value_name = "FILE", conflicts_with = "centred")]
    include_from: Vec<PathBuf>,

    /// Keep the words in FILE off the puzzle, as --clean keeps rude ones; may be repeated
    #[arg(long, value_name = "FILE")]
    avoid: Vec<PathBuf>,

    /// Keep these letters off the puzzle
    #[arg(long, value_name = "LETTERS")]
    without: Vec<String>,

    /// Only one word may use every letter of a cube or a bee
    #[arg(long, requires = "centred")]
    unique: bool,

    /// Every cell must be in some word
    #[arg(long)]
    use_all_cells: bool,

    /// Make word cubes, each with a word that uses every letter
    #[arg(long, group = "centred", conflicts_with = "dice")]
    cube: bool,

    /// Make Spelling Bees, each with a pangram
    #[arg(long, group = "centred", conflicts_with = "dice")]
    bee: bool,

    #[command(flatten)]
    report: ReportOptions,

    #[command(flatten)]
    game: GameOptions,
}

#[derive(Serialize)]
struct GeneratedJson<'a> {
    #[serde(flatten)]
    puzzle: PuzzleJson<'a>,
    seed: u64,
}

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<Status> {
    let hidden = WordFile::read_all(&args.include_from)?;
    let avoided = WordFile::read_all(&args.avoid)?;
    for file in &hidden {
        if file.words().next().is_none() {
            bail!("{}: there are no words in it", file.name());
        }
    }
    let seed = args.roll.seed();
    let mut generator = args.generator(seed, &hidden, &avoided)?;
    args.note_ignored();

    let report = args.report.choose(out);
    for number in 0..args.boards {
        let (puzzle, line) =
            args.next_puzzle(&mut generator).map_err(|error| args.locate(error, &hidden))?;
        match report {
            Report::Tsv => writeln!(out, "{line}")?,
            Report::Json => {
                json::write(&GeneratedJson { puzzle: PuzzleJson::new(&puzzle), seed }, out)?;
            }
            Report::Table => {
                if number == 0 {
                    writeln!(out, "{}\n", style(format!("Seed {seed}")).dim())?;
                }
                grid::draw_puzzle(&puzzle, &args.game.rules(), out)?;
                writeln!(out, "{line}\n")?;
            }
        }
        // Such a puzzle can take seconds to find, so show each as it comes.
        if args.needs_long_search() {
            out.flush()?;
        }
    }
    Ok(Status::Found)
}

impl Args {
    fn generator(&self, seed: u64, hidden: &[WordFile], avoided: &[WordFile]) -> Result<Generator> {
        let dice = self.roll.dice(&self.game.rules())?;
        let dictionary = &self.game.search.dictionary;
        let mut generator = Generator::new(&self.game.solver()?, seed)
            .min_words(self.min_words.unwrap_or(0))
            .max_words(self.max_words.unwrap_or(usize::MAX))
            .use_all_cells(self.use_all_cells)
            .without_letters(&self.without.concat())
            .unique(self.unique)
            .clean(dictionary.words.clean);
        // The default dictionary has very rare words, and a cube built on one would be unfair.
        if dictionary.is_default() {
            let familiar = dictionary.words.apply_filters(Dictionary::common());
            generator = generator.full_words_from(&familiar);
        }
        if let Some(size) = self.game.grid.size {
            generator = generator.size(size);
        }
        if let Some(dice) = dice {
            generator = generator.dice(dice);
        }
        for word in &self.include {
            generator = generator.include(word);
        }
        for word in hidden.iter().flat_map(WordFile::words) {
            generator = generator.hide(word);
        }
        for word in avoided.iter().flat_map(WordFile::words) {
            generator = generator.avoid(word);
        }
        Ok(generator)
    }

    /// The next puzzle, and the line of text that stands for it.
    fn next_puzzle(&self, generator: &mut Generator) -> gridwords::Result<(Puzzle, String)> {
        let (parser, letters) = if self.cube {
            (Parser::Cube, generator.cube()?)
        } else if self.bee {
            (Parser::Bee, generator.bee()?)
        } else {
            let board = generator.board()?;
            let line = board.to_string();
            return Ok((board.into(), line));
        };
        Ok((PuzzleReader::new(parser).parse(&letters)?, letters))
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
            || !self.include_from.is_empty()
    }

    /// Whether any option asks about a puzzle's words. If none does, a board is only rolled.
    fn looks_at_words(&self) -> bool {
        self.needs_long_search()
            || !self.include.is_empty()
            || !self.avoid.is_empty()
            || self.game.search.dictionary.words.clean
    }

    fn note_ignored(&self) {
        let game = &self.game;
        let mut ignored = vec![
            ("--no-diagonals", game.grid.no_diagonals),
            ("--wrap", game.grid.wrap),
            // A word search without `--wrap` gets a note of its own about this.
            ("--reuse", game.grid.reuse && (game.grid.wrap || !game.rules().is_straight())),
            ("--no-backwards", game.no_backwards),
        ];
        if self.cube || self.bee {
            ignored.push(("--rules", game.rules.is_some()));
            ignored.push(("--plain-q", game.plain_q));
            ignored.push(("--use-all-cells", self.use_all_cells));
            note_ignored(&ignored, "on a cube or a bee");
        } else if !self.looks_at_words() {
            ignored.push(("--min-length", game.search.min_length.is_some()));
            ignored.push(("--max-steps", game.search.max_steps != Solver::DEFAULT_MAX_STEPS));
            note_ignored(&ignored, "on a roll without constraints");
        }
    }
}
