//! The words to print with a puzzle, marked and divided into sections.
//!
//! ```text
//! 4 letters    gain  gait  rain       a section
//! 7 letters    granite*               another
//! * a pangram                         the legend
//! ```
//!
//! A section keeps its words as the lines of one string, which takes a tenth of the memory of a
//! string for each.

use std::collections::BTreeSet;

use super::typeset::printable;
use crate::report::chains::ChainGroups;
use crate::report::phrases::counted;
use crate::report::{Group, Listing, marks};

/// The words to print for one puzzle.
#[derive(Clone, Debug, Default)]
pub(super) struct PrintedWords {
    pub(super) sections: Vec<Section>,
    /// What the marks on the words mean, in English.
    pub(super) legend: Vec<&'static str>,
}

/// Words, or chains of words, that are printed together. There is at least one.
#[derive(Clone, Debug)]
pub(super) struct Section {
    /// In English. A word search's list has none.
    pub(super) heading: Option<String>,
    /// The letters of each word or the words of each chain, if all have the same number.
    pub(super) length: Option<usize>,
    lines: Box<str>,
    /// The indexes of the lines whose words use every letter.
    pangrams: BTreeSet<usize>,
}

/// One word, phrase or chain, with its marks.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub(super) text: &'a str,
    pub(super) is_pangram: bool,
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
                pangrams: BTreeSet::new(),
            });
        }
        if selection.left_out > 0 {
            words.legend.push("There are more solutions than these");
        }
        words
    }

    /// The words to find in a word search. They have no marks, because a wildcard's mark would give
    /// away where a word is.
    pub(super) fn to_find(list: &[String]) -> Self {
        let mut words = Self::default();
        if !list.is_empty() {
            let lines = joined(list.iter());
            let pangrams = BTreeSet::new();
            words.sections.push(Section { heading: None, length: None, lines, pangrams });
        }
        words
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
        let pangrams =
            (0..group.words.len()).filter(|&index| group.words[index].uses_all()).collect();
        Self { heading: Some(group.heading.clone()), length, lines: joined(entries), pangrams }
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        let lines = self.lines.lines().enumerate();
        lines.map(|(index, text)| Entry { text, is_pangram: self.pangrams.contains(&index) })
    }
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
