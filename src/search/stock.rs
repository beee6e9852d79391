//! Counting letters, which rules out most words before any search.

use std::collections::BTreeMap;

use crate::letters::WILDCARD;

/// How many of each letter there are, wildcards included.
#[derive(Clone)]
pub(super) struct Stock {
    ascii: [u32; 128],
    /// In order.
    others: Vec<(char, u32)>,
}

impl Stock {
    /// More than any word can use.
    const ENDLESS: u32 = u32::MAX;

    pub(super) fn new(letters: impl IntoIterator<Item = char>, may_repeat: bool) -> Self {
        let mut stock = Self { ascii: [0; 128], others: Vec::new() };
        let mut others = BTreeMap::new();
        for letter in letters {
            let count = match stock.ascii.get_mut(letter as usize) {
                Some(count) => count,
                None => others.entry(letter).or_insert(0),
            };
            *count = if may_repeat { Self::ENDLESS } else { *count + 1 };
        }
        stock.others.extend(others);
        stock
    }

    #[inline]
    pub(super) fn count(&self, letter: char) -> u32 {
        match self.ascii.get(letter as usize) {
            Some(&count) => count,
            None => self.place(letter).map_or(0, |place| self.others[place].1),
        }
    }

    /// Takes `letter`, or failing that a wildcard, and returns which.
    #[inline]
    pub(super) fn take(&mut self, letter: char) -> Option<char> {
        let tile = [letter, WILDCARD].into_iter().find(|&tile| self.count(tile) > 0)?;
        self.change(tile, -1);
        Some(tile)
    }

    /// Returns what [`take`](Self::take) gave.
    #[inline]
    pub(super) fn put_back(&mut self, tile: char) {
        self.change(tile, 1);
    }

    /// Whether the stock is enough for all of `word`. It recurses once for each letter.
    pub(super) fn covers(&mut self, word: &[char]) -> bool {
        let Some((&letter, rest)) = word.split_first() else { return true };
        let Some(tile) = self.take(letter) else { return false };
        let is_covered = self.covers(rest);
        self.put_back(tile);
        is_covered
    }

    #[inline]
    fn change(&mut self, tile: char, by: i32) {
        if let Some(count) = self.ascii.get_mut(tile as usize) {
            *count = count.wrapping_add_signed(by);
        } else if let Some(place) = self.place(tile) {
            self.others[place].1 = self.others[place].1.wrapping_add_signed(by);
        }
    }

    fn place(&self, letter: char) -> Option<usize> {
        self.others.binary_search_by_key(&letter, |&(letter, _)| letter).ok()
    }
}
