//! The part of the dictionary that a walk has reached and has not used up.
//!
//! Each FST node is decoded once, however many paths reach it. A word leaves
//! the trie when it is found, and a branch when it has no words left, so a
//! huge or repetitive board gets quicker as the walk goes on.

use std::mem;
use std::ops::Range;

use super::grid::{LetterSet, letter_bit};
use crate::dictionary::{FstReader, Prefix};
use crate::error::Result;

pub(super) const ROOT: usize = 0;

pub(super) struct Trie<'a> {
    graph: FstReader<'a>,
    /// Branches for other letters are never made.
    board_letters: LetterSet,
    nodes: Vec<Node>,
}

#[derive(Clone, Copy)]
struct Node {
    letter: char,
    /// Set until the node is opened, and its children are made.
    unopened: Option<Prefix>,
    /// The children lie side by side, ordered by [`key`].
    first_child: u32,
    child_count: u32,
    child_letters: LetterSet,
    /// The node is a word that is still to be found.
    is_wanted: bool,
}

/// Orders letters by their bit, so that counting lower bits finds a child.
fn key(letter: char) -> (u32, char) {
    (letter_bit(letter).trailing_zeros(), letter)
}

impl Node {
    fn new(letter: char, prefix: Prefix) -> Self {
        let unopened = Some(prefix);
        Self {
            letter,
            unopened,
            first_child: 0,
            child_count: 0,
            child_letters: 0,
            is_wanted: false,
        }
    }
}

impl<'a> Trie<'a> {
    pub(super) fn new(graph: FstReader<'a>, board_letters: LetterSet) -> Self {
        // Enough for an ordinary board. Growing would touch twice the pages.
        let mut nodes = Vec::with_capacity(2048);
        nodes.push(Node::new('\0', graph.root()));
        Self { graph, board_letters, nodes }
    }

    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    /// Decodes a node the first time it is reached. One that `is_deepest` gets no children.
    #[inline]
    pub(super) fn open(&mut self, node: usize, is_deepest: bool) -> Result<()> {
        match self.nodes[node].unopened.take() {
            Some(prefix) => self.add_children(node, prefix, is_deepest),
            None => Ok(()),
        }
    }

    fn add_children(&mut self, node: usize, prefix: Prefix, is_deepest: bool) -> Result<()> {
        let wanted = if is_deepest { 0 } else { self.board_letters };
        let first = self.nodes.len();
        self.nodes[node].is_wanted = self.graph.branches(
            prefix,
            &|letter| letter_bit(letter) & wanted != 0,
            &mut |letter, next| self.nodes.push(Node::new(letter, next)),
        )?;
        self.nodes[first..].reverse();
        self.nodes[first..].sort_unstable_by_key(|child| key(child.letter));
        self.set_children(node, first..self.nodes.len());
        Ok(())
    }

    /// Whether an opened node is a word not yet found. From now on it counts as found.
    #[inline]
    pub(super) fn take_word(&mut self, node: usize) -> bool {
        mem::take(&mut self.nodes[node].is_wanted)
    }

    pub(super) fn letter(&self, node: usize) -> char {
        self.nodes[node].letter
    }

    #[inline]
    pub(super) fn child_letters(&self, node: usize) -> LetterSet {
        self.nodes[node].child_letters
    }

    #[inline]
    pub(super) fn children(&self, node: usize) -> Range<usize> {
        let Node { first_child, child_count, .. } = self.nodes[node];
        first_child as usize..(first_child + child_count) as usize
    }

    #[inline]
    pub(super) fn child(&self, node: usize, letter: char) -> Option<usize> {
        if self.child_letters(node) & letter_bit(letter) == 0 {
            return None;
        }
        let children = self.children(node);
        let lower_letters = self.child_letters(node) & (letter_bit(letter) - 1);
        let guess = children.start + lower_letters.count_ones() as usize;
        if guess < children.end && self.nodes[guess].letter == letter {
            return Some(guess);
        }
        let found = self.nodes[children.clone()]
            .binary_search_by_key(&key(letter), |child| key(child.letter));
        found.ok().map(|place| children.start + place)
    }

    /// Removes `child` if nothing is left to find in it. Its later siblings move down.
    #[inline]
    pub(super) fn prune(&mut self, node: usize, child: usize) {
        if self.nodes[child].child_count == 0 && !self.nodes[child].is_wanted {
            let children = self.children(node);
            self.nodes.copy_within(child + 1..children.end, child);
            self.set_children(node, children.start..children.end - 1);
        }
    }

    fn set_children(&mut self, node: usize, children: Range<usize>) {
        let letters = self.nodes[children.clone()].iter().map(|child| letter_bit(child.letter));
        self.nodes[node].child_letters = letters.fold(0, |set, bit| set | bit);
        self.nodes[node].first_child = children.start as u32;
        self.nodes[node].child_count = children.len() as u32;
    }
}
