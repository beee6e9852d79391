//! The first pass of building the trie: making its nodes, in one list for each depth.
//!
//! The words come in byte order. Each shares a prefix with the word before it, and needs a new node
//! for every letter after that. For *as*, *at*, *cat* and *sat*:
//!
//! ```text
//! depth 0   (root)
//! depth 1   a         c     s
//! depth 2   as   at   ca    sa
//! depth 3             cat   sat
//! ```
//!
//! No links are needed. A new node's parent is always the last node of the level above, and
//! siblings end up side by side, in the same order as their parents.

use std::mem;

use super::{IS_WORD, MAX_NODES, TrieUse, child_flag};
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::index::codes::LetterCodes;
use crate::letters::with_final_form;
use crate::rules::Rules;
use crate::text::WordBuffer;

/// A node that has no index yet.
#[derive(Clone, Copy, Default)]
pub(super) struct DraftNode {
    /// The code of the letter that leads to it.
    pub(super) code: u8,
    pub(super) flags: u32,
    /// If it is a word, its points.
    pub(super) points: u16,
    /// If it is a word, its position in [`Levels::texts`].
    pub(super) rank: u32,
}

pub(super) struct Levels {
    /// The nodes at each depth. Depth 0 has only the root.
    pub(super) by_depth: Vec<Vec<DraftNode>>,
    /// The words in byte order. This is filled only for [`TrieUse::Listing`].
    pub(super) texts: WordBuffer,
}

impl Levels {
    /// Returns `None` if there are too many nodes, or if a word's points do not fit in a `u16`.
    pub(super) fn gather(
        dictionary: &Dictionary,
        rules: &Rules,
        codes: &LetterCodes,
        trie_use: TrieUse,
    ) -> Result<Option<Self>> {
        let root = DraftNode::default();
        let mut levels = Self { by_depth: vec![vec![root]], texts: WordBuffer::default() };
        let mut node_count = 1;
        let mut letters = Vec::new();
        let mut previous_letters = Vec::new();

        let mut words = dictionary.normalised_words();
        while let Some(word) = words.next_word()? {
            letters.clear();
            letters.extend(word.chars());
            let shared = shared_length(&previous_letters, &letters);
            let new_letters = &letters[shared..];
            let has_codes = new_letters.iter().all(|&letter| codes.own_code(letter).is_some());
            if letters.len() < rules.shortest_word() || !has_codes {
                continue;
            }

            node_count += new_letters.len();
            if node_count > MAX_NODES {
                return Ok(None);
            }
            let Ok(points) = u16::try_from(rules.scoring.plain_points(&letters)) else {
                return Ok(None);
            };

            let mut depth = shared;
            for code in new_letters.iter().filter_map(|&letter| codes.own_code(letter)) {
                levels.add_child(depth, code);
                depth += 1;
            }
            let rank = levels.texts.len() as u32;
            let word_node = levels.last_at(depth);
            word_node.flags = IS_WORD;
            word_node.points = points;
            word_node.rank = rank;
            if trie_use == TrieUse::Listing {
                levels.texts.push(&with_final_form(word.into()))?;
            }
            mem::swap(&mut previous_letters, &mut letters);
        }
        Ok(Some(levels))
    }

    /// Gives a child to the last node at `depth`.
    fn add_child(&mut self, depth: usize, code: u8) {
        self.last_at(depth).flags |= child_flag(code);
        let child = DraftNode { code, ..DraftNode::default() };
        match self.by_depth.get_mut(depth + 1) {
            Some(level) => level.push(child),
            None => self.by_depth.push(vec![child]),
        }
    }

    fn last_at(&mut self, depth: usize) -> &mut DraftNode {
        self.by_depth[depth].last_mut().expect("no level is empty")
    }
}

/// The length of the longest prefix that two words share.
fn shared_length(first: &[char], second: &[char]) -> usize {
    first.iter().zip(second).take_while(|(a, b)| a == b).count()
}
