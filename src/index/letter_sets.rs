//! The dictionary filed by which letters each word has, for puzzles whose cells need not touch.
//!
//! Nine letters have only 256 subsets with the centre, so looking each up beats any search.

use std::iter;

use super::codes::{Codes, NO_LETTER};
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::letters::spelled;
use crate::text::Packed;

/// With more kinds of letter than this, the subsets outnumber the steps of a search.
const MOST_KINDS: u32 = 13;

/// The letters that occur at least once, twice and so on, as bits of their codes.
#[derive(Clone, Copy, Default)]
struct Counts([u32; 5]);

impl Counts {
    fn of(codes: impl Iterator<Item = u8>) -> Self {
        codes.fold(Self::default(), |Self([a, b, c, d, e]), code| {
            let bit = 1 << code;
            Self([a | bit, b | (a & bit), c | (b & bit), d | (c & bit), e | (d & bit)])
        })
    }
}

#[derive(Clone, Copy, Default)]
struct Entry {
    counts: Counts,
    rank: u32,
    length: u8,
}

pub(crate) struct LetterSets {
    /// The words in byte order.
    pub(crate) texts: Packed,
    /// In order of the bucket of their letters.
    entries: Vec<Entry>,
    /// Where each bucket starts, and where the last ends.
    starts: Vec<u32>,
    bucket_bits: u32,
    codes: Codes,
}

impl LetterSets {
    pub(crate) fn build(dictionary: &Dictionary) -> Result<Self> {
        let (codes, mut words) =
            (Codes::new(dictionary.letter_counts()), dictionary.normalised_words());
        let (mut texts, mut unsorted, mut word_codes) = (Packed::default(), Vec::new(), Vec::new());
        while let Some(word) = words.next_word()? {
            word_codes.clear();
            word_codes.extend(word.chars().map(|letter| codes.get(letter).unwrap_or(NO_LETTER)));
            let (counts, rank) = (Counts::of(word_codes.iter().copied()), texts.len() as u32);
            unsorted.push(Entry { counts, rank, length: word_codes.len() as u8 });
            texts.push(&spelled(word.into()))?;
        }
        let bucket_bits = unsorted.len().max(1).ilog2() + 1;
        let (entries, starts) =
            (vec![Entry::default(); unsorted.len()], vec![0; (1 << bucket_bits) + 1]);
        let mut sets = Self { texts, entries, starts, bucket_bits, codes };
        sets.file(&unsorted);
        Ok(sets)
    }

    /// A counting sort by bucket.
    fn file(&mut self, unsorted: &[Entry]) {
        let buckets: Vec<_> = unsorted.iter().map(|entry| self.bucket(entry.counts.0[0])).collect();
        buckets.iter().for_each(|&bucket| self.starts[bucket] += 1);
        (1..self.starts.len()).for_each(|bucket| self.starts[bucket] += self.starts[bucket - 1]);
        for (entry, bucket) in unsorted.iter().zip(buckets) {
            self.starts[bucket] -= 1;
            self.entries[self.starts[bucket] as usize] = *entry;
        }
    }

    fn bucket(&self, letters: u32) -> usize {
        (letters.wrapping_mul(0x9e37_79b1) >> (32 - self.bucket_bits)) as usize
    }

    /// Replaces `ranks` with those of the words that have `centre` and can be made of `letters`.
    ///
    /// `None` if the letters are too many, or too rare, for this index.
    pub(crate) fn find(
        &self,
        letters: &[char],
        centre: char,
        may_repeat: bool,
        min_length: usize,
        ranks: &mut Vec<u32>,
    ) -> Option<()> {
        let codes = letters.iter().map(|&letter| self.codes.get(letter));
        let Counts(mut stock) =
            codes.clone().all(|code| code.is_some()).then(|| Counts::of(codes.flatten()))?;
        let centre = 1 << self.codes.get(centre)?;
        if may_repeat {
            stock = [stock[0]; 5];
        } else if stock[4] != 0 {
            return None;
        }
        let others = Some(stock[0] & !centre & !(1 << NO_LETTER))
            .filter(|set| set.count_ones() < MOST_KINDS)?;
        ranks.clear();
        if centre == 1 << NO_LETTER {
            return Some(());
        }
        // Every bucket's place first, so that those loads overlap.
        let subsets = iter::successors(Some(others), |&set| Some(set.checked_sub(1)? & others));
        let buckets = subsets.map(|set| {
            let bucket = self.bucket(set | centre);
            (
                set | centre,
                &self.entries[self.starts[bucket] as usize..self.starts[bucket + 1] as usize],
            )
        });
        for (set, entries) in Vec::from_iter(buckets) {
            for &Entry { counts: Counts(counts), rank, length } in entries {
                let lacking = (1..5).fold(counts[0] ^ set, |lacking, times| {
                    lacking | (counts[times] & !stock[times])
                });
                if lacking == 0 && usize::from(length) >= min_length {
                    ranks.push(rank);
                }
            }
        }
        Some(())
    }
}
