//! A set of words by their places in byte order, which sorts them and drops repeats.

/// A bit for each word, and a bit for each block of 64 that has any.
#[derive(Default)]
pub(crate) struct RankSet {
    blocks: Vec<u64>,
    occupied: Vec<u64>,
}

impl RankSet {
    /// Replaces `sorted` with `ranks`, which are all below `bound`, in order and each once.
    pub(crate) fn sort(
        &mut self,
        ranks: impl Iterator<Item = u32>,
        bound: usize,
        sorted: &mut Vec<u32>,
    ) {
        self.blocks.resize(bound.div_ceil(64), 0);
        self.occupied.resize(bound.div_ceil(64 * 64), 0);
        for rank in ranks {
            self.blocks[rank as usize / 64] |= 1 << (rank % 64);
            self.occupied[rank as usize / (64 * 64)] |= 1 << (rank / 64 % 64);
        }
        sorted.clear();
        for (group, occupied) in self.occupied.iter_mut().enumerate() {
            while *occupied != 0 {
                let block = 64 * group + occupied.trailing_zeros() as usize;
                let bits = &mut self.blocks[block];
                sorted.push(64 * block as u32 + bits.trailing_zeros());
                *bits &= *bits - 1;
                // Without a branch, since how many words a block has cannot be predicted.
                *occupied &= *occupied - u64::from(*bits == 0);
            }
        }
    }
}
