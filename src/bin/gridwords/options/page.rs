//! [`PageOptions`]: how `print` and `wordsearch` set their pages.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use gridwords::print::{Language, Options, Paper, PerPage};

use crate::input::Input;

const MAX_FRONT_BYTES: usize = 1 << 20;

#[derive(Args)]
#[command(next_help_heading = "Page")]
pub(crate) struct PageOptions {
    /// The heading of the sheet or the book
    #[arg(long, value_name = "TEXT")]
    pub(crate) title: Option<String>,

    /// Leave the answers out
    #[arg(long)]
    no_answers: bool,

    /// a4, letter, or a trim size such as 6x9in or 148x210mm [default: suits both A4 and Letter]
    #[arg(long, value_name = "SIZE")]
    paper: Option<Paper>,

    /// Puzzles on a page: 1, 2, 4 or 6 [default: as many as can be read]
    #[arg(long, value_name = "N")]
    per_page: Option<PerPage>,

    /// Puzzles and their lists in type of 16 points or more; the grids of keys may be smaller
    #[arg(long)]
    large_print: bool,

    /// Small letters in the grid, for young readers
    #[arg(long)]
    lower_case: bool,

    /// A line for a name and a date on each page of puzzles
    #[arg(long)]
    name_line: bool,

    /// A word search says only how many words it hides
    #[arg(long)]
    no_list: bool,

    /// A word search lists its words, even if they have clues
    #[arg(long)]
    no_clues: bool,

    /// A book for a printer: a title page, contents, and a chapter for each game, in black
    #[arg(long, conflicts_with = "bare")]
    pub(crate) book: bool,

    /// The name on the title page of a --book
    #[arg(long, value_name = "NAME", requires = "book")]
    author: Option<String>,

    /// Plain text for the pages after the title page; "# Heading" begins a page
    #[arg(long, value_name = "FILE", requires = "book")]
    front: Option<PathBuf>,

    /// Your own words in place of the rules
    #[arg(long, value_name = "TEXT")]
    instructions: Option<String>,

    /// The language of the page, such as es or pt-BR
    #[arg(long, value_name = "TAG")]
    lang: Option<Language>,

    /// An SVG of the figure alone, cropped, in black on nothing
    #[arg(long)]
    pub(crate) bare: bool,
}

impl PageOptions {
    pub(crate) fn front_file(&self) -> Option<Input> {
        self.front.as_ref().map(Input::new)
    }

    pub(crate) fn options(&self) -> Result<Options> {
        let mut front = None;
        if let Some(input) = self.front_file() {
            front = Some(input.parse("the front matter", |text| {
                ensure!(text.len() <= MAX_FRONT_BYTES, "the limit is 1 MiB of text");
                Ok(text.to_owned())
            })?);
        }
        Ok(Options {
            title: self.title.clone(),
            no_answers: self.no_answers,
            paper: self.paper,
            per_page: self.per_page,
            large_print: self.large_print,
            lower_case: self.lower_case,
            name_line: self.name_line,
            no_list: self.no_list,
            no_clues: self.no_clues,
            book: self.book,
            author: self.author.clone(),
            front,
            instructions: self.instructions.clone(),
            language: self.lang.clone().unwrap_or_default(),
            always_numbered: false,
        })
    }
}
