//! Choosing the words to keep off a board.
//!
//! A player can notice a word that the rules would not count. So a word is banned even if it is too
//! short to be an answer, or runs in a direction that a word search does not use.

use crate::error::Result;
use crate::generate::constraints::{Constraints, SHORTEST_NOTICED};
use crate::generate::placement::BannedWords;
use crate::rules::Rules;

/// A word of one letter would ban the letter itself.
const SHORTEST_AVOIDED: usize = 2;

/// The rude and avoided words, apart from any that a required word cannot help spelling.
pub(super) fn words_to_ban(constraints: &Constraints, rules: Rules) -> Result<BannedWords> {
    let shortest_counted = rules.shortest_word();
    let mut rude = constraints.banned_rude_words()?;
    rude.retain(|word| word.len() >= SHORTEST_NOTICED.min(shortest_counted));
    let mut avoided = constraints.avoided.clone();
    avoided.retain(|word| word.len() >= SHORTEST_AVOIDED.min(shortest_counted));

    let rules = if rules.is_straight() { rules.diagonals(true).backwards(true) } else { rules };
    let mut banned = BannedWords::new(rules);
    for word in rude.iter().chain(&avoided) {
        if !constraints.required.iter().any(|required| required.also_spells(word, &rules)) {
            banned.insert(word);
        }
    }
    Ok(banned)
}
