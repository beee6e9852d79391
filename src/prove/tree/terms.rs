//! Listing the terms of a class, by finding every path that could spell a word.
//!
//! A solver follows one path at a time through the trie. In a class, a word can have thousands of
//! paths, so this does the reverse. It reads the trie once, in order, and keeps a list of all the
//! paths that spell the current prefix. On a row of three cells with the tiles `[at][at][at]`:
//!
//! ```text
//! prefix    paths ending on cell 0    on cell 1    on cell 2
//! t         0                         1            2
//! ta        1-0                       0-1, 2-1     1-2
//! tat       2-1-0                                  0-1-2
//! ```
//!
//! Each list is made by extending the one above it. The paths are grouped by their last cell, so a
//! whole group takes the same edge, in one loop with no branch. If a prefix has no paths, all the
//! words that begin with it are skipped.
//!
//! The two paths for *tat* need the same tiles on the same cells. A word scores only once, so they
//! make a single term.

use std::mem;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::buckets::TermBuckets;
use super::key::{HEAD_BITS, KeyLayout, TAIL_BITS, hash};
use crate::prove::classes::BoardClass;
use crate::prove::limits::{Halt, MAX_CELLS, MemoryLimits, grow};
use crate::prove::problem::{CellMask, Geometry, MAX_TILES, Problem, cells_in};

const MAX_NEIGHBOURS: usize = 8;

/// The hash table that finds duplicate terms has two to this power of entries.
const SEEN_BITS: u32 = 18;

/// A word uses only a part of that table, to stay in the cache. The part has about two to this
/// power of entries for each of the word's paths.
const SEEN_BITS_PER_PATH: u32 = 5;

/// The digits of a path's term, and the cells that the path has used.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct PackedPath {
    /// The tail of the term's key, with no points yet.
    tail: u64,
    /// The head of the key, and from bit [`Self::CELLS_SHIFT`] the set of cells.
    head_and_cells: u64,
}

impl PackedPath {
    const CELLS_SHIFT: u32 = 16;

    /// A path of just `cell`, whose term has `key`.
    fn new(cell: usize, key: u128) -> Self {
        let head = (key >> TAIL_BITS) as u64;
        Self { tail: key as u64, head_and_cells: head | Self::mask_of(1 << cell) }
    }

    /// The bits that stand for `cells` in `head_and_cells`.
    fn mask_of(cells: CellMask) -> u64 {
        u64::from(cells) << Self::CELLS_SHIFT
    }

    fn head(self) -> usize {
        self.head_and_cells as usize % (1 << HEAD_BITS)
    }

    /// The path with the cells and digits of both.
    fn join(self, other: Self) -> Self {
        Self {
            tail: self.tail | other.tail,
            head_and_cells: self.head_and_cells | other.head_and_cells,
        }
    }
}

/// Where the paths of one prefix are in [`TermLister::paths`].
#[derive(Clone, Default)]
struct PathList {
    /// The cells on which at least one of the paths ends.
    last_cells: CellMask,
    /// For each of those cells, the paths that end there. The other entries are stale.
    by_last_cell: [Range<u32>; MAX_CELLS],
    all: Range<usize>,
}

/// The moves that one class allows, as lookup tables.
struct MoveTables {
    /// For each tile, the cells that may have it.
    cells_with_tile: [CellMask; MAX_TILES],
    /// By tile and then cell, the path that is just that tile on that cell.
    one_cell_paths: [[PackedPath; MAX_CELLS]; MAX_TILES],
    /// For each cell, the cells that have an edge to it.
    sources: [CellMask; MAX_CELLS],
    /// By destination and then source, the edge's forbidden cells as a [`PackedPath::mask_of`].
    forbidden: [[u64; MAX_CELLS]; MAX_CELLS],
}

impl MoveTables {
    fn new(geometry: &Geometry, class: &BoardClass, layout: &KeyLayout) -> Self {
        let mut moves = Self {
            cells_with_tile: [0; MAX_TILES],
            one_cell_paths: [[PackedPath::default(); MAX_CELLS]; MAX_TILES],
            sources: [0; MAX_CELLS],
            forbidden: [[0; MAX_CELLS]; MAX_CELLS],
        };
        for (cell, edges) in geometry.edges.iter().enumerate() {
            // A cell that is not open has no level, and adds nothing to a key.
            let level = layout.levels.iter().find(|level| level.cell == cell);
            for (digit, tile) in (1u128..).zip(class[cell].tiles().map(usize::from)) {
                let key = level.map_or(0, |level| digit << level.shift);
                moves.one_cell_paths[tile][cell] = PackedPath::new(cell, key);
                moves.cells_with_tile[tile] |= 1 << cell;
            }
            for edge in edges {
                moves.sources[edge.to] |= 1 << cell;
                moves.forbidden[edge.to][cell] = PackedPath::mask_of(edge.forbidden);
            }
        }
        moves
    }
}

/// Lists terms, in buffers that it reuses from one class to the next.
pub(crate) struct TermLister {
    /// A stack of lists: the paths of the prefix's first tile, of its first two, and so on.
    paths: Vec<PackedPath>,
    max_paths: usize,
    /// A hash table from a term to the index of the last path that had the same hash.
    seen: Vec<u32>,
    buckets: TermBuckets,
}

impl TermLister {
    pub(crate) fn new(memory: MemoryLimits) -> Self {
        Self {
            paths: Vec::new(),
            max_paths: memory.paths,
            seen: vec![0; 1 << SEEN_BITS],
            buckets: TermBuckets::new(memory.terms),
        }
    }

    /// Returns the terms of `class`.
    pub(crate) fn list(
        &mut self,
        problem: &Problem,
        class: &BoardClass,
        layout: &KeyLayout,
        stop: &AtomicBool,
    ) -> Result<&TermBuckets, Halt> {
        let moves = MoveTables::new(&problem.geometry, class, layout);
        let mut lists_by_length: [PathList; MAX_CELLS + 1] = Default::default();
        self.buckets.clear();

        let mut next = 0;
        while let Some(prefix) = problem.words.trie.get(next) {
            let length = usize::from(prefix.length);
            let (shorter, longer) = lists_by_length.split_at_mut(length);
            let list = &mut longer[0];
            if length == 1 {
                self.start_paths(&moves, prefix.tile.into(), list)?;
            } else {
                self.extend_paths(&moves, prefix.tile.into(), &shorter[length - 1], list)?;
            }

            if list.last_cells == 0 {
                next = prefix.skip_to as usize;
            } else {
                next += 1;
                if prefix.points > 0 {
                    self.add_distinct_terms(list.all.clone(), prefix.points)?;
                }
            }
            if stop.load(Relaxed) {
                return Err(Halt::Stopped);
            }
        }
        Ok(&self.buckets)
    }

    /// Makes `list` the paths that are just `tile`.
    fn start_paths(
        &mut self,
        moves: &MoveTables,
        tile: usize,
        list: &mut PathList,
    ) -> Result<(), Halt> {
        grow(&mut self.paths, MAX_CELLS, self.max_paths)?;
        list.last_cells = moves.cells_with_tile[tile];
        list.all = 0..list.last_cells.count_ones() as usize;
        for (index, cell) in (0..).zip(cells_in(list.last_cells)) {
            self.paths[index as usize] = moves.one_cell_paths[tile][cell];
            list.by_last_cell[cell] = index..index + 1;
        }
        Ok(())
    }

    /// Makes `list` the paths that add `tile` to a path of `parent`.
    fn extend_paths(
        &mut self,
        moves: &MoveTables,
        tile: usize,
        parent: &PathList,
        list: &mut PathList,
    ) -> Result<(), Halt> {
        let start = parent.all.end;
        grow(&mut self.paths, start + MAX_NEIGHBOURS * parent.all.len() + 1, self.max_paths)?;
        let (old_paths, new_paths) = self.paths.split_at_mut(start);

        let mut count = 0;
        list.last_cells = 0;
        for to in cells_in(moves.cells_with_tile[tile]) {
            let addition = moves.one_cell_paths[tile][to];
            let count_before = count;
            for from in cells_in(moves.sources[to] & parent.last_cells) {
                let group = &parent.by_last_cell[from];
                let forbidden = moves.forbidden[to][from];
                for path in &old_paths[group.start as usize..group.end as usize] {
                    // To avoid a branch, write every path, but count only one that is allowed.
                    new_paths[count] = path.join(addition);
                    count += usize::from(path.head_and_cells & forbidden == 0);
                }
            }
            list.by_last_cell[to] = (start + count_before) as u32..(start + count) as u32;
            // Add `to` if it got any paths, again without a branch.
            list.last_cells |= CellMask::from(count > count_before) << to;
        }
        list.all = start..start + count;
        Ok(())
    }

    /// Adds a term for each path of one word, unless an earlier path has the same key.
    ///
    /// A hash collision can let a duplicate through. That only makes a bound higher, which is safe.
    fn add_distinct_terms(&mut self, indexes: Range<usize>, points: u8) -> Result<(), Halt> {
        let paths = &self.paths[indexes];
        let bits = (paths.len().ilog2() + SEEN_BITS_PER_PATH).min(SEEN_BITS);
        for (index, path) in paths.iter().enumerate() {
            let entry = &mut self.seen[hash(path.tail.swap_bytes() ^ path.head() as u64, bits)];
            // The table is never cleared, so the entry may be left from another word. It counts
            // only if it points at an earlier path of this word that has the same key.
            let earlier_index = (mem::replace(entry, index as u32) as usize).min(index);
            let earlier = paths[earlier_index];
            // This uses `|` and not `||`, so that there is one branch instead of three.
            let is_new = (earlier_index == index)
                | (earlier.tail != path.tail)
                | (earlier.head() != path.head());
            if is_new {
                self.buckets.push(path.head(), path.tail | u64::from(points))?;
            }
        }
        Ok(())
    }
}
