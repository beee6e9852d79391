//! The shortest chains of words that use every letter, as Letter Boxed asks.
//!
//! A *state* is the letters used so far and the last of them. A search in breadth finds how few
//! words reach each. Every step of a shortest chain goes one level deeper, or a shorter one would exist.

use std::collections::HashMap;

use super::budget::Budget;
use super::word::Word;
use crate::error::{Error, Result};
use crate::letters::Fold;
use crate::limits::{MAX_ANSWERS, MAX_BOXED_LETTERS};

/// The letters used, as bits, above the last letter's number.
type State = u32;

const LAST_BITS: u32 = usize::BITS - MAX_BOXED_LETTERS.leading_zeros();

struct Chainer {
    /// The words that begin with each letter, in order: each one's place, and the state it gives alone.
    /// One more list has all of them, for the state in which nothing has been played.
    words_from: Vec<Vec<(u32, State)>>,
    all_used: State,
    /// How few words reach each state, plus one. 0 if none have.
    levels: Vec<u8>,
    /// How many shortest chains go on from a state.
    counts: HashMap<State, usize>,
}

/// Every shortest chain in byte order, as places in `words` end to end, and how many each has.
///
/// `letters` must be distinct, and within their limit.
pub(super) fn shortest(
    letters: &[char],
    words: &[Word],
    budget: &mut Budget,
) -> Result<(Vec<u32>, usize)> {
    let (start, all_used) = (letters.len() as State, (1 << letters.len()) - 1);
    let mut words_from = vec![Vec::new(); letters.len() + 1];
    for (place, word) in (0..).zip(words) {
        let number = |letter| letters.iter().position(|&known| known == letter);
        let numbers: Vec<_> =
            Fold::None.normalise(word.text()).chars().filter_map(number).collect();
        let Some((&first, &last)) = numbers.first().zip(numbers.last()) else { continue };
        let state =
            numbers.iter().fold(last as State, |state, number| state | 1 << LAST_BITS << number);
        words_from[first].push((place, state));
        words_from[letters.len()].push((place, state));
    }
    let levels = vec![0; 1 << LAST_BITS << letters.len()];
    let mut chainer = Chainer { words_from, all_used, levels, counts: HashMap::new() };
    let Some(length) = chainer.explore(start, budget)? else { return Ok((Vec::new(), 1)) };
    if chainer.count(start, length) > MAX_ANSWERS {
        return Err(Error::too_large("the answer", MAX_ANSWERS, "chains"));
    }
    let mut chains = Vec::new();
    chainer.list(start, length, &mut Vec::new(), &mut chains);
    Ok((chains, length))
}

impl Chainer {
    /// Each word that can be played in `state`, and the state that follows.
    fn moves(
        words_from: &[Vec<(u32, State)>],
        state: State,
    ) -> impl ExactSizeIterator<Item = (u32, State)> {
        let (used, last) = (state >> LAST_BITS << LAST_BITS, state % (1 << LAST_BITS));
        words_from[last as usize].iter().map(move |&(place, alone)| (place, used | alone))
    }

    /// Fills in the levels, and returns how many words the shortest chain has.
    fn explore(&mut self, start: State, budget: &mut Budget) -> Result<Option<usize>> {
        let playable =
            Self::moves(&self.words_from, start).fold(0, |used, (_, state)| used | state);
        let mut states = Vec::from_iter((playable >> LAST_BITS == self.all_used).then_some(start));
        self.levels[start as usize] = 1;
        for level in 2..=u8::MAX {
            for state in std::mem::take(&mut states) {
                let moves = Self::moves(&self.words_from, state);
                budget.spend(1 + moves.len() as u64 / 8)?;
                for (_, next) in moves {
                    if self.levels[next as usize] == 0 {
                        self.levels[next as usize] = level;
                        states.push(next);
                    }
                }
            }
            if states.iter().any(|state| state >> LAST_BITS == self.all_used) {
                return Ok(Some(usize::from(level - 1)));
            }
        }
        if states.is_empty() { Ok(None) } else { Err(Error::too_large("a chain", 254, "words")) }
    }

    /// The moves from `state` that may begin the last `left` words of a shortest chain.
    fn deeper(&self, state: State, left: usize) -> Vec<(u32, State)> {
        let is_deeper = |next: State| match left {
            1 => next >> LAST_BITS == self.all_used,
            _ => self.levels[next as usize] == self.levels[state as usize] + 1,
        };
        Self::moves(&self.words_from, state).filter(|&(_, next)| is_deeper(next)).collect()
    }

    fn count(&mut self, state: State, left: usize) -> usize {
        if left == 0 {
            return 1;
        }
        if let Some(&count) = self.counts.get(&state) {
            return count;
        }
        let moves = self.deeper(state, left).into_iter();
        let count =
            moves.fold(0usize, |sum, (_, next)| sum.saturating_add(self.count(next, left - 1)));
        self.counts.insert(state, count);
        count
    }

    fn list(&mut self, state: State, left: usize, chain: &mut Vec<u32>, chains: &mut Vec<u32>) {
        if left == 0 {
            return chains.extend_from_slice(chain);
        }
        for (place, next) in self.deeper(state, left) {
            if self.count(next, left - 1) > 0 {
                chain.push(place);
                self.list(next, left - 1, chain, chains);
                chain.pop();
            }
        }
    }
}
