//! [`Book`]: the puzzles that are to be printed together.
//!
//! The keys go at the back, and a bad puzzle must stop the book before it begins. So every puzzle
//! is kept until the last has arrived, and two limits bound the memory that takes.

use super::document::Document;
use super::figure::{Figure, Lettering};
use super::layout::Design;
use super::options::{Format, Options};
use super::page::Page;
use super::svg;
use crate::error::{Error, Result};

const MAX_PUZZLES: usize = 50_000;
const MAX_MEBIBYTES: usize = 256;

/// Puzzles of any mix of games, in order. With just one, it is a worksheet without numbers.
#[derive(Debug)]
pub struct Book {
    options: Options,
    pages: Vec<Page>,
    /// About how much memory the pages take.
    bytes: usize,
}

impl Book {
    /// An empty book.
    pub fn new(options: Options) -> Self {
        Self { options, pages: Vec::new(), bytes: 0 }
    }

    /// Adds a puzzle. A book has at most 50,000, with 256 MiB of grids and words.
    pub fn add(&mut self, mut page: Page) -> Result<()> {
        if self.pages.len() == MAX_PUZZLES {
            return Err(Error::too_large("the book", MAX_PUZZLES, "puzzles"));
        }
        self.bytes += page.bytes();
        if self.bytes > MAX_MEBIBYTES << 20 {
            return Err(Error::too_large("the book", MAX_MEBIBYTES, "MiB of grids and words"));
        }
        if self.options.no_clues || self.options.no_list {
            page.clues = None;
        }
        self.pages.push(page);
        Ok(())
    }

    /// Whether it has no puzzle yet.
    pub fn is_empty(&self) -> bool {
        self.pages.is_empty()
    }

    /// An SVG for each puzzle: its figure alone, cropped, in black on nothing, without answers.
    pub fn figures(&self) -> impl ExactSizeIterator<Item = String> {
        let lettering = Lettering::new(&self.options);
        self.pages.iter().map(move |page| svg::bare(&Figure::new(page, lettering)))
    }

    /// Places everything on paper. It is an error if a puzzle cannot be printed as the options ask.
    pub fn lay_out(&self, format: Format) -> Result<Document<'_>> {
        let count = self.pages.len();
        if count == 0 {
            return Err(Error::invalid("there is no puzzle to print"));
        }
        if self.options.book && format == Format::Svg {
            return Err(Error::invalid("--book makes many pages, and an SVG has one"));
        }
        if format == Format::Svg && count > 1 {
            return Err(Error::invalid(format!(
                "an SVG sheet has one puzzle, not {count}: HTML makes a book of many"
            )));
        }
        Document::new(Design::new(&self.pages, &self.options, format))
    }
}
