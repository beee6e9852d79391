//! Listing a class's terms.
//!
//! The trie is read once, in order. Each prefix has a list of all the paths that spell it,
//! grouped by their last cell, so extending them is a long loop with no branch on the data.

use std::mem;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::alphabet::MOST_TILES;
use super::class::Class;
use super::grid::{Cells, Grid};
use super::key::{Format, HEAD_BITS, SCRAMBLE};
use super::lexicon::Lexicon;
use super::memory::grow;
use super::store::Store;
use super::{Halt, MOST_CELLS};

/// The table that finds a word's repeated terms has at most two to this power of entries.
const MOST_SEEN_BITS: u32 = 18;

/// The digits of a path's term, and its cells.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Path {
    tail: u64,
    /// The head, and above it the cells.
    rest: u64,
}

impl Path {
    const CELLS_SHIFT: u32 = 16;

    fn head(self) -> usize {
        self.rest as usize % (1 << HEAD_BITS)
    }
}

/// Where one prefix's paths are.
#[derive(Clone, Default)]
struct Groups {
    /// The cells that some path ends on.
    ends: Cells,
    by_end: [Range<u32>; MOST_CELLS],
    all: Range<usize>,
}

pub(super) struct Walk {
    /// Those of the current prefix, after those of the shorter ones.
    paths: Vec<Path>,
    most_paths: usize,
    /// A hash table of places in `paths`.
    seen: Vec<u32>,
}

/// What the class allows, arranged for the walk.
struct Moves {
    /// The cells that can have each tile.
    homes: [Cells; MOST_TILES],
    /// What each tile on each cell adds to a path.
    marks: [[Path; MOST_CELLS]; MOST_TILES],
    /// The cells from which each can be reached.
    sources: [Cells; MOST_CELLS],
    /// By destination and source.
    barred: [[u64; MOST_CELLS]; MOST_CELLS],
}

impl Moves {
    fn new(grid: &Grid, class: &Class, format: &Format) -> Self {
        let mut moves = Self {
            homes: [0; MOST_TILES],
            marks: [[Path::default(); MOST_CELLS]; MOST_TILES],
            sources: [0; MOST_CELLS],
            barred: [[0; MOST_CELLS]; MOST_CELLS],
        };
        for (cell, steps) in grid.steps.iter().enumerate() {
            // A cell with one tile needs no digit, as every board agrees on it.
            let level = format.levels.iter().find(|level| level.cell == cell);
            for (digit, tile) in (1u128..).zip(class.0[cell].tiles().map(usize::from)) {
                let key = level.map_or(0, |level| digit << level.shift);
                let rest = (key >> 64) as u64 | 1 << cell << Path::CELLS_SHIFT;
                moves.marks[tile][cell] = Path { tail: key as u64, rest };
                moves.homes[tile] |= 1 << cell;
            }
            for step in steps {
                moves.sources[step.to] |= 1 << cell;
                moves.barred[step.to][cell] = u64::from(step.barred) << Path::CELLS_SHIFT;
            }
        }
        moves
    }
}

impl Walk {
    pub(super) fn new(most_paths: usize) -> Self {
        Self { paths: Vec::new(), most_paths, seen: Vec::new() }
    }

    /// Fills `store` with the terms of `class`.
    pub(super) fn list_terms(
        &mut self,
        (grid, lexicon): (&Grid, &Lexicon),
        (class, format): (&Class, &Format),
        store: &mut Store,
        stop: &AtomicBool,
    ) -> Result<(), Halt> {
        let moves = Moves::new(grid, class, format);
        let mut by_length: [Groups; MOST_CELLS + 1] = Default::default();
        let mut next = 0;
        store.clear();
        while let Some(prefix) = lexicon.prefixes.get(next) {
            let (shorter, own) = by_length.split_at_mut(prefix.length.into());
            let (parent, own) = (&shorter[shorter.len() - 1], &mut own[0]);
            match prefix.length {
                1 => self.start(&moves, prefix.tile.into(), own)?,
                _ => self.extend(&moves, prefix.tile.into(), parent, own)?,
            }
            next = if own.ends == 0 { prefix.end as usize } else { next + 1 };
            if own.ends != 0 && prefix.worth > 0 {
                self.store_distinct(own.all.clone(), prefix.worth, store)?;
            }
            if stop.load(Relaxed) {
                return Err(Halt::Stopped);
            }
        }
        Ok(())
    }

    fn start(&mut self, moves: &Moves, tile: usize, own: &mut Groups) -> Result<(), Halt> {
        grow(&mut self.paths, MOST_CELLS, self.most_paths)?;
        own.ends = moves.homes[tile];
        own.all = 0..own.ends.count_ones() as usize;
        for (place, cell) in (0..).zip(members(own.ends)) {
            self.paths[place as usize] = moves.marks[tile][cell];
            own.by_end[cell] = place..place + 1;
        }
        Ok(())
    }

    /// Lists the paths that add `tile` to one of `parent`'s.
    fn extend(
        &mut self,
        moves: &Moves,
        tile: usize,
        parent: &Groups,
        own: &mut Groups,
    ) -> Result<(), Halt> {
        let start = parent.all.end;
        // No cell has more than eight neighbours.
        grow(&mut self.paths, start + 8 * parent.all.len() + 1, self.most_paths)?;
        let (known, new) = self.paths.split_at_mut(start);
        let mut count = 0;
        own.ends = 0;
        for to in members(moves.homes[tile]) {
            let (mark, before) = (moves.marks[tile][to], count);
            for from in members(moves.sources[to] & parent.ends) {
                let (Range { start, end }, barred) = (&parent.by_end[from], moves.barred[to][from]);
                for path in &known[*start as usize..*end as usize] {
                    // Always written, and kept only if allowed.
                    new[count] = Path { tail: path.tail | mark.tail, rest: path.rest | mark.rest };
                    count += usize::from(path.rest & barred == 0);
                }
            }
            own.by_end[to] = (start + before) as u32..(start + count) as u32;
            own.ends |= Cells::from(count > before) << to;
        }
        own.all = start..start + count;
        Ok(())
    }

    /// Stores one word's terms. It scores once, so paths that make the same choices are one term.
    ///
    /// A clash in the table may let a repeat through, which loosens a bound but cannot lower it.
    fn store_distinct(
        &mut self,
        places: Range<usize>,
        worth: u8,
        store: &mut Store,
    ) -> Result<(), Halt> {
        let paths = &self.paths[places];
        let bits = (paths.len().ilog2() + 5).min(MOST_SEEN_BITS);
        self.seen.resize(1 << MOST_SEEN_BITS, 0);
        for (place, path) in paths.iter().enumerate() {
            let hash = (path.tail.swap_bytes() ^ path.head() as u64).wrapping_mul(SCRAMBLE);
            let entry = &mut self.seen[(hash >> (u64::BITS - bits)) as usize];
            // The table is never cleared: an entry counts only if it leads to an earlier twin.
            let earlier = (mem::replace(entry, place as u32) as usize).min(place);
            let twin = paths[earlier];
            if (earlier == place) | (twin.tail != path.tail) | (twin.head() != path.head()) {
                store.push(path.head(), path.tail | u64::from(worth))?;
            }
        }
        Ok(())
    }
}

fn members(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as usize);
        cells &= cells.wrapping_sub(1);
        cell
    })
}
