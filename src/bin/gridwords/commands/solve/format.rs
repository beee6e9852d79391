//! The options that say which of a puzzle's answers to show, and in what form.

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Args;
use gridwords::record::Record;
use gridwords::report::{Choice, Found, Listing, Sort};
use gridwords::{Solution, print};

use crate::input::{Input, WordFile};
use crate::options::one_of;
use crate::output::{Output, note};
use crate::show::json::Detail;
use crate::show::{Format, path};

/// This many of the longest words fit on a screen below a 5x5 board.
const BEST_IN_A_RACE: usize = 24;

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub(super) struct AnswerOptions {
    /// How to print the answers [default: table on a terminal, else words]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,

    /// Their order [default: alpha, or best first in some games' tables]
    #[arg(long, ignore_case = true, value_parser = one_of::<Sort>(Sort::ALL.map(Sort::name)))]
    sort: Option<Sort>,

    /// Only the first N in that order
    #[arg(long, value_name = "N", conflicts_with = "hints")]
    top: Option<usize>,

    /// Print only the number of answers
    #[arg(short, long)]
    count: bool,

    /// No words, only counts of familiar ones by first letters and length
    #[arg(long, conflicts_with = "no_answers")]
    hints: bool,

    /// Leave out the words in FILE, and tell their points and rank
    #[arg(long, value_name = "FILE")]
    found: Option<PathBuf>,

    /// Leave the answers off a sheet, a page or a table
    #[arg(long)]
    no_answers: bool,

    /// The heading of a sheet or a page
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
}

/// What to say about the answers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    Answers,
    /// Each with a drawing of its path.
    Paths,
    Hints,
    Count,
    /// Only the puzzle and its totals.
    NoAnswers,
}

/// The options, with the format chosen and the `--found` file read.
#[derive(Clone)]
pub(super) struct AnswerFormat {
    pub(super) format: Format,
    pub(super) sort: Option<Sort>,
    pub(super) top: Option<usize>,
    pub(super) mode: Mode,
    /// In a game of chains, list the single words instead.
    pub(super) skips_chains: bool,
    /// The words in each chain. `None` asks for the shortest chains.
    pub(super) chain_length: Option<usize>,
    /// The words that the player has found already.
    pub(super) found: Option<WordFile>,
    pub(super) title: Option<String>,
}

impl AnswerOptions {
    pub(super) fn format(&self, draws_paths: bool, out: &Output) -> Result<AnswerFormat> {
        let default = if out.is_terminal() { Format::Table } else { Format::Words };
        let mut format = AnswerFormat {
            format: self.format.unwrap_or(default),
            sort: self.sort,
            top: self.top,
            mode: if draws_paths { Mode::Paths } else { self.mode() },
            skips_chains: false,
            chain_length: None,
            found: None,
            title: self.title.clone(),
        };
        format.check()?;
        if let Some(path) = &self.found {
            format.found = Some(WordFile::read(&Input::new(path))?);
        }
        Ok(format)
    }

    fn mode(&self) -> Mode {
        if self.count {
            Mode::Count
        } else if self.hints {
            Mode::Hints
        } else if self.no_answers {
            Mode::NoAnswers
        } else {
            Mode::Answers
        }
    }
}

impl AnswerFormat {
    /// Refuses options that the format cannot honour.
    fn check(&self) -> Result<()> {
        if self.title.is_some() && !self.is_for_paper() {
            bail!("--title needs --format svg or html");
        }
        match self.mode {
            Mode::NoAnswers if !self.is_for_people() => {
                bail!("--no-answers needs --format svg, html or table")
            }
            Mode::Hints | Mode::Paths if self.is_for_paper() => {
                bail!("--hints and --draw do not go with a printed sheet or page")
            }
            Mode::Paths if self.is_json() => bail!(path::NOT_WITH_JSON),
            _ => Ok(()),
        }
    }

    /// Refuses a format that holds only one puzzle.
    pub(super) fn check_for_many(&self) -> Result<()> {
        if self.format == Format::Svg && self.mode != Mode::Count {
            bail!("an SVG sheet has one puzzle: --format html makes a booklet of many");
        }
        Ok(())
    }

    fn is_for_paper(&self) -> bool {
        matches!(self.format, Format::Svg | Format::Html)
    }

    pub(super) fn is_for_people(&self) -> bool {
        self.is_for_paper() || self.format == Format::Table
    }

    pub(super) fn is_json(&self) -> bool {
        matches!(self.format, Format::Json | Format::Jsonl)
    }

    /// `--count` prints a bare number in every format but `jsonl`, where every line is an object.
    pub(super) fn is_plain_count(&self) -> bool {
        self.mode == Mode::Count && self.format != Format::Jsonl
    }

    /// Whether the words' texts are all that is needed, and not their points or paths.
    pub(super) fn needs_only_texts(&self) -> bool {
        let is_plain_list = self.format == Format::Words
            && self.mode == Mode::Answers
            && self.sort.is_none_or(|sort| sort == Sort::Alpha);
        self.found.is_none() && (self.is_plain_count() || is_plain_list)
    }

    pub(super) fn most_shown(&self) -> usize {
        self.top.unwrap_or(usize::MAX)
    }

    /// The words to show from the `solution` of `record`'s puzzle.
    pub(super) fn listing(&self, solution: Solution, record: &Record) -> Result<Listing> {
        let is_hint = self.mode == Mode::Hints;
        let is_read = self.is_for_people() && self.mode != Mode::Count && !is_hint;
        let mut choice = Choice {
            sort: self.sort.unwrap_or(Sort::Alpha),
            top: self.most_shown(),
            found: self.found.as_ref().map(|file| &file.list),
            hides_rare_words: is_hint || (is_read && self.is_for_paper()),
            // A count or a hint shows no word, and must agree with the puzzle's totals.
            hides_slurs: is_read,
        };
        if is_read
            && self.format == Format::Table
            && self.sort.is_none()
            && record.rules().is_race()
        {
            choice.sort = Sort::Points;
            choice.top = self.top.unwrap_or(BEST_IN_A_RACE);
            choice.hides_rare_words = true;
        }
        let listing = Listing::new(solution, record, &choice)?;
        if let (Some(file), Some(Found { note: Some(message), .. })) = (&self.found, &listing.found)
        {
            note(&format!("{}: {message}", file.name()));
        }
        Ok(listing)
    }

    pub(super) fn json_detail(&self) -> Detail {
        match self.mode {
            Mode::Count => Detail::Totals,
            Mode::Hints => Detail::Hints,
            _ => Detail::Answers,
        }
    }

    pub(super) fn print_options(&self) -> print::Options {
        print::Options {
            title: self.title.clone(),
            no_answers: self.mode == Mode::NoAnswers,
            ..print::Options::default()
        }
    }
}
