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
pub(crate) use html::{Document, write as html};
pub(crate) use svg::write as svg;

/// What the user has said about a sheet or a page.
#[derive(Clone, Copy)]
pub(crate) struct PrintOptions<'a> {
    pub(crate) title: Option<&'a str>,
    pub(crate) has_answers: bool,
}

impl PrintOptions<'_> {
    fn title_for(self, puzzle: &Puzzle) -> String {
        content::printable(self.title.unwrap_or(puzzle.title()))
    }
}
