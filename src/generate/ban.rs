//! The words to keep off a puzzle.

use super::spotter::Spotter;
use super::wanted::Wanted;
use crate::dictionary::Dictionary;
use crate::error::{Result, quoted};
use crate::rules::Rules;

/// A rude word of this many letters catches the eye, whatever the game counts.
pub(super) const SHORTEST_SEEN: usize = 3;

/// A shorter word to avoid is a letter, which a board can hardly do without.
const SHORTEST_AVOIDED: usize = 2;

#[derive(Clone, Debug, Default)]
pub(super) struct Ban {
    pub(super) is_clean: bool,
    pub(super) avoided: Vec<Vec<char>>,
}

impl Ban {
    pub(super) fn is_empty(&self) -> bool {
        !self.is_clean && self.avoided.is_empty()
    }

    /// Why no puzzle could have `word`, if none could. A board's `rules` also find words within it.
    pub(super) fn objection(&self, word: &Wanted, rules: Option<&Rules>) -> Result<Option<String>> {
        if self.is_clean && Dictionary::rude().contains(&word.text())? {
            return Ok(Some("is rude, and the puzzle is to be clean".into()));
        }
        if self.avoided.contains(&word.letters) {
            return Ok(Some("is to be avoided".into()));
        }
        let is_within = |part: &&Vec<char>| {
            rules
                .is_some_and(|rules| part.len() >= rules.shortest_word() && word.shows(part, rules))
        };
        let part = self.avoided.iter().find(is_within).map(String::from_iter);
        Ok(part.map(|part| format!("shows {}, which is to be avoided", quoted(&part))))
    }

    /// What to keep off a board that has the `wanted` words, best first: all that catches the eye,
    /// and then, if that is more, only what `rules` would count.
    pub(super) fn spotters(&self, wanted: &[Wanted], rules: Rules) -> Result<Vec<Spotter>> {
        let (rude, shortest) = (self.rude()?, rules.shortest_word());
        let spotter = |rules: Rules, shortest_rude: usize, shortest_avoided: usize| {
            let rude = rude.iter().filter(|word| word.len() >= shortest_rude.min(shortest));
            let avoided =
                self.avoided.iter().filter(|word| word.len() >= shortest_avoided.min(shortest));
            let banned = rude.chain(avoided).map(Vec::as_slice);
            if rules.is_straight() {
                // A wanted word is unwanted anywhere but in its own place.
                Spotter::new(banned.chain(wanted.iter().map(|word| &word.letters[..])), rules)
            } else {
                let is_avoidable =
                    |part: &&[char]| !wanted.iter().any(|word| word.shows(part, &rules));
                Spotter::new(banned.filter(is_avoidable), rules)
            }
        };
        let any_line =
            if rules.is_straight() { rules.diagonals(true).backwards(true) } else { rules };
        let mut spotters = vec![
            spotter(any_line, SHORTEST_SEEN, SHORTEST_AVOIDED),
            spotter(rules, shortest, shortest),
        ];
        spotters.dedup_by(|lenient, strict| lenient == strict || strict.is_empty());
        Ok(spotters)
    }

    /// What to keep off a cube or a bee that has the `wanted` words, if anything.
    pub(super) fn dictionary(&self, wanted: &[Wanted]) -> Result<Option<Dictionary>> {
        let mut rude = self.rude()?;
        rude.retain(|part| !wanted.iter().any(|word| word.shows(part, &Rules::BOGGLE)));
        let words = Vec::from_iter(rude.iter().chain(&self.avoided).map(String::from_iter));
        (!words.is_empty()).then(|| Dictionary::from_words(words)).transpose()
    }

    fn rude(&self) -> Result<Vec<Vec<char>>> {
        let list = self.is_clean.then(Dictionary::rude);
        list.iter().flat_map(|list| list.words()).map(|word| Ok(word?.chars().collect())).collect()
    }
}
