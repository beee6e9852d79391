//! Telling whether a list of words is English, from a [`Sample`] of it.
//!
//! It is if most of its words are in `english`. A very long list may be mostly words that are too
//! rare even for that, so it also passes if it has most of the everyday words in [`KEYS`].

use super::Dictionary;
use super::built_in::{BuiltIn, ENGLISH};
use super::labels::KEYS;
use crate::letters::Fold;
use crate::text::Sample;

/// `english` can have nearly half of a short French list, with words such as *orange* and *sauce*.
const MIN_SHARE: f64 = 0.6;

/// `fold` is that of the list. The folding of `english` would let the French "très" pass for "tres".
pub(super) fn is_english(sample: &Sample, fold: Fold) -> bool {
    let share_in = |list: &'static BuiltIn| {
        let shared = sample.words.iter().filter(|word| list.contains(&fold.normalise(word)));
        shared.count() as f64 / sample.words.len() as f64
    };
    if sample.words.is_empty() || share_in(&ENGLISH) >= MIN_SHARE {
        return true;
    }
    let keys_in_list = share_in(&KEYS) * sample.list_length as f64;
    keys_in_list >= MIN_SHARE * KEYS.dictionary().stored_word_count() as f64
}

/// A forged file is sampled as far as it can be read.
pub(super) fn sample_of(list: &Dictionary) -> Sample {
    let mut sample = Sample::new(list.stored_word_count());
    let mut words = list.normalised_words();
    while let Ok(Some(word)) = words.next_word() {
        sample.offer(|| word);
    }
    sample
}
