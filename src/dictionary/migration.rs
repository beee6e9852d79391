//! Making a file of format 1 find the words that it always did.
//!
//! | it may hold | because format 1 | so it is |
//! | --- | --- | --- |
//! | і for ї, or у for ў | took them for accented letters | given its [former](crate::Fold::former) folding |
//! | Hebrew finals, ǉ under `accents`, or a variation selector | left them as they were | compiled again in memory |
//!
//! The header's alphabet tells which, so any other file is used as it is, with no word read.

use super::mapping::Storage;
use super::{Dictionary, compile};
use crate::error::Result;
use crate::letters::Casing;
use crate::text::WordBuffer;

pub(super) fn from_format_1(mut dictionary: Dictionary) -> Result<Dictionary> {
    if dictionary.alphabet().any(|letter| matches!(letter, 'і' | 'у')) {
        dictionary.fold = dictionary.fold.former();
    }
    let alphabet = dictionary.alphabet().filter(|letter| !letter.is_ascii());
    if alphabet.map(String::from).all(|letter| dictionary.normalise(&letter) == letter) {
        return Ok(dictionary);
    }

    let mut words = WordBuffer::default();
    let mut stored = dictionary.normalised_words();
    while let Some(word) = stored.next_word()? {
        let word = dictionary.normalise(word);
        if !word.is_empty() {
            words.push(&word)?;
        }
    }
    Dictionary::load(Storage::Owned(compile::compile(&words, dictionary.fold, Casing::Usual)?))
}
