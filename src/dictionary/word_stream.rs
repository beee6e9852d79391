//! Listing a dictionary's words in byte order, by a depth-first walk of its FST.
//!
//! The walk keeps a stack of the branches that it has yet to follow. The FST gives a node's letters
//! in descending order, so the lowest is on top. With *cat*, *cow* and *dog*:
//!
//! ```text
//! word so far   stack, top on the right
//! ""            d  c
//! "c"           d  co  ca
//! "ca"          d  co  cat
//! "cat"         d  co            the first word
//! "co"          d  cow
//! ```

use super::fst_reader::{FstReader, Prefix, undecodable};
use crate::error::Result;
use crate::limits::MAX_WORD_LETTERS;

/// The normalised words that pass a dictionary's filter.
///
/// This is not an `Iterator`, because every word is borrowed from the same buffer.
pub(crate) struct WordStream<'a> {
    fst: FstReader<'a>,
    stack: Vec<Branch>,
    word: String,
    /// How many more letters the file's header says there are. Without this limit, a forged file
    /// of a few hundred bytes could yield billions of words.
    letters_left: u64,
}

/// A node that is still to be visited, and how to spell the way to it.
struct Branch {
    /// How many bytes of the current word to keep.
    shared_bytes: usize,
    /// The letter to add to them. The node that the walk starts from has none.
    letter: Option<char>,
    prefix: Prefix,
}

impl<'a> WordStream<'a> {
    pub(super) fn new(fst: FstReader<'a>, total_letters: u64) -> Self {
        let root = Branch { shared_bytes: 0, letter: None, prefix: fst.root() };
        Self { fst, stack: vec![root], word: String::new(), letters_left: total_letters }
    }

    /// Limits a new stream to the words that begin with `start`, which must be normalised.
    pub(super) fn starting_with(mut self, start: &str) -> Result<Self> {
        self.stack.clear();
        if let Some(prefix) = self.fst.follow(self.fst.root(), start.chars())? {
            self.word.push_str(start);
            self.stack.push(Branch { shared_bytes: start.len(), letter: None, prefix });
        }
        Ok(self)
    }

    /// The next word. After an error there are no more.
    pub(crate) fn next_word(&mut self) -> Result<Option<&str>> {
        match self.advance() {
            Ok(true) => Ok(Some(&self.word)),
            Ok(false) => Ok(None),
            Err(error) => {
                self.stack.clear();
                Err(error)
            }
        }
    }

    /// Puts the next word in `self.word`, and returns whether there was one.
    fn advance(&mut self) -> Result<bool> {
        while let Some(branch) = self.stack.pop() {
            self.word.truncate(branch.shared_bytes);
            if let Some(letter) = branch.letter {
                self.word.push(letter);
            }
            let length = self.word.len();
            let is_word = self.fst.branches(branch.prefix, &|_| true, &mut |letter, prefix| {
                self.stack.push(Branch { shared_bytes: length, letter: Some(letter), prefix });
            })?;

            // The test of bytes comes first because counting letters is slower.
            if length > MAX_WORD_LETTERS && self.word.chars().count() > MAX_WORD_LETTERS {
                return Err(undecodable());
            }
            if is_word && length > 0 {
                let letters = self.word.chars().count() as u64;
                self.letters_left =
                    self.letters_left.checked_sub(letters).ok_or_else(undecodable)?;
                if !self.fst.excludes(&self.word) {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}
