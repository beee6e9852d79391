//! A hash table from a set of letters to the ranks of its words. It is built once and never
//! changed.
//!
//! The entries are in one array, sorted by bucket. Most keys that are looked up spell no word, so
//! each bucket also has a one-byte filter. A key's hash chooses a bucket and one bit of that byte.
//! If the bit is clear the key is absent, and the much larger array of entries is not touched.
//!
//! ```text
//! bucket    0          1          2          3
//! filters   00000100   00000000   01000001   00000000
//! starts    0          2          2          4          4
//! entries   act cat               dog sat
//! ```

use super::key::LetterKey;

/// The bits in a bucket's filter.
const FILTER_BITS: usize = u8::BITS as usize;

/// One word. Anagrams have an entry each.
#[derive(Clone, Copy, Default)]
pub(super) struct KeyedWord {
    pub(super) key: LetterKey,
    pub(super) rank: u32,
}

pub(super) struct KeyTable {
    entries: Vec<KeyedWord>,
    /// Bucket `n` is `entries[starts[n]..starts[n + 1]]`.
    starts: Vec<u32>,
    filters: Vec<u8>,
}

/// The entries of a bucket that is not empty.
pub(super) struct Bucket<'a> {
    /// This is a copy, so that merely making a `Bucket` brings its entries into the cache.
    first: KeyedWord,
    rest: &'a [KeyedWord],
}

impl KeyTable {
    /// Puts the entries in their buckets by a counting sort.
    pub(super) fn new(unsorted: Vec<KeyedWord>) -> Self {
        let bucket_count = unsorted.len().next_power_of_two();
        let mut table = Self {
            entries: vec![KeyedWord::default(); unsorted.len()],
            starts: vec![0; bucket_count + 1],
            filters: vec![0; bucket_count],
        };

        // First `starts` holds the size of each bucket.
        for entry in &unsorted {
            let (bucket, bit) = table.bucket_and_bit(entry.key);
            table.starts[bucket] += 1;
            table.filters[bucket] |= bit;
        }
        // A running total turns the sizes into ends.
        let mut total = 0;
        for start in &mut table.starts {
            total += *start;
            *start = total;
        }
        // Filling each bucket from the back moves its end down to its start.
        for entry in unsorted {
            let (bucket, _) = table.bucket_and_bit(entry.key);
            table.starts[bucket] -= 1;
            table.entries[table.starts[bucket] as usize] = entry;
        }
        table
    }

    /// If this is false, no word has the key. If it is true, the key's bucket is not empty.
    #[inline]
    pub(super) fn may_contain(&self, key: LetterKey) -> bool {
        let (bucket, bit) = self.bucket_and_bit(key);
        self.filters[bucket] & bit != 0
    }

    /// The bucket of a key that has passed [`may_contain`](Self::may_contain).
    #[inline]
    pub(super) fn bucket(&self, key: LetterKey) -> Bucket<'_> {
        let (bucket, _) = self.bucket_and_bit(key);
        let entries = &self.entries[self.starts[bucket] as usize..self.starts[bucket + 1] as usize];
        Bucket { first: entries[0], rest: &entries[1..] }
    }

    /// A key's bucket, and the mask of its bit in that bucket's filter.
    #[inline]
    fn bucket_and_bit(&self, key: LetterKey) -> (usize, u8) {
        // This scales the hash to the range `0..total_bits` without a division.
        let total_bits = (FILTER_BITS * self.filters.len()) as u64;
        let bit = ((u64::from(key.hash()) * total_bits) >> u32::BITS) as usize;
        (bit / FILTER_BITS, 1 << (bit % FILTER_BITS))
    }
}

impl Bucket<'_> {
    /// Appends the rank of each word that has exactly this key.
    #[inline]
    pub(super) fn push_ranks(&self, key: LetterKey, ranks: &mut Vec<u32>) {
        if self.first.key == key {
            ranks.push(self.first.rank);
        }
        for entry in self.rest {
            if entry.key == key {
                ranks.push(entry.rank);
            }
        }
    }
}
