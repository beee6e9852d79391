//! Records in, pages out: a worksheet or a book as HTML, or one sheet as SVG.
//!
//! ```
//! use gridwords::print::{Book, Format, Options, Page};
//! use gridwords::record::PuzzleReader;
//! use gridwords::{Dictionary, Solver};
//!
//! let record = PuzzleReader::default().parse(r#"{"game": "bee", "letters": "cabinet"}"#)?;
//! let solver = Solver::new(&Dictionary::common()).rules(record.rules());
//!
//! let mut book = Book::new(Options {
//!     title: Some("Sunday bee".to_owned()),
//!     paper: Some("6x9in".parse()?),
//!     ..Options::default()
//! });
//! book.add(Page::solve(&record, &solver)?)?;
//!
//! let html = book.lay_out(Format::Html)?.to_string();
//! assert!(html.contains("<h1>Sunday bee</h1>") && html.contains("cabinet*"));
//! # Ok::<(), gridwords::Error>(())
//! ```
//!
//! ```text
//! Record ─► Page ─► Book ─► layout ─► Document: leaves of placed items ─┬─► html
//!                                                                       └─► svg
//! ```
//!
//! The layout decides every page and every position, so a browser never has to choose where to
//! break. That is also how a key knows its puzzle's page, and how an option that cannot be honoured
//! is refused before anything is written.
//!
//! Titles, words and clues are written through `maud`, which escapes them, so they stay text.

mod book;
mod clues;
mod document;
mod entries;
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

pub use book::Book;
pub use document::Document;
pub use figure::is_mirrored;
pub use language::Language;
pub use options::{Format, Options, PerPage};
pub use page::Page;
pub use paper::Paper;
