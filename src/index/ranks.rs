//! A set of words by their places in byte order, which sorts them and drops repeats.

/// A bit for each word, and a bit for each block of 64 that has any.
#[derive(Clone, Default)]
pub(crate) struct RankSet {
    blocks: Vec<u64>,
    occupied: Vec<u64>,
    sorted: Vec<u32>,
}

impl RankSet {
    /// The ranks in order, each once.
    pub(crate) fn sorted(&self) -> &[u32] {
        &self.sorted
    }

    /// Replaces each rank, in its place, with its entry in `table`.
    pub(super) fn translate(&mut self, table: &[u32]) {
        self.sorted.iter_mut().for_each(|rank| *rank = table[*rank as usize]);
    }

    /// Makes it the set of `ranks`, which are all below `bound`.
    pub(crate) fn fill(&mut self, ranks: impl Iterator<Item = u32>, bound: usize) {
        self.blocks.resize(bound.div_ceil(64), 0);
        self.occupied.resize(bound.div_ceil(64 * 64), 0);
        for rank in ranks {
            self.blocks[rank as usize / 64] |= 1 << (rank % 64);
            self.occupied[rank as usize / (64 * 64)] |= 1 << (rank / 64 % 64);
        }
        self.sorted.clear();
        for (group, occupied) in self.occupied.iter_mut().enumerate() {
            while *occupied != 0 {
                let block = 64 * group + occupied.trailing_zeros() as usize;
                let bits = &mut self.blocks[block];
                self.sorted.push(64 * block as u32 + bits.trailing_zeros());
                *bits &= *bits - 1;
                // Without a branch, since how many words a block has cannot be predicted.
                *occupied &= *occupied - u64::from(*bits == 0);
            }
        }
    }
}
