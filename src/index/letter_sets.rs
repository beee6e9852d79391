//! The dictionary filed by each word's letters, for puzzles whose cells need not touch.
//!
//! Nine letters have only 256 selections with the centre, so looking each up beats any search.

use super::codes::{Codes, NO_LETTER};
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::letters::with_final_sigma;
use crate::text::WordBuffer;

/// With more letters than this, the selections outnumber the steps of a search.
const MOST_LETTERS: usize = 13;

/// Four bits for each code: how often its letter occurs, or where letters may repeat, whether it
/// does. The place of code 30, which no letter has, holds the sum of the others.
type Key = u128;

const SIZE_SHIFT: u32 = 4 * 30;

pub(crate) struct LetterSets {
    /// The words in byte order.
    pub(crate) texts: WordBuffer,
    /// One for each size of key, so that the short words, which most puzzles have, lie together.
    tables: [Table; MOST_LETTERS + 1],
    may_repeat: bool,
    codes: Codes,
}

#[derive(Clone, Copy, Default)]
#[repr(C, packed(4))]
struct Entry {
    key: Key,
    /// The word's place among the texts.
    rank: u32,
}

struct Table {
    /// In order of bucket.
    entries: Vec<Entry>,
    /// Where each bucket starts, and where the last ends.
    starts: Vec<u32>,
    /// Eight bits for each bucket. Most selections are no word, and are turned away here.
    sieve: Vec<u8>,
}

impl Table {
    /// A counting sort by bucket.
    fn new(unsorted: Vec<Entry>) -> Self {
        let buckets = unsorted.len().next_power_of_two();
        let (starts, sieve) = (vec![0; buckets + 1], vec![0; buckets]);
        let mut table = Self { entries: vec![Entry::default(); unsorted.len()], starts, sieve };
        for entry in &unsorted {
            let (bucket, bit) = table.place_of(entry.key);
            table.starts[bucket] += 1;
            table.sieve[bucket] |= bit;
        }
        (1..=buckets).for_each(|bucket| table.starts[bucket] += table.starts[bucket - 1]);
        for entry in unsorted {
            let bucket = table.place_of(entry.key).0;
            table.starts[bucket] -= 1;
            table.entries[table.starts[bucket] as usize] = entry;
        }
        table
    }

    /// A key's bucket, and its bit in that bucket's byte of the sieve.
    #[inline]
    fn place_of(&self, key: Key) -> (usize, u8) {
        let hash = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835) >> 96) as u64;
        let place = ((hash * 8 * self.sieve.len() as u64) >> 32) as usize;
        (place / 8, 1 << (place % 8))
    }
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
        let (mut texts, mut by_size) =
            (WordBuffer::default(), [const { Vec::new() }; MOST_LETTERS + 1]);
        while let Some(word) = words.next_word()? {
            let (mut key, mut size, mut length) = (0, 0, 0);
            for code in word.chars().map(|letter| codes.get(letter).unwrap_or(NO_LETTER)) {
                let counts = !may_repeat || key >> (4 * code) & 1 == 0;
                key = Key::wrapping_add(key, if counts { unit(code) } else { 0 });
                (size, length) = (size + usize::from(counts), length + 1);
            }
            if length >= min_length
                && let Some(entries) = by_size.get_mut(size)
            {
                entries.push(Entry { key, rank: texts.len() as u32 });
                texts.push(&with_final_sigma(word.into()))?;
            }
        }
        Ok(Self { texts, tables: by_size.map(Table::new), may_repeat, codes })
    }

    /// The ranks of the words that have `centre` and can be made of `letters`.
    ///
    /// `None` if the letters are too many, or too rare, for this index.
    pub(crate) fn find(&self, letters: &[char], centre: char) -> Option<Vec<u32>> {
        let mut keys = self.selections(letters, centre)?;
        let table_of = |key: Key| &self.tables[(key >> SIZE_SHIFT) as usize];
        // In passes without branches, so that the loads of each overlap.
        let mut kept = 0;
        for place in 0..keys.len() {
            let (key, table) = (keys[place], table_of(keys[place]));
            let (bucket, bit) = table.place_of(key);
            keys[kept] = key;
            kept += usize::from(table.sieve[bucket] & bit != 0);
        }
        let buckets = keys[..kept].iter().map(|&key| {
            let (Table { entries, starts, .. }, (bucket, _)) =
                (table_of(key), table_of(key).place_of(key));
            let entries = &entries[starts[bucket] as usize..starts[bucket + 1] as usize];
            (entries[0], &entries[1..])
        });
        let mut ranks = Vec::with_capacity(4 * kept);
        for (&key, (first, others)) in keys.iter().zip(Vec::from_iter(buckets)) {
            let entries = [first].into_iter().chain(others.iter().copied());
            entries.filter(|entry| { entry.key } == key).for_each(|entry| ranks.push(entry.rank));
        }
        Some(ranks)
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
    1 << (4 * code) | 1 << SIZE_SHIFT
}
