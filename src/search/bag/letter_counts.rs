//! [`LetterCounts`]: how many of each letter are left, wildcards included.
//!
//! The bag search takes letters from it as a word grows. The tracer uses it to rule out most words
//! before it looks for a path.
//!
//! ```text
//! counts         call             returns
//! a:1 t:1 ?:1    take('t')        Some('t')
//! a:1 t:0 ?:1    take('t')        Some('?'), as the wildcard stands in
//! a:1 t:0 ?:0    take('t')        None
//! ```

use std::collections::BTreeMap;

use crate::letters::WILDCARD;
use crate::puzzle::Puzzle;

/// The count of a letter that never runs out. It is far more than any word can use.
const ENDLESS: u32 = u32::MAX;

pub(in crate::search) struct LetterCounts {
    /// Indexed by the letter.
    ascii: [u32; 128],
    /// The other letters, sorted, and the count of each.
    other_letters: Vec<char>,
    other_counts: Vec<u32>,
}

impl LetterCounts {
    /// Counts `letters`. With `reuse`, a letter that is there at all never runs out.
    pub(super) fn new(letters: impl Iterator<Item = char>, reuse: bool) -> Self {
        let mut ascii = [0; 128];
        let mut others = BTreeMap::new();
        for letter in letters {
            let count = if letter.is_ascii() {
                &mut ascii[letter as usize]
            } else {
                others.entry(letter).or_insert(0)
            };
            *count = if reuse { ENDLESS } else { *count + 1 };
        }
        let (other_letters, other_counts) = others.into_iter().unzip();
        Self { ascii, other_letters, other_counts }
    }

    /// Counts every letter of the puzzle, including those on tiles of several letters.
    pub(in crate::search) fn of_puzzle(puzzle: &Puzzle) -> Self {
        Self::new(puzzle.board.letters().iter().copied(), puzzle.movement().reuse)
    }

    #[inline]
    pub(in crate::search) fn count(&self, letter: char) -> u32 {
        if letter.is_ascii() {
            return self.ascii[letter as usize];
        }
        match self.other_letters.binary_search(&letter) {
            Ok(index) => self.other_counts[index],
            Err(_) => 0,
        }
    }

    /// Takes `letter`, or a wildcard if there is none left. Returns the one that it took.
    #[inline]
    pub(super) fn take(&mut self, letter: char) -> Option<char> {
        for candidate in [letter, WILDCARD] {
            if let Some(count) = self.count_mut(candidate)
                && *count > 0
            {
                *count -= 1;
                return Some(candidate);
            }
        }
        None
    }

    /// Undoes [`take`](Self::take), given what that returned.
    #[inline]
    pub(super) fn put_back(&mut self, taken: char) {
        if let Some(count) = self.count_mut(taken) {
            *count += 1;
        }
    }

    /// Whether there are enough letters for `word`. The counts are left as they were.
    ///
    /// It recurses once for each letter, so the caller must limit the word's length.
    pub(in crate::search) fn can_spell(&mut self, word: &[char]) -> bool {
        let Some((&letter, rest)) = word.split_first() else { return true };
        let Some(taken) = self.take(letter) else { return false };
        let can_spell_rest = self.can_spell(rest);
        self.put_back(taken);
        can_spell_rest
    }

    #[inline]
    fn count_mut(&mut self, letter: char) -> Option<&mut u32> {
        if letter.is_ascii() {
            return Some(&mut self.ascii[letter as usize]);
        }
        let index = self.other_letters.binary_search(&letter).ok()?;
        Some(&mut self.other_counts[index])
    }
}
