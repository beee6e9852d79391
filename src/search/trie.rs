//! [`Trie`]: the dictionary as a tree of prefixes, which grows and shrinks during one search.
//!
//! The dictionary is stored as an FST, which is compact but slow to decode. Its words also share
//! their endings, so it has nowhere to mark one word as found. The board searches therefore copy
//! the part that they reach into a trie:
//!
//! - A node is *opened* the first time that a path reaches it. That decodes its children, leaving
//!   out any whose letter is not on the board.
//! - A word is *taken* when it is found, so it is reported only once.
//! - A node with no word left in or below it is *removed*, so later paths stop sooner. A huge or
//!   repetitive board gets quicker as the search goes on.
//!
//! Here the dictionary is *car*, *cart*, *cat*, *cow* and *dog*, and the board has no O or D.
//! A `?` marks a node that is not open yet:
//!
//! ```text
//! at the start     after reaching "ca"      after finding car, cart     after finding cat
//!
//! root ─ c?        root ─ c ─ a ┬ r?        root ─ c ─ a ─ t?           root
//!                               └ t?
//! ```

use std::mem;
use std::ops::Range;

use super::letter_mask::LetterMask;
use crate::dictionary::{FstReader, Prefix};
use crate::error::Result;

/// An index into the trie's nodes.
pub(super) type NodeId = usize;

/// The node for the empty prefix.
pub(super) const ROOT: NodeId = 0;

/// Enough nodes for an ordinary board. Growing to this size would touch twice as much memory.
const INITIAL_CAPACITY: usize = 2048;

pub(super) struct Trie<'a> {
    fst: FstReader<'a>,
    board_letters: LetterMask,
    /// The most letters in a word. A node this deep gets no children.
    max_depth: usize,
    nodes: Vec<TrieNode>,
}

#[derive(Clone, Copy)]
struct TrieNode {
    /// The last letter of the node's prefix.
    letter: char,
    /// Where the prefix leads in the FST. It becomes `None` when the node is opened.
    unopened: Option<Prefix>,
    /// The children are next to each other in the trie's nodes, sorted by [`child_order`].
    first_child: u32,
    child_count: u32,
    child_letters: LetterMask,
    /// The prefix is a word, and has not been taken yet.
    has_word: bool,
}

impl TrieNode {
    fn new(letter: char, prefix: Prefix) -> Self {
        Self {
            letter,
            unopened: Some(prefix),
            first_child: 0,
            child_count: 0,
            child_letters: LetterMask::NONE,
            has_word: false,
        }
    }
}

impl<'a> Trie<'a> {
    /// A trie for words of up to `max_depth` of the `board_letters`. Its root is already open.
    pub(super) fn new(
        fst: FstReader<'a>,
        board_letters: &[char],
        max_depth: usize,
    ) -> Result<Self> {
        let board_letters = LetterMask::of_board_letters(board_letters);
        let mut nodes = Vec::with_capacity(INITIAL_CAPACITY);
        nodes.push(TrieNode::new('\0', fst.root()));
        let mut trie = Self { fst, board_letters, max_depth, nodes };
        trie.open(ROOT, 0)?;
        Ok(trie)
    }

    /// How many nodes have been made. Removing a node does not free its memory.
    pub(super) fn nodes_made(&self) -> usize {
        self.nodes.len()
    }

    /// The last letter of the node's prefix.
    pub(super) fn letter(&self, node: NodeId) -> char {
        self.nodes[node].letter
    }

    /// Opens `node`, whose prefix has `depth` letters, unless it is open already. Until then it
    /// appears to have no word and no children.
    #[inline]
    pub(super) fn open(&mut self, node: NodeId, depth: usize) -> Result<()> {
        match self.nodes[node].unopened.take() {
            Some(prefix) => self.decode(node, prefix, depth),
            None => Ok(()),
        }
    }

    /// Whether the node's prefix is a word that has not been taken before.
    #[inline]
    pub(super) fn take_word(&mut self, node: NodeId) -> bool {
        mem::replace(&mut self.nodes[node].has_word, false)
    }

    /// The letters that can follow the node's prefix.
    #[inline]
    pub(super) fn child_letters(&self, node: NodeId) -> LetterMask {
        self.nodes[node].child_letters
    }

    #[inline]
    pub(super) fn children(&self, node: NodeId) -> Range<NodeId> {
        let TrieNode { first_child, child_count, .. } = self.nodes[node];
        first_child as usize..(first_child + child_count) as usize
    }

    /// The node for this node's prefix followed by `letter`. `None` is a prefix miss.
    #[inline]
    pub(super) fn child(&self, node: NodeId, letter: char) -> Option<NodeId> {
        let child_letters = self.child_letters(node);
        if !child_letters.may_contain(letter) {
            return None;
        }
        // If the children are A, E and O, two bits are set below O's, so O is child number 2.
        let children = self.children(node);
        let guess = children.start + child_letters.count_below(letter);
        if guess < children.end && self.nodes[guess].letter == letter {
            return Some(guess);
        }
        // The guess fails only where two letters share a bit.
        let index = self.nodes[children.clone()]
            .binary_search_by_key(&child_order(letter), |child| child_order(child.letter))
            .ok()?;
        Some(children.start + index)
    }

    /// Removes the open node `child` if it has no word and no children left.
    ///
    /// Its later siblings move down to fill the gap, which changes their ids. So a loop over
    /// [`children`](Self::children) that may remove them must run backwards.
    #[inline]
    pub(super) fn remove_if_empty(&mut self, parent: NodeId, child: NodeId) {
        if self.nodes[child].child_count == 0 && !self.nodes[child].has_word {
            let siblings = self.children(parent);
            self.nodes.copy_within(child + 1..siblings.end, child);
            self.set_children(parent, siblings.start..siblings.end - 1);
        }
    }

    /// Reads from the FST whether `node` is a word, and appends its children.
    fn decode(&mut self, node: NodeId, prefix: Prefix, depth: usize) -> Result<()> {
        let wanted = if depth == self.max_depth { LetterMask::NONE } else { self.board_letters };
        let first_child = self.nodes.len();
        let is_word = self.fst.branches(
            prefix,
            &|letter| wanted.may_contain(letter),
            &mut |letter, next| self.nodes.push(TrieNode::new(letter, next)),
        )?;
        self.nodes[node].has_word = is_word;

        // The FST gives letters in descending order. Reversing them usually leaves nothing to sort.
        let children = &mut self.nodes[first_child..];
        children.reverse();
        children.sort_unstable_by_key(|child| child_order(child.letter));
        self.set_children(node, first_child..self.nodes.len());
        Ok(())
    }

    fn set_children(&mut self, node: NodeId, children: Range<NodeId>) {
        let mut child_letters = LetterMask::NONE;
        for child in &self.nodes[children.clone()] {
            child_letters.insert(child.letter);
        }
        let node = &mut self.nodes[node];
        node.child_letters = child_letters;
        node.first_child = children.start as u32;
        node.child_count = children.len() as u32;
    }
}

/// Children are in the order of their letters' bits, so that [`Trie::child`] can find one by
/// counting bits.
fn child_order(letter: char) -> (u32, char) {
    (LetterMask::bit_of(letter), letter)
}
