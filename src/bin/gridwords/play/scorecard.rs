//! [`Scorecard`]: a puzzle's answers, and the words that the player has found.
//!
//! A word that the referee accepts is one of two kinds:
//!
//! | kind | is | scores |
//! | --- | --- | --- |
//! | an answer | [counted](Solution::counted) | its points |
//! | a bonus word | any other word of `english` | nothing, but it can be part of a chain |
//!
//! A slur is never a bonus word.

use std::borrow::Cow;
use std::collections::HashSet;

use anyhow::Result;
use gridwords::record::{Entry, Record};
use gridwords::report::chains::{self, ChainGroups, Wanted};
use gridwords::report::{Choice, Hints, Listing};
use gridwords::text::escaped;
use gridwords::{ErrorKind, Position, Progress, Puzzle, Referee, Solution, Solver, Verdict, Word};

/// How many of a box's solutions are kept to show at the end.
const BEST_CHAINS: usize = 3;

pub(crate) struct Scorecard {
    pub(super) solution: Solution,
    /// It accepts bonus words too.
    referee: Referee,
    hides_slurs: bool,
    /// In the order that they were found.
    pub(super) found: Vec<FoundWord>,
    /// A word search's own list. It is empty in any other game.
    pub(super) list: Vec<ListedWord>,
    /// A box's shortest solutions, the most familiar first, with a space between their words.
    pub(super) best_chains: Vec<String>,
    /// The hint for the first of those.
    pub(super) chain_hint: Hints,
}

#[derive(Clone)]
pub(super) struct FoundWord {
    pub(super) word: Word,
    pub(super) is_bonus: bool,
}

pub(super) struct ListedWord {
    /// As the list has it: `Milky Way`.
    pub(super) entry: String,
    /// As the dictionary has it: `milkyway`.
    pub(super) text: String,
    pub(super) path: Vec<Position>,
}

/// What became of a word that the player gave.
pub(super) enum Ruling {
    Accepted(FoundWord),
    Rejected(Word, Verdict),
    /// The word is not kept, so that nothing can show it.
    Slur,
}

impl Scorecard {
    /// `solver` has the answers, and `bonus_solver` those and any bonus words.
    pub(crate) fn new(record: &Record, solver: &Solver, bonus_solver: &Solver) -> Result<Self> {
        let solution = solver.solve(&record.puzzle)?.counted();
        let mut listing = Listing::new(solution.clone(), record, &Choice::FOR_KEY)?;
        let mut list = Vec::new();
        if !record.entries.is_empty() {
            for listed in listing.words_to_find() {
                let Some(word) = solution.get(&Entry::new(&listed.text).letters()) else {
                    continue;
                };
                let text = word.text().to_owned();
                list.push(ListedWord { entry: listed.text, text, path: listed.path });
            }
        }
        if record.puzzle.has_chains() {
            listing.chains = best_chains(&listing, solver)?;
        }
        let first_group = listing.chains.iter().flat_map(|selected| &selected.groups).next();
        Ok(Self {
            best_chains: first_group.map(|group| group.chains.clone()).unwrap_or_default(),
            chain_hint: chains::hints_for(&listing),
            referee: bonus_solver.referee(&record.puzzle),
            solution,
            hides_slurs: solver.dictionary().is_english(),
            found: Vec::new(),
            list,
        })
    }

    pub(crate) fn has_answers(&self) -> bool {
        !self.solution.words().is_empty()
    }

    pub(super) fn puzzle(&self) -> &Puzzle {
        self.solution.puzzle()
    }

    pub(super) fn judge(&mut self, entry: &str) -> Result<Ruling> {
        // The test for a slur needs a `Word`. The game's own referee would add it to a chain.
        let (word, _) = self.solution.referee().judge(&Entry::new(entry).letters())?;
        if self.hides_slurs && word.is_slur() && self.solution.get(word.text()).is_none() {
            return Ok(Ruling::Slur);
        }
        let (word, verdict) = self.referee.judge_next(entry)?;
        if verdict != Verdict::Ok {
            return Ok(Ruling::Rejected(word, verdict));
        }
        let found = FoundWord { is_bonus: self.solution.get(word.text()).is_none(), word };
        self.found.push(found.clone());
        Ok(Ruling::Accepted(found))
    }

    /// The last word of a chain. `None` if there is none, or the game has no chains.
    pub(super) fn last_of_chain(&self) -> Option<&Word> {
        self.found.last().filter(|_| self.puzzle().has_chains()).map(|found| &found.word)
    }

    /// Removes the last word that was found.
    pub(super) fn take_back(&mut self) -> Result<()> {
        self.found.pop();
        // A referee cannot forget one word, so it starts again and is given the others.
        self.referee.next_player();
        for found in &self.found {
            self.referee.judge_next(found.word.text())?;
        }
        Ok(())
    }

    /// A word as a word search's list has it, or else as the dictionary does.
    pub(super) fn spelling<'a>(&'a self, word: &'a Word) -> Cow<'a, str> {
        let listed = self.list.iter().find(|listed| listed.text == word.text());
        escaped(listed.map_or(word.text(), |listed| &listed.entry))
    }

    /// The words found, without the bonus words.
    fn found_answers(&self) -> impl Iterator<Item = &Word> {
        self.found.iter().filter(|found| !found.is_bonus).map(|found| &found.word)
    }

    pub(super) fn progress(&self) -> Progress {
        Progress::new(&self.solution, self.found.iter().map(|found| &found.word))
    }

    pub(super) fn has_found(&self, text: &str) -> bool {
        self.found.iter().any(|found| found.word.text() == text)
    }

    /// The answers that are still to be found, in alphabetical order.
    pub(super) fn missing(&self) -> Vec<&Word> {
        let found: HashSet<&str> = self.found_answers().map(Word::text).collect();
        self.solution.words().iter().filter(|word| !found.contains(word.text())).collect()
    }

    /// The letters that a chain has not used.
    pub(super) fn letters_left(&self) -> Vec<char> {
        self.referee.letters_left()
    }

    /// The letter that the next word of a chain must begin with, as a capital.
    pub(super) fn chain_end(&self) -> Option<char> {
        let word = self.last_of_chain()?;
        word.letters().chars().next_back().map(|letter| word.casing().capital(letter))
    }

    /// Whether a chain has used every letter, or in another game every answer has been found.
    pub(super) fn is_complete(&self) -> bool {
        if self.puzzle().has_chains() {
            self.letters_left().is_empty()
        } else {
            self.found_answers().count() == self.solution.words().len()
        }
    }
}

/// `None` if there are too many to list. The box can still be played, with no target and no hint.
fn best_chains(listing: &Listing, solver: &Solver) -> Result<Option<ChainGroups>> {
    match chains::select(listing, solver, &Wanted { top: Some(BEST_CHAINS), ..Wanted::FOR_KEY }) {
        Ok(selected) => Ok(Some(selected)),
        Err(error) if error.kind() == ErrorKind::TooLarge => Ok(None),
        Err(error) => Err(error.into()),
    }
}
