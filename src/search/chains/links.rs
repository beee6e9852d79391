//! [`Links`]: the words of a box, reduced to what matters in a chain.
//!
//! The box's letters are numbered from 0, so that a set of them is a number with a bit for each.
//! In the box `ab/cd/ef`, *ace* has the first letter 0, the last letter 4 and the set `0b010101`.

use crate::search::word::Word;

/// A set of the box's letters. Bit n is set if it has letter number n.
pub(super) type LetterSet = u32;

/// The bits in one block of a bitset.
pub(super) const BLOCK_BITS: usize = u64::BITS as usize;

/// A word that can be part of a chain.
#[derive(Clone, Copy)]
pub(super) struct Link {
    /// Where the word is in the solution.
    pub(super) word_index: u32,
    pub(super) letters: LetterSet,
    pub(super) first: u8,
    pub(super) last: u8,
}

/// Every link of a box. Each list of them is in the order of the words.
pub(super) struct Links {
    all: Vec<Link>,
    by_first_letter: Vec<Group>,
}

/// The links that have the same first letter.
struct Group {
    links: Vec<Link>,
    /// For each letter, a bitset that says which of `links` have it.
    having_letter: Vec<Vec<u64>>,
}

impl Links {
    pub(super) fn new(letters: &[char], words: &[Word]) -> Self {
        let mut all = Vec::with_capacity(words.len());
        let mut lists = vec![Vec::new(); letters.len()];
        for (word_index, word) in (0..).zip(words) {
            if let Some(link) = Link::new(word_index, word, letters) {
                all.push(link);
                lists[usize::from(link.first)].push(link);
            }
        }
        let groups = lists.into_iter().map(|links| Group::new(links, letters.len()));
        Self { all, by_first_letter: groups.collect() }
    }

    pub(super) fn letter_count(&self) -> usize {
        self.by_first_letter.len()
    }

    pub(super) fn all_letters(&self) -> LetterSet {
        (1 << self.letter_count()) - 1
    }

    /// Whether each letter is in some word. If not, there is no chain of any length.
    pub(super) fn use_every_letter(&self) -> bool {
        let mut used = 0;
        for link in &self.all {
            used |= link.letters;
        }
        used == self.all_letters()
    }

    pub(super) fn all(&self) -> &[Link] {
        &self.all
    }

    pub(super) fn starting_with(&self, first: u8) -> &[Link] {
        &self.by_first_letter[usize::from(first)].links
    }

    /// The links that begin with `first` and have all of `letters`, which must not be empty.
    ///
    /// It tests 64 links at a time, by intersecting the bitsets of those letters.
    pub(super) fn having_all(&self, first: u8, letters: LetterSet) -> Vec<Link> {
        let group = &self.by_first_letter[usize::from(first)];
        let mut matches = vec![u64::MAX; group.links.len().div_ceil(BLOCK_BITS)];
        for letter in set_bits(letters.into()) {
            for (block, having) in matches.iter_mut().zip(&group.having_letter[letter]) {
                *block &= having;
            }
        }

        let mut links = Vec::new();
        for (block_index, &block) in matches.iter().enumerate() {
            for bit in set_bits(block) {
                links.push(group.links[block_index * BLOCK_BITS + bit]);
            }
        }
        links
    }
}

impl Link {
    /// Returns `None` if the word has none of the box's letters.
    fn new(word_index: u32, word: &Word, box_letters: &[char]) -> Option<Self> {
        let text = word.letters();
        let mut numbers =
            text.chars().filter_map(|letter| box_letters.iter().position(|&other| other == letter));

        let first = numbers.next()? as u8;
        let mut link = Self { word_index, letters: 1 << first, first, last: first };
        for number in numbers {
            link.letters |= 1 << number;
            link.last = number as u8;
        }
        Some(link)
    }
}

impl Group {
    fn new(links: Vec<Link>, letter_count: usize) -> Self {
        let mut having_letter = vec![vec![0; links.len().div_ceil(BLOCK_BITS)]; letter_count];
        for (index, link) in links.iter().enumerate() {
            for letter in set_bits(link.letters.into()) {
                having_letter[letter][index / BLOCK_BITS] |= 1 << (index % BLOCK_BITS);
            }
        }
        Self { links, having_letter }
    }
}

/// The positions of the bits that are set, lowest first.
pub(super) fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let lowest = bits.trailing_zeros() as usize;
        bits &= bits - 1;
        Some(lowest)
    })
}
