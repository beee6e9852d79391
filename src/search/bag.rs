//! Every word that a bag of tiles can spell, wherever the tiles lie.

use super::budget::Budget;
use super::stock::Stock;
use crate::dictionary::{FstReader, Prefix};
use crate::error::{Error, Result};
use crate::letters::WILDCARD;
use crate::limits::MAX_WORD_LETTERS;

/// Tiles to spell with.
pub(super) struct Bag<'a> {
    singles: Stock,
    /// The tiles of several letters, and how many of each are left.
    long_tiles: Vec<(&'a [char], usize)>,
}

impl<'a> Bag<'a> {
    pub(super) fn new(tiles: impl Iterator<Item = &'a [char]> + Clone, may_repeat: bool) -> Self {
        let mut long: Vec<_> = tiles.clone().filter(|tile| tile.len() > 1).collect();
        long.sort_unstable();
        let count = |alike: &[_]| if may_repeat { usize::MAX } else { alike.len() };
        Self {
            singles: Stock::new(
                tiles.filter(|tile| tile.len() == 1).map(|tile| tile[0]),
                may_repeat,
            ),
            long_tiles: long
                .chunk_by(|a, b| a == b)
                .map(|alike| (alike[0], count(alike)))
                .collect(),
        }
    }

    /// Calls `found` with each word and the tiles that spell it.
    ///
    /// A wildcard is used only when its letter has run out. With tiles of
    /// several letters, a word comes once for each way to cut it up.
    pub(super) fn spell(
        self,
        graph: FstReader<'_>,
        budget: &mut Budget,
        found: impl FnMut(&[char], &[Tile<'a>], &mut Budget) -> Result<()>,
    ) -> Result<()> {
        let (word, tiles, branches) = (Vec::new(), Vec::new(), Vec::new());
        Speller { bag: self, graph, budget, word, tiles, branches, found }.extend(graph.root())
    }

    /// Calls `found` with `tiles` and each way in which the bag goes on to spell `letters`.
    pub(super) fn cut(
        &mut self,
        letters: &[char],
        tiles: &mut Vec<Tile<'a>>,
        budget: &mut Budget,
        found: &mut impl FnMut(&[Tile<'a>]),
    ) -> Result<()> {
        budget.spend(1 + self.long_tiles.len() as u64)?;
        let Some((&first, rest)) = letters.split_first() else {
            found(tiles);
            return Ok(());
        };
        if tiles.len() == MAX_WORD_LETTERS {
            return Err(Error::too_large("a word", MAX_WORD_LETTERS, "letters"));
        }
        if let Some(tile) = self.singles.take(first) {
            tiles.push(Tile::Single(tile));
            self.cut(rest, tiles, budget, found)?;
            self.singles.put_back(tile);
            tiles.pop();
        }
        for index in 0..self.long_tiles.len() {
            if let (tile, 1..) = self.long_tiles[index]
                && let Some(rest) = letters.strip_prefix(tile)
            {
                self.long_tiles[index].1 -= 1;
                tiles.push(Tile::Long(tile));
                self.cut(rest, tiles, budget, found)?;
                self.long_tiles[index].1 += 1;
                tiles.pop();
            }
        }
        Ok(())
    }
}

/// A tile as it came out of the bag.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tile<'a> {
    Single(char),
    Long(&'a [char]),
}

impl Tile<'_> {
    pub(super) fn letters(&self) -> &[char] {
        match self {
            Self::Single(letter) => std::slice::from_ref(letter),
            Self::Long(letters) => letters,
        }
    }
}

struct Speller<'a, 'b, F> {
    bag: Bag<'a>,
    graph: FstReader<'b>,
    budget: &'b mut Budget,
    word: Vec<char>,
    tiles: Vec<Tile<'a>>,
    /// The branches still to try at every depth, so that no level allocates.
    branches: Vec<(char, Prefix)>,
    found: F,
}

impl<'a, F: FnMut(&[char], &[Tile<'a>], &mut Budget) -> Result<()>> Speller<'a, '_, F> {
    fn extend(&mut self, prefix: Prefix) -> Result<()> {
        self.budget.spend(1 + self.bag.long_tiles.len() as u64)?;
        if self.word.len() > MAX_WORD_LETTERS {
            return Ok(());
        }
        let (singles, outer_branches) = (&self.bag.singles, self.branches.len());
        let has_wildcard = singles.count(WILDCARD) > 0;
        let is_word = self.graph.branches(
            prefix,
            &|letter| has_wildcard || singles.count(letter) > 0,
            &mut |letter, next| self.branches.push((letter, next)),
        )?;
        if is_word {
            (self.found)(&self.word, &self.tiles, self.budget)?;
        }
        while self.branches.len() > outer_branches
            && let Some((letter, next)) = self.branches.pop()
            && let Some(tile) = self.bag.singles.take(letter)
        {
            self.add(&[letter], Tile::Single(tile), next)?;
            self.bag.singles.put_back(tile);
        }
        for index in 0..self.bag.long_tiles.len() {
            if let (letters, 1..) = self.bag.long_tiles[index]
                && let Some(next) = self.graph.follow(prefix, letters.iter().copied())?
            {
                self.bag.long_tiles[index].1 -= 1;
                self.add(letters, Tile::Long(letters), next)?;
                self.bag.long_tiles[index].1 += 1;
            }
        }
        Ok(())
    }

    fn add(&mut self, letters: &[char], tile: Tile<'a>, next: Prefix) -> Result<()> {
        self.word.extend_from_slice(letters);
        self.tiles.push(tile);
        self.extend(next)?;
        self.tiles.pop();
        self.word.truncate(self.word.len() - letters.len());
        Ok(())
    }
}
