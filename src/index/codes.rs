//! Small numbers for a dictionary's commonest letters.

use std::cmp::Reverse;

use crate::letters::WILDCARD;

/// Letters have the codes below this, the commonest first.
const LETTER_CODES: usize = 30;
/// The code of a letter that no word has.
pub(crate) const NO_LETTER: u8 = 31;

pub(super) struct Codes {
    ascii: [Option<u8>; 128],
    /// The rest of the alphabet, in order. Its rarest letters may have no code.
    others: Vec<(char, Option<u8>)>,
}

impl Codes {
    pub(super) fn new(letter_counts: &[(char, u32)]) -> Self {
        let mut commonest = letter_counts.to_vec();
        commonest.sort_by_key(|&(_, count)| Reverse(count));
        let mut codes = Self { ascii: [Some(NO_LETTER); 128], others: Vec::new() };
        codes.ascii[WILDCARD as usize] = None;
        for (rank, &(letter, _)) in commonest.iter().enumerate() {
            let code = (rank < LETTER_CODES).then_some(rank as u8);
            match codes.ascii.get_mut(letter as usize) {
                Some(entry) => *entry = code,
                None => codes.others.push((letter, code)),
            }
        }
        codes.others.sort_unstable();
        codes
    }

    #[inline]
    pub(super) fn get(&self, letter: char) -> Option<u8> {
        let search = || match self.others.binary_search_by_key(&letter, |&(letter, _)| letter) {
            Ok(place) => self.others[place].1,
            Err(_) => Some(NO_LETTER),
        };
        self.ascii.get(letter as usize).copied().unwrap_or_else(search)
    }
}
