//! [`Bans`]: the rude and avoided words that a maker keeps out of all its word searches.
//!
//! Word searches are for children, so here the rude words are all that a school would not print,
//! lavatory words, and the rude words of other languages too.
//!
//! | an entry or a message that has | is |
//! | --- | --- |
//! | a rude word within it, or is one | hidden, and the rude word is nowhere else |
//! | an avoided word within it, forwards or backwards | an error, since a line can be read both ways |

use std::collections::HashSet;

use super::entry::{Tile, flaw, tiles_of};
use crate::dictionary::labels::{FOREIGN, LAVATORY, MATURE};
use crate::error::{Result, quoted};
use crate::generate::constraints::SHORTEST_NOTICED;
use crate::generate::placement::BannedWords;
use crate::letters::{Casing, Fold};
use crate::limits::MAX_WORD_LETTERS;
use crate::rules::Rules;

#[derive(Clone, Debug)]
pub(super) struct Bans {
    words: BannedWords,
    /// The letters of each avoided word.
    avoided: HashSet<Vec<char>>,
    /// The cells of the longest of them.
    longest_avoided: usize,
}

impl Bans {
    pub(super) fn new(avoided: &[String], fold: Fold, casing: Casing) -> Result<Self> {
        let words = BannedWords::new(Rules::WORD_SEARCH);
        let mut bans = Self { words, avoided: HashSet::new(), longest_avoided: 0 };
        for word in [&MATURE, &LAVATORY, &FOREIGN].iter().flat_map(|list| list.dictionary().words())
        {
            let letters: Vec<char> = Fold::None.normalise(&word?).chars().collect();
            if letters.len() >= SHORTEST_NOTICED {
                bans.words.insert_unaccented(&letters);
            }
        }
        for word in avoided {
            let tiles = tiles_of(&casing.apply(word), fold);
            // A word with a digit is in no grid, and is not the same as the rest of its letters.
            let is_word = (1..=MAX_WORD_LETTERS).contains(&tiles.len());
            if is_word && flaw(word, &tiles).is_none() {
                let letters = tiles.concat();
                bans.words.insert(&letters);
                bans.avoided.insert(letters);
                bans.longest_avoided = bans.longest_avoided.max(tiles.len());
            }
        }
        Ok(bans)
    }

    /// The words to keep out of one puzzle. This is cheap, as their trie is shared.
    pub(super) fn words(&self) -> BannedWords {
        self.words.clone()
    }

    /// Why an entry or a message of these `tiles` cannot be used. `None` if it has no avoided word.
    pub(super) fn objection_to(&self, tiles: &[Tile]) -> Option<String> {
        if self.avoided.contains(&tiles.concat()) {
            return Some("it is to be avoided".to_owned());
        }
        let reversed: Vec<Tile> = tiles.iter().rev().cloned().collect();
        for (reading, way) in [(tiles, ""), (&reversed, " backwards")] {
            if let Some(word) = self.avoided_word_in(reading) {
                return Some(format!(
                    "it also spells {}{way}, which is to be avoided",
                    quoted(&word)
                ));
            }
        }
        None
    }

    fn avoided_word_in(&self, tiles: &[Tile]) -> Option<String> {
        for start in 0..tiles.len() {
            let mut letters = Vec::new();
            for tile in tiles[start..].iter().take(self.longest_avoided) {
                letters.extend(tile);
                if self.avoided.contains(&letters) {
                    return Some(String::from_iter(letters));
                }
            }
        }
        None
    }
}
