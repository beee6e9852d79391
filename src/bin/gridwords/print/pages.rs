//! Sharing a booklet's puzzles among its pages, in millimetres.
//!
//! The browser sets each page, and gives a drawing whatever room its words leave. The measures here
//! are those of `page.css` on Letter paper, which is shorter than A4, under a title and rules.

use super::content::{Words, is_word_search, widest};
use super::figure::Figure;
use crate::show::listing::Listing;

/// The sizes of type for a word search's list. The last is 8.5 points.
const LIST_SIZES: [f64; 3] = [4.2, 3.6, 3.0];

/// From one line of a list to the next, in ems.
const LIST_LEADING: f64 = 1.5;

/// A way to divide a page.
pub(super) struct Division {
    pub(super) class: &'static str,
    puzzles: usize,
    /// What each has for its drawing and its list.
    room: (f64, f64),
    /// The width of the list, if it stands beside the grid and not under it.
    list_beside: Option<f64>,
}

/// Fewest puzzles first. One that outgrows even a whole page runs on to the next.
const DIVISIONS: [Division; 4] = [
    Division { class: "whole", puzzles: 1, room: (180.0, 200.0), list_beside: None },
    Division { class: "halves", puzzles: 2, room: (172.0, 97.0), list_beside: Some(72.0) },
    Division { class: "quarters", puzzles: 4, room: (85.0, 95.0), list_beside: None },
    Division { class: "sixths", puzzles: 6, room: (85.0, 58.0), list_beside: None },
];

/// Puts as many on each page as have room to be played, keeping their order.
pub(super) fn share(listings: &[Listing]) -> Vec<(&'static Division, &[Listing])> {
    // A booklet of a few puzzles spreads them over its one page.
    let enough = DIVISIONS.iter().position(|division| division.puzzles >= listings.len());
    let divisions = &DIVISIONS[..enough.map_or(DIVISIONS.len(), |place| place + 1)];
    let (mut pages, mut rest) = (Vec::new(), listings);
    while !rest.is_empty() {
        let suits = |division: &&Division| {
            let [.., smallest] = LIST_SIZES;
            rest.iter().take(division.puzzles).all(|listing| division.holds(listing, smallest))
        };
        let division = divisions.iter().rfind(suits).unwrap_or(&DIVISIONS[0]);
        let page;
        (page, rest) = rest.split_at(division.puzzles.min(rest.len()));
        pages.push((division, page));
    }
    pages
}

impl Division {
    /// The largest type for a word search's list that leaves its grid room.
    pub(super) fn list_size(&self, listing: &Listing) -> f64 {
        let [larger @ .., smallest] = LIST_SIZES;
        larger.into_iter().find(|&size| self.holds(listing, size)).unwrap_or(smallest)
    }

    fn holds(&self, listing: &Listing, list_size: f64) -> bool {
        let figure = Figure::new(listing);
        let ((columns, rows), (cell, _)) = (figure.size(), figure.cell_sizes());
        let fits = |width, height| columns * cell <= width && rows * cell <= height;
        let (width, height) = self.room;
        if !is_word_search(listing) {
            return fits(width, height);
        }
        let words = Words::to_find(listing);
        let list = |width: f64| list_lines(&words, width / list_size) * list_size * LIST_LEADING;
        match self.list_beside {
            Some(beside) => fits(width - beside, height) && list(beside) <= height,
            None => fits(width, height - list(width)),
        }
    }
}

/// The least width at which the rings of a word search can be told apart.
pub(super) fn key_width(listing: &Listing) -> f64 {
    let (columns, rows) = Figure::new(listing).size();
    let is_crowded = listing.words().len() as f64 > columns * rows / 4.0;
    columns * if is_crowded { 6.0 } else { 3.8 }
}

/// The width of a column that any word of a list fits in, in ems.
pub(super) fn column_width(words: &Words) -> f64 {
    widest(words.sections().flat_map(|section| &section.entries)) + 0.8
}

fn list_lines(words: &Words, ems: f64) -> f64 {
    let columns = ((ems / column_width(words)) as usize).max(1);
    let lines = words.sections().map(|section| section.entries.len().div_ceil(columns));
    let for_headings = 2 * words.rare.len();
    (lines.sum::<usize>() + for_headings) as f64
}
