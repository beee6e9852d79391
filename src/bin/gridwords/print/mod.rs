//! The page maker: a worksheet or a book as HTML, or one sheet as SVG.
//!
//! ```text
//! Listing ─► Page ─► Book ─► layout ─► leaves of placed items ─┬─► html
//!                                                              └─► svg
//! ```
//!
//! The layout decides every page and every position, so a browser never has to choose where to
//! break. That is also how a key knows its puzzle's page, and how an option that cannot be honoured
//! is refused before anything is written.
//!
//! | module | job |
//! | --- | --- |
//! | [`options`], [`paper`] | what the user chose |
//! | [`page`], [`words`] | what is kept of a solved puzzle |
//! | [`book`] | collects the puzzles, up to a limit |
//! | [`wording`], [`language`] | the text that a page adds: headings, rules and totals |
//! | [`layout`] | divides the puzzles and their keys among leaves |
//! | [`figure`] | draws a puzzle, as SVG in both formats |
//! | [`html`], [`svg`] | write the leaves |
//! | [`typeset`] | measures text and breaks it into lines |
//! | [`pen`] | writes SVG elements |
//!
//! All markup is written through `maud`, which escapes it.

mod book;
mod figure;
mod html;
mod language;
mod layout;
mod options;
mod page;
mod paper;
mod pen;
mod svg;
mod typeset;
mod wording;
mod words;

pub(crate) use book::Book;
pub(crate) use options::PrintOptions;
pub(crate) use page::Page;
