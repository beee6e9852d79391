//! [`Chains`]: every chain of one length, stored as a graph, and the search that builds it.
//!
//! Chains that reach the same [`State`] can be finished in the same ways, so they share a node.
//! Each edge is a word, and each path from the start to the end is a chain:
//!
//! ```text
//! start ┬─ slate ─┬─► node ┬─ echo ──┬─► end
//!       └─ stale ─┘        └─ epoch ─┘
//! ```
//!
//! The graph is far smaller than a list of its chains. Each edge knows how many chains take an
//! earlier edge of its node, so the nth chain is found with a binary search for each word.

use std::collections::HashMap;
use std::sync::Arc;

use super::cover::CoverTable;
use super::links::{BLOCK_BITS, LetterSet, Link, Links};
use super::spend_tries;
use crate::error::{Error, Result};
use crate::limits::MAX_ANSWERS;
use crate::search::budget::Budget;
use crate::search::word::Word;

/// The steps that it costs to remember a state. Through this, the budget also limits the memory.
const STEPS_PER_STATE: u64 = 50;

/// Chains that all have the same number of words, in byte order.
#[derive(Default)]
pub(crate) struct Chains {
    start: Node,
    /// The edges of one node are together, in the order of their words.
    edges: Vec<Edge>,
}

/// The ways to finish a chain from one state. The default is a dead end, which has none.
#[derive(Clone, Copy, Default)]
struct Node {
    first_edge: u32,
    edge_count: u32,
    chain_count: u32,
}

impl Node {
    /// Where every chain ends. There is one way to finish from here, which is to stop.
    const END: Self = Self { first_edge: 0, edge_count: 0, chain_count: 1 };
}

struct Edge {
    word_index: u32,
    /// How many of the node's chains take one of its earlier edges.
    chains_before: u32,
    next: Node,
}

impl Chains {
    /// Every chain of `length` words that has used all the letters at its last word, and not
    /// before. `length` must not be zero, and `table` must allow for all the words but the first.
    pub(super) fn find(
        links: &Links,
        table: &CoverTable,
        length: usize,
        budget: &mut Budget,
    ) -> Result<Self> {
        let mut search = ChainSearch {
            links,
            table,
            budget,
            nodes: HashMap::new(),
            edges: Vec::new(),
            chains_found: 0,
        };
        let start = search.add_node(links.all(), links.all_letters(), length)?;
        Ok(Self { start, edges: search.edges })
    }

    /// Each chain as its words. `words` must be the list that the chains were made from.
    pub(crate) fn into_words(
        self,
        words: &[Word],
    ) -> impl ExactSizeIterator<Item = Vec<&Word>> + Clone {
        // Clones of the iterator share the graph.
        let chains = Arc::new(self);
        (0..chains.start.chain_count).map(move |index| chains.get(index, words))
    }

    fn get<'a>(&self, index: u32, words: &'a [Word]) -> Vec<&'a Word> {
        let mut chain = Vec::new();
        let mut node = self.start;
        // The chain's position among those that finish from `node`.
        let mut position = index;
        while node.edge_count > 0 {
            let edges = &self.edges[node.first_edge as usize..][..node.edge_count as usize];
            let edge = &edges[edges.partition_point(|edge| edge.chains_before <= position) - 1];
            chain.push(&words[edge.word_index as usize]);
            position -= edge.chains_before;
            node = edge.next;
        }
        chain
    }
}

/// All that decides how an unfinished chain can go on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    next_letter: u8,
    missing: LetterSet,
    words_left: u8,
}

struct ChainSearch<'a> {
    links: &'a Links,
    table: &'a CoverTable,
    budget: &'a mut Budget,
    /// The node of each state that has been searched, even if it was a dead end.
    nodes: HashMap<State, Node>,
    edges: Vec<Edge>,
    /// The whole chains that are known so far, so that the search can stop at the limit.
    chains_found: usize,
}

impl ChainSearch<'_> {
    /// Makes the node for the chains that begin with one of `choices`, and use the `missing`
    /// letters in exactly `words_left` words.
    fn add_node(
        &mut self,
        choices: &[Link],
        missing: LetterSet,
        words_left: usize,
    ) -> Result<Node> {
        spend_tries(self.budget, choices.len())?;
        let mut edges = Vec::new();
        let mut chain_count = 0;
        for link in choices {
            let still_missing = missing & !link.letters;
            if !self.table.can_cover(link.last, still_missing, words_left - 1) {
                continue;
            }
            let next = self.visit(State {
                next_letter: link.last,
                missing: still_missing,
                words_left: (words_left - 1) as u8,
            })?;
            // The table promises only that so many words are enough. Unless the chains are the
            // shortest, every way on from here may finish too soon.
            if next.chain_count > 0 {
                edges.push(Edge { word_index: link.word_index, chains_before: chain_count, next });
                chain_count += next.chain_count;
            }
        }

        let first_edge = self.edges.len() as u32;
        let edge_count = edges.len() as u32;
        self.edges.append(&mut edges);
        Ok(Node { first_edge, edge_count, chain_count })
    }

    /// The node of a state that the table allows. Its chains are added to the number found.
    fn visit(&mut self, state: State) -> Result<Node> {
        if state.words_left == 0 {
            self.count_chains(Node::END)?;
            return Ok(Node::END);
        }
        if state.missing == 0 {
            // The game is over, though there are words left.
            return Ok(Node::default());
        }
        if let Some(&node) = self.nodes.get(&state) {
            self.budget.spend(1)?;
            self.count_chains(node)?;
            return Ok(node);
        }

        self.budget.spend(STEPS_PER_STATE)?;
        let choices = self.links.starting_with(state.next_letter);
        let node = if state.words_left == 1 {
            // Most states are of this kind, so it pays to find the last word without trying each.
            spend_tries(self.budget, choices.len().div_ceil(BLOCK_BITS))?;
            let last_words = self.links.having_all(state.next_letter, state.missing);
            self.add_node(&last_words, state.missing, 1)?
        } else {
            self.add_node(choices, state.missing, state.words_left.into())?
        };
        self.nodes.insert(state, node);
        Ok(node)
    }

    /// Counts the chains that begin with the words chosen so far and finish from `node`.
    fn count_chains(&mut self, node: Node) -> Result<()> {
        self.chains_found += node.chain_count as usize;
        if self.chains_found > MAX_ANSWERS {
            return Err(Error::too_large("the answer", MAX_ANSWERS, "chains"));
        }
        Ok(())
    }
}
