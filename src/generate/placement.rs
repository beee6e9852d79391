//! Where the words that were asked for lie on a board in the making.

use super::pool::TileId;

/// Each cell of a word, and the tile on it.
pub(super) type Route = Vec<(usize, TileId)>;

#[derive(Clone, Debug)]
pub(super) struct Placement {
    /// Each cell's tile, if a word holds it.
    pub(super) tiles: Vec<Option<TileId>>,
    /// Each word's cells. One that is not laid has none.
    words: Vec<Vec<usize>>,
}

impl Placement {
    pub(super) fn empty(cells: usize, words: usize) -> Self {
        Self { tiles: vec![None; cells], words: vec![Vec::new(); words] }
    }

    pub(super) fn lay(&mut self, word: usize, route: &Route) {
        route.iter().for_each(|&(cell, tile)| self.tiles[cell] = Some(tile));
        self.words[word] = route.iter().map(|&(cell, _)| cell).collect();
    }

    /// Takes a word off, leaving the cells that it shared.
    pub(super) fn lift(&mut self, word: usize) {
        for cell in std::mem::take(&mut self.words[word]) {
            if !self.words.iter().any(|other| other.contains(&cell)) {
                self.tiles[cell] = None;
            }
        }
    }

    pub(super) fn unlaid(&self) -> impl Iterator<Item = usize> {
        (0..self.words.len()).filter(|&word| self.words[word].is_empty())
    }

    pub(super) fn is_complete(&self) -> bool {
        self.unlaid().next().is_none()
    }

    /// The cells that words hold, each once.
    pub(super) fn held(&self) -> Vec<usize> {
        let mut cells = self.words.concat();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// Whether `path` runs along part of one word, either way.
    pub(super) fn has_in_one_word(&self, path: &[usize]) -> bool {
        let mut runs = self.words.iter().flat_map(|word| word.windows(path.len()));
        runs.any(|run| run == path || run.iter().rev().eq(path))
    }
}
