//! Listing a dictionary's words in order.

use super::fst_reader::{FstReader, Prefix, nonsense};
use crate::error::Result;
use crate::limits::MAX_WORD_LETTERS;

/// Lends each normalised word in turn, in byte order.
pub(crate) struct Words<'a> {
    graph: FstReader<'a>,
    /// Branches still to follow, each with the bytes of `word` that come before it.
    pending: Vec<(usize, Option<char>, Prefix)>,
    word: String,
    /// What the header leaves room for: a few hundred bytes can encode billions of words.
    letters_left: u64,
}

impl<'a> Words<'a> {
    pub(super) fn new(graph: FstReader<'a>, letters: u64) -> Self {
        let pending = vec![(0, None, graph.root())];
        Self { graph, pending, word: String::new(), letters_left: letters }
    }

    /// Only the words that begin with `start`, a normalised prefix.
    pub(super) fn starting_with(mut self, start: &str) -> Result<Self> {
        let prefix = self.graph.follow(self.graph.root(), start.chars())?;
        self.pending = Vec::from_iter(prefix.map(|prefix| (start.len(), None, prefix)));
        Ok(Self { word: start.to_owned(), ..self })
    }

    /// The next word. After an error there are no more.
    pub(crate) fn next_word(&mut self) -> Result<Option<&str>> {
        let found = self.advance().inspect_err(|_| self.pending.clear())?;
        Ok(found.then_some(&self.word))
    }

    fn advance(&mut self) -> Result<bool> {
        while let Some((shared, letter, prefix)) = self.pending.pop() {
            self.word.truncate(shared);
            self.word.extend(letter);
            let length = self.word.len();
            let mut queue = |letter, next| self.pending.push((length, Some(letter), next));
            let is_word = self.graph.branches(prefix, &|_| true, &mut queue)?;
            if length > MAX_WORD_LETTERS && self.word.chars().count() > MAX_WORD_LETTERS {
                return Err(nonsense());
            }
            if is_word && length > 0 {
                let letters = self.word.chars().count() as u64;
                self.letters_left = self.letters_left.checked_sub(letters).ok_or_else(nonsense)?;
                if !self.graph.excludes(&self.word) {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}
