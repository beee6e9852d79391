//! `generate`: rolling boards and making puzzles to order.

use std::path::PathBuf;

use anyhow::{Result, bail};
use console::style;
use gridwords::{Bee, Cube, Dictionary, Generator, Puzzle, Rules, WordList};
use serde::Serialize;

use crate::input::Input;
use crate::options::{GameOptions, RollOptions};
use crate::output::{Output, Status, Written};
use crate::show::json::PuzzleJson;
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

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<Status> {
    let (hidden, avoided) = (List::read_all(&args.include_from)?, List::read_all(&args.avoid)?);
    if let Some(list) = hidden.iter().find(|list| list.pieces.iter().all(WordList::is_empty)) {
        bail!("{}: there are no words in it", list.name);
    }
    let (seed, report) = (args.roll.seed(), args.report.choose(out));
    let generator = entries(&hidden).fold(args.generator(seed)?, Generator::hide);
    let mut generator = entries(&avoided).fold(generator, Generator::avoid);
    let is_slow = args.min_words.is_some()
        || args.max_words.is_some()
        || args.use_all_cells
        || !hidden.is_empty();
    for number in 0..args.boards {
        let (puzzle, line) = args.next(&mut generator).map_err(|error| {
            match hidden.iter().find_map(|list| list.place_of(&error)) {
                Some(place) => anyhow::Error::new(error).context(place),
                None => args.game.blame(error),
            }
        })?;
        if number == 0 && report == Report::Table {
            writeln!(out, "{}\n", style(format!("Seed {seed}")).dim())?;
        }
        write_puzzle(&puzzle, &args.game.rules(), &line, seed, report, out)?;
        if is_slow {
            out.flush()?;
        }
    }
    Ok(Status::Found)
}

impl Args {
    fn generator(&self, seed: u64) -> Result<Generator> {
        let (dice, dictionary) =
            (self.roll.dice(&self.game.rules())?, &self.game.search.dictionary);
        let mut generator = Generator::new(&self.game.solver()?, seed)
            .min_words(self.min_words.unwrap_or(0))
            .max_words(self.max_words.unwrap_or(usize::MAX))
            .use_all_cells(self.use_all_cells)
            .without_letters(&self.without.concat())
            .unique(self.unique)
            .clean(dictionary.words.clean);
        if dictionary.named().is_none() {
            generator = generator.full_words_from(&dictionary.words.by_rule(Dictionary::common()));
        }
        generator = self.game.grid.size.into_iter().fold(generator, Generator::size);
        generator = dice.into_iter().fold(generator, Generator::dice);
        Ok(self.include.iter().map(String::as_str).fold(generator, Generator::include))
    }

    /// The next puzzle, and the line that stands for it.
    fn next(&self, generator: &mut Generator) -> gridwords::Result<(Puzzle, String)> {
        if self.cube {
            let letters = generator.cube()?;
            Ok((letters.parse::<Cube>()?.into(), letters))
        } else if self.bee {
            let letters = generator.bee()?;
            Ok((letters.parse::<Bee>()?.into(), letters))
        } else {
            generator.board().map(|board| (board.clone().into(), board.to_string()))
        }
    }
}

/// A file of words to hide or to avoid, read as a player's list is.
struct List {
    name: String,
    pieces: Vec<WordList>,
}

impl List {
    fn read_all(paths: &[PathBuf]) -> Result<Vec<Self>> {
        let read = |input: Input| Ok(Self { name: input.name(), pieces: input.players_words()? });
        paths.iter().map(Input::new).map(read).collect()
    }

    /// The file and line of the entry that `error` quotes, if it is one of this list's.
    fn place_of(&self, error: &gridwords::Error) -> Option<String> {
        let message = error.to_string();
        let quotation = &message[message.find('"')?..];
        let is_quoted = |entry: &str| quotation.starts_with(&format!("{entry:?}"));
        let line =
            self.pieces.iter().find_map(|piece| piece.line(piece.iter().position(is_quoted)?))?;
        Some(format!("{}: line {line}", self.name))
    }
}

fn entries(lists: &[List]) -> impl Iterator<Item = &str> {
    lists.iter().flat_map(|list| &list.pieces).flatten()
}

#[derive(Serialize)]
struct MadeJson<'a> {
    #[serde(flatten)]
    puzzle: PuzzleJson<'a>,
    seed: u64,
}

fn write_puzzle(
    puzzle: &Puzzle,
    rules: &Rules,
    line: &str,
    seed: u64,
    report: Report,
    out: &mut Output,
) -> Written {
    match report {
        Report::Tsv => writeln!(out, "{line}"),
        Report::Json => json::write(&MadeJson { puzzle: PuzzleJson::new(puzzle), seed }, out),
        Report::Table => {
            grid::draw_puzzle(puzzle, rules, out).and_then(|()| writeln!(out, "{line}\n"))
        }
    }
}
