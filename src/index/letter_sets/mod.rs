//! The dictionary indexed by each word's letters, for puzzles whose cells need not touch.
//!
//! Anagrams have the same [key](LetterKey). To solve a puzzle, make the key of every subset of its
//! letters that has the centre, and look each one up in a hash table. For the letters A, A, C and T
//! with the centre C:
//!
//! ```text
//! subset   c   ca   caa   ct   cat        caat
//! words    -   -    -     -    act, cat   acta
//! ```
//!
//! Nine letters have at most 256 such subsets, so this is quicker than any search of the FST.

mod key;
mod table;

use key::LetterKey;
use table::{Bucket, KeyTable, KeyedWord};

use super::codes::{LetterCodes, NO_LETTER};
use super::rank_set::{FoundWords, RankSet};
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::letters::with_final_form;
use crate::text::WordBuffer;

/// The most letters of a puzzle. With more, the subsets outnumber the steps of a search.
const MAX_LETTERS: usize = 13;

/// A generous guess, so that the list of a puzzle's words seldom has to grow.
const WORDS_PER_KEY: usize = 4;

/// How often a word may use one of a puzzle's tiles.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TileUse {
    /// As in a cube. *Toot* is filed under O, O, T, T.
    Once,
    /// As in a bee. *Toot* is filed under O, T.
    Unlimited,
}

pub(crate) struct LetterSets {
    /// The words in byte order, so that a word's rank is its position here.
    texts: WordBuffer,
    /// A table for each size of key, so that the short words, which most puzzles have, share the
    /// cache.
    tables: [KeyTable; MAX_LETTERS + 1],
    tile_use: TileUse,
    codes: LetterCodes,
}

impl LetterSets {
    pub(crate) fn build(
        dictionary: &Dictionary,
        tile_use: TileUse,
        min_length: usize,
    ) -> Result<Self> {
        let codes = LetterCodes::new(dictionary.letter_counts());
        let mut texts = WordBuffer::default();
        let mut entries_by_size = [const { Vec::new() }; MAX_LETTERS + 1];

        let mut words = dictionary.normalised_words();
        while let Some(word) = words.next_word()? {
            if let Some(key) = key_of_word(word, &codes, tile_use, min_length) {
                entries_by_size[key.size()].push(KeyedWord { key, rank: texts.len() as u32 });
                texts.push(&with_final_form(word.into()))?;
            }
        }
        Ok(Self { texts, tables: entries_by_size.map(KeyTable::new), tile_use, codes })
    }

    /// The words that have `centre` and can be made from `letters`, which include the centre.
    ///
    /// Returns `None` if there are too many letters, or if one of them has no code.
    pub(crate) fn find<'a>(
        &'a self,
        letters: &[char],
        centre: char,
        rank_set: &'a mut RankSet,
    ) -> Option<FoundWords<'a>> {
        // Most of the time goes on waiting for memory. So the lookups are done in three passes,
        // and the first two have no unpredictable branch, which lets their loads overlap.
        let mut keys = self.subsets(letters, centre)?;
        self.keep_likely(&mut keys);

        let buckets: Vec<Bucket<'_>> =
            keys.iter().map(|&key| self.tables[key.size()].bucket(key)).collect();

        let mut ranks = Vec::with_capacity(WORDS_PER_KEY * keys.len());
        for (&key, bucket) in keys.iter().zip(&buckets) {
            bucket.push_ranks(key, &mut ranks);
        }
        let positions = rank_set.sort(ranks, self.texts.len());
        Some(FoundWords { texts: &self.texts, positions })
    }

    /// The key of every subset of `letters` that has `centre`, each once.
    fn subsets(&self, letters: &[char], centre: char) -> Option<Vec<LetterKey>> {
        if letters.len() > MAX_LETTERS {
            return None;
        }
        let centre = self.codes.get(centre)?;
        let mut codes = Vec::with_capacity(letters.len());
        for &letter in letters {
            codes.push(self.codes.get(letter)?);
        }
        if centre == NO_LETTER {
            return Some(Vec::new());
        }
        codes.retain(|&code| code != NO_LETTER);
        codes.sort_unstable();

        let mut keys = Vec::with_capacity(1 << letters.len());
        keys.push(LetterKey::EMPTY.with(centre));
        for same_letter in codes.chunk_by(|a, b| a == b) {
            let code = same_letter[0];
            let mut copies = match self.tile_use {
                TileUse::Once => same_letter.len(),
                TileUse::Unlimited => 1,
            };
            if code == centre {
                // Every key has one already.
                copies -= 1;
            }
            add_letter_to_subsets(&mut keys, code, copies);
        }
        Some(keys)
    }

    /// Drops the keys that their table's filter rules out, which is most of them.
    fn keep_likely(&self, keys: &mut Vec<LetterKey>) {
        let mut kept = 0;
        for index in 0..keys.len() {
            let key = keys[index];
            // Unlike `retain`, this has no branch: every key is copied, and only some are counted.
            keys[kept] = key;
            kept += usize::from(self.tables[key.size()].may_contain(key));
        }
        keys.truncate(kept);
    }
}

/// The key to file `word` under, or `None` if it can never be an answer from this index.
fn key_of_word(
    word: &str,
    codes: &LetterCodes,
    tile_use: TileUse,
    min_length: usize,
) -> Option<LetterKey> {
    let mut key = LetterKey::EMPTY;
    let mut length = 0;
    for letter in word.chars() {
        let code = codes.own_code(letter)?;
        if tile_use == TileUse::Once || !key.contains(code) {
            key = key.with(code);
        }
        if key.size() > MAX_LETTERS {
            return None;
        }
        length += 1;
    }
    if length >= min_length { Some(key) } else { None }
}

/// Appends each of `keys` again with one of the letter `code`, then with two, and so on up to
/// `copies`. With two copies of A, `[c, ct]` becomes `[c, ct, ca, cta, caa, ctaa]`.
fn add_letter_to_subsets(keys: &mut Vec<LetterKey>, code: u8, copies: usize) {
    let batch_size = keys.len();
    for _ in 0..copies {
        let end = keys.len();
        keys.extend_from_within(end - batch_size..);
        for key in &mut keys[end..] {
            *key = key.with(code);
        }
    }
}
