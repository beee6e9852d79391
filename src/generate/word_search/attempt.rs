//! [`Contents`]: the entries and message of one word search, and putting them into a grid.
//!
//! An attempt goes through the [last three stages](super). Before it, a grid can be checked for
//! what is plainly impossible, such as an entry that is longer than any line.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::alphabet::spare_tile_weights;
use super::entry::{Entry, Tile};
use super::message::MessageFitter;
use super::outline::Grid;
use super::puzzle::{HiddenWord, WordSearch};
use crate::board::{Board, Direction};
use crate::error::{Error, ErrorKind, Result, quoted};
use crate::generate::Random;
use crate::generate::placement::{BannedWords, Placement, Placer};
use crate::generate::pool::{Pool, TileId};
use crate::generate::repair::BoardDraft;

/// The repair may make this many sweeps without progress.
const MAX_IDLE_SWEEPS: usize = 30;

/// The tile of a hole has no letters, so it sorts first in the pool.
const HOLE: TileId = 0;

/// How hard an attempt tries to fit the entries in.
#[derive(Clone, Copy)]
pub(super) enum Packing {
    /// Only as far as the puzzle stays lively, because a larger grid can be had.
    Loose,
    /// As far as it can.
    Tight,
}

/// Why an attempt failed.
pub(super) enum Failure {
    /// The best placement that was found left out these words, longest first.
    NoRoom(Vec<usize>),
    /// The entries left too few cells for the message.
    NoRoomForMessage,
    /// The message spelled a banned word wherever the entries were put.
    BannedInMessage,
    /// The spare cells could not be cleared of banned words.
    Unrepairable,
}

pub(super) struct Contents<'a> {
    /// In the order given.
    entries: &'a [Entry],
    /// The indexes of the entries, longest first.
    longest_first: Vec<usize>,
    /// Their tiles in that order, for the placer.
    words: Vec<Vec<TileId>>,
    message: Vec<TileId>,
    directions: &'a [Direction],
    pool: Pool,
    banned: BannedWords,
}

impl<'a> Contents<'a> {
    /// `banned` has the rude and avoided words.
    pub(super) fn new(
        entries: &'a [Entry],
        message: &[Tile],
        directions: &'a [Direction],
        mut banned: BannedWords,
    ) -> Self {
        let mut longest_first: Vec<usize> = (0..entries.len()).collect();
        longest_first.sort_by_key(|&index| Reverse(entries[index].tiles.len()));

        let mut weights = spare_tile_weights(entries);
        weights.insert(Tile::new(), 0);
        for tile in message {
            weights.entry(tile.clone()).or_insert(0);
        }
        let weights = Vec::from_iter(weights);
        let id_of = |tile| weights.partition_point(|(other, _)| other < tile) as TileId;
        let message = message.iter().map(id_of).collect();
        let mut words = Vec::new();
        for &index in &longest_first {
            banned.insert_required(&entries[index].letters());
            words.push(entries[index].tiles.iter().map(id_of).collect());
        }
        // Each attempt sets the size.
        let pool = Pool::of_tiles(weights, (0, 0));

        Self { entries, longest_first, words, message, directions, pool, banned }
    }

    /// The cells that a grid should have, for about a third of them to be spare. Crossings leave a
    /// few more spare than this counts on.
    pub(super) fn wanted_room(&self) -> usize {
        let cells: usize = self.entries.iter().map(|entry| entry.tiles.len()).sum();
        cells + self.message.len().max(cells.div_ceil(3))
    }

    /// The side of a square that should hold all the entries, if one of this `side` held all but
    /// the `unplaced`. It is at most twice as long.
    pub(super) fn side_for_all(&self, side: usize, unplaced: &[usize]) -> usize {
        let letters_in = |word: usize| self.words[word].len() as u64;
        let all: u64 = (0..self.words.len()).map(letters_in).sum();
        let placed = all - unplaced.iter().copied().map(letters_in).sum::<u64>();
        let cells = (side as u64).pow(2) * all / placed.max(all.div_ceil(4));
        cells.isqrt() as usize
    }

    pub(super) fn longest_entry(&self) -> &Entry {
        &self.entries[self.longest_first[0]]
    }

    /// Refuses a grid that could not hold the entries and the message, however they were placed.
    pub(super) fn check_room(&self, grid: &Grid) -> Result<()> {
        check_length(self.longest_entry(), grid, grid.longest_line(self.directions))?;

        // A cell holds at most one entry on each axis, and an entry shares at most one cell with
        // each entry before it.
        let axes: HashSet<usize> = self.directions.iter().map(|way| way.axis()).collect();
        let room = grid.room();
        let mut all_cells = 0;
        let mut unshared_cells = 0;
        for (index, entry) in self.entries.iter().enumerate() {
            all_cells += entry.tiles.len();
            unshared_cells += entry.tiles.len().saturating_sub(index);
            if all_cells > room * axes.len() || unshared_cells > room {
                return Err(no_room(entry, grid, "the list has too many letters"));
            }
        }
        if unshared_cells.max(all_cells.div_ceil(axes.len())) + self.message.len() > room {
            return Err(self.error(Failure::NoRoomForMessage, grid));
        }
        Ok(())
    }

    /// One attempt at a puzzle on `grid`.
    pub(super) fn fill(
        &mut self,
        grid: &Grid,
        packing: Packing,
        random: &mut Random,
    ) -> Result<WordSearch, Failure> {
        self.pool.size = grid.size;
        let mut placer = Placer::on_lines(&self.words, &self.pool, self.directions, &self.banned)
            .around_holes(grid.holes(), HOLE);
        let placement = match packing {
            Packing::Loose => placer.place_lively(random),
            Packing::Tight => placer.place_thoroughly(random),
        };
        if !placement.is_complete() {
            return Err(Failure::NoRoom(placement.unplaced_words().collect()));
        }

        let fitter =
            MessageFitter { message: &self.message, pool: &self.pool, banned: &self.banned };
        let placement = match fitter.fit(placement, &mut placer, random) {
            Ok(placement) => placement,
            Err(misfit) if misfit.missing_cells > 0 => return Err(Failure::NoRoomForMessage),
            Err(_) => return Err(Failure::BannedInMessage),
        };

        let mut tiles = self.pool.roll_around(placement.tiles(), random);
        let draft = BoardDraft::new(&self.pool, &placement, &self.banned);
        if !draft.repair(&mut tiles, MAX_IDLE_SWEEPS, random, &mut 0) {
            return Err(Failure::Unrepairable);
        }
        Ok(self.puzzle(self.pool.board(&tiles), &placement))
    }

    fn puzzle(&self, board: Board, placement: &Placement) -> WordSearch {
        let mut word_of_entry = vec![0; self.entries.len()];
        for (word, &entry) in self.longest_first.iter().enumerate() {
            word_of_entry[entry] = word;
        }
        let mut words = Vec::new();
        for (entry, word) in self.entries.iter().zip(word_of_entry) {
            let direction = placement.directions()[word].expect("every entry is on a line");
            words.push(HiddenWord::new(entry, &board, placement.cells_of(word), direction));
        }
        WordSearch { board, words }
    }

    /// The error to report if the last attempt ended in `failure` on `grid`.
    pub(super) fn error(&self, failure: Failure, grid: &Grid) -> Error {
        let described = grid.describe();
        let cause = match failure {
            Failure::NoRoom(unplaced) => {
                let total = self.entries.len();
                let held = total - unplaced.len();
                let reason = format!("the closest held {held} of the {total} entries");
                return no_room(&self.entries[self.longest_first[unplaced[0]]], grid, &reason);
            }
            Failure::NoRoomForMessage => format!(
                "the message needs {} cells, and the entries leave fewer in a {described}",
                self.message.len()
            ),
            Failure::BannedInMessage => format!(
                "found no {described} where the message spells no entry, and makes no rude or \
                 avoided word with the letters around it"
            ),
            Failure::Unrepairable => format!(
                "found no {described} that has each entry only once, and no rude or avoided word"
            ),
        };
        Error::new(ErrorKind::Unmet, cause)
    }
}

/// Refuses an entry that is longer than `longest_line`, which is that of `grid`.
pub(super) fn check_length(entry: &Entry, grid: &Grid, longest_line: usize) -> Result<()> {
    let length = entry.tiles.len();
    if length > longest_line {
        return Err(no_room(entry, grid, &format!("it needs {length} cells in a line")));
    }
    Ok(())
}

fn no_room(entry: &Entry, grid: &Grid, reason: &str) -> Error {
    let cause =
        format!("found no room for {} in a {}: {reason}", quoted(&entry.typed), grid.describe());
    Error::new(ErrorKind::Unmet, cause).about_word(&entry.typed)
}
