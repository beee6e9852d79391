//! A word that a puzzle must have.

use crate::error::{Error, ErrorKind, quoted};
use crate::letters::Fold;
use crate::rules::Rules;

#[derive(Clone, Debug)]
pub(super) struct Wanted {
    /// As the caller gave it, for messages.
    pub(super) written: String,
    pub(super) letters: Vec<char>,
    /// The dictionary need not have it.
    pub(super) is_hidden: bool,
}

impl Wanted {
    pub(super) fn new(word: &str, fold: Fold, is_hidden: bool) -> Self {
        let written = word.trim().to_owned();
        Self { letters: fold.normalise(&written).chars().collect(), written, is_hidden }
    }

    pub(super) fn text(&self) -> String {
        self.letters.iter().collect()
    }

    /// Whether `part` can be read along this word under `rules`, however the word is laid.
    pub(super) fn shows(&self, part: &[char], rules: &Rules) -> bool {
        if rules.movement.reuse && !rules.is_straight() {
            return self.shows_to_and_fro(part);
        }
        self.letters
            .windows(part.len())
            .any(|run| run == part || (rules.allows_backwards() && run.iter().rev().eq(part)))
    }

    fn shows_to_and_fro(&self, part: &[char]) -> bool {
        let mut places = Vec::from_iter(0..self.letters.len());
        part.iter().all(|letter| {
            places.retain(|&place| self.letters.get(place) == Some(letter));
            places = places.iter().flat_map(|place| [place.wrapping_sub(1), place + 1]).collect();
            places.sort_unstable();
            places.dedup();
            !places.is_empty()
        })
    }

    pub(super) fn refused(&self, fault: &str) -> Error {
        let cause = format!("cannot include {}: it {fault}", quoted(&self.written));
        Error::new(ErrorKind::Invalid, cause).about_word(&self.written)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rules_decide_what_a_word_shows() {
        let shown = |rules: Rules| {
            let word = Wanted::new("Stop", Fold::None, true);
            ["top", "pot", "toot", "sop", "stops"]
                .map(|part| word.shows(&Vec::from_iter(part.chars()), &rules))
        };
        assert_eq!(shown(Rules::WORD_SEARCH.backwards(false)), [true, false, false, false, false]);
        assert_eq!(shown(Rules::BOGGLE), [true, true, false, false, false]);
        let word = Wanted::new("stop", Fold::None, true);
        assert!(word.shows(&['t', 'o', 't', 's'], &Rules::BOGGLE.reuse(true)));
        assert_eq!(shown(Rules::BOGGLE.reuse(true)), shown(Rules::BOGGLE));
    }
}
