//! The words of an FST that do not count, kept apart so that leaving some out costs no compiling.

use std::collections::HashSet;

use super::Dictionary;
use super::built_in::{ENGLISH, PLURALS, RUDE, has};

#[derive(Clone, Default)]
pub(super) struct Filter {
    /// Only words that the FST has.
    pub(super) listed: HashSet<String>,
    pub(super) drops_rude: bool,
    pub(super) drops_plurals: bool,
}

impl Filter {
    /// Whether it drops anything beyond what is listed.
    pub(super) fn has_rule(&self) -> bool {
        self.drops_rude || self.drops_plurals
    }

    /// Whether it drops a normalised word of an FST that `stores` these words.
    #[inline]
    pub(super) fn drops(&self, word: &str, stores: impl Fn(&str) -> bool) -> bool {
        (!self.listed.is_empty() && self.listed.contains(word))
            || (self.drops_plurals && word.ends_with('s') && is_plural(word, stores))
            || (self.drops_rude && has(&RUDE, word))
    }
}

impl Dictionary {
    pub(crate) fn drops_plurals(&self) -> bool {
        self.filter.drops_plurals
    }
}

/// Whether `word` is a plural or a verb's form in -s. One that `english` lacks is judged by its ending.
fn is_plural(word: &str, stores: impl Fn(&str) -> bool) -> bool {
    if has(&ENGLISH, word) {
        return has(&PLURALS, word);
    }
    let endings = [("s", ""), ("es", ""), ("ies", "y")].into_iter();
    let mut stems = endings
        .filter_map(|(plural, singular)| Some(word.strip_suffix(plural)?.to_owned() + singular));
    // No word that ends in s takes another: `caress` is not the plural of `cares`.
    !word.ends_with("ss") && stems.any(|stem| stores(&stem))
}
