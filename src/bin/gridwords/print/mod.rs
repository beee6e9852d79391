//! The formats for paper: an SVG sheet with one puzzle, and an HTML document with one or many.
//!
//! | module | job |
//! | --- | --- |
//! | [`svg`](mod@svg) | places everything on an A4 sheet |
//! | [`html`](mod@html) | writes a document for a browser to lay out |
//! | [`figure`] | draws a puzzle, as SVG in both formats |
//! | [`words`] | prepares the answers, or the words to find |
//! | [`content`] | prepares the other text |
//! | [`typeset`] | measures text and breaks it into lines |
//! | [`pen`] | writes SVG elements |
//!
//! All markup is written through `maud`, which escapes it.

mod content;
mod figure;
mod html;
mod pen;
mod svg;
mod typeset;
mod words;

pub(crate) use content::PrintOptions;
pub(crate) use html::{Document, write as html};
pub(crate) use svg::write as svg;
