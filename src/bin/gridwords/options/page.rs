//! [`PageOptions`]: how `print` and `wordsearch` set their pages.

use clap::Args;
use gridwords::print::{Language, Options, Paper, PerPage};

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

    /// Nothing under 16 points
    #[arg(long)]
    large_print: bool,

    /// Small letters in the grid and the list, for young readers
    #[arg(long)]
    lower_case: bool,

    /// A line for a name and a date on each page of puzzles
    #[arg(long)]
    name_line: bool,

    /// A word search says only how many words it hides
    #[arg(long)]
    no_list: bool,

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
    pub(crate) fn options(&self) -> Options {
        Options {
            title: self.title.clone(),
            no_answers: self.no_answers,
            paper: self.paper,
            per_page: self.per_page,
            large_print: self.large_print,
            lower_case: self.lower_case,
            name_line: self.name_line,
            no_list: self.no_list,
            instructions: self.instructions.clone(),
            language: self.lang.clone().unwrap_or_default(),
            always_numbered: false,
            bare: self.bare,
        }
    }
}
