//! Making a word search of each list.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use gridwords::{Board, Difficulty, Direction, ListRecords, Outline, Rules, WordSearchMaker};

use super::lists::{self, List};
use super::{Args, Origin, Sheet};
use crate::input::{Input, WordFile};
use crate::options::{SeedOption, parse_size};
use crate::output::note;

/// The most puzzles to make in one run. They are all held in memory until the last is made.
const MAX_PUZZLES: usize = 20_000;

#[derive(clap::Args)]
#[command(next_help_heading = "Puzzle")]
pub(super) struct MakingOptions {
    /// Make N different grids of each list [default: 1]
    #[arg(short = 'n', long, value_name = "N", conflicts_with = "grid")]
    copies: Option<NonZeroUsize>,

    /// easy (e,s), medium (e,s,se,ne), hard (all eight), or compass points with commas
    /// [default: medium]
    #[arg(long, value_name = "LEVEL|POINTS", value_parser = parse_directions)]
    directions: Option<Directions>,

    /// The rows and columns, such as 12x15 [default: a square with a third of its cells spare]
    #[arg(long, value_name = "RxC", value_parser = parse_size)]
    size: Option<(usize, usize)>,

    /// circle, diamond, heart, or a file that draws the shape with x for a cell and . for a hole
    #[arg(long, value_name = "NAME|FILE")]
    shape: Option<PathBuf>,

    /// The cells that no word uses spell this
    #[arg(long, value_name = "TEXT")]
    message: Option<String>,

    /// Keep the words in FILE out of the grid, as rude words always are; may be repeated
    #[arg(long, value_name = "FILE")]
    avoid: Vec<PathBuf>,

    #[command(flatten)]
    seed: SeedOption,
}

/// A type of its own, since clap would take a `Vec` for an option that is repeated.
#[derive(Clone)]
struct Directions(Vec<Direction>);

pub(super) fn make_all(args: &Args) -> Result<Vec<Sheet>> {
    let seed = args.making.seed.get();
    let copies = args.making.copies.map_or(1, NonZeroUsize::get);
    let mut maker = args.making.maker(seed)?;
    if let Some(fold) = args.fold {
        maker = maker.fold(fold);
    }
    let lists = read_lists(&args.lists, &mut maker, copies)?;
    let made: Vec<ListRecords> = if args.page.book {
        let entries = Vec::from_iter(lists.iter().map(|list| &list.entries));
        maker.make_book(&entries, copies).map_err(|(index, error)| lists[index].locate(error))?
    } else {
        let make = |list: &List| {
            maker.make_records(&list.entries, copies).map_err(|error| list.locate(error))
        };
        lists.iter().map(make).collect::<Result<_>>()?
    };

    let mut sheets = Vec::new();
    for (list, made) in lists.iter().zip(made) {
        for message in made.notes {
            note(&format!("{}: {message}", list.input_name));
        }
        for mut record in made.records {
            record.title.clone_from(&list.title);
            let number = (copies > 1).then_some(sheets.len() + 1);
            sheets.push(Sheet { record, number, origin: Origin::Made { seed } });
        }
    }
    Ok(sheets)
}

fn read_lists(paths: &[PathBuf], maker: &mut WordSearchMaker, copies: usize) -> Result<Vec<List>> {
    let mut lists = Vec::new();
    let keep = |list: List| {
        if copies > MAX_PUZZLES - lists.len() * copies {
            bail!("{}: there are too many puzzles: the limit is {MAX_PUZZLES}", list.location(0));
        }
        lists.push(list);
        Ok(())
    };
    lists::for_each(paths, |entries| maker.check(entries), keep)?;
    Ok(lists)
}

impl MakingOptions {
    fn maker(&self, seed: u64) -> Result<WordSearchMaker> {
        let mut maker = WordSearchMaker::new(seed);
        if let Some(Directions(directions)) = &self.directions {
            maker = maker.directions(directions);
        }
        if let Some(size) = self.size {
            maker = maker.size(size);
        }
        if let Some(shape) = &self.shape {
            maker = maker.outline(outline(shape)?);
        }
        if let Some(message) = &self.message {
            maker = maker.message(message);
        }
        for word in WordFile::read_all(&self.avoid)?.iter().flat_map(WordFile::words) {
            maker = maker.avoid(word);
        }
        Ok(maker)
    }

    /// The options that may name a file.
    pub(super) fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.avoid.iter().chain(&self.shape)
    }

    pub(super) fn size(&self) -> Option<(usize, usize)> {
        self.size
    }
}

/// The built-in shape of this name, or the shape drawn in this file.
fn outline(name: &Path) -> Result<Outline> {
    let not_built_in = match name.to_string_lossy().parse() {
        Ok(outline) => return Ok(outline),
        Err(error) => error,
    };
    let input = Input::new(name);
    if input.is_unknown_name() {
        bail!("{}: no such file, and {not_built_in}", input.name());
    }
    input.parse("the shape, one row a line", |drawing| {
        // On a board `#` is a hole, but in a drawing of just `#` and `.` it is the shape.
        let has_letters = drawing.contains(char::is_alphabetic);
        let drawing = if has_letters { drawing.to_owned() } else { drawing.replace('#', "x") };
        let board = Board::parse(&drawing, &Rules::WORD_SEARCH)
            .context("draw the shape with x for a cell and . for a hole")?;
        Ok(Outline::Drawn(board))
    })
}

fn parse_directions(text: &str) -> Result<Directions, &'static str> {
    if let Ok(difficulty) = text.parse::<Difficulty>() {
        return Ok(Directions(difficulty.directions().to_vec()));
    }
    let points: Result<_, _> =
        text.to_lowercase().split(',').map(|point| point.trim().parse()).collect();
    points.map(Directions).map_err(|_| "write easy, medium, hard, or compass points such as e,s,se")
}
