//! A word that a puzzle must have, and the other words that come with it.
//!
//! Wherever STOP is placed on a board, its cells spell other words too. Which ones depends on the
//! rules:
//!
//! ```text
//! TOP, POT    always
//! TOTS        if a path may turn round and reuse cells
//! ```
//!
//! Such a word cannot be kept off a board that has STOP.

use crate::dictionary::Dictionary;
use crate::rules::Rules;

#[derive(Clone, Debug)]
pub(crate) struct RequiredWord {
    /// The word as the caller wrote it, for errors.
    pub(crate) written: String,
    /// Its letters, folded as the dictionary's are.
    pub(crate) letters: Vec<char>,
    /// The dictionary need not have it.
    pub(crate) is_hidden: bool,
}

impl RequiredWord {
    /// A word that must be among the answers, and so in the dictionary.
    pub(crate) fn included(word: &str, dictionary: &Dictionary) -> Self {
        let written = word.trim().to_owned();
        let letters = dictionary.normalise(&written).chars().collect();
        Self { written, letters, is_hidden: false }
    }

    /// A word that must be on the board, whether the dictionary has it or not.
    pub(crate) fn hidden(word: &str, dictionary: &Dictionary) -> Self {
        Self { is_hidden: true, ..Self::included(word, dictionary) }
    }

    /// Its folded letters as a string.
    pub(crate) fn text(&self) -> String {
        self.letters.iter().collect()
    }

    /// Whether this word's cells spell `other` under `rules`, wherever this word is placed.
    pub(crate) fn also_spells(&self, other: &[char], rules: &Rules) -> bool {
        if rules.movement.reuse {
            return self.spells_back_and_forth(other);
        }
        let mut runs = self.letters.windows(other.len());
        runs.any(|run| run == other || run.iter().rev().eq(other))
    }

    /// Whether `other` can be spelled by moving along this word one letter at a time, turning
    /// round as often as needed.
    fn spells_back_and_forth(&self, other: &[char]) -> bool {
        // The positions in this word from which the next letter of `other` may be taken.
        let mut reachable: Vec<usize> = (0..self.letters.len()).collect();
        for letter in other {
            reachable.retain(|&position| self.letters.get(position) == Some(letter));
            if reachable.is_empty() {
                return false;
            }
            let mut next = Vec::new();
            for position in reachable {
                if position > 0 {
                    next.push(position - 1);
                }
                next.push(position + 1);
            }
            next.sort_unstable();
            next.dedup();
            reachable = next;
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spelled_by_stop(rules: Rules) -> Vec<&'static str> {
        let stop = RequiredWord::hidden("Stop", &Dictionary::basic());
        let mut words = vec!["top", "pot", "tots", "toot", "sop", "stops"];
        words.retain(|word| stop.also_spells(&Vec::from_iter(word.chars()), &rules));
        words
    }

    #[test]
    fn the_rules_decide_what_else_a_word_spells() {
        assert_eq!(spelled_by_stop(Rules::BOGGLE), ["top", "pot"]);
        assert_eq!(spelled_by_stop(Rules::BOGGLE.reuse(true)), ["top", "pot", "tots"]);
    }
}
