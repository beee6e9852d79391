//! Making a puzzle that is worth playing, when the player has brought none.
//!
//! | game | the puzzle is |
//! | --- | --- |
//! | a board | the richest of a few rolls that have no rude word |
//! | an adjacent cube | the richest of a few ways to lay out a fair key word |
//! | a word search | made of a dozen everyday words |
//! | any other | what a [`Generator`] makes |

use std::time::Duration;

use crate::record::{Entry, Game, Record, Settings};
use crate::{
    Cube, Dictionary, Direction, Error, Generator, Puzzle, Result, Rules, Solver, WordSearchMaker,
};

const ROLLS: usize = 12;

const WORD_SEARCH_ENTRIES: usize = 12;
const SHORTEST_ENTRY: usize = 4;
const LONGEST_ENTRY: usize = 9;

/// A grid of a given size gets one entry for this many cells, up to the usual number of entries.
const CELLS_PER_ENTRY: usize = 10;

const SECONDS_PER_DAY: u64 = 24 * 60 * 60;

/// The daily cubes or bees of this many days are taken from one run, and so are all different.
const DAYS_PER_RUN: u64 = 365;

/// What decides a [new puzzle](new_puzzle). It gives the same one throughout a release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed {
    number: u64,
    /// The number is that of a day.
    is_daily: bool,
}

impl Seed {
    /// Any number will do.
    pub fn new(number: u64) -> Self {
        Self { number, is_daily: false }
    }

    /// The seed of the day that has this Unix time. A day begins at midnight UTC.
    pub fn daily(since_1970: Duration) -> Self {
        Self { number: since_1970.as_secs() / SECONDS_PER_DAY, is_daily: true }
    }

    /// Its number, or that of its day.
    pub fn number(self) -> u64 {
        self.number
    }
}

/// The game that a player means by `name`, with its preset if that is what `name` names.
///
/// ```
/// # use gridwords::{Rules, play::game_named, record::Game};
/// assert_eq!(game_named("bee"), Some((Game::Bee, None)));
/// assert_eq!(game_named("wordhunt"), Some((Game::Board, Some(Rules::WORD_HUNT))));
/// ```
pub fn game_named(name: &str) -> Option<(Game, Option<Rules>)> {
    if let Ok(preset) = name.parse() {
        return Some((Game::Board, Some(preset)));
    }
    let game = Game::ALL.iter().find(|game| game.name().eq_ignore_ascii_case(name))?;
    Some((*game, None))
}

/// A puzzle of `game` that is worth playing. `solver` must have the [rules](Settings::rules) of
/// `settings`, which also decide whether a board is a word search.
pub fn new_puzzle(game: Game, solver: &Solver, settings: &Settings, seed: Seed) -> Result<Record> {
    if game == Game::Boxed {
        Ok(Record::new(game, generator(solver, settings, seed.number).boxed()?.puzzle, settings))
    } else if !game.has_rules() {
        key_word_puzzle(game, solver, settings, seed)
    } else if settings.rules().is_straight() {
        word_search(solver.dictionary(), settings, seed.number)
    } else {
        // Each preset has boards of its own, or today's Squaredle would give away today's Boggle.
        let number = seed.number ^ u64::from(crc32fast::hash(settings.rules().name().as_bytes()));
        // Asking for one word keeps a very short dictionary from giving a board with none.
        let generator = generator(solver, settings, number).clean(true).min_words(1);
        richest(game, generator, solver, settings)
    }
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

/// A puzzle made of the letters of one word, such as a cube or a bee.
fn key_word_puzzle(game: Game, solver: &Solver, settings: &Settings, seed: Seed) -> Result<Record> {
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
        return Err(Error::invalid("the dictionary has no word of the right length to hide"));
    }
    // The checksum serves as a shuffle that is the same on every platform.
    words.sort_by_cached_key(|word| crc32fast::hash(format!("{seed} {word}").as_bytes()));
    words.truncate(count);

    let puzzle = maker.make(&words)?;
    let mut record = Record::new(Game::WordSearch, puzzle.board().clone().into(), settings);
    let mut entries = Vec::new();
    for word in puzzle.words() {
        entries.push(Entry {
            text: word.entry().to_owned(),
            path: word.path().to_vec(),
            clue: None,
        });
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
