//! Making a puzzle that is worth playing, when the player has brought none.
//!
//! | game | the puzzle is |
//! | --- | --- |
//! | a board | the richest of a few rolls that have no rude word |
//! | an adjacent cube | the richest of a few ways to lay out a fair key word |
//! | a word search | made of a dozen everyday words |
//! | any other cube, a bee or a box | what `generate` makes |

use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result, bail};
use gridwords::record::{Entry, Game, PuzzleReader, Record, Settings};
use gridwords::{Cube, Dictionary, Direction, Generator, Puzzle, Solver, WordSearchMaker};

use crate::options::Solvers;

const ROLLS: usize = 12;

const WORD_SEARCH_ENTRIES: usize = 12;
const SHORTEST_ENTRY: usize = 4;
const LONGEST_ENTRY: usize = 9;

/// A grid of a given size gets one entry for this many cells, up to the usual number of entries.
const CELLS_PER_ENTRY: usize = 10;

const SECONDS_PER_DAY: u64 = 24 * 60 * 60;

/// The daily cubes or bees of this many days are taken from one run, and so are all different.
const DAYS_PER_RUN: u64 = 365;

/// What decides the puzzle.
#[derive(Clone, Copy)]
pub(super) struct PuzzleSeed {
    pub(super) number: u64,
    /// The number is that of a day.
    is_daily: bool,
}

impl PuzzleSeed {
    pub(super) fn new(number: u64) -> Self {
        Self { number, is_daily: false }
    }

    pub(super) fn today() -> Self {
        let since_1970 = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        Self { number: since_1970.as_secs() / SECONDS_PER_DAY, is_daily: true }
    }
}

pub(super) fn make(
    reader: &PuzzleReader,
    seed: PuzzleSeed,
    solvers: &mut Solvers,
) -> Result<Record> {
    let game = reader.game.unwrap_or(Game::Board);
    if reader.centre.is_some() {
        bail!("--centre needs a puzzle of your own");
    }
    if reader.options.adjacent && game != Game::Cube {
        bail!("--adjacent needs --cube");
    }
    let settings = reader.plain_settings()?;
    let solver = solvers.get(&settings)?.solver.clone();

    Ok(if game.has_centre() {
        centred_puzzle(game, &solver, &settings, seed)?
    } else if game == Game::Boxed {
        Record::new(game, generator(&solver, &settings, seed.number).boxed()?.puzzle, &settings)
    } else if settings.rules().is_straight() {
        word_search(solver.dictionary(), &settings, seed.number)?
    } else {
        // Asking for one word keeps a very short dictionary from giving a board with none.
        let generator = generator(&solver, &settings, seed.number).clean(true).min_words(1);
        richest(game, generator, &solver, &settings).context("cannot make a board to play")?
    })
}

fn generator(solver: &Solver, settings: &Settings, seed: u64) -> Generator {
    let generator =
        Generator::new(solver, seed).clean(settings.clean).classroom(settings.classroom);
    match settings.size {
        Some(size) => generator.size(size),
        None => generator,
    }
}

/// Of several of the generator's boards, the one that has most counted words as a puzzle of `game`.
fn richest(
    game: Game,
    mut generator: Generator,
    solver: &Solver,
    settings: &Settings,
) -> Result<Record> {
    let mut next_with_count = || -> Result<(Puzzle, usize)> {
        let board = generator.board()?;
        let puzzle: Puzzle =
            if game == Game::Cube { Cube::new(board)?.adjacent(true).into() } else { board.into() };
        let word_count = solver.solve(&puzzle)?.counted().words().len();
        Ok((puzzle, word_count))
    };
    let (mut richest, mut most_words) = next_with_count()?;
    for _ in 1..ROLLS {
        let (puzzle, word_count) = next_with_count()?;
        if word_count > most_words {
            richest = puzzle;
            most_words = word_count;
        }
    }
    Ok(Record::new(game, richest, settings))
}

fn centred_puzzle(
    game: Game,
    solver: &Solver,
    settings: &Settings,
    seed: PuzzleSeed,
) -> Result<Record> {
    // There are only a few thousand fair ones, so a seed for each day would soon give a repeat.
    let (run_seed, skipped) = if seed.is_daily {
        (seed.number / DAYS_PER_RUN, seed.number % DAYS_PER_RUN)
    } else {
        (seed.number, 0)
    };
    let mut generator = generator(solver, settings, run_seed);
    for _ in 0..skipped {
        generator.puzzle(game)?;
    }
    let generated = generator.puzzle(game)?;
    if !settings.adjacent {
        return Ok(Record::new(game, generated.puzzle, settings));
    }

    // The key word of an adjacent cube must lie along a path, as it does on a board.
    let generator = generator.size(settings.size.unwrap_or((3, 3))).include(&generated.key[0]);
    richest(game, generator, solver, settings)
}

fn word_search(dictionary: &Dictionary, settings: &Settings, seed: u64) -> Result<Record> {
    let mut maker = WordSearchMaker::new(seed).fold(dictionary.fold());
    let mut count = WORD_SEARCH_ENTRIES;
    let mut longest = LONGEST_ENTRY;
    if let Some((rows, columns)) = settings.size {
        maker = maker.size((rows, columns));
        count = (rows.saturating_mul(columns) / CELLS_PER_ENTRY).clamp(1, count);
        longest = longest.min(rows.max(columns));
    }
    if settings.no_diagonals {
        maker = maker.directions(&[Direction::East, Direction::South]);
    }

    let shortest = settings.min_length.unwrap_or(SHORTEST_ENTRY.min(longest));
    let longest = longest.max(shortest);
    let mut words = words_to_hide(dictionary, settings)?;
    words.retain(|word| (shortest..=longest).contains(&word.chars().count()));
    if words.is_empty() {
        bail!("the dictionary has no word of the right length to hide");
    }
    // The checksum serves as a shuffle that is the same on every platform.
    words.sort_by_cached_key(|word| crc32fast::hash(format!("{seed} {word}").as_bytes()));
    words.truncate(count);

    let puzzle = maker.make(&words)?;
    let mut record = Record::new(Game::WordSearch, puzzle.board().clone().into(), settings);
    let mut entries = Vec::new();
    for word in puzzle.words() {
        entries.push(Entry { text: word.entry().to_owned(), path: word.path().to_vec() });
    }
    record.set_entries(entries);
    record.puzzle.set_casing(dictionary.casing());
    Ok(record)
}

/// The everyday words of a built-in dictionary, or those of a user's that a school would print.
fn words_to_hide(dictionary: &Dictionary, settings: &Settings) -> Result<Vec<String>> {
    let source = if settings.own_dictionary {
        dictionary.classroom()
    } else {
        Dictionary::basic().without_plurals()
    };
    let mut words = Vec::new();
    for word in source.words() {
        let word = word?;
        if dictionary.contains(&word)? {
            words.push(word);
        }
    }
    Ok(words)
}
