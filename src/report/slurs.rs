//! Leaving slurs out of tables and pages. The formats for scripts have every word.

use std::collections::HashSet;

use crate::search::{Solution, Word};

/// The slurs among one puzzle's answers. The default has none.
#[derive(Debug, Default)]
pub(super) struct Slurs {
    texts: HashSet<String>,
}

impl Slurs {
    /// There are none if the dictionary is not English, since the same letters may then spell an
    /// innocent word.
    pub(super) fn of(solution: &Solution) -> Self {
        let mut texts = HashSet::new();
        for word in solution.words() {
            if word.is_slur() {
                texts.insert(word.text().to_owned());
            }
        }
        if !texts.is_empty() && !solution.dictionary().is_english() {
            texts.clear();
        }
        Self { texts }
    }

    pub(super) fn contains(&self, word: &Word) -> bool {
        self.texts.contains(word.text())
    }

    /// Cuts `items` down to the first `count` whose word is not a slur. Returns how many slurs came
    /// before the cut.
    pub(super) fn keep_first<'a, T>(
        &self,
        count: usize,
        items: &mut Vec<T>,
        word_of: impl Fn(&T) -> &'a Word,
    ) -> usize {
        let mut kept = 0;
        let mut left_out = 0;
        items.retain(|item| {
            if kept == count {
                return false;
            }
            if self.contains(word_of(item)) {
                left_out += 1;
                return false;
            }
            kept += 1;
            true
        });
        left_out
    }
}
