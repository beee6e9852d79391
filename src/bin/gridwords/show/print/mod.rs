//! The formats for paper.

mod html;
mod svg;

pub(super) use html::write as html;
pub(super) use svg::write as svg;

/// What the user has said about a sheet or a page.
#[derive(Clone, Copy)]
pub(super) struct Printing<'a> {
    pub(super) title: Option<&'a str>,
    pub(super) has_answers: bool,
}
