//! Which of a puzzle's answers count towards its ranks, its hints and its printed key.
//!
//! `english` has so many rare words that nobody could reach a rank that went by all of them. So a
//! built-in list counts only its [familiar](Dictionary::familiar) words. For the bee `obehnuy`:
//!
//! | answer | counted | because |
//! | --- | --- | --- |
//! | *bone* | yes | `standard` has it |
//! | *boun* | no | it is rare |
//! | *honeybun* | yes | it is rare, but no familiar word is a pangram |
//!
//! A user's own list counts every answer.

use super::solution::Solution;
use super::word::Word;
use crate::dictionary::Dictionary;
use crate::dictionary::labels::RUDE;

impl Solution {
    /// The solution with only the words that count towards ranks, hints and printed keys.
    ///
    /// With a built-in dictionary those are the words of `standard` that are not rude. If none of
    /// them is a pangram, the rare pangrams count too. With any other
    /// dictionary, every word counts.
    ///
    /// ```
    /// # use gridwords::{Dictionary, Solver};
    /// let solution = Solver::new(&Dictionary::english()).cube(&"ncbcioune".parse()?)?;
    /// assert!(solution.get("conin").is_some());
    /// assert!(solution.counted().get("conin").is_none());
    /// # Ok::<(), gridwords::Error>(())
    /// ```
    #[must_use]
    pub fn counted(&self) -> Self {
        let dictionary = self.dictionary();
        if !dictionary.is_built_in() {
            return self.clone();
        }
        let mut rare_pangrams = Vec::new();
        if self.puzzle().has_pangrams() {
            let pangrams = self.words().iter().filter(|word| word.uses_all());
            rare_pangrams =
                counted_rare_pangrams(&Vec::from_iter(pangrams.map(Word::text)), dictionary);
        }
        self.keeping(|word| {
            dictionary.is_familiar(word.text()) || rare_pangrams.contains(&word.text())
        })
    }

    /// Each rank, lowest first, and the points of [counted](Self::counted) words that earn it. Only
    /// cubes and bees have ranks.
    pub fn ranks(&self) -> Vec<(&'static str, u64)> {
        self.puzzle().game.ranks.thresholds(self.counted().points())
    }
}

/// Those of a cube's or a bee's `pangrams` that count although they are not familiar.
pub(crate) fn counted_rare_pangrams<'a>(
    pangrams: &[&'a str],
    dictionary: &Dictionary,
) -> Vec<&'a str> {
    if pangrams.iter().any(|word| dictionary.is_familiar(word)) {
        return Vec::new();
    }
    pangrams.iter().copied().filter(|word| !RUDE.contains(word)).collect()
}
