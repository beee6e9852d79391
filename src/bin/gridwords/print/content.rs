//! The text that is printed around a puzzle in either format: its title, its totals and its ranks.

use gridwords::Shape;

use crate::output::{counted, escaped};
use crate::show::listing::Listing;
use crate::show::table;

/// The user's choices about what to print.
#[derive(Clone, Copy)]
pub(crate) struct PrintOptions<'a> {
    /// A heading to use in place of the game's own.
    pub(crate) title: Option<&'a str>,
    pub(crate) has_answers: bool,
}

impl PrintOptions<'_> {
    /// The title of a sheet that has just this puzzle.
    pub(super) fn sheet_title(self, listing: &Listing) -> String {
        let own_title = self.title.or(listing.title.as_deref());
        printable(own_title.unwrap_or(listing.solution.puzzle().title()))
    }

    /// The title of a booklet that begins with this puzzle.
    pub(super) fn booklet_title(self, first: &Listing) -> String {
        printable(self.title.unwrap_or(first.solution.puzzle().title()))
    }
}

/// Whether the puzzle is printed as a word search. Its words are then part of the puzzle, and its
/// answer key shows where they are.
pub(super) fn is_word_search(listing: &Listing) -> bool {
    listing.solution.puzzle().shape() == Shape::Letters
}

/// How much there is to find, such as `65 words, 310 points; 2 use every letter`.
pub(super) fn summary(listing: &Listing) -> String {
    if is_word_search(listing) {
        // The player looks only for the listed words, and `--top` or `--found` may leave some out.
        return counted(listing.words().len(), "word");
    }
    if let Some(selection) = &listing.chains {
        return match selection.groups.first() {
            Some(group) => format!("Try to solve it in {}", counted(group.length, "word")),
            None => selection.totals.clone(),
        };
    }
    let target = table::target(&listing.solution);
    let pangram_count = listing.solution.words().iter().filter(|word| word.uses_all()).count();
    match pangram_count {
        0 => target,
        1 => format!("{target}; 1 uses every letter"),
        _ => format!("{target}; {pangram_count} use every letter"),
    }
}

/// The name and points of each rank, except those that a player has before finding any word.
pub(super) fn ranks(listing: &Listing) -> Vec<(&'static str, u64)> {
    let mut ranks = listing.solution.ranks();
    ranks.retain(|&(_, points)| points > 0);
    ranks
}

/// Makes a user's text legal in XML, which forbids some characters even when they are escaped.
/// Control characters are spelled out, and U+FFFE and U+FFFF become the replacement character.
pub(super) fn printable(text: &str) -> String {
    escaped(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
