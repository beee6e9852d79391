//! [`Skimmer`]: passing over the words of a list that have an unwanted letter, at a byte a step.

use crate::limits::MAX_WORD_LETTERS;
use crate::text::Sample;

// What a byte may be, as flags.
const UNWANTED: u8 = 1;
const MUST_BE_READ: u8 = 2;

#[derive(Clone, Debug)]
pub(crate) struct Skimmer {
    flags: [u8; 256],
    /// Of the words that it has passed over.
    pub(crate) sample: Sample,
}

impl Skimmer {
    /// `is_wanted` is asked about each letter from `a` to `z`. Its answer goes for the capital too,
    /// unless `reads_capitals`, when no word that has one is passed over.
    pub(crate) fn new(
        is_wanted: impl Fn(char) -> bool,
        reads_capitals: bool,
        sample: Sample,
    ) -> Self {
        let mut flags = [MUST_BE_READ; 256];
        for letter in b'a'..=b'z' {
            let flag = if is_wanted(letter.into()) { 0 } else { UNWANTED };
            flags[usize::from(letter)] = flag;
            if !reads_capitals {
                flags[usize::from(letter.to_ascii_uppercase())] = flag;
            }
        }
        Self { flags, sample }
    }

    /// Passes over the first lines of `text` for as long as each is a word of A to Z with an
    /// unwanted letter. Returns how many lines and bytes that was.
    pub(super) fn skim(&mut self, text: &str) -> (usize, usize) {
        let (mut lines, mut bytes) = (0, 0);
        let mut of_line = 0;
        for (position, byte) in text.bytes().enumerate() {
            if byte != b'\n' {
                of_line |= self.flags[usize::from(byte)];
            } else if of_line == UNWANTED && position - bytes <= MAX_WORD_LETTERS {
                self.sample.offer(|| &text[bytes..position]);
                (lines, bytes) = (lines + 1, position + 1);
                of_line = 0;
            } else {
                break;
            }
        }
        (lines, bytes)
    }
}
