//! Indexes of a dictionary, for solving many puzzles.
//!
//! The FST is small and needs no set-up, but each step through it has to decode a node. An index
//! is built in memory by reading every word once, and is then much quicker to search. The
//! [`Scorer`](crate::Scorer) decides when one is worth building.
//!
//! | index | for | finds words by |
//! | --- | --- | --- |
//! | [`DenseTrie`] | boards | following letters, with one addition for each |
//! | [`LetterSets`] | cubes and bees | looking up each subset of the puzzle's letters |
//!
//! Both replace letters with small [`codes`]. Both identify a word by its *rank*, which is its
//! position among the indexed words in byte order, so that a [`RankSet`] can sort a puzzle's words
//! without comparing any text.

mod codes;
mod letter_sets;
mod rank_set;
mod trie;

pub(crate) use codes::NO_LETTER;
pub(crate) use letter_sets::{LetterSets, TileUse};
pub(crate) use rank_set::{FoundWords, RankSet};
pub(crate) use trie::{DenseNode, DenseTrie, IS_WORD, TrieUse, child_flag};
