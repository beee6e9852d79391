//! From normalised words to the bytes of a compiled dictionary.

use std::collections::BTreeMap;

use super::format::{self, Header};
use super::fst_reader::Prefix;
use crate::error::{Error, Result};
use crate::letters::{Fold, is_accented};
use crate::text::WordBuffer;

/// Compiles `words`, which may be in any order and may repeat.
pub(super) fn compile(words: &WordBuffer, fold: Fold) -> Result<Vec<u8>> {
    let sorted = sorted_and_distinct(words);
    if sorted.is_empty() {
        return Err(Error::invalid("there are no words in it"));
    }

    let alphabet = count_letters(&sorted);
    let accented: Vec<char> =
        alphabet.iter().map(|&(letter, _)| letter).filter(|&letter| is_accented(letter)).collect();
    let has_accent =
        |word: &str| word.chars().any(|c| !c.is_ascii() && accented.binary_search(&c).is_ok());
    let set = fst::Set::from_iter(&sorted).expect("the words are sorted and distinct");
    let header = Header {
        fold,
        words: sorted.len() as u32,
        accented_words: sorted.iter().filter(|word| has_accent(word)).count() as u32,
        root: Prefix(set.as_fst().root().addr() as u32),
        alphabet,
    };
    Ok(format::encode(&header, set.as_fst().as_bytes()))
}

fn sorted_and_distinct(words: &WordBuffer) -> Vec<&str> {
    // Most comparisons end within the first bytes, which as a number need no memory access.
    let start = |word: &str| {
        let mut start = [0; 12];
        start.iter_mut().zip(word.bytes()).for_each(|(place, byte)| *place = byte);
        let [high @ .., a, b, c, d] = start;
        (u64::from_be_bytes(high), u32::from_be_bytes([a, b, c, d]))
    };
    let mut keyed: Vec<_> = words.iter().map(|word| (start(word), word)).collect();
    keyed.sort_unstable();
    keyed.dedup();
    keyed.into_iter().map(|(_, word)| word).collect()
}

fn count_letters(words: &[&str]) -> Vec<(char, u32)> {
    // A table for the alphabetic scripts, since a map is slow over millions of words.
    let mut common = [0; 0x800];
    let mut counts = BTreeMap::new();
    for letter in words.iter().flat_map(|word| word.chars()) {
        match common.get_mut(letter as usize) {
            Some(count) => *count += 1,
            None => *counts.entry(letter).or_insert(0) += 1,
        }
    }
    ('\0'..).zip(common).filter(|&(_, count)| count > 0).chain(counts).collect()
}
