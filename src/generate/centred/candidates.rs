//! [`Candidates`]: every cube, bee or anagram that the key words give, in the order to try them.
//!
//! A candidate is a set of letters with one of them as the centre. Those with the fairest key words
//! come first, in random order. Two with the same set would be too alike, so a set is skipped once
//! it has been used:
//!
//! ```text
//! set      centre
//! aelst    l         passes the filter: the first puzzle
//! eelst    t         fails the filter, and is dropped
//! aelst    e         skipped, as the set has been used
//! eelst    s         passes the filter: the second puzzle
//! ```

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::sync::Arc;

use rand::seq::SliceRandom;

use super::spec::CentredSpec;
use crate::dictionary::labels::MATURE;
use crate::error::Result;
use crate::generate::Random;
use crate::generate::constraints::Constraints;
use crate::generate::context::Context;
use crate::generate::fairness::Fairness;
use crate::generate::key_words::key_words;
use crate::letters::is_mark;

/// The letters of a puzzle, in sorted order.
pub(super) type LetterSet = Arc<[char]>;

#[derive(Clone, Debug)]
pub(super) struct Candidate {
    pub(super) set: LetterSet,
    pub(super) centre: char,
    pub(super) fairness: Fairness,
    /// It has been sent to the back once, and is to be used when its turn comes again.
    pub(super) is_put_off: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Candidates {
    waiting: VecDeque<Candidate>,
    /// Those that have been used or skipped, which a restart offers again.
    kept: Vec<Candidate>,
    /// How many different sets of letters there were to begin with.
    pub(super) set_count: usize,
}

impl Candidates {
    pub(super) fn new(
        spec: CentredSpec,
        constraints: &Constraints,
        context: &mut Context,
    ) -> Result<Self> {
        let sets = rated_sets(spec, constraints, context)?;
        let mut all = Self { waiting: VecDeque::new(), kept: Vec::new(), set_count: sets.len() };
        for (letters, fairness) in sets {
            let set = LetterSet::from(letters);
            for centre in spec.centres(&set) {
                all.keep(Candidate { set: Arc::clone(&set), centre, fairness, is_put_off: false });
            }
        }
        all.restart(&mut context.random);
        Ok(all)
    }

    /// Takes the next candidate whose set is not in `used_sets`. It is not offered again unless it
    /// is [kept](Self::keep) or [put off](Self::put_off).
    pub(super) fn take_unused(&mut self, used_sets: &HashSet<LetterSet>) -> Option<Candidate> {
        while let Some(candidate) = self.waiting.pop_front() {
            if !used_sets.contains(&candidate.set) {
                return Some(candidate);
            }
            self.keep(candidate);
        }
        None
    }

    pub(super) fn keep(&mut self, candidate: Candidate) {
        self.kept.push(candidate);
    }

    pub(super) fn put_off(&mut self, candidate: Candidate) {
        self.waiting.push_back(Candidate { is_put_off: true, ..candidate });
    }

    /// Offers again all that have not been dropped, in a new order.
    pub(super) fn restart(&mut self, random: &mut Random) {
        self.kept.extend(self.waiting.drain(..));
        self.kept.shuffle(random);
        self.kept.sort_by_key(|candidate| (candidate.is_put_off, candidate.fairness));
        self.waiting.extend(self.kept.drain(..));
    }
}

/// The letter set of each possible key word, with the rating of the fairest word that has it.
///
/// A word to include can always be a key word.
fn rated_sets(
    spec: CentredSpec,
    constraints: &Constraints,
    context: &Context,
) -> Result<BTreeMap<Vec<char>, Fairness>> {
    let Context { solver, rater, .. } = context;
    let dictionary = &solver.dictionary;
    let shortest = spec.shortest_answer(solver);
    let suits = |word: &str| word.chars().count() >= shortest && spec.letter_set_of(word).is_some();

    let mut sets = BTreeMap::new();
    for (word, fairness) in key_words(constraints, context, suits)? {
        let Some(set) = spec.letter_set_of(&word) else { continue };
        let fairest = sets.entry(set).or_insert(fairness);
        *fairest = fairness.min(*fairest);
    }

    // A player who looks for the key word may find an obscene one that has the same letters.
    if rater.is_english() {
        let mut words = MATURE.dictionary().normalised_words();
        while let Some(word) = words.next_word()? {
            if let Some(fairness) = spec.letter_set_of(word).and_then(|set| sets.get_mut(&set))
                && dictionary.contains(word)?
            {
                *fairness = Fairness::Mature;
            }
        }
    }
    if dictionary.is_built_in() {
        sets.retain(|_, fairness| *fairness != Fairness::Mature);
    }

    for word in &constraints.required {
        if let Some(set) = spec.letter_set_of(&word.text())
            && !word.text().contains(is_mark)
        {
            sets.insert(set, Fairness::Fair);
        }
    }
    Ok(sets)
}
