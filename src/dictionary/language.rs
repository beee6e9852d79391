//! Telling whether a list of words is English.
//!
//! Two lists are of one language if the longer has most of the words of the shorter.

use super::Dictionary;
use super::built_in::{ENGLISH, STANDARD};
use super::labels::KEYS;

const SAMPLE_SIZE: usize = 1_000;

/// `english` can have nearly half of a short French list, with words such as *orange* and *sauce*.
const MIN_SHARED_PERCENT: usize = 60;

pub(super) fn is_english(list: &Dictionary) -> bool {
    // A very long English list may be mostly words that are too rare even for `english`.
    let is_long = list.stored_word_count() > STANDARD.dictionary().stored_word_count();
    let (shorter, longer) =
        if is_long { (KEYS.dictionary(), list) } else { (list, ENGLISH.dictionary()) };

    let sample = Vec::from_iter(shorter.words().map_while(Result::ok).take(SAMPLE_SIZE));
    // The words are not folded, or the French "très" would pass for the English "tres".
    let shared = sample.iter().filter(|word| matches!(longer.fst().stores(word), Ok(true)));
    100 * shared.count() >= MIN_SHARED_PERCENT * sample.len()
}
