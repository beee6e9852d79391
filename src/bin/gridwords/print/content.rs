//! What is said about a puzzle on paper, whatever the format.

use gridwords::Word;

use super::typeset::width;
use crate::output::{counted, escaped};
use crate::show::listing::{Group, Listing};
use crate::show::table::{legend, marked, target};

pub(super) const RARE_HEADING: &str = "Rare words";

/// Words to print, with the rare ones apart.
#[derive(Default)]
pub(super) struct Words {
    pub(super) usual: Vec<Section>,
    pub(super) rare: Vec<Section>,
    /// What the marks on them mean.
    pub(super) legend: Vec<&'static str>,
}

pub(super) struct Section {
    pub(super) heading: Option<String>,
    pub(super) entries: Vec<Entry>,
}

pub(super) struct Entry {
    pub(super) text: String,
    /// Only where its neighbours' differ.
    pub(super) points: Option<u64>,
    pub(super) uses_all: bool,
    /// In ems, with its points.
    pub(super) width: f64,
}

impl Words {
    /// The answers in their groups.
    pub(super) fn answers(listing: &Listing) -> Self {
        let groups = listing.groups();
        let sections = |is_rare| {
            let groups = groups.iter().filter(|group| group.is_rare == is_rare);
            groups.map(|group| Section::of_answers(group, listing)).collect()
        };
        let legend = legend(&groups, listing).collect();
        Self { usual: sections(false), rare: sections(true), legend }
    }

    /// The list of a word search. It has no marks, which would tell where a word lies.
    pub(super) fn to_find(listing: &Listing) -> Self {
        let entry = |word: &Word| {
            let text = printable(word.text());
            // The styles show it in capitals, as the grid has it.
            Entry { width: width(&text.to_uppercase()), text, points: None, uses_all: false }
        };
        let sections = |is_rare| {
            let words = listing.words().filter(|word| listing.is_rare(word) == is_rare);
            let entries = Vec::from_iter(words.map(entry));
            Vec::from_iter((!entries.is_empty()).then_some(Section { heading: None, entries }))
        };
        Self { usual: sections(false), rare: sections(true), legend: Vec::new() }
    }

    pub(super) fn sections(&self) -> impl Iterator<Item = &Section> {
        self.usual.iter().chain(&self.rare)
    }

    pub(super) fn count(&self) -> usize {
        self.sections().map(|section| section.entries.len()).sum()
    }
}

impl Section {
    fn of_answers(group: &Group<'_>, listing: &Listing) -> Self {
        let is_uniform = group.words.iter().all(|word| word.points() == group.words[0].points());
        let entry = |word: &&Word| {
            let dagger = if group.is_ranked && listing.is_rare(word) { "†" } else { "" };
            let text = printable(&marked(word)) + dagger;
            let points = (!is_uniform).then_some(word.points());
            let width = width(&text) + points.map_or(0.0, |points| width(&format!(" {points}")));
            Entry { text, points, uses_all: word.uses_all(), width }
        };
        let entries = group.words.iter().map(entry).collect();
        Self { heading: Some(group.heading.clone()), entries }
    }
}

/// The width of the widest of `entries`, in ems.
pub(super) fn widest<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> f64 {
    entries.into_iter().map(|entry| entry.width).fold(0.0, f64::max)
}

pub(super) fn is_word_search(listing: &Listing) -> bool {
    listing.solution.puzzle().name() == "wordsearch"
}

/// How much there is to find.
pub(super) fn summary(listing: &Listing) -> String {
    if is_word_search(listing) {
        // `--top` and `--found` shorten the list that the player works from.
        return counted(listing.words().len(), "word");
    }
    let target = target(&listing.solution);
    match listing.solution.words().iter().filter(|word| word.uses_all()).count() {
        0 => target,
        1 => format!("{target}; 1 uses every letter"),
        count => format!("{target}; {count} use every letter"),
    }
}

/// The ranks that are worth aiming for: those that take a word at least.
pub(super) fn ranks(listing: &Listing) -> Vec<(&'static str, u64)> {
    listing.solution.ranks().into_iter().filter(|&(_, points)| points > 0).collect()
}

/// The sentences of a puzzle's rules.
pub(super) fn rules(listing: &Listing) -> Vec<String> {
    let instructions = listing.solution.puzzle().instructions();
    instructions.split_inclusive(". ").map(|sentence| sentence.trim_end().to_owned()).collect()
}

/// `text` without the characters that XML forbids even as references.
pub(super) fn printable(text: &str) -> String {
    escaped(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
