//! [`Sample`]: words taken from all through a list, as it goes by.
//!
//! The first words of a list would not do, since they all begin with *aa*. Nor would even steps, which
//! may see only one half of a list whose lines alternate.

const USUAL_SIZE: usize = 1_000;

/// A long list gives a larger sample, so that a small part of it is still well represented.
const MAX_STEP: usize = 100;

#[derive(Clone, Debug)]
pub(crate) struct Sample {
    pub(crate) words: Vec<String>,
    /// How many words it has been offered.
    pub(crate) list_length: usize,
    step: usize,
    /// The position in the list of the next word to keep.
    next: usize,
}

impl Sample {
    /// A sample for a list of roughly `expected_length` words.
    pub(crate) fn new(expected_length: usize) -> Self {
        let step = (expected_length / USUAL_SIZE).clamp(1, MAX_STEP);
        Self { words: Vec::new(), list_length: 0, step, next: 0 }
    }

    /// Counts the list's next word, and calls `word` for its text only if it is to be kept.
    #[inline]
    pub(crate) fn offer<'a>(&mut self, word: impl FnOnce() -> &'a str) {
        if self.list_length == self.next {
            self.words.push(word().to_owned());
            // From 1 to twice the step less 1, so that the average is the step.
            let noise = crc32fast::hash(&(self.next as u32).to_le_bytes()) as usize;
            self.next += 1 + noise % (2 * self.step - 1);
        }
        self.list_length += 1;
    }
}
