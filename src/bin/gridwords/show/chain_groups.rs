//! [`ChainGroups`]: the chains of a Letter Boxed puzzle as a table or a key shows them.
//!
//! [`chains::select`](super::chains::select) chooses them.

pub(crate) struct ChainGroups {
    /// The familiar chains, and then those with a rare word. No group is empty.
    pub(crate) groups: Vec<ChainGroup>,
    /// How many chains there are, such as `33 chains of 2 words`.
    pub(crate) totals: String,
    pub(crate) count: usize,
    /// How many of those the player has found.
    pub(crate) found_count: usize,
    /// How many are left out because they have a slur.
    pub(crate) slurs_left_out: usize,
    /// How many of the others are not shown.
    pub(crate) left_out: usize,
}

/// The chains under one heading.
pub(crate) struct ChainGroup {
    /// The words in each chain.
    pub(crate) length: usize,
    pub(crate) chains: Vec<String>,
    /// Each chain has a rare word.
    pub(crate) is_rare: bool,
}
