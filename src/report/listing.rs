//! Which of a solution's words to show, in what order, and under which headings.
//!
//! A [`Listing`] applies a [`Choice`]. It leaves out the words found and the rare ones, sorts, leaves
//! out slurs, and keeps the first few. Scripts then get its [words](Listing::words), and people its
//! [groups](Listing::groups):
//!
//! | [`Sort`] | words | headings of the groups |
//! | --- | --- | --- |
//! | `alpha` | alphabetical | 3 letters, 4 letters, … |
//! | `length` | longest first | …, 4 letters, 3 letters |
//! | `points` | highest first | By points |
//! | `familiar` | everyday words first | In basic, In common, … |
//!
//! Words that tie stay in alphabetical order. *Rare* words are those that are not
//! [counted](Solution::counted). They have one group after all the others, unless the order is by points.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use super::chains::ChainGroups;
use super::found::Found;
use super::order::{Sort, letter_count, rarity};
use super::phrases::counted;
use super::slurs::Slurs;
use crate::board::Position;
use crate::dictionary::Level;
use crate::error::Result;
use crate::letters::Fold;
use crate::record::{Entry, Record};
use crate::search::{Solution, Word};
use crate::text::WordList;

/// Which words of a solution to list, and in what order.
#[derive(Debug)]
pub struct Choice<'a> {
    /// Their order.
    pub sort: Sort,
    /// The most words to list.
    pub top: usize,
    /// The words that a player has found, which are not listed.
    pub found: Option<&'a WordList>,
    /// Whether to list only the [counted](Solution::counted) words.
    pub hides_rare_words: bool,
    /// Whether to leave out slurs, as people expect and scripts do not.
    pub hides_slurs: bool,
}

impl Choice<'_> {
    /// What an answer key lists.
    pub const FOR_KEY: Self = Self {
        sort: Sort::Alpha,
        top: usize::MAX,
        found: None,
        hides_rare_words: true,
        hides_slurs: true,
    };
}

/// A solution, and the words of it that are to be shown.
#[derive(Debug)]
pub struct Listing {
    /// Every answer, shown or not.
    pub solution: Solution,
    /// Worked out on first use, since plain lines have no need of it.
    counted: OnceCell<Solution>,
    /// Whether only the counted words are shown.
    pub hides_rare_words: bool,
    /// The words to show, in order, as indexes into the solution's words.
    shown: Vec<u32>,
    sort: Sort,
    /// The answers that are not to be shown.
    pub(super) slurs: Slurs,
    /// How many of those would otherwise have been listed.
    slurs_left_out: usize,
    /// `None` if no player's list was given.
    pub found: Option<Found>,
    /// The title that the puzzle's record gives it.
    pub title: Option<String>,
    /// What the first spare cells of a word search spell.
    pub message: Option<String>,
    /// The record's folding, which decides how many cells the message takes.
    pub fold: Fold,
    /// A word search's own list, if its record has one.
    entries: Vec<Entry>,
    /// In a game of chains, what a table or a key shows in place of the words.
    pub chains: Option<ChainGroups>,
}

/// The words under one heading. There is at least one.
#[derive(Debug)]
pub struct Group<'a> {
    /// Such as `4 letters`.
    pub heading: String,
    /// In the listing's order.
    pub words: Vec<&'a Word>,
    /// This is the group of rare words, which comes last.
    pub is_rare: bool,
    /// The words are in order of points, with rare and ordinary ones mixed.
    pub is_by_points: bool,
}

/// A word of a word search, as it is listed beside the grid.
#[derive(Debug)]
pub(crate) struct WordToFind {
    /// As the list spells it.
    pub(crate) text: String,
    /// Its cells.
    pub(crate) path: Vec<Position>,
    pub(crate) clue: Option<String>,
}

/// Words with equal keys share a group, and groups are shown in the order of their keys.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct GroupKey {
    is_rare: bool,
    order: isize,
}

impl Listing {
    /// Lists the words of `solution`, which is of `record`'s puzzle.
    pub fn new(solution: Solution, record: &Record, choice: &Choice<'_>) -> Result<Self> {
        let words = solution.words();
        let mut shown: Vec<u32> = (0..words.len() as u32).collect();

        let mut found = None;
        if let Some(list) = choice.found {
            let judged = Found::judge(list, &solution)?;
            shown.retain(|&index| !judged.is_found[index as usize]);
            found = Some(judged);
        }

        let word = |index: &u32| &words[*index as usize];
        let counted = OnceCell::new();
        if choice.hides_rare_words {
            let counted = counted.get_or_init(|| solution.counted());
            shown.retain(|index| counted.get(word(index).text()).is_some());
        }

        // The solution's words are in alphabetical order, and these sorts are stable.
        match choice.sort {
            Sort::Alpha => {}
            Sort::Length => shown.sort_by_cached_key(|index| Reverse(letter_count(word(index)))),
            Sort::Points => shown.sort_by_key(|index| Reverse(word(index).points())),
            Sort::Familiar => shown.sort_by_cached_key(|index| rarity(word(index))),
        }

        // A word search's own list is printed as its maker wrote it.
        let hides_slurs = choice.hides_slurs && record.entries.is_empty();
        let slurs = if hides_slurs { Slurs::of(&solution) } else { Slurs::default() };
        let slurs_left_out = slurs.keep_first(choice.top, &mut shown, word);
        Ok(Self {
            solution,
            counted,
            hides_rare_words: choice.hides_rare_words,
            shown,
            sort: choice.sort,
            slurs,
            slurs_left_out,
            found,
            title: record.title.clone(),
            message: record.message.clone(),
            fold: record.settings.fold.unwrap_or_default(),
            entries: record.entries.clone(),
            chains: None,
        })
    }

    /// The solution without its rare words.
    pub fn counted(&self) -> &Solution {
        self.counted.get_or_init(|| self.solution.counted())
    }

    /// The words to show, in order.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &Word> + Clone {
        self.shown.iter().map(|&index| &self.solution.words()[index as usize])
    }

    /// How many of the words, or of the chains, were left out for a slur.
    pub fn slurs_left_out(&self) -> usize {
        self.chains.as_ref().map_or(self.slurs_left_out, |chains| chains.slurs_left_out)
    }

    /// The words to show with a word search. Its own list keeps its order and its spelling.
    pub(crate) fn words_to_find(&self) -> Vec<WordToFind> {
        let mut words = Vec::new();
        if self.entries.is_empty() {
            for word in self.words() {
                let text = word.text().to_owned();
                words.push(WordToFind { text, path: word.path().collect(), clue: None });
            }
            return words;
        }
        let shown: HashSet<&str> = self.words().map(Word::text).collect();
        for entry in &self.entries {
            let Some(word) = self.solution.get(&entry.letters()) else { continue };
            if shown.contains(word.text()) {
                // The solver might find CAT within CATEGORY, so prefer the record's own path.
                let mut path: Vec<Position> = word.path().collect();
                if self.tiles_on(&entry.path) == self.tiles_on(&path) {
                    path.clone_from(&entry.path);
                }
                words.push(WordToFind { text: entry.text.clone(), path, clue: entry.clue.clone() });
            }
        }
        words
    }

    fn tiles_on(&self, path: &[Position]) -> Vec<Option<String>> {
        path.iter().map(|&(row, column)| self.solution.board().tile(row, column)).collect()
    }

    /// Whether the player has found all these words of the solution.
    pub fn are_all_found(&self, words: &[&Word]) -> bool {
        let Some(found) = &self.found else { return false };
        words.iter().all(|word| found.has(word, &self.solution))
    }

    /// Whether `word` is an answer that is not counted.
    pub fn is_rare(&self, word: &Word) -> bool {
        self.counted().get(word.text()).is_none()
    }

    /// The words to show, divided under headings.
    pub fn groups(&self) -> Vec<Group<'_>> {
        let mut words_by_key: BTreeMap<GroupKey, Vec<&Word>> = BTreeMap::new();
        for word in self.words() {
            words_by_key.entry(self.group_key(word)).or_default().push(word);
        }
        let groups = words_by_key.into_iter().map(|(key, words)| Group {
            heading: if key.is_rare { "Rare words".to_owned() } else { self.heading_for(words[0]) },
            words,
            is_rare: key.is_rare,
            is_by_points: self.sort == Sort::Points,
        });
        groups.collect()
    }

    fn group_key(&self, word: &Word) -> GroupKey {
        let order = match self.sort {
            Sort::Points => 0,
            _ if self.is_rare(word) => return GroupKey { is_rare: true, order: 0 },
            // The longest words come last, so that they stay on the screen, next to the prompt.
            Sort::Alpha => letter_count(word).cast_signed(),
            Sort::Length => -letter_count(word).cast_signed(),
            Sort::Familiar => rarity(word).cast_signed(),
        };
        GroupKey { is_rare: false, order }
    }

    /// The heading of the group that `word` is in.
    fn heading_for(&self, word: &Word) -> String {
        match self.sort {
            Sort::Alpha | Sort::Length => counted(letter_count(word), "letter"),
            Sort::Points => "By points".to_owned(),
            Sort::Familiar => {
                format!("In {}", word.level().map_or("no built-in list", Level::name))
            }
        }
    }
}

impl Group<'_> {
    /// The points of each word, if they all score the same.
    pub fn shared_points(&self) -> Option<u64> {
        let points = self.words.first()?.points();
        self.words.iter().all(|word| word.points() == points).then_some(points)
    }
}
