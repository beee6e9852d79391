//! Making a word search of each list.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use gridwords::record::{Game, Record};
use gridwords::{Board, Direction, Outline, Rules, WordSearch, WordSearchMaker};

use super::lists::{self, List};
use super::{Args, Origin, Places, Sheet};
use crate::input::{Input, WordFile};
use crate::options::{SeedOption, parse_size};
use crate::output::note;

/// The most puzzles to make in one run. They are all held in memory until the last is made.
const MAX_PUZZLES: usize = 20_000;

const EASY: [Direction; 2] = [Direction::East, Direction::South];
const MEDIUM: [Direction; 4] =
    [Direction::East, Direction::South, Direction::SouthEast, Direction::NorthEast];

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
    let fold = args.fold.unwrap_or_default();
    let copies = args.making.copies.map_or(1, NonZeroUsize::get);
    let mut maker = args.making.maker(seed)?.fold(fold);
    let mut made = Vec::new();
    lists::for_each(&args.lists, fold, |list| {
        if copies > MAX_PUZZLES - made.len() * copies {
            bail!("{}: there are too many puzzles: the limit is {MAX_PUZZLES}", list.location(0));
        }
        let puzzles = make(&mut maker, &list, copies)?;
        made.push((list, puzzles));
        Ok(())
    })?;
    if args.page.book {
        make_one_size(&mut made, maker)?;
    }

    let mut sheets = Vec::new();
    for (list, puzzles) in made {
        let clues = clues_of_hidden(&list, &puzzles[0]);

        for puzzle in puzzles {
            let mut record =
                Record::new(Game::WordSearch, puzzle.board().clone().into(), &args.settings());
            record.title.clone_from(&list.title);
            record.message.clone_from(&args.making.message);
            let mut entries = Vec::new();
            for (word, clue) in puzzle.words().iter().zip(&clues) {
                entries.push(Places {
                    entry: word.entry().to_owned(),
                    clue: clue.map(str::to_owned),
                    all: vec![word.clone()],
                    best: 0,
                });
            }
            let number = (copies > 1).then_some(sheets.len() + 1);
            sheets.push(Sheet { record, entries, number, origin: Origin::Made { seed } });
        }
    }
    Ok(sheets)
}

fn make(maker: &mut WordSearchMaker, list: &List, copies: usize) -> Result<Vec<WordSearch>> {
    maker.make_different(list.entries.iter(), copies).map_err(|error| list.locate(error))
}

/// Makes the smaller puzzles of a book again, at the size of its largest.
fn make_one_size(made: &mut [(List, Vec<WordSearch>)], maker: WordSearchMaker) -> Result<()> {
    let size_of = |puzzle: &WordSearch| (puzzle.board().rows(), puzzle.board().columns());
    let Some(largest) = made.iter().flat_map(|(_, puzzles)| puzzles).map(size_of).max() else {
        return Ok(());
    };
    let mut maker = maker.size(largest);
    for (list, puzzles) in made {
        if puzzles.iter().any(|puzzle| size_of(puzzle) != largest) {
            *puzzles = make(&mut maker, list, puzzles.len())?;
        }
    }
    Ok(())
}

/// The clue of each of the puzzle's words. The puzzle has the list's entries in order, so any that
/// it skips repeats an earlier one, and gets a note.
fn clues_of_hidden<'a>(list: &'a List, puzzle: &WordSearch) -> Vec<Option<&'a str>> {
    let has_clues = (0..list.entries.len()).any(|index| list.entries.clue(index).is_some());
    let mut clues = Vec::new();
    let mut hidden = puzzle.words().iter().peekable();
    for (index, entry) in list.entries.iter().enumerate() {
        if hidden.next_if(|word| word.entry() == entry).is_some() {
            let clue = list.entries.clue(index);
            if has_clues && clue.is_none() {
                note(&format!(
                    "{}: \"{entry}\" has no clue, so a sheet shows the word",
                    list.location(index)
                ));
            }
            clues.push(clue);
        } else {
            note(&format!(
                "{}: \"{entry}\" is a repeat, so it is hidden once",
                list.location(index)
            ));
        }
    }
    clues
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
    match name.to_string_lossy().to_lowercase().as_str() {
        "circle" => return Ok(Outline::Circle),
        "diamond" => return Ok(Outline::Diamond),
        "heart" => return Ok(Outline::Heart),
        _ => {}
    }
    let input = Input::new(name);
    if input.is_unknown_name() {
        bail!("{}: no such file, and the built-in shapes are circle, diamond, heart", input.name());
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
    let directions = match text.to_lowercase().as_str() {
        "easy" => EASY.to_vec(),
        "medium" => MEDIUM.to_vec(),
        "hard" => Direction::ALL.to_vec(),
        points => {
            let parsed: Result<_, _> =
                points.split(',').map(|point| point.trim().parse()).collect();
            parsed.map_err(|_| "write easy, medium, hard, or compass points such as e,s,se")?
        }
    };
    Ok(Directions(directions))
}
