//! [`PrintOptions`]: the user's choices about the printed page.
//!
//! `print` and `wordsearch` take all of them. The solving commands have only `--title` and
//! `--no-answers`, and leave the rest at their defaults.

use clap::Args;

use super::paper::Paper;

/// The longest part of a language tag, between hyphens.
const MAX_SUBTAG_LENGTH: usize = 8;

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Page")]
pub(crate) struct PrintOptions {
    /// The heading of the sheet or the book
    #[arg(long, value_name = "TEXT")]
    pub(crate) title: Option<String>,

    /// Leave the answers out
    #[arg(long)]
    pub(crate) no_answers: bool,

    /// a4, letter, or a trim size such as 6x9in or 148x210mm [default: suits both A4 and Letter]
    #[arg(long, value_name = "SIZE")]
    pub(super) paper: Option<Paper>,

    /// Puzzles on a page: 1, 2, 4 or 6 [default: as many as can be read]
    #[arg(long, value_name = "N", value_parser = puzzles_per_page)]
    pub(super) per_page: Option<usize>,

    /// Nothing under 16 points
    #[arg(long)]
    pub(super) large_print: bool,

    /// Small letters in the grid and the list, for young readers
    #[arg(long)]
    pub(super) lower_case: bool,

    /// A line for a name and a date on each page of puzzles
    #[arg(long)]
    pub(super) name_line: bool,

    /// A word search says only how many words it hides
    #[arg(long)]
    pub(super) no_list: bool,

    /// Your own words in place of the rules
    #[arg(long, value_name = "TEXT")]
    pub(super) instructions: Option<String>,

    /// The language of the page, such as es or pt-BR. With any but English, it has no English
    #[arg(long, value_name = "TAG", value_parser = language_tag)]
    pub(super) lang: Option<String>,
}

impl PrintOptions {
    /// Each option's name, and whether the user gave it.
    pub(crate) fn given(&self) -> Vec<(&'static str, bool)> {
        vec![
            ("--title", self.title.is_some()),
            ("--no-answers", self.no_answers),
            ("--paper", self.paper.is_some()),
            ("--per-page", self.per_page.is_some()),
            ("--large-print", self.large_print),
            ("--lower-case", self.lower_case),
            ("--name-line", self.name_line),
            ("--no-list", self.no_list),
            ("--instructions", self.instructions.is_some()),
            ("--lang", self.lang.is_some()),
        ]
    }
}

fn puzzles_per_page(text: &str) -> Result<usize, &'static str> {
    match text.parse() {
        Ok(count @ (1 | 2 | 4 | 6)) => Ok(count),
        _ => Err("a page has 1, 2, 4 or 6 puzzles"),
    }
}

/// Checks the form of a BCP 47 tag. `pt_BR`, as a locale is written, becomes `pt-BR`.
fn language_tag(text: &str) -> Result<String, &'static str> {
    let tag = text.replace('_', "-");
    let language = tag.split('-').next().unwrap_or_default();
    let is_language =
        matches!(language.len(), 2 | 3) && language.bytes().all(|byte| byte.is_ascii_alphabetic());
    let is_subtag = |part: &str| {
        (1..=MAX_SUBTAG_LENGTH).contains(&part.len())
            && part.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    if is_language && tag.split('-').all(is_subtag) {
        Ok(tag)
    } else {
        Err("give a language tag, such as es, hi or pt-BR")
    }
}
