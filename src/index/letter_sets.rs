//! The dictionary filed by each word's letters, for puzzles whose cells need not touch.
//!
//! Nine letters have only 256 selections with the centre, so looking each up beats any search.

use super::codes::{Codes, NO_LETTER};
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::letters::spelled;
use crate::text::Packed;

/// With more letters than this, the selections outnumber the steps of a search.
const MOST_LETTERS: usize = 13;

/// Four bits for each code: how often its letter occurs, or where letters may repeat, whether it does.
type Key = u128;

/// A bucket's bits in the sieve. Most selections are no word, and are turned away there.
const SIEVE_BITS: u32 = 3;

pub(crate) struct LetterSets {
    /// The words in byte order.
    pub(crate) texts: Packed,
    /// Each word's key and its place in `texts`, in order of bucket.
    keys: Vec<Key>,
    ranks: Vec<u32>,
    /// Where each bucket starts, and where the last ends.
    starts: Vec<u32>,
    sieve: Vec<u8>,
    may_repeat: bool,
    codes: Codes,
}

impl LetterSets {
    /// An index for puzzles whose letters all `may_repeat`, or for those whose letters may not.
    pub(crate) fn build(
        dictionary: &Dictionary,
        may_repeat: bool,
        min_length: usize,
    ) -> Result<Self> {
        let (codes, mut words) =
            (Codes::new(dictionary.letter_counts()), dictionary.normalised_words());
        let (mut texts, mut keys) = (Packed::default(), Vec::new());
        let lengths = min_length..=if may_repeat { usize::MAX } else { MOST_LETTERS };
        while let Some(word) = words.next_word()? {
            let (mut key, mut length) = (0, 0);
            for letter in word.chars() {
                let unit = unit(codes.get(letter).unwrap_or(NO_LETTER));
                (key, length) =
                    (if may_repeat { key | unit } else { unit.wrapping_add(key) }, length + 1);
            }
            if lengths.contains(&length) {
                keys.push(key);
                texts.push(&spelled(word.into()))?;
            }
        }
        let (count, buckets) = (keys.len(), keys.len().next_power_of_two());
        let (starts, sieve) = (vec![0; buckets + 1], vec![0; buckets]);
        let mut sets = Self {
            texts,
            keys: vec![0; count],
            ranks: vec![0; count],
            starts,
            sieve,
            may_repeat,
            codes,
        };
        sets.file(&keys);
        Ok(sets)
    }

    /// A counting sort by bucket.
    fn file(&mut self, keys: &[Key]) {
        for &key in keys {
            let (bucket, bit) = self.place_of(key);
            self.starts[bucket] += 1;
            self.sieve[bucket] |= bit;
        }
        (1..self.starts.len()).for_each(|bucket| self.starts[bucket] += self.starts[bucket - 1]);
        for (rank, &key) in (0..).zip(keys) {
            let bucket = self.place_of(key).0;
            self.starts[bucket] -= 1;
            let place = self.starts[bucket] as usize;
            (self.keys[place], self.ranks[place]) = (key, rank);
        }
    }

    /// A key's bucket, and its bit in that bucket's byte of the sieve.
    #[inline]
    fn place_of(&self, key: Key) -> (usize, u8) {
        let product = key.wrapping_mul(0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835) >> 64;
        let hash = (product as u64 >> (64 - SIEVE_BITS - self.sieve.len().ilog2())) as usize;
        (hash >> SIEVE_BITS, 1 << (hash % (1 << SIEVE_BITS)))
    }

    /// Replaces `ranks` with those of the words that have `centre` and can be made of `letters`.
    ///
    /// `None` if the letters are too many, or too rare, for this index.
    pub(crate) fn find(&self, letters: &[char], centre: char, ranks: &mut Vec<u32>) -> Option<()> {
        let mut selections = self.selections(letters, centre)?;
        // In passes without branches, so that the loads of each overlap.
        let mut kept = 0;
        for place in 0..selections.len() {
            let (bucket, bit) = self.place_of(selections[place]);
            selections[kept] = selections[place];
            kept += usize::from(self.sieve[bucket] & bit != 0);
        }
        let buckets = selections[..kept].iter().map(|&key| {
            let bucket = self.place_of(key).0;
            let places = self.starts[bucket] as usize..self.starts[bucket + 1] as usize;
            (key, self.keys[places.start], self.ranks[places.start], places)
        });
        ranks.clear();
        for (key, first_key, first_rank, places) in Vec::from_iter(buckets) {
            ranks.extend((first_key == key).then_some(first_rank));
            ranks.extend(
                places
                    .skip(1)
                    .filter(|&place| self.keys[place] == key)
                    .map(|place| self.ranks[place]),
            );
        }
        Some(())
    }

    /// The key of every selection of `letters` that has `centre`, each once.
    fn selections(&self, letters: &[char], centre: char) -> Option<Vec<Key>> {
        let centre = self.codes.get(centre).filter(|_| letters.len() <= MOST_LETTERS)?;
        let mut codes: Vec<u8> =
            letters.iter().map(|&letter| self.codes.get(letter)).collect::<Option<_>>()?;
        codes.sort_unstable();
        let mut keys = Vec::with_capacity(1 << letters.len());
        keys.extend((centre != NO_LETTER).then(|| unit(centre)));
        for alike in codes.chunk_by(u8::eq).filter(|alike| alike[0] != NO_LETTER) {
            let spare =
                if self.may_repeat { 1 } else { alike.len() } - usize::from(alike[0] == centre);
            let (known, unit) = (keys.len(), unit(alike[0]));
            for _ in 0..spare {
                let last = keys.len() - known;
                keys.extend_from_within(last..);
                keys[last + known..].iter_mut().for_each(|key| *key += unit);
            }
        }
        Some(keys)
    }
}

fn unit(code: u8) -> Key {
    1 << (4 * code)
}
