//! The searches for puzzles whose cells need not touch: cubes, bees and Letter Boxed.
//!
//! Where a tile lies does not matter in these, so the tiles go into a [`Bag`]. [`search`] finds
//! what a bag can spell, and [`cube`] applies the puzzle's own rules, such as the centre letter.
//! The bag keeps its one-letter tiles as [`letter_counts`].

pub(super) mod cube;
pub(super) mod letter_counts;
pub(super) mod search;

use std::slice;

use letter_counts::LetterCounts;

use crate::puzzle::Puzzle;

/// The tiles that are left to spell with.
pub(super) struct Bag<'a> {
    /// The tiles of one letter, and the wildcards.
    singles: LetterCounts,
    /// The tiles of several letters, such as `th`. Most puzzles have none.
    long_tiles: Vec<LongTiles<'a>>,
}

/// The copies of one tile of several letters.
#[derive(Clone, Copy)]
struct LongTiles<'a> {
    letters: &'a [char],
    count: usize,
}

impl<'a> Bag<'a> {
    /// The puzzle's tiles. If it lets a tile be used again, they never run out.
    fn of_tiles(puzzle: &'a Puzzle) -> Self {
        let board = &puzzle.board;
        let reuse = puzzle.movement().reuse;
        let singles = board.tiles().filter(|tile| tile.len() == 1).map(|tile| tile[0]);

        let mut sorted: Vec<&[char]> = board.tiles().filter(|tile| tile.len() > 1).collect();
        sorted.sort_unstable();
        let mut long_tiles = Vec::new();
        for copies in sorted.chunk_by(|a, b| a == b) {
            let count = if reuse { usize::MAX } else { copies.len() };
            long_tiles.push(LongTiles { letters: copies[0], count });
        }
        Self { singles: LetterCounts::new(singles, reuse), long_tiles }
    }

    /// The puzzle's letters as separate tiles, so that a Qu tile becomes a Q and a U.
    pub(super) fn of_letters(puzzle: &Puzzle) -> Self {
        Self { singles: LetterCounts::of_puzzle(puzzle), long_tiles: Vec::new() }
    }

    /// The steps that it costs to try what can follow one prefix.
    fn steps_per_prefix(&self) -> u64 {
        1 + self.long_tiles.len() as u64
    }
}

/// A tile that has been taken from the bag.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum BagTile<'a> {
    /// One letter, or a wildcard.
    Single(char),
    Long(&'a [char]),
}

impl BagTile<'_> {
    fn letters(&self) -> &[char] {
        match self {
            Self::Single(letter) => slice::from_ref(letter),
            Self::Long(letters) => letters,
        }
    }
}
