//! The words to print with a puzzle, marked and divided into sections.
//!
//! ```text
//! 4 letters    gain  gait  rain       a section
//! 7 letters    granite*               another
//! * uses every letter                 the legend
//! ```
//!
//! A section keeps its words as the lines of one string, which takes a tenth of the memory of a
//! string for each.

use std::str::Lines;

use gridwords::report::chains::ChainGroups;
use gridwords::report::phrases::counted;
use gridwords::report::{Group, Listing, WordToFind, marks};

use super::typeset::printable;

/// The words to print for one puzzle.
#[derive(Default)]
pub(super) struct PrintedWords {
    pub(super) sections: Vec<Section>,
    /// What the marks on the words mean, in English.
    pub(super) legend: Vec<&'static str>,
}

/// Words, or chains of words, that are printed together. There is at least one.
pub(super) struct Section {
    /// In English. A word search's list has none.
    pub(super) heading: Option<String>,
    /// The letters of each word or the words of each chain, if all have the same number.
    pub(super) length: Option<usize>,
    lines: Box<str>,
}

impl PrintedWords {
    /// The answers, with a section for each of the listing's groups.
    pub(super) fn answers(listing: &Listing) -> Self {
        if let Some(selection) = &listing.chains {
            return Self::chains(selection);
        }
        let groups = listing.groups();
        Self {
            sections: groups.iter().map(Section::of_answers).collect(),
            legend: marks::legend(&groups, listing),
        }
    }

    /// The answers in a game of chains. Each chain is one entry.
    fn chains(selection: &ChainGroups) -> Self {
        let mut words = Self::default();
        for group in &selection.groups {
            words.sections.push(Section {
                heading: Some(counted(group.length, "word")),
                length: Some(group.length),
                lines: joined(group.chains.iter()),
            });
        }
        if selection.left_out > 0 {
            words.legend.push("There are more solutions than these");
        }
        words
    }

    /// The words to find in a word search. They have no marks, because a wildcard's mark would give
    /// away where a word is.
    pub(super) fn to_find(list: &[WordToFind]) -> Self {
        let mut words = Self::default();
        if !list.is_empty() {
            let lines = joined(list.iter().map(|word| &word.text));
            words.sections.push(Section { heading: None, length: None, lines });
        }
        words
    }

    pub(super) fn make_lower_case(&mut self, casing: gridwords::Casing) {
        for section in &mut self.sections {
            section.lines = casing.lower_case(&section.lines).into();
        }
    }

    /// About how much memory they take.
    pub(super) fn bytes(&self) -> usize {
        self.sections.iter().map(|section| size_of::<Section>() + section.lines.len()).sum()
    }
}

impl Section {
    /// Each word is followed by its points, unless they all score the same.
    fn of_answers(group: &Group<'_>) -> Self {
        let shows_points = group.shared_points().is_none();
        let entries = group.words.iter().map(|word| {
            let text = marks::marked(word);
            if shows_points { format!("{text} {}", word.points()) } else { text }
        });
        let mut lengths = group.words.iter().map(|word| word.text().chars().count());
        let length = lengths.next().filter(|&first| lengths.all(|other| other == first));
        Self { heading: Some(group.heading.clone()), length, lines: joined(entries) }
    }

    pub(super) fn entries(&self) -> Lines<'_> {
        self.lines.lines()
    }
}

/// Whether an answer has the mark of a word that uses every letter.
pub(super) fn is_starred(entry: &str) -> bool {
    entry.contains('*')
}

/// A line for each entry. A printable entry has no line break of its own.
fn joined(entries: impl Iterator<Item = impl AsRef<str>>) -> Box<str> {
    let mut lines = String::new();
    for entry in entries {
        lines += &printable(entry.as_ref());
        lines.push('\n');
    }
    lines.into()
}
