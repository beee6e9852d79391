//! Letter codes: small numbers for a dictionary's letters, so that a set of letters fits in a `u32`
//! whatever the alphabet.
//!
//! The commonest letter has code 0, the next has code 1, and so on up to 29. If the words are *as*,
//! *at*, *cat* and *sat*:
//!
//! ```text
//! letter   a   t   s   c   any other
//! count    4   3   2   1   0
//! code     0   1   2   3   NO_LETTER
//! ```
//!
//! [`NO_LETTER`] means that no word has the letter, so an index can simply ignore its cell. That is
//! different from having no code at all, as the wildcard and the rarest letters of a long alphabet
//! do. An index cannot solve a puzzle with one of those.

use std::cmp::Reverse;

use crate::letters::WILDCARD;

/// How many letters get a code.
const CODED_LETTERS: u8 = 30;

/// A code that is never given to a letter. Each index uses its bits for something else.
pub(super) const SPARE_CODE: u8 = 30;

/// The code of a letter that no word has.
pub(crate) const NO_LETTER: u8 = 31;

pub(super) struct LetterCodes {
    /// Indexed by the letter.
    ascii: [Option<u8>; 128],
    /// The rest of the dictionary's alphabet, sorted by letter.
    others: Vec<(char, Option<u8>)>,
}

impl LetterCodes {
    pub(super) fn new(letter_counts: &[(char, u32)]) -> Self {
        let mut commonest_first = letter_counts.to_vec();
        commonest_first.sort_by_key(|&(_, count)| Reverse(count));

        let mut ascii = [Some(NO_LETTER); 128];
        ascii[WILDCARD as usize] = None;
        let mut others = Vec::new();
        let mut unused_codes = 0..CODED_LETTERS;
        for (letter, _) in commonest_first {
            let code = unused_codes.next();
            if letter.is_ascii() {
                ascii[letter as usize] = code;
            } else {
                others.push((letter, code));
            }
        }
        others.sort_unstable();
        Self { ascii, others }
    }

    /// The code of a puzzle's letter, which may be [`NO_LETTER`].
    /// `None` for the wildcard, and for a letter that is in some word but is too rare for a code.
    #[inline]
    pub(super) fn get(&self, letter: char) -> Option<u8> {
        if letter.is_ascii() {
            return self.ascii[letter as usize];
        }
        match self.others.binary_search_by_key(&letter, |&(other, _)| other) {
            Ok(position) => {
                let (_, code) = self.others[position];
                code
            }
            Err(_) => Some(NO_LETTER),
        }
    }

    /// The code of a word's letter, if it has one of its own. If not, the word cannot be indexed.
    #[inline]
    pub(super) fn own_code(&self, letter: char) -> Option<u8> {
        self.get(letter).filter(|&code| code != NO_LETTER)
    }
}
