//! The formats for paper: an SVG sheet, and an HTML page or booklet.
//!
//! Both take their words from `content` and their drawing from `figure`, and write all markup
//! through `maud`, which escapes it.

mod content;
mod figure;
mod html;
mod pages;
mod pen;
mod rings;
mod svg;
mod typeset;

use gridwords::Puzzle;
pub(super) use html::write as html;
pub(super) use svg::write as svg;

/// What the user has said about a sheet or a page.
#[derive(Clone, Copy)]
pub(super) struct Printing<'a> {
    pub(super) title: Option<&'a str>,
    pub(super) has_answers: bool,
}

impl Printing<'_> {
    fn title_for(self, puzzle: &Puzzle) -> String {
        content::printable(self.title.unwrap_or(puzzle.title()))
    }
}
