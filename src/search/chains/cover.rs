//! [`CoverTable`]: the fewest chained words that use a set of letters, for every set.
//!
//! A chain *covers* a set if it uses all of the set's letters, and perhaps others. With no words,
//! only the empty set is covered. Each round then allows one more word at the front of the chain:
//!
//! 1. If a word ends with a letter from which a set was covered, then that set together with the
//!    word's letters is now covered from the word's first letter.
//! 2. So is every subset of that.
//!
//! For example, *dfa* covers `adf` from D in the first round. In the second, *ebd* ends with D, so
//! it covers `abdef` from E, and with it `bdf` and the other subsets.
//!
//! Twenty letters have a million sets, so the rounds work on bitsets, 64 sets at a time. Only the
//! latest round's bitsets are kept. The table itself has a byte for each first letter and set,
//! which is 20 MiB at most, however long the chains are.

use std::cmp::Reverse;

use super::links::{BLOCK_BITS, LetterSet, Link, Links, set_bits};
use super::spend_tries;
use crate::error::Result;
use crate::limits::MAX_CHAIN_WORDS;
use crate::search::budget::Budget;

/// The entry for a set that no round has covered. It is more words than any chain may have.
const NOT_COVERED: u8 = MAX_CHAIN_WORDS as u8 + 1;

/// A set's first six letters choose its bit within a block. The others choose the block.
const LOW_LETTERS: usize = BLOCK_BITS.ilog2() as usize;

/// For each of the low letters, the bits of a block whose sets do not have it.
const SETS_WITHOUT: [u64; LOW_LETTERS] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

pub(super) struct CoverTable {
    letter_count: usize,
    /// The [`widest_links`], which cover whatever the rest do.
    links: Vec<Link>,
    /// The number of rounds so far, which is the most words that a chain in the table has.
    rounds: u8,
    /// Whether the last round covered nothing new, in which case no later one would.
    is_complete: bool,
    /// For each first letter, the sets that are covered so far.
    covered: Vec<SetOfSets>,
    /// For each first letter and then each set, the round that covered it, or [`NOT_COVERED`].
    fewest_words: Vec<u8>,
}

impl CoverTable {
    /// The table for chains of no words.
    pub(super) fn new(links: &Links, budget: &mut Budget) -> Result<Self> {
        let letter_count = links.letter_count();
        let mut fewest_words = vec![NOT_COVERED; letter_count << letter_count];
        for first in 0..letter_count {
            fewest_words[first << letter_count] = 0;
        }
        Ok(Self {
            letter_count,
            links: widest_links(links, budget)?,
            rounds: 0,
            is_complete: false,
            covered: vec![SetOfSets::of_empty_set(letter_count); letter_count],
            fewest_words,
        })
    }

    /// Whether a chain of at most `words` words can begin with `first` and use all of `letters`.
    ///
    /// The table must have had that many rounds, or be complete.
    #[inline]
    pub(super) fn can_cover(&self, first: u8, letters: LetterSet, words: usize) -> bool {
        let index = usize::from(first) << self.letter_count | letters as usize;
        usize::from(self.fewest_words[index]) <= words
    }

    /// Whether it is known that more words would cover nothing more.
    pub(super) fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// Runs one round. There may be up to [`MAX_CHAIN_WORDS`] of them.
    pub(super) fn allow_another_word(&mut self, budget: &mut Budget) -> Result<()> {
        let mut now_covered = self.covered.clone();
        for link in &self.links {
            let after_word = &self.covered[usize::from(link.last)];
            now_covered[usize::from(link.first)].add_unions(after_word, link.letters, budget)?;
        }

        self.rounds += 1;
        self.is_complete = true;
        for (first, sets) in now_covered.iter_mut().enumerate() {
            if *sets != self.covered[first] {
                self.is_complete = false;
                sets.add_subsets(budget)?;
                self.record_new_sets(first, sets);
            }
        }
        self.covered = now_covered;
        Ok(())
    }

    /// Enters this round's number for those of `sets` that were not covered from `first` before.
    fn record_new_sets(&mut self, first: usize, sets: &SetOfSets) {
        let row = &mut self.fewest_words[first << self.letter_count..];
        let old_blocks = &self.covered[first].blocks;
        for (block_index, &block) in sets.blocks.iter().enumerate() {
            for bit in set_bits(block & !old_blocks[block_index]) {
                row[block_index * BLOCK_BITS + bit] = self.rounds;
            }
        }
    }
}

/// The links, less any whose letters are all in another with the same first and last letters.
///
/// For example, *slate* covers all that *sale* and *stale* do. This leaves out most short words,
/// which are the ones that take longest in a round.
fn widest_links(links: &Links, budget: &mut Budget) -> Result<Vec<Link>> {
    // A set is a larger number than its subsets, so this puts it before them.
    let mut sorted = links.all().to_vec();
    sorted.sort_unstable_by_key(|link| (link.first, link.last, Reverse(link.letters)));

    let mut widest: Vec<Link> = Vec::new();
    for same_ends in sorted.chunk_by(|a, b| a.first == b.first && a.last == b.last) {
        let start = widest.len();
        for &link in same_ends {
            let rivals = &widest[start..];
            spend_tries(budget, rivals.len())?;
            if !rivals.iter().any(|rival| link.letters & !rival.letters == 0) {
                widest.push(link);
            }
        }
    }
    Ok(widest)
}

/// A bitset with a bit for every set of letters. A set's number is the position of its bit.
#[derive(Clone, PartialEq, Eq)]
struct SetOfSets {
    /// Their number is a power of two.
    blocks: Vec<u64>,
}

impl SetOfSets {
    fn of_empty_set(letter_count: usize) -> Self {
        let mut blocks = vec![0; 1 << letter_count.saturating_sub(LOW_LETTERS)];
        blocks[0] = 1;
        Self { blocks }
    }

    /// Adds the union of `letters` with each set of `other`.
    ///
    /// `other` must have every subset of its sets. Then it is enough to read the sets that have
    /// none of `letters`, which for a word of seven different letters is one set in 128.
    fn add_unions(&mut self, other: &Self, letters: LetterSet, budget: &mut Budget) -> Result<()> {
        let low_letters = letters as usize % BLOCK_BITS;
        let high_letters = letters as usize / BLOCK_BITS;
        let mut bits_to_read = u64::MAX;
        for letter in set_bits(low_letters as u64) {
            bits_to_read &= SETS_WITHOUT[letter];
        }

        // The blocks to read are those whose index is a subset of the other high letters.
        let other_high_letters = (self.blocks.len() - 1) & !high_letters;
        spend_tries(budget, 1 << other_high_letters.count_ones())?;
        let mut index = other_high_letters;
        loop {
            // The union of two sets with no letter in common is the sum of their numbers, so
            // adding the low letters is a shift.
            self.blocks[index | high_letters] |=
                (other.blocks[index] & bits_to_read) << low_letters;
            if index == 0 {
                return Ok(());
            }
            // The next smaller subset.
            index = (index - 1) & other_high_letters;
        }
    }

    /// Adds every subset of its sets, by taking each letter in turn out of all that have it.
    fn add_subsets(&mut self, budget: &mut Budget) -> Result<()> {
        let high_letter_count = self.blocks.len().ilog2() as usize;
        spend_tries(budget, self.blocks.len() * (LOW_LETTERS + high_letter_count))?;

        for block in &mut self.blocks {
            for (letter, sets_without) in SETS_WITHOUT.into_iter().enumerate() {
                *block |= (*block >> (1 << letter)) & sets_without;
            }
        }
        for high_letter in 0..high_letter_count {
            // Runs of blocks without the letter alternate with runs that have it.
            let run_length = 1 << high_letter;
            for pair in self.blocks.chunks_exact_mut(2 * run_length) {
                let (without_letter, with_letter) = pair.split_at_mut(run_length);
                for (block, supersets) in without_letter.iter_mut().zip(with_letter) {
                    *block |= *supersets;
                }
            }
        }
        Ok(())
    }
}
