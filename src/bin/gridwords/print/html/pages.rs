//! Dividing a booklet's puzzles among its pages.
//!
//! Each page takes as many of the next puzzles as it can while their cells stay a comfortable size:
//!
//! ```text
//!   whole        halves      quarters      sixths
//! ┌───────┐    ┌───────┐    ┌───┬───┐    ┌───┬───┐
//! │       │    │   1   │    │ 1 │ 2 │    │ 1 │ 2 │
//! │       │    │       │    │   │   │    ├───┼───┤
//! │   1   │    ├───────┤    ├───┼───┤    │ 3 │ 4 │
//! │       │    │   2   │    │ 3 │ 4 │    ├───┼───┤
//! │       │    │       │    │   │   │    │ 5 │ 6 │
//! └───────┘    └───────┘    └───┴───┘    └───┴───┘
//! ```
//!
//! The browser does the real layout, so this module only predicts what will fit. Lengths are in
//! millimetres. They are those that `page.css` leaves under a title and instructions on Letter
//! paper, which is shorter than A4.

use crate::print::content::is_word_search;
use crate::print::figure::Figure;
use crate::print::pen::Extent;
use crate::print::words::{PrintedWords, widest_entry};
use crate::show::listing::Listing;

/// This is 8.5 points.
const MIN_LIST_FONT_SIZE: f64 = 3.0;

/// The font sizes to try for a word search's list of words, largest first.
const LIST_FONT_SIZES: [f64; 3] = [4.2, 3.6, MIN_LIST_FONT_SIZE];

/// The distance from one line of a list to the next, as a multiple of the font size.
const LIST_LINE_SPACING: f64 = 1.5;

/// The space between the columns of a list, in ems.
const LIST_COLUMN_GAP: f64 = 0.8;

/// The lines that the heading over a list's rare words takes, with the space around it.
const RARE_HEADING_LINES: usize = 2;

/// A way to divide a page among puzzles.
pub(super) struct Division {
    /// Its class in `page.css`.
    pub(super) class: &'static str,
    puzzle_count: usize,
    /// The room that each puzzle has for its figure and its list.
    room: Extent,
    list_place: ListPlace,
}

/// Where a word search's list goes, relative to its grid.
#[derive(Clone, Copy)]
enum ListPlace {
    Below,
    Beside { width: f64 },
}

/// The divisions, with the fewest puzzles first.
const DIVISIONS: [Division; 4] = [
    Division {
        class: "whole",
        puzzle_count: 1,
        room: Extent { width: 180.0, height: 200.0 },
        list_place: ListPlace::Below,
    },
    Division {
        class: "halves",
        puzzle_count: 2,
        room: Extent { width: 172.0, height: 97.0 },
        list_place: ListPlace::Beside { width: 72.0 },
    },
    Division {
        class: "quarters",
        puzzle_count: 4,
        room: Extent { width: 85.0, height: 95.0 },
        list_place: ListPlace::Below,
    },
    Division {
        class: "sixths",
        puzzle_count: 6,
        room: Extent { width: 85.0, height: 58.0 },
        list_place: ListPlace::Below,
    },
];

/// One page of puzzles.
pub(super) struct Page<'a> {
    pub(super) division: &'static Division,
    pub(super) listings: &'a [Listing],
    /// The number of its first puzzle in the booklet, counting from 1.
    pub(super) first_number: usize,
}

/// Divides `listings` into pages, keeping their order.
pub(super) fn paginate(listings: &[Listing]) -> Vec<Page<'_>> {
    let divisions = useful_divisions(listings.len());
    let mut pages = Vec::new();
    let mut start = 0;
    while start < listings.len() {
        let remaining = &listings[start..];
        let finest = divisions.iter().rev().find(|division| division.fits_next_page(remaining));
        // A puzzle that is too large even for a whole page gets one anyway, and may run over.
        let division = finest.unwrap_or(&DIVISIONS[0]);
        let count = division.puzzle_count.min(remaining.len());
        pages.push(Page { division, listings: &remaining[..count], first_number: start + 1 });
        start += count;
    }
    pages
}

/// The divisions that are no finer than a booklet needs. Three puzzles may get a quarter of a page
/// each, but not a sixth, which would leave half of the page empty.
fn useful_divisions(puzzle_count: usize) -> &'static [Division] {
    match DIVISIONS.iter().position(|division| division.puzzle_count >= puzzle_count) {
        Some(finest) => &DIVISIONS[..=finest],
        None => &DIVISIONS,
    }
}

impl Division {
    /// The largest font for a word search's list that leaves room for its grid, or else the
    /// smallest.
    pub(super) fn list_font_size(&self, listing: &Listing) -> f64 {
        let fitting = LIST_FONT_SIZES.into_iter().find(|&size| self.fits(listing, size));
        fitting.unwrap_or(MIN_LIST_FONT_SIZE)
    }

    /// Whether the first pageful of `listings` all fit.
    fn fits_next_page(&self, listings: &[Listing]) -> bool {
        let mut pageful = listings.iter().take(self.puzzle_count);
        pageful.all(|listing| self.fits(listing, MIN_LIST_FONT_SIZE))
    }

    /// Whether a puzzle fits in one part of the page, with its list if it is a word search.
    fn fits(&self, listing: &Listing, list_font_size: f64) -> bool {
        let mut figure_room = self.room;
        if is_word_search(listing) {
            let words = PrintedWords::to_find(listing);
            match self.list_place {
                ListPlace::Below => {
                    figure_room.height -= list_height(&words, self.room.width, list_font_size);
                }
                ListPlace::Beside { width } => {
                    if list_height(&words, width, list_font_size) > self.room.height {
                        return false;
                    }
                    figure_room.width -= width;
                }
            }
        }
        let figure = Figure::new(listing);
        let size = figure.size();
        let cell_size = figure.cell_sizes().comfortable;
        size.width * cell_size <= figure_room.width && size.height * cell_size <= figure_room.height
    }
}

/// The width of a column that fits any word of a list, in ems.
pub(super) fn list_column_width(words: &PrintedWords) -> f64 {
    widest_entry(words.sections().flat_map(|section| &section.entries)) + LIST_COLUMN_GAP
}

/// The height of a list that has as many columns as fit in `width`.
fn list_height(words: &PrintedWords, width: f64, font_size: f64) -> f64 {
    let columns = ((width / font_size / list_column_width(words)) as usize).max(1);
    let mut lines = 0;
    for section in words.sections() {
        lines += section.entries.len().div_ceil(columns);
    }
    if !words.rare.is_empty() {
        lines += RARE_HEADING_LINES;
    }
    lines as f64 * font_size * LIST_LINE_SPACING
}
