//! [`Pairs`]: every pair of words that chain, in random order.
//!
//! A large dictionary has billions of pairs, so they are never listed. Instead each first word
//! keeps its place among the words that can follow it. The first words take turns, so that one is
//! not used again until all the others have been:
//!
//! ```text
//! first word    its followers              pairs, in order
//! haptic        cider  cardiology  cow     1. haptic cardiology    3. haptic cow    5. haptic cider
//! wharf         fjord  flame               2. wharf fjord          4. wharf flame
//! ```

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::words::KeyWord;
use crate::generate::Random;
use crate::generate::budget::WorkBudget;

/// The default has no pairs.
#[derive(Clone, Debug, Default)]
pub(super) struct Pairs {
    /// The second words that begin with each letter, shuffled.
    followers: BTreeMap<char, Vec<Arc<KeyWord>>>,
    /// The first words that have followers left. The one at the front has the next turn.
    turns: VecDeque<Turn>,
}

#[derive(Clone, Debug)]
struct Turn {
    first: Arc<KeyWord>,
    /// The index of the follower to try next. It starts anywhere, and goes round in a circle.
    next: usize,
    followers_left: usize,
}

impl Pairs {
    pub(super) fn new(
        mut firsts: Vec<Arc<KeyWord>>,
        mut seconds: Vec<Arc<KeyWord>>,
        random: &mut Random,
    ) -> Self {
        firsts.shuffle(random);
        seconds.shuffle(random);
        let mut pairs = Self::default();
        for second in seconds {
            pairs.followers.entry(second.first_letter()).or_default().push(second);
        }
        for first in firsts {
            if let Some(followers) = pairs.followers.get(&first.last_letter()) {
                let next = random.random_range(..followers.len());
                pairs.turns.push_back(Turn { first, next, followers_left: followers.len() });
            }
        }
        pairs
    }

    /// The next pair that `is_wanted`. `None` if the pairs or the budget run out.
    pub(super) fn find(
        &mut self,
        is_wanted: impl Fn(&KeyWord, &KeyWord) -> bool,
        budget: &mut WorkBudget,
    ) -> Option<[Arc<KeyWord>; 2]> {
        while !budget.is_spent() {
            let mut turn = self.turns.pop_front()?;
            let followers = &self.followers[&turn.first.last_letter()];
            while turn.followers_left > 0 {
                let second = &followers[turn.next];
                turn.next = (turn.next + 1) % followers.len();
                turn.followers_left -= 1;
                budget.spend_on_steps(1);
                if is_wanted(&turn.first, second) {
                    let pair = [Arc::clone(&turn.first), Arc::clone(second)];
                    self.turns.push_back(turn);
                    return Some(pair);
                }
            }
        }
        None
    }
}
