//! [`Fuel`]: the rule for when the [walk](super::walk) gives up.
//!
//! The walk is quick because most paths soon end in a prefix miss. On a board full of wildcards or
//! of one repeated letter they do not, and it is quicker to go [word by word](super::word_by_word).
//!
//! To tell which kind of board it has, the walk spends a unit of fuel on each letter that it adds
//! to a path. It gains fuel by making progress: finding a word, or finishing a starting cell. An
//! ordinary board of any size gains more than it spends.
//!
//! Fuel is separate from the step budget. Running out of it is not an error, and loses no word.

const AT_START: u64 = 400_000;
const AT_START_PER_CELL: u64 = 64;
const PER_FINISHED_CELL: u64 = 8_000;
const PER_WORD: u64 = 16;

/// The walk also gives up once its trie has this many nodes. At 32 bytes each, that is 384 MB.
const MAX_TRIE_NODES: usize = 12_000_000;

pub(super) struct Fuel {
    left: u64,
}

impl Fuel {
    pub(super) fn new(cell_count: usize) -> Self {
        Self { left: AT_START + AT_START_PER_CELL * cell_count as u64 }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.left == 0
    }

    /// Spends one unit. Returns `false` if there was none to spend.
    #[inline]
    pub(super) fn spend_for_letter(&mut self) -> bool {
        if self.is_empty() {
            return false;
        }
        self.left -= 1;
        true
    }

    /// Adds the fuel for finding a word, unless the fuel has already run out. If the trie has
    /// grown too large, it empties the fuel instead.
    #[inline]
    pub(super) fn add_for_word(&mut self, trie_nodes: usize) {
        if trie_nodes >= MAX_TRIE_NODES {
            self.left = 0;
        } else if !self.is_empty() {
            self.left += PER_WORD;
        }
    }

    pub(super) fn add_for_finished_cell(&mut self) {
        self.left += PER_FINISHED_CELL;
    }
}
