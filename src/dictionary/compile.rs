//! Turning normalised words into the bytes of a compiled dictionary.
//!
//! The `fst` crate builds the FST from sorted words. This module sorts them, and counts what the
//! file's [header](super::format) records.

use std::collections::BTreeMap;

use super::format::{self, Header};
use crate::error::{Error, Result};
use crate::letters::{Casing, Fold, is_accented};
use crate::text::WordBuffer;

/// The code points below this include the Latin, Greek, Cyrillic, Hebrew and Arabic alphabets.
const LOW_CODE_POINTS: usize = 0x800;

/// Compiles `words`, which may be in any order and may repeat. They are already folded by `fold`.
// Inlined, it would make its caller touch four pages of stack, even with nothing to compile.
#[inline(never)]
pub(super) fn compile(words: &WordBuffer, fold: Fold, casing: Casing) -> Result<Vec<u8>> {
    let words = sorted_and_distinct(words);
    if words.is_empty() {
        return Err(Error::invalid("there are no words in it"));
    }
    let set = fst::Set::from_iter(&words).expect("the words are sorted and distinct");
    let letter_counts = count_letters(&words);
    let header = Header {
        fold,
        casing,
        word_count: words.len() as u32,
        accented_word_count: count_accented_words(&words, &letter_counts),
        root_address: set.as_fst().root().addr() as u32,
        letter_counts,
    };
    Ok(format::encode(&header, set.as_fst().as_bytes()))
}

fn sorted_and_distinct(words: &WordBuffer) -> Vec<&str> {
    // The keys settle most comparisons, which saves following a pointer to each word's text.
    let mut keyed: Vec<(u128, &str)> = words.iter().map(|word| (sort_key(word), word)).collect();
    keyed.sort_unstable();
    keyed.dedup();
    keyed.into_iter().map(|(_, word)| word).collect()
}

/// The first 16 bytes of `word`, padded with zeros, as a number that sorts as they do.
fn sort_key(word: &str) -> u128 {
    let mut bytes = [0; 16];
    let length = word.len().min(bytes.len());
    bytes[..length].copy_from_slice(&word.as_bytes()[..length]);
    u128::from_be_bytes(bytes)
}

/// Each letter that the words use, in ascending order, and how often it occurs.
fn count_letters(words: &[&str]) -> Vec<(char, u32)> {
    // A map is slow over millions of words, so the usual alphabets are counted in an array.
    let mut low_counts = [0; LOW_CODE_POINTS];
    let mut high_counts = BTreeMap::new();
    for word in words {
        for letter in word.chars() {
            match low_counts.get_mut(letter as usize) {
                Some(count) => *count += 1,
                None => *high_counts.entry(letter).or_insert(0) += 1,
            }
        }
    }

    let mut counts = Vec::new();
    for (letter, count) in ('\0'..).zip(low_counts) {
        if count > 0 {
            counts.push((letter, count));
        }
    }
    counts.extend(high_counts);
    counts
}

fn count_accented_words(words: &[&str], letter_counts: &[(char, u32)]) -> u32 {
    // `is_accented` is slow, so it is asked only once for each letter of the alphabet.
    let alphabet = letter_counts.iter().map(|&(letter, _)| letter);
    let accented: Vec<char> = alphabet.filter(|&letter| is_accented(letter)).collect();

    let mut count = 0;
    for word in words {
        if word.chars().any(|letter| !letter.is_ascii() && accented.binary_search(&letter).is_ok())
        {
            count += 1;
        }
    }
    count
}
