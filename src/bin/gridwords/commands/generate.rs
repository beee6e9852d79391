//! `generate`: rolling boards and making puzzles to order.

use anyhow::Result;
use gridwords::{Bee, Cube, Dictionary, Generator, Puzzle, Rules};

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

    /// Every cell must be in some word
    #[arg(long)]
    use_all_cells: bool,

    /// Make word cubes, each with a word that uses every letter
    #[arg(long, conflicts_with_all = ["bee", "dice"])]
    cube: bool,

    /// Make Spelling Bees, each with a pangram
    #[arg(long, conflicts_with = "dice")]
    bee: bool,

    #[command(flatten)]
    report: ReportOptions,

    #[command(flatten)]
    game: GameOptions,
}

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<Status> {
    let (mut generator, report) = (args.generator()?, args.report.choose(out));
    let is_slow = args.min_words.is_some() || args.max_words.is_some() || args.use_all_cells;
    for _ in 0..args.boards {
        let (puzzle, line) = args.next(&mut generator).map_err(|error| args.game.blame(error))?;
        write_puzzle(&puzzle, &args.game.rules(), &line, report, out)?;
        if is_slow {
            out.flush()?;
        }
    }
    Ok(Status::Found)
}

impl Args {
    fn generator(&self) -> Result<Generator> {
        let dice = self.roll.dice(&self.game.rules())?;
        let mut generator = Generator::new(&self.game.solver()?, self.roll.seed())
            .min_words(self.min_words.unwrap_or(0))
            .max_words(self.max_words.unwrap_or(usize::MAX))
            .use_all_cells(self.use_all_cells);
        if self.game.search.dictionary.named().is_none() {
            generator = generator.full_words_from(&Dictionary::common());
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

fn write_puzzle(
    puzzle: &Puzzle,
    rules: &Rules,
    line: &str,
    report: Report,
    out: &mut Output,
) -> Written {
    match report {
        Report::Tsv => writeln!(out, "{line}"),
        Report::Json => json::write(&PuzzleJson::new(puzzle), out),
        Report::Table => {
            grid::draw_puzzle(puzzle, rules, out).and_then(|()| writeln!(out, "{line}\n"))
        }
    }
}
