//! The words to print with a puzzle, marked and measured so that either format can lay them out.
//!
//! ```text
//! 4 letters    gain  gait  rain       a section of ordinary words
//! 7 letters    granite*               another
//! Rare words
//! 4 letters    agin  gaen             a section of rare words
//! * uses every letter                 the legend
//! ```

use super::content::printable;
use super::typeset;
use crate::output::counted;
use crate::show::chains::{ChainGroup, Selection};
use crate::show::listing::{Group, Listing, WordToFind};
use crate::show::marks;

/// The heading over all the sections of rare words.
pub(super) const RARE_HEADING: &str = "Rare words";

/// The words to print for one puzzle.
#[derive(Default)]
pub(super) struct PrintedWords {
    pub(super) ordinary: Vec<Section>,
    pub(super) rare: Vec<Section>,
    /// What the marks on the words mean.
    pub(super) legend: Vec<&'static str>,
}

/// Words that are printed together. There is at least one.
pub(super) struct Section {
    pub(super) heading: Option<String>,
    pub(super) entries: Vec<Entry>,
}

/// One word, or one chain of words.
pub(super) struct Entry {
    pub(super) text: String,
    /// The points to print after it. `None` if every word of its section scores the same.
    pub(super) points: Option<u64>,
    pub(super) uses_all: bool,
    /// The width of the text and the points, in ems.
    pub(super) width: f64,
}

impl PrintedWords {
    /// The answers, with a section for each of the listing's groups.
    pub(super) fn answers(listing: &Listing) -> Self {
        if let Some(selection) = &listing.chains {
            return Self::chains(selection);
        }
        let groups = listing.groups();
        let mut words = Self { legend: marks::legend(&groups, listing), ..Self::default() };
        for group in &groups {
            let section = Section::of_answers(group, listing);
            if group.is_rare {
                words.rare.push(section);
            } else {
                words.ordinary.push(section);
            }
        }
        words
    }

    /// The answers in a game of chains. Each chain is one entry.
    fn chains(selection: &Selection) -> Self {
        let mut words = Self::default();
        for group in &selection.groups {
            let sections = if group.is_rare { &mut words.rare } else { &mut words.ordinary };
            sections.push(Section::of_chains(group));
        }
        if selection.left_out > 0 {
            words.legend.push("There are more solutions than these");
        }
        words
    }

    /// The words to find in a word search. They have no marks, because a wildcard's mark would give
    /// away where a word is.
    pub(super) fn to_find(listing: &Listing) -> Self {
        let (rare, ordinary): (Vec<WordToFind>, Vec<WordToFind>) =
            listing.words_to_find().into_iter().partition(|word| word.is_rare);
        let mut words = Self::default();
        if !ordinary.is_empty() {
            words.ordinary.push(Section::to_find(&ordinary));
        }
        if !rare.is_empty() {
            words.rare.push(Section::to_find(&rare));
        }
        words
    }

    /// Every section, in the order of printing.
    pub(super) fn sections(&self) -> impl Iterator<Item = &Section> {
        self.ordinary.iter().chain(&self.rare)
    }

    /// The number of words.
    pub(super) fn count(&self) -> usize {
        self.sections().map(|section| section.entries.len()).sum()
    }
}

impl Section {
    fn of_answers(group: &Group<'_>, listing: &Listing) -> Self {
        let shows_points = group.shared_points().is_none();
        let mut entries = Vec::with_capacity(group.words.len());
        for word in &group.words {
            let text = printable(&marks::marked(word)) + marks::dagger(word, group, listing);
            let points = shows_points.then_some(word.points());
            let mut width = typeset::width(&text);
            if let Some(points) = points {
                width += typeset::width(&format!(" {points}"));
            }
            entries.push(Entry { text, points, uses_all: word.uses_all(), width });
        }
        Self { heading: Some(group.heading.clone()), entries }
    }

    fn of_chains(group: &ChainGroup) -> Self {
        let mut entries = Vec::with_capacity(group.chains.len());
        for chain in &group.chains {
            let text = printable(chain);
            let width = typeset::width(&text);
            entries.push(Entry { text, points: None, uses_all: false, width });
        }
        Self { heading: Some(counted(group.length, "word")), entries }
    }

    fn to_find(words: &[WordToFind]) -> Self {
        let mut entries = Vec::with_capacity(words.len());
        for word in words {
            let text = printable(&word.text);
            // The style sheets show these words in capitals, to match the grid.
            let width = typeset::width(&text.to_uppercase());
            entries.push(Entry { text, points: None, uses_all: false, width });
        }
        Self { heading: None, entries }
    }
}

/// The width of the widest of `entries`, in ems.
pub(super) fn widest_entry<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> f64 {
    entries.into_iter().map(|entry| entry.width).fold(0.0, f64::max)
}
