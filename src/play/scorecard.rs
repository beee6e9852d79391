//! [`Scorecard`]: a puzzle's answers, and the words that the player has found.

use std::borrow::Cow;
use std::collections::HashSet;

use super::tracer::Tracer;
use crate::record::{Entry, Game, Record};
use crate::report::chains::{self, Wanted};
use crate::report::{Choice, Hints, Listing, best_missed};
use crate::text::escaped;
use crate::{
    ErrorKind, Position, Progress, Puzzle, Referee, Result, Solution, Solver, Verdict, Word,
};

/// How many solutions of a Letter Boxed puzzle are kept to show at the end.
const BEST_CHAINS: usize = 3;

/// One player's game of one puzzle. The [module](super) has an example.
///
/// A word that it accepts is one of two kinds:
///
/// | kind | is | scores |
/// | --- | --- | --- |
/// | an answer | [counted](Solution::counted) | its points |
/// | a bonus word | any other word of the dictionary but a slur | nothing, but it can be part of a chain |
#[derive(Debug)]
pub struct Scorecard {
    title: String,
    solution: Solution,
    /// It accepts bonus words too.
    referee: Referee,
    pub(super) tracer: Tracer,
    hides_slurs: bool,
    found: Vec<FoundWord>,
    list: Vec<ListedWord>,
    best_chains: Vec<String>,
    /// The hint for the first of those chains.
    chain_hint: Hints,
}

/// A word that the player has found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FoundWord {
    /// The word, with its path.
    pub word: Word,
    /// It is not one of the answers, and scores nothing.
    pub is_bonus: bool,
}

/// A word of a word search's own list.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ListedWord {
    /// As the list has it: `Milky Way`.
    pub entry: String,
    /// As the dictionary has it: `milkyway`.
    pub text: String,
    /// Where it is hidden.
    pub path: Vec<Position>,
    /// What to show in its place until it is found.
    pub clue: Option<String>,
}

/// What became of a word that the player gave.
#[derive(Clone, Debug)]
pub enum Ruling {
    /// It is an answer or a bonus word.
    Accepted(FoundWord),
    /// It does not count, for this reason.
    Rejected(Word, Verdict),
    /// It is a slur. The word is not kept, so that nothing can show it.
    Slur,
}

impl Scorecard {
    /// A game with no word found. `solver` is the [record's](Record::solver).
    pub fn new(record: &Record, solver: &Solver) -> Result<Self> {
        let solution = solver.solve(&record.puzzle)?.counted();
        let mut listing = Listing::new(solution.clone(), record, &Choice::FOR_KEY)?;
        if record.puzzle.has_chains() {
            let wanted = Wanted { top: Some(BEST_CHAINS), ..Wanted::FOR_KEY };
            listing.chains = match chains::select(&listing, solver, &wanted) {
                Ok(selected) => Some(selected),
                // With too many chains to list, it can still be played, with no target and no hint.
                Err(error) if error.kind() == ErrorKind::TooLarge => None,
                Err(error) => return Err(error),
            };
        }
        let first_group = listing.chains.iter().flat_map(|selected| &selected.groups).next();
        Ok(Self {
            title: title_of(record, solution.puzzle()),
            best_chains: first_group.map(|group| group.chains.clone()).unwrap_or_default(),
            chain_hint: chains::hints_for(&listing),
            list: if record.entries.is_empty() { Vec::new() } else { list_of(&listing) },
            referee: solver.referee(&record.puzzle),
            tracer: Tracer::new(&solution),
            solution,
            hides_slurs: solver.dictionary().is_english(),
            found: Vec::new(),
        })
    }

    /// Takes the bonus words from a `solver` of the record's [bonus settings](Record::bonus_settings).
    /// Call it before any word is entered.
    #[must_use]
    pub fn with_bonus_words(mut self, solver: &Solver) -> Self {
        self.referee = solver.referee(self.solution.puzzle());
        self
    }

    /// The record's title, or else the name of the game.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The puzzle, with its letters folded as the dictionary is.
    pub fn puzzle(&self) -> &Puzzle {
        self.solution.puzzle()
    }

    /// The answers, without any bonus word.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// A word search's own list. It is empty in any other game.
    pub fn list(&self) -> &[ListedWord] {
        &self.list
    }

    /// The words that have been accepted, in order.
    pub fn found(&self) -> &[FoundWord] {
        &self.found
    }

    /// Whether the word with this [text](Word::text) has been accepted.
    pub fn has_found(&self, text: &str) -> bool {
        self.found.iter().any(|found| found.word.text() == text)
    }

    /// Judges one word, and keeps it if it counts. [`enter`](Self::enter) also gives a message.
    pub fn judge(&mut self, entry: &str) -> Result<Ruling> {
        // The test for a slur needs a `Word`. The game's own referee would add it to a chain.
        let (word, _) = self.solution.referee().judge(&Entry::new(entry).letters())?;
        if self.hides_slurs && word.is_slur() && self.solution.get(word.text()).is_none() {
            return Ok(Ruling::Slur);
        }
        if self.puzzle().has_chains() && self.is_complete() {
            return Ok(Ruling::Rejected(word, Verdict::NotChained));
        }
        let (word, verdict) = self.referee.judge_next(entry)?;
        if verdict != Verdict::Ok {
            return Ok(Ruling::Rejected(word, verdict));
        }
        let found = FoundWord { is_bonus: self.solution.get(word.text()).is_none(), word };
        self.found.push(found.clone());
        Ok(Ruling::Accepted(found))
    }

    /// The word that [`take_back`](Self::take_back) would remove. Only a chain can be improved by
    /// losing one.
    pub fn last_link(&self) -> Option<&Word> {
        self.found.last().filter(|_| self.puzzle().has_chains()).map(|found| &found.word)
    }

    /// Removes the last word of a chain, and returns it.
    pub fn take_back(&mut self) -> Result<Option<Word>> {
        if self.last_link().is_none() {
            return Ok(None);
        }
        let last = self.found.pop();
        // A referee cannot forget one word, so it starts again and is given the others.
        self.referee.next_player();
        for found in &self.found {
            self.referee.judge_next(found.word.text())?;
        }
        Ok(last.map(|found| found.word))
    }

    /// A word as a word search's list has it, or else as the dictionary does. It is safe to print.
    pub fn spelling<'a>(&'a self, word: &'a Word) -> Cow<'a, str> {
        let listed = self.list.iter().find(|listed| listed.text == word.text());
        escaped(listed.map_or(word.text(), |listed| &listed.entry))
    }

    /// The score and the rank, as numbers.
    pub fn progress(&self) -> Progress {
        Progress::new(&self.solution, self.found.iter().map(|found| &found.word))
    }

    /// Whether a chain has used every letter, or in another game every answer has been found.
    pub fn is_complete(&self) -> bool {
        if self.puzzle().has_chains() {
            self.letters_left().is_empty()
        } else {
            self.missing().is_empty()
        }
    }

    /// The answers that are still to be found, in alphabetical order.
    pub fn missing(&self) -> Vec<&Word> {
        let found: HashSet<&str> = self.found.iter().map(|found| found.word.text()).collect();
        self.solution.words().iter().filter(|word| !found.contains(word.text())).collect()
    }

    /// The `count` missing answers that are most worth showing: familiar ones of many points.
    pub fn best_missed(&self, count: usize) -> Vec<&Word> {
        best_missed(self.missing(), &self.solution, count).0
    }

    /// The missing answers, counted by first letters and length. In Letter Boxed, the first letter
    /// and the length of each word of one solution.
    pub fn hints(&self) -> Hints {
        if self.puzzle().has_chains() {
            self.chain_hint.clone()
        } else {
            Hints::new(self.missing().into_iter())
        }
    }

    /// In Letter Boxed, a few of the shortest solutions, the most familiar first. A space separates
    /// the words of each.
    pub fn best_chains(&self) -> &[String] {
        &self.best_chains
    }

    /// In Letter Boxed, the letters that the chain has not used.
    pub fn letters_left(&self) -> Vec<char> {
        self.referee.letters_left()
    }

    /// The letter that the next word of an unfinished chain must begin with.
    pub fn next_letter(&self) -> Option<char> {
        self.last_link().filter(|_| !self.is_complete())?.letters().chars().next_back()
    }
}

impl ListedWord {
    /// The entry with only its first few letters `shown`: `M____ ___`. It is safe to print.
    pub fn blanks(&self, shown: usize) -> String {
        let mut text = String::new();
        for (index, character) in escaped(&self.entry).chars().enumerate() {
            let is_given =
                index < shown || character.is_whitespace() || character.is_ascii_punctuation();
            text.push(if is_given { character } else { '_' });
        }
        text
    }
}

/// Boards all have one title, so their rules are named too.
fn title_of(record: &Record, puzzle: &Puzzle) -> String {
    match &record.title {
        Some(title) => title.clone(),
        None if record.game == Game::Board => format!("{}: {}", puzzle.title(), puzzle.rules()),
        None => puzzle.title().to_owned(),
    }
}

fn list_of(listing: &Listing) -> Vec<ListedWord> {
    let mut list = Vec::new();
    for listed in listing.words_to_find() {
        if let Some(word) = listing.solution.get(&Entry::new(&listed.text).letters()) {
            let text = word.text().to_owned();
            list.push(ListedWord {
                entry: listed.text,
                text,
                path: listed.path,
                clue: listed.clue,
            });
        }
    }
    list
}
