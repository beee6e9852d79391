//! The words of a solution that are to be shown, in their order and their groups.

use std::cmp::Reverse;

use anyhow::Result;
use clap::ValueEnum;
use gridwords::{Dictionary, Solution, Verdict, Word};

use crate::input::WordFile;
use crate::output::{counted, note};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Sort {
    Alpha,
    Length,
    Points,
    Familiar,
}

pub(crate) struct Listing {
    pub(crate) solution: Solution,
    /// Places among the solution's words.
    shown: Vec<u32>,
    sort: Sort,
    pub(crate) found: Option<Found>,
}

/// What a player has found already.
pub(crate) struct Found {
    pub(crate) count: usize,
    pub(crate) points: u64,
}

/// Words that stand under one heading.
pub(crate) struct Group<'a> {
    pub(crate) heading: String,
    pub(crate) words: Vec<&'a Word>,
    /// They are beyond `standard`, and come after all that are not.
    pub(crate) is_rare: bool,
    /// They are in order of points, whatever their length or level.
    pub(crate) is_ranked: bool,
}

impl Listing {
    /// The first `top` words in this order, leaving out those among the `found_words`.
    pub(crate) fn new(
        solution: Solution,
        sort: Sort,
        top: usize,
        found_words: Option<&WordFile>,
    ) -> Result<Self> {
        let words = solution.words();
        let mut is_found = vec![false; words.len()];
        let found = found_words.map(|file| mark(file, &solution, &mut is_found)).transpose()?;
        let mut shown: Vec<u32> =
            (0..words.len() as u32).filter(|&place| !is_found[place as usize]).collect();
        let word = |place: &u32| &words[*place as usize];
        match sort {
            Sort::Alpha => {}
            Sort::Length => shown.sort_by_cached_key(|place| Reverse(length(word(place)))),
            Sort::Points => shown.sort_by_key(|place| Reverse(word(place).points())),
            Sort::Familiar => shown.sort_by_cached_key(|place| rarity(word(place))),
        }
        shown.truncate(top);
        Ok(Self { solution, shown, sort, found })
    }

    pub(crate) fn words(&self) -> impl ExactSizeIterator<Item = &Word> + Clone {
        self.shown.iter().map(|&place| &self.solution.words()[place as usize])
    }

    /// Whether `word` is from a built-in dictionary, and beyond `standard`.
    pub(crate) fn is_rare(&self, word: &Word) -> bool {
        self.solution.dictionary().credits().is_some() && word.level() == Some("english")
    }

    /// The words by length, the longest last and so beside the prompt unless they are sorted first.
    pub(crate) fn groups(&self) -> Vec<Group<'_>> {
        let mut keyed: Vec<_> = self.words().map(|word| (self.group_key(word), word)).collect();
        keyed.sort_by_key(|&(key, _)| key);
        let groups = keyed.chunk_by(|a, b| a.0 == b.0).map(|alike| {
            let ((is_rare, _), first) = alike[0];
            let heading = match self.sort {
                Sort::Alpha | Sort::Length => counted(length(first), "letter"),
                Sort::Points => "By points".to_owned(),
                Sort::Familiar => first
                    .level()
                    .map_or("In no built-in list".to_owned(), |level| format!("In {level}")),
            };
            let words = alike.iter().map(|&(_, word)| word).collect();
            Group { heading, words, is_rare, is_ranked: self.sort == Sort::Points }
        });
        groups.collect()
    }

    fn group_key(&self, word: &Word) -> (bool, isize) {
        match self.sort {
            Sort::Alpha => (self.is_rare(word), length(word).cast_signed()),
            Sort::Length => (self.is_rare(word), -length(word).cast_signed()),
            Sort::Points => (false, 0),
            Sort::Familiar => (self.is_rare(word), rarity(word).cast_signed()),
        }
    }

    /// The highest rank that the player has reached.
    pub(crate) fn rank(&self) -> Option<&'static str> {
        let points = self.points_found();
        let (name, _) = self.solution.ranks().into_iter().rfind(|&(_, needed)| needed <= points)?;
        Some(name)
    }

    /// The lowest rank that the player has not reached, and how many more points it takes.
    pub(crate) fn next_rank(&self) -> Option<(&'static str, u64)> {
        let points = self.points_found();
        let (name, needed) =
            self.solution.ranks().into_iter().find(|&(_, needed)| needed > points)?;
        Some((name, needed - points))
    }

    fn points_found(&self) -> u64 {
        self.found.as_ref().map_or(0, |found| found.points)
    }
}

pub(crate) fn length(word: &Word) -> usize {
    word.text().chars().count()
}

fn rarity(word: &Word) -> usize {
    let level = word.level();
    Dictionary::names().take_while(|&name| Some(name) != level).count()
}

/// Marks the answers that it has, and tells the user of any other words.
fn mark(file: &WordFile, solution: &Solution, is_found: &mut [bool]) -> Result<Found> {
    let (mut referee, mut found) = (solution.referee(), Found { count: 0, points: 0 });
    let (mut rejected, mut examples) = (0, Vec::new());
    for entry in file.words() {
        match referee.judge(entry)? {
            (word, Verdict::Ok) => {
                is_found[solution.words().partition_point(|answer| answer.text() < word.text())] =
                    true;
                found = Found {
                    count: found.count + 1,
                    points: found.points.saturating_add(word.points()),
                };
            }
            (_, Verdict::Duplicate) => {}
            (_, verdict) => {
                rejected += 1;
                examples.extend((rejected <= 5).then(|| format!("{entry} ({verdict})")));
            }
        }
    }
    if rejected > 0 {
        let more = if rejected > examples.len() { ", …" } else { "" };
        note(&format!(
            "{}: {} did not count: {}{more}",
            file.name(),
            counted(rejected, "word"),
            examples.join(", ")
        ));
    }
    Ok(found)
}
