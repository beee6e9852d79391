//! The words of the dense trie, for listing those that a search has reached.

use super::RankSet;
use crate::error::Result;
use crate::text::WordBuffer;

#[derive(Default)]
pub(crate) struct WordTable {
    /// For each node that is a word, its place in byte order.
    pub(super) ranks: Vec<u32>,
    /// For each rank, the word's place among the texts.
    places: Vec<u32>,
    /// Shortest first, so that the words which most boards have share the cache.
    texts: WordBuffer,
}

impl WordTable {
    /// A table of `sorted` words, whose nodes are still to be given their ranks.
    pub(super) fn new(sorted: &WordBuffer) -> Result<Self> {
        let mut order = Vec::from_iter(0..sorted.len());
        order.sort_by_cached_key(|&rank| sorted.get(rank).len());
        let mut table = Self { places: vec![0; sorted.len()], ..Self::default() };
        for (place, rank) in (0..).zip(order) {
            table.places[rank] = place;
            table.texts.push(sorted.get(rank))?;
        }
        Ok(table)
    }

    /// Fills `list` with the places of the words at `nodes` among the texts that it returns.
    pub(crate) fn list(
        &self,
        nodes: impl Iterator<Item = usize>,
        list: &mut RankSet,
    ) -> &WordBuffer {
        list.fill(nodes.map(|node| self.ranks[node]), self.places.len());
        list.translate(&self.places);
        &self.texts
    }
}
