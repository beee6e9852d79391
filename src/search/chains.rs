//! The shortest chains of words that use every letter, as Letter Boxed asks.
//!
//! Each word of a chain begins with the last letter of the one before. To continue a chain, all
//! that matters is which letters it has used and which letter it ends with. That pair is a *state*.
//!
//! 1. A breadth-first search finds each state's *depth*, which is the fewest words that reach it.
//!    It stops at the first depth where some state has used every letter.
//! 2. Each word of a shortest chain goes exactly one deeper, or there would be a shorter chain.
//!    Following only such words, the chains are counted, in case there are too many to list.
//! 3. The chains are listed, skipping any state from which the count was zero.
//!
//! With the letters `abcdef` and the words *ace*, *dfa* and *ebd*, there are three chains of three.
//! A state is written here as its letters, with the last one in capitals:
//!
//! ```text
//! depth 0        depth 1         depth 2           depth 3
//! start ┬ ace ─► acE ─── ebd ─►  abcDe ─── dfa ─►  Abcdef
//!       ├ dfa ─► Adf ─── ace ─►  acdEf ─── ebd ─►  abcDef
//!       └ ebd ─► bDe ─── dfa ─►  Abdef ─── ace ─►  abcdEf
//! ```

use std::collections::HashMap;

use super::budget::Budget;
use super::word::Word;
use crate::error::{Error, Result};
use crate::letters::Fold;
use crate::limits::{MAX_ANSWERS, MAX_BOXED_LETTERS};

/// Depths are stored in a byte, and one value is needed for [`UNREACHED`].
const MAX_CHAIN_WORDS: u8 = u8::MAX - 1;

/// It is zero so that a new table of depths needs no filling in.
const UNREACHED: u8 = 0;

/// Trying a word takes so little time that this many count as one step of the budget.
const WORDS_PER_STEP: u64 = 8;

/// Every shortest chain of `words` that uses all of `letters`, in byte order.
///
/// `words` must be sorted. `letters` must be distinct, and no more than [`MAX_BOXED_LETTERS`].
pub(super) fn shortest(letters: &[char], words: &[Word], budget: &mut Budget) -> Result<Chains> {
    let mut search = ChainSearch::new(letters, words);
    let start = ChainState::start(letters.len());
    let Some(length) = search.find_depths(start, budget)? else {
        return Ok(Chains::default());
    };
    let count = search.count_chains(start, length);
    if count > MAX_ANSWERS {
        return Err(Error::too_large("the answer", MAX_ANSWERS, "chains"));
    }
    let mut word_indexes = Vec::new();
    search.list_chains(start, length, &mut Vec::new(), &mut word_indexes);
    Ok(Chains { count, length, word_indexes })
}

/// Chains that all have the same number of words.
#[derive(Clone, Default)]
pub(super) struct Chains {
    count: usize,
    /// The number of words in each chain.
    length: usize,
    /// The chains end to end.
    word_indexes: Vec<u32>,
}

impl Chains {
    pub(super) fn count(&self) -> usize {
        self.count
    }

    /// One chain. `words` must be the list that the chains were made from.
    pub(super) fn get<'a>(&self, index: usize, words: &'a [Word]) -> Vec<&'a Word> {
        let chain = &self.word_indexes[index * self.length..][..self.length];
        chain.iter().map(|&word_index| &words[word_index as usize]).collect()
    }
}

/// A state, packed into a number that can index a table.
///
/// The puzzle's letters are numbered from 0. The low bits hold the number of the last letter.
/// Above them is one bit for each letter, which is set if the letter has been used.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct ChainState(u32);

impl ChainState {
    const LAST_LETTER_BITS: u32 = MAX_BOXED_LETTERS.ilog2() + 1;
    const LAST_LETTER_MASK: u32 = (1 << Self::LAST_LETTER_BITS) - 1;

    fn new(used_letters: u32, last_letter: usize) -> Self {
        Self(used_letters << Self::LAST_LETTER_BITS | last_letter as u32)
    }

    /// The state before any word. Its last letter is a number that no real letter has.
    fn start(letter_count: usize) -> Self {
        Self::new(0, letter_count)
    }

    fn used_letters(self) -> u32 {
        self.0 >> Self::LAST_LETTER_BITS
    }

    fn last_letter(self) -> usize {
        (self.0 & Self::LAST_LETTER_MASK) as usize
    }

    /// The state once `link`'s word has been added to the chain.
    fn after(self, link: Link) -> Self {
        let used_before = self.0 & !Self::LAST_LETTER_MASK;
        Self(used_before | link.state_alone.0)
    }

    fn index(self) -> usize {
        self.0 as usize
    }
}

/// A word that can be part of a chain.
#[derive(Clone, Copy)]
struct Link {
    word_index: u32,
    /// The state of a chain that has only this word.
    state_alone: ChainState,
}

struct ChainSearch {
    /// For each last letter, the words that can follow it, in order. The final list is for the
    /// start state, and has every word.
    links_after: Vec<Vec<Link>>,
    /// The used letters of a finished chain.
    all_letters: u32,
    /// For each state, its depth plus one, or [`UNREACHED`].
    depths: Vec<u8>,
    /// The results of [`count_chains`](Self::count_chains) so far.
    counts: HashMap<ChainState, usize>,
}

impl ChainSearch {
    fn new(letters: &[char], words: &[Word]) -> Self {
        let mut links_after = vec![Vec::new(); letters.len() + 1];
        for (word_index, word) in (0..).zip(words) {
            let numbers = letter_numbers(word, letters);
            let Some(&first) = numbers.first() else { continue };
            let last = numbers[numbers.len() - 1];
            let mut used_letters = 0;
            for number in numbers {
                used_letters |= 1 << number;
            }
            let link = Link { word_index, state_alone: ChainState::new(used_letters, last) };
            links_after[first].push(link);
            links_after[letters.len()].push(link);
        }

        let state_count = 1 << (letters.len() as u32 + ChainState::LAST_LETTER_BITS);
        Self {
            links_after,
            all_letters: (1 << letters.len()) - 1,
            depths: vec![UNREACHED; state_count],
            counts: HashMap::new(),
        }
    }

    fn is_finished(&self, state: ChainState) -> bool {
        state.used_letters() == self.all_letters
    }

    /// The breadth-first search. Returns the number of words in a shortest chain, if there is one.
    fn find_depths(&mut self, start: ChainState, budget: &mut Budget) -> Result<Option<usize>> {
        let mut letters_in_some_word = 0;
        for link in &self.links_after[start.last_letter()] {
            letters_in_some_word |= link.state_alone.used_letters();
        }
        if letters_in_some_word != self.all_letters {
            return Ok(None);
        }

        self.depths[start.index()] = 1;
        let mut frontier = vec![start];
        for depth in 1..=MAX_CHAIN_WORDS {
            frontier = self.next_frontier(&frontier, depth, budget)?;
            if frontier.is_empty() {
                return Ok(None);
            }
            if frontier.iter().any(|&state| self.is_finished(state)) {
                return Ok(Some(usize::from(depth)));
            }
        }
        Err(Error::too_large("a chain", usize::from(MAX_CHAIN_WORDS), "words"))
    }

    /// The new states that one more word reaches from `frontier`. They are given this `depth`.
    fn next_frontier(
        &mut self,
        frontier: &[ChainState],
        depth: u8,
        budget: &mut Budget,
    ) -> Result<Vec<ChainState>> {
        let depths = self.depths.as_mut_slice();
        let mut reached = Vec::new();
        for &state in frontier {
            let links = &self.links_after[state.last_letter()];
            budget.spend(1 + links.len() as u64 / WORDS_PER_STEP)?;
            for &link in links {
                let next = state.after(link);
                if depths[next.index()] == UNREACHED {
                    depths[next.index()] = depth + 1;
                    reached.push(next);
                }
            }
        }
        Ok(reached)
    }

    /// The words that could follow `state` in a shortest chain that has `words_left` to go.
    fn useful_links(&self, state: ChainState, words_left: usize) -> Vec<Link> {
        let next_depth = self.depths[state.index()] + 1;
        let mut links = Vec::new();
        for &link in &self.links_after[state.last_letter()] {
            let next = state.after(link);
            let is_useful = if words_left == 1 {
                self.is_finished(next)
            } else {
                self.depths[next.index()] == next_depth
            };
            if is_useful {
                links.push(link);
            }
        }
        links
    }

    /// The number of ways to finish a shortest chain from `state`.
    ///
    /// The state's depth decides `words_left`, so the result can be cached by state alone.
    fn count_chains(&mut self, state: ChainState, words_left: usize) -> usize {
        if words_left == 0 {
            return 1;
        }
        if let Some(&count) = self.counts.get(&state) {
            return count;
        }
        let mut count: usize = 0;
        for link in self.useful_links(state, words_left) {
            count = count.saturating_add(self.count_chains(state.after(link), words_left - 1));
        }
        self.counts.insert(state, count);
        count
    }

    /// Appends to `chains` every shortest chain that begins with `chain`, which leads to `state`.
    fn list_chains(
        &mut self,
        state: ChainState,
        words_left: usize,
        chain: &mut Vec<u32>,
        chains: &mut Vec<u32>,
    ) {
        if words_left == 0 {
            chains.extend_from_slice(chain);
            return;
        }
        for link in self.useful_links(state, words_left) {
            let next = state.after(link);
            if self.count_chains(next, words_left - 1) > 0 {
                chain.push(link.word_index);
                self.list_chains(next, words_left - 1, chain, chains);
                chain.pop();
            }
        }
    }
}

/// For each letter of `word`, its index in `letters`.
fn letter_numbers(word: &Word, letters: &[char]) -> Vec<usize> {
    // Normalising turns a Greek final sigma back into the ordinary sigma that the board has.
    let text = Fold::None.normalise(word.text());
    text.chars().filter_map(|letter| letters.iter().position(|&other| other == letter)).collect()
}
