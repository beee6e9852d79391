//! The user's choices about the printed page.

use std::str::FromStr;

use super::language::Language;
use super::paper::Paper;
use crate::error::{Error, Result};

/// How a [`Book`](super::Book) is to look.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The heading of the sheet or the book.
    pub title: Option<String>,
    /// Leave the answers out.
    pub no_answers: bool,
    /// Without it, HTML suits both A4 and Letter, and SVG is A4.
    pub paper: Option<Paper>,
    /// Without it, each page has as many puzzles as are comfortable.
    pub per_page: Option<PerPage>,
    /// Type of 16 points or more, and larger letters in the grids.
    pub large_print: bool,
    /// Small letters in the grids.
    pub lower_case: bool,
    /// A line for a name and a date on each page of puzzles.
    pub name_line: bool,
    /// A word search says only how many words it hides.
    pub no_list: bool,
    /// A word search lists its words, even if they have clues.
    pub no_clues: bool,
    /// A book's interior: a title page, contents, and a chapter for each game, in black.
    pub book: bool,
    /// The name on a book's title page.
    pub author: Option<String>,
    /// Plain text for the pages after a book's title page. A line `# Heading` begins a page.
    pub front: Option<String>,
    /// Words to print in place of the rules.
    pub instructions: Option<String>,
    /// The language of the headings and the rules.
    pub language: Language,
    /// Even one puzzle makes a numbered book in HTML, and not a worksheet.
    pub always_numbered: bool,
}

/// The kind of file to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Any number of puzzles, with their keys on pages at the back.
    Html,
    /// One puzzle on one page, with its answers filled in.
    Svg,
}

/// How many puzzles share a page. It parses from the number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PerPage {
    /// Each has a whole page.
    One = 1,
    /// One above the other.
    Two = 2,
    /// Two rows of two.
    Four = 4,
    /// Three rows of two.
    Six = 6,
}

impl FromStr for PerPage {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text {
            "1" => Ok(Self::One),
            "2" => Ok(Self::Two),
            "4" => Ok(Self::Four),
            "6" => Ok(Self::Six),
            _ => Err(Error::invalid("a page has 1, 2, 4 or 6 puzzles")),
        }
    }
}
