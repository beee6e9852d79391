//! A cache of the paths that a trace has seen fail.
//!
//! Paths through the same cells in another order, ending alike, fail alike. Among
//! wildcards or repeated letters most paths are such rearrangements.

const PLACE_BITS: u32 = 13;

/// The cells that a path has used, for boards small enough to have a bit for each.
pub(super) type CellSet = u64;

#[derive(Default)]
pub(super) struct DeadEnds {
    /// Each path has one place, and replaces whatever was there.
    places: Vec<DeadEnd>,
    word: u64,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct DeadEnd {
    used: CellSet,
    /// The word's number above the last cell's, so that nothing needs clearing between words.
    word_and_cell: u64,
}

impl DeadEnds {
    pub(super) fn start_word(&mut self) {
        self.places.resize(1 << PLACE_BITS, DeadEnd::default());
        self.word += 1;
    }

    /// Whether this path was met before. Had it led anywhere, the trace would have ended then.
    #[inline]
    pub(super) fn revisits(&mut self, used: CellSet, cell: usize) -> bool {
        let path =
            DeadEnd { used, word_and_cell: self.word * u64::from(CellSet::BITS) + cell as u64 };
        let hash = (used.rotate_left(6) ^ cell as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        std::mem::replace(&mut self.places[(hash >> (64 - PLACE_BITS)) as usize], path) == path
    }
}
