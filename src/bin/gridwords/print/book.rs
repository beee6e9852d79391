//! [`Book`]: the puzzles that are to be printed together.
//!
//! The keys go at the back, and a bad puzzle must stop the book before it begins. So every puzzle
//! is kept until the last has arrived, and two limits bound the memory that takes.

use anyhow::{Result, bail};

use super::layout::Design;
use super::options::PrintOptions;
use super::page::Page;
use super::paper::Paper;
use super::wording::Wording;
use super::{html, svg};
use crate::output::{Output, note, note_ignored};

const MAX_PUZZLES: usize = 50_000;
const MAX_MEBIBYTES: usize = 256;

pub(crate) struct Book {
    options: PrintOptions,
    pages: Vec<Page>,
    /// About how much memory the pages take.
    bytes: usize,
    /// Even a single puzzle gets a number.
    is_always_numbered: bool,
}

impl Book {
    /// An empty book. If it gets just one puzzle, it is a worksheet without numbers.
    pub(crate) fn new(options: &PrintOptions) -> Self {
        Self { options: options.clone(), pages: Vec::new(), bytes: 0, is_always_numbered: false }
    }

    /// An empty book that numbers its puzzles, however few.
    pub(crate) fn numbered(options: &PrintOptions) -> Self {
        Self { is_always_numbered: true, ..Self::new(options) }
    }

    pub(crate) fn add(&mut self, mut page: Page) -> Result<()> {
        if self.pages.len() == MAX_PUZZLES {
            bail!("a book has at most {MAX_PUZZLES} puzzles: print them in several");
        }
        self.bytes += page.bytes();
        if self.bytes > MAX_MEBIBYTES << 20 {
            bail!("a book has at most {MAX_MEBIBYTES} MiB of grids and words: print fewer");
        }
        // In a list of answers, a capital is the mark of a wildcard.
        if self.options.lower_case && page.is_word_search() {
            page.words.make_lower_case(page.puzzle.board().casing());
        }
        self.pages.push(page);
        Ok(())
    }

    pub(crate) fn pages(&self) -> &[Page] {
        &self.pages
    }

    /// Writes nothing if the puzzles cannot be printed as the options ask.
    pub(crate) fn write_html(&self, out: &mut Output) -> Result<()> {
        if self.pages.is_empty() {
            bail!("there is no puzzle to print");
        }
        let design = self.design(Paper::A4_OR_LETTER);
        self.note_surprises(&design);
        html::write(&design, out)
    }

    pub(crate) fn write_svg(&self, out: &mut Output) -> Result<()> {
        if self.pages.len() != 1 {
            let count = self.pages.len();
            bail!("an SVG sheet has one puzzle, not {count}: HTML makes a book of many");
        }
        let design = self.design(Paper::A4);
        self.note_surprises(&design);
        svg::write(&design, out)
    }

    fn design(&self, default_paper: Paper) -> Design<'_> {
        let is_numbered = self.is_always_numbered || self.pages.len() > 1;
        let paper = self.options.paper.unwrap_or(default_paper);
        Design {
            pages: &self.pages,
            options: &self.options,
            wording: Wording::new(&self.options),
            paper: if is_numbered { paper } else { paper.unbound() },
            is_numbered,
        }
    }

    fn note_surprises(&self, design: &Design<'_>) {
        let note_if_given = |option: &str, circumstance: &str| {
            let mut given = self.options.given();
            given.retain(|&(name, _)| name == option);
            note_ignored(&given, circumstance);
        };
        if !design.is_numbered && self.options.per_page != Some(1) {
            note_if_given("--per-page", "on a single puzzle");
        }
        if !self.pages.iter().any(Page::is_word_search) {
            note_if_given("--no-list", "without a word search");
        }
        if self.pages.iter().any(|page| design.wording.lacks_rules(page)) {
            note("there are no rules in that language for some puzzles: give --instructions");
        }
    }
}
