//! Which of a solution's words to show, in what order, and under which headings.
//!
//! A [`Listing`] applies a [`Choice`]: `--found`, leaving out rare words, `--sort`, leaving out slurs,
//! and `--top`, in that order. The formats for scripts then write its [words](Listing::words), and those for people
//! write its [groups](Listing::groups):
//!
//! | `--sort` | words | headings of the groups |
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

use anyhow::Result;
use clap::ValueEnum;
use gridwords::record::{Entry, Record};
use gridwords::{Fold, Level, Progress, Solution, Verdict, Word};

use super::chain_groups::ChainGroups;
use super::faces::Position;
use super::slurs::Slurs;
use crate::input::WordFile;
use crate::output::{counted, note};

/// The most rejected words to quote in the note about a player's list.
const MAX_EXAMPLES: usize = 5;

// The variants have no doc comments, because clap would add them to the help.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Sort {
    Alpha,
    Length,
    Points,
    Familiar,
}

/// Which words of a solution to list, and in what order.
pub(crate) struct Choice<'a> {
    pub(crate) sort: Sort,
    /// The most words to list.
    pub(crate) top: usize,
    /// The words that a player has found, which are not listed.
    pub(crate) found: Option<&'a WordFile>,
    pub(crate) hides_rare_words: bool,
    pub(crate) hides_slurs: bool,
}

impl Choice<'_> {
    /// What an answer key lists.
    pub(crate) const FOR_KEY: Self = Self {
        sort: Sort::Alpha,
        top: usize::MAX,
        found: None,
        hides_rare_words: true,
        hides_slurs: true,
    };
}

/// A solution, and the words of it that are to be shown.
pub(crate) struct Listing {
    pub(crate) solution: Solution,
    /// Worked out on first use, since plain lines have no need of it.
    counted: OnceCell<Solution>,
    pub(crate) hides_rare_words: bool,
    /// The words to show, in order, as indexes into the solution's words.
    shown: Vec<u32>,
    sort: Sort,
    /// The answers that are not to be shown.
    pub(super) slurs: Slurs,
    /// How many of those would otherwise have been listed.
    slurs_left_out: usize,
    /// `None` if no player's list was given.
    pub(crate) found: Option<Found>,
    /// The title that the puzzle's record gives it.
    pub(crate) title: Option<String>,
    /// What the first spare cells of a word search spell.
    pub(crate) message: Option<String>,
    /// The record's folding, which decides how many cells the message takes.
    pub(crate) fold: Fold,
    /// A word search's own list, if its record has one.
    entries: Vec<Entry>,
    /// In a game of chains, what a table or a key shows in place of the words.
    pub(crate) chains: Option<ChainGroups>,
}

/// The answers that a player has found already.
pub(crate) struct Found {
    /// A flag for each of the solution's words.
    is_found: Vec<bool>,
    pub(crate) progress: Progress,
}

/// The words under one heading. There is at least one.
pub(crate) struct Group<'a> {
    pub(crate) heading: String,
    pub(crate) words: Vec<&'a Word>,
    /// This is the group of rare words, which comes last.
    pub(crate) is_rare: bool,
    /// The words are in order of points, with rare and ordinary ones mixed.
    pub(crate) is_by_points: bool,
}

/// A word of a word search, as it is listed beside the grid.
pub(crate) struct WordToFind {
    pub(crate) text: String,
    pub(crate) path: Vec<Position>,
}

/// Words with equal keys share a group, and groups are shown in the order of their keys.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct GroupKey {
    is_rare: bool,
    order: isize,
}

impl Listing {
    /// Lists the words of `solution`, which is of `record`'s puzzle.
    pub(crate) fn new(solution: Solution, record: &Record, choice: &Choice<'_>) -> Result<Self> {
        let words = solution.words();
        let mut shown: Vec<u32> = (0..words.len() as u32).collect();

        let mut found = None;
        if let Some(file) = choice.found {
            let judged = judge_found_words(file, &solution)?;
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
    pub(crate) fn counted(&self) -> &Solution {
        self.counted.get_or_init(|| self.solution.counted())
    }

    /// The words to show, in order.
    pub(crate) fn words(&self) -> impl ExactSizeIterator<Item = &Word> + Clone {
        self.shown.iter().map(|&index| &self.solution.words()[index as usize])
    }

    /// How many of the words, or of the chains, were left out for a slur.
    pub(crate) fn slurs_left_out(&self) -> usize {
        self.chains.as_ref().map_or(self.slurs_left_out, |chains| chains.slurs_left_out)
    }

    /// The words to show with a word search. Its own list keeps its order and its spelling.
    pub(crate) fn words_to_find(&self) -> Vec<WordToFind> {
        let mut words = Vec::new();
        if self.entries.is_empty() {
            for word in self.words() {
                let text = word.text().to_owned();
                words.push(WordToFind { text, path: word.path().collect() });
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
                words.push(WordToFind { text: entry.text.clone(), path });
            }
        }
        words
    }

    fn tiles_on(&self, path: &[Position]) -> Vec<Option<String>> {
        path.iter().map(|&(row, column)| self.solution.board().tile(row, column)).collect()
    }

    /// Whether the player has found all these words of the solution.
    pub(crate) fn are_all_found(&self, words: &[&Word]) -> bool {
        let Some(found) = &self.found else { return false };
        words.iter().all(|word| found.is_found[index_of(word, &self.solution)])
    }

    pub(crate) fn is_rare(&self, word: &Word) -> bool {
        self.counted().get(word.text()).is_none()
    }

    /// The words to show, divided under headings.
    pub(crate) fn groups(&self) -> Vec<Group<'_>> {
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
    pub(crate) fn shared_points(&self) -> Option<u64> {
        let points = self.words.first()?.points();
        self.words.iter().all(|word| word.points() == points).then_some(points)
    }
}

pub(super) fn letter_count(word: &Word) -> usize {
    word.text().chars().count()
}

/// How many of the built-in dictionaries lack `word`: 0 for `basic`, 1 for `common`, and so on.
pub(crate) fn rarity(word: &Word) -> usize {
    word.level().map_or(Level::ALL.len(), |level| level as usize)
}

/// As [`rarity`], except that players know the words of `common` as well as those of `basic`.
pub(crate) fn unfamiliarity(word: &Word) -> usize {
    rarity(word).max(Level::Common as usize)
}

/// Puts first the words of the lowest `tier`, then those of most points, and then the longest.
pub(crate) fn sort_best_first(words: &mut [&Word], tier: impl Fn(&Word) -> usize) {
    words.sort_by_cached_key(|word| (tier(word), Reverse((word.points(), letter_count(word)))));
}

/// The place of `word` among the words of `solution`, which has it.
fn index_of(word: &Word, solution: &Solution) -> usize {
    solution.words().partition_point(|answer| answer.text() < word.text())
}

/// Picks out the answers in a player's `file`. The user gets a note about any other words.
fn judge_found_words(file: &WordFile, solution: &Solution) -> Result<Found> {
    let mut referee = solution.referee();
    let mut is_found = vec![false; solution.words().len()];
    let mut rejected_count = 0;
    let mut examples = Vec::new();
    for entry in file.words() {
        let (word, verdict) = referee.judge(entry)?;
        match verdict {
            Verdict::Ok => is_found[index_of(&word, solution)] = true,
            Verdict::Duplicate => {}
            _ => {
                rejected_count += 1;
                if examples.len() < MAX_EXAMPLES {
                    examples.push(format!("{entry} ({verdict})"));
                }
            }
        }
    }

    if rejected_count > examples.len() {
        examples.push("…".to_owned());
    }
    if rejected_count > 0 {
        let rejected = counted(rejected_count, "word");
        note(&format!("{}: {rejected} did not count: {}", file.name(), examples.join(", ")));
    }
    let found = solution.words().iter().zip(&is_found).filter(|&(_, &is_found)| is_found);
    Ok(Found { progress: Progress::new(solution, found.map(|(word, _)| word)), is_found })
}
