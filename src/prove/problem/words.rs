//! The words that can score on the board, spelled in tiles and stored as a trie.
//!
//! The trie is an array of prefixes in depth-first order, so reading it from start to end visits
//! every word. To pass over all the words that begin with a prefix, jump to its `skip_to`. This is
//! the trie of *at*, *ate* and *to*, at a point each:
//!
//! ```text
//! index     0   1   2    3   4
//! prefix    a   at  ate  t   to
//! tile      a   t   e    t   o
//! length    1   2   3    1   2
//! points    0   1   1    0   1
//! skip_to   3   3   3    5   5
//! ```

use super::alphabet::{LetterStatistics, MAX_TILES, TileNumber};
use crate::board::Syntax;
use crate::error::{Error, Result};
use crate::prove::numbers::gcd;
use crate::search::Solver;

/// An entry of the trie.
#[derive(Clone, Copy)]
pub(crate) struct TriePrefix {
    /// The prefix's last tile.
    pub(crate) tile: TileNumber,
    /// How many tiles it has.
    pub(crate) length: u8,
    /// Its points as a word, in multiples of [`ScoringWords::point_unit`]. 0 if it is not a word.
    pub(crate) points: u8,
    /// The index of the next entry that does not begin with this prefix.
    pub(crate) skip_to: u32,
}

pub(crate) struct ScoringWords {
    pub(crate) trie: Vec<TriePrefix>,
    /// Every word's points are a multiple of this. Terms and bounds count in this unit, so that
    /// they stay small in a game whose words score hundreds.
    pub(crate) point_unit: u64,
    /// Entry `n` has the words of `n` tiles, end to end.
    by_length: Vec<Vec<TileNumber>>,
}

impl ScoringWords {
    pub(super) fn new(spelled: &SpelledWords) -> Result<Self> {
        let point_unit = spelled.words.iter().fold(0, |unit, word| gcd(word.points, unit)).max(1);
        let mut trie = TrieWriter::default();
        let mut by_length = vec![Vec::new(); spelled.max_length + 1];
        for (word, points) in spelled.iter() {
            let Ok(points) = u8::try_from(points / point_unit) else {
                let limit = usize::from(u8::MAX) * point_unit as usize;
                return Err(Error::too_large("a word's score", limit, "points"));
            };
            trie.push(word, points);
            by_length[word.len()].extend(word);
        }
        Ok(Self { trie: trie.finish(), point_unit, by_length })
    }

    /// How many words have `length` tiles.
    pub(crate) fn count_of_length(&self, length: usize) -> usize {
        self.by_length[length].len() / length
    }

    /// The word at `index` among those that have `length` tiles.
    pub(crate) fn word_of_length(&self, length: usize, index: usize) -> &[TileNumber] {
        &self.by_length[length][index * length..][..length]
    }
}

/// Makes the trie from words that arrive in dictionary order.
#[derive(Default)]
struct TrieWriter {
    trie: Vec<TriePrefix>,
    /// The indexes of the last word's prefixes, shortest first. Their `skip_to` is not yet known.
    unfinished: Vec<usize>,
}

impl TrieWriter {
    fn push(&mut self, word: &[TileNumber], points: u8) {
        let pairs = self.unfinished.iter().zip(word);
        let shared = pairs.take_while(|&(&index, &tile)| self.trie[index].tile == tile).count();
        self.finish_prefixes_longer_than(shared);
        for &tile in &word[shared..] {
            self.unfinished.push(self.trie.len());
            let length = self.unfinished.len() as u8;
            self.trie.push(TriePrefix { tile, length, points: 0, skip_to: 0 });
        }
        self.trie[self.unfinished[word.len() - 1]].points = points;
    }

    fn finish(mut self) -> Vec<TriePrefix> {
        self.finish_prefixes_longer_than(0);
        self.trie
    }

    fn finish_prefixes_longer_than(&mut self, length: usize) {
        let next = self.trie.len() as u32;
        for index in self.unfinished.drain(length..) {
            self.trie[index].skip_to = next;
        }
    }
}

/// The dictionary's words that score and that fit on the board, as a flat list.
pub(super) struct SpelledWords {
    /// All the words end to end, with a byte for each tile.
    tiles: Vec<u8>,
    words: Vec<SpelledWord>,
    max_length: usize,
}

struct SpelledWord {
    length: u8,
    points: u64,
}

impl SpelledWords {
    /// Keeps the words of up to `max_length` tiles. A tile is written as its index in `letters`.
    pub(super) fn new(solver: &Solver, letters: &[char], max_length: usize) -> Result<Self> {
        let Solver { dictionary, rules, .. } = solver;
        let syntax = Syntax::new(rules, None);
        let mut spelled = Self { tiles: Vec::new(), words: Vec::new(), max_length };
        let mut word = Vec::new();
        let mut words = dictionary.normalised_words();
        while let Some(text) = words.next_word()? {
            word.clear();
            word.extend(text.chars());
            let start = spelled.tiles.len();
            let is_spelled = spelled.push_tiles(&word, letters, syntax)?;
            let length = spelled.tiles.len() - start;
            let points = rules.scoring.plain_points(&word);

            let scores = word.len() >= rules.shortest_word() && points > 0;
            if is_spelled && length <= max_length && scores {
                spelled.words.push(SpelledWord { length: length as u8, points });
            } else {
                spelled.tiles.truncate(start);
            }
        }
        Ok(spelled)
    }

    /// Appends the tiles of `word`. Returns false if tiles cannot spell all of it, as with *qat*
    /// when the only tile for Q is QU.
    fn push_tiles(&mut self, mut word: &[char], letters: &[char], syntax: Syntax) -> Result<bool> {
        while let Some(first) = word.first() {
            let Some(rest) = word.strip_prefix(syntax.lone_letter(first)) else { return Ok(false) };
            let Ok(index) = letters.binary_search(first) else {
                return Err(Error::damaged("a word has a letter that its alphabet lacks"));
            };
            self.tiles.push(index as u8);
            word = rest;
        }
        Ok(true)
    }

    pub(super) fn letter_statistics(&self) -> LetterStatistics {
        let mut uses = [0; MAX_TILES];
        let mut adjacent = [[0; MAX_TILES]; MAX_TILES];
        for (word, _) in self.iter() {
            for &letter in word {
                uses[usize::from(letter)] += 1;
            }
            for pair in word.windows(2) {
                adjacent[usize::from(pair[0])][usize::from(pair[1])] += 1;
                adjacent[usize::from(pair[1])][usize::from(pair[0])] += 1;
            }
        }
        LetterStatistics { uses, adjacent }
    }

    /// Replaces each tile `n` with `new_numbers[n]`.
    pub(super) fn renumber(&mut self, new_numbers: &[TileNumber]) {
        for tile in &mut self.tiles {
            *tile = new_numbers[usize::from(*tile)];
        }
    }

    /// Each word's tiles and its points.
    fn iter(&self) -> impl Iterator<Item = (&[u8], u64)> {
        let mut rest = &self.tiles[..];
        self.words.iter().map(move |word| {
            let (tiles, after) = rest.split_at(word.length.into());
            rest = after;
            (tiles, word.points)
        })
    }
}
