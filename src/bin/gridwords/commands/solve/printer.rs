//! [`Printer`]: writing one puzzle's words in the chosen format.

use anyhow::Result;
use gridwords::print::Page;
use gridwords::record::Record;
use gridwords::report::{Hints, Listing};
use gridwords::{Puzzle, Scorer, Word};

use super::format::{AnswerFormat, Mode};
use crate::output::{Output, Written};
use crate::show::Format;
use crate::show::table::{self, Content};
use crate::show::{hints, json, path};

/// What the caller needs to know once a puzzle has been answered.
pub(super) struct Outcome {
    pub(super) has_answers: bool,
    /// A page is not printed at once, because a booklet puts all its answers at the back. It
    /// comes back here instead. It is boxed to keep the usual outcome small.
    pub(super) page: Option<Box<Page>>,
}

impl Outcome {
    pub(super) fn with_page(listing: &Listing, has_answers: bool) -> Result<Self> {
        Ok(Self { has_answers, page: Some(Box::new(Page::new(listing)?)) })
    }
}

/// Prints the answers to one puzzle.
pub(super) struct Printer<'a> {
    pub(super) record: &'a Record,
    pub(super) format: &'a AnswerFormat,
    /// What begins each plain line.
    pub(super) prefix: &'a str,
}

impl Printer<'_> {
    /// The quick way, for a plain list or a count. No word's path or points are worked out.
    pub(super) fn write_texts(&self, scorer: &mut Scorer, out: &mut Output) -> Result<Outcome> {
        let words = scorer.words(&self.record.puzzle)?;
        let has_answers = words.len() > 0;
        let shown = words.take(self.format.most_shown());
        if self.format.mode == Mode::Count {
            writeln!(out, "{}{}", self.prefix, shown.len())?;
        } else {
            out.write_lines(self.prefix, shown)?;
        }
        Ok(Outcome { has_answers, page: None })
    }

    pub(super) fn write_listing(&self, listing: Listing, out: &mut Output) -> Result<Outcome> {
        let format = self.format;
        let has_answers = !listing.solution.words().is_empty();
        if format.is_plain_count() {
            writeln!(out, "{}{}", self.prefix, listing.words().len())?;
            return Ok(Outcome { has_answers, page: None });
        }

        let hints = || Hints::new(listing.words());
        match format.format {
            Format::Words | Format::Tsv if format.mode == Mode::Hints => {
                hints::write_lines(&hints(), self.prefix, out)?;
            }
            Format::Words | Format::Tsv => self.write_lines(&listing, out)?,
            Format::Json | Format::Jsonl => {
                json::write_solution(self.record, &listing, format.json_detail(), out)?;
            }
            Format::Table => self.write_table(&listing, hints, out)?,
            Format::Svg | Format::Html => return Outcome::with_page(&listing, has_answers),
        }
        Ok(Outcome { has_answers, page: None })
    }

    /// `hints` is called only if the user asked for them.
    pub(super) fn write_table(
        &self,
        listing: &Listing,
        hints: impl FnOnce() -> Hints,
        out: &mut Output,
    ) -> Written {
        let content = match self.format.mode {
            Mode::Hints => Content::Hints(hints()),
            Mode::Paths => Content::Paths,
            Mode::NoAnswers | Mode::Count => Content::Nothing,
            Mode::Answers => Content::Answers,
        };
        table::write(listing, &content, out)
    }

    /// A line for each word. In TSV it is like `amble⇥2⇥1,0 1,1 2,2 1,2 0,3`.
    fn write_lines(&self, listing: &Listing, out: &mut Output) -> Written {
        let puzzle = listing.solution.puzzle();
        for word in listing.words() {
            write!(out, "{}{}", self.prefix, word.text())?;
            if self.format.format == Format::Tsv {
                write_tsv_columns(puzzle, word, out)?;
            }
            writeln!(out)?;
            if self.format.mode == Mode::Paths {
                path::draw(puzzle.board(), word, out)?;
            }
        }
        Ok(())
    }
}

/// The points, and on a board the path. A cube never has a path column, even with `--adjacent`,
/// and a word of a chain has neither.
fn write_tsv_columns(puzzle: &Puzzle, word: &Word, out: &mut Output) -> Written {
    if puzzle.has_chains() {
        return Ok(());
    }
    write!(out, "\t{}", word.points())?;
    if puzzle.has_pangrams() {
        return Ok(());
    }
    let mut separator = '\t';
    for (row, column) in word.path() {
        write!(out, "{separator}{row},{column}")?;
        separator = ' ';
    }
    Ok(())
}
