//! The options for showing a puzzle's answers, and showing them in the format chosen.

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::{Args, ValueEnum};
use gridwords::{Puzzle, Scorer, Word};
use serde::{Serialize, Serializer};

use super::hints::Hints;
use super::json::{self, PuzzleJson, Sequence, WordMembers};
use super::listing::{Listing, Sort};
use super::{path, table};
use crate::input::{Input, WordFile};
use crate::output::{Output, Written, puzzle_field};
use crate::print::{self, Document, PrintOptions};

#[derive(Args, Clone)]
#[command(next_help_heading = "Output")]
pub(crate) struct AnswerOptions {
    /// How to print the answers [default: table on a terminal, else words]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,

    /// Their order; length and points descend, and familiar puts everyday words first
    #[arg(long, value_enum, ignore_case = true, default_value_t = Sort::Alpha)]
    sort: Sort,

    /// Only the first N in that order
    #[arg(long, value_name = "N", conflicts_with = "hints")]
    top: Option<usize>,

    /// Print only the number of words
    #[arg(short, long)]
    count: bool,

    /// No words, only how many there are by first letters and length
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

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Words,
    Tsv,
    Json,
    Table,
    Svg,
    Html,
}

/// The options, settled.
#[derive(Clone)]
pub(crate) struct Answering {
    options: AnswerOptions,
    format: Format,
    draws: bool,
    played: Option<WordFile>,
}

/// What came of one puzzle.
pub(crate) struct Outcome {
    pub(crate) has_words: bool,
    /// For a format that needs every puzzle before it can print any.
    pub(crate) page: Option<Box<Listing>>,
}

impl AnswerOptions {
    /// `draws` if each word's path is to be drawn.
    pub(crate) fn settle(&self, draws: bool, out: &Output) -> Result<Answering> {
        let format =
            self.format.unwrap_or(if out.is_terminal() { Format::Table } else { Format::Words });
        let is_printed = matches!(format, Format::Svg | Format::Html);
        if self.no_answers && !(is_printed || format == Format::Table || self.count) {
            bail!("--no-answers needs --format svg, html or table");
        } else if self.title.is_some() && !is_printed {
            bail!("--title needs --format svg or html");
        } else if is_printed && (self.hints || draws) {
            bail!("--hints and --draw do not go with a printed sheet or page");
        } else if draws && format == Format::Json {
            bail!("--draw does not go with JSON, which has each word's path already");
        }
        let read = |input: Input| WordFile::read(&input);
        let played = self.found.as_ref().map(Input::new).map(read).transpose()?;
        Ok(Answering { options: self.clone(), format, draws, played })
    }
}

impl Answering {
    /// Refuses a format that holds only one puzzle.
    pub(crate) fn check_for_many(&self) -> Result<()> {
        if self.format == Format::Svg && !self.options.count {
            bail!("an SVG sheet has one puzzle: --format html makes a booklet of many");
        }
        Ok(())
    }

    /// Shows one puzzle's answers. One of many has a `label`, which begins its plain lines.
    pub(crate) fn answer(
        &self,
        puzzle: &Puzzle,
        label: Option<&str>,
        scorer: &mut Scorer,
        out: &mut Output,
    ) -> Result<Outcome> {
        let AnswerOptions { sort, count, hints, no_answers, .. } = self.options;
        let prefix = label.map_or(String::new(), |label| puzzle_field(label).into_owned() + "\t");
        let top = self.options.top.unwrap_or(usize::MAX);
        let is_bare_list =
            self.format == Format::Words && sort == Sort::Alpha && !hints && !self.draws;
        if self.played.is_none() && (count || is_bare_list) {
            let words = scorer.words(puzzle)?;
            let has_words = words.len() > 0;
            match count {
                true => writeln!(out, "{prefix}{}", words.len().min(top))?,
                false => out.write_lines(&prefix, words.take(top))?,
            }
            return Ok(Outcome { has_words, page: None });
        }

        let listing = Listing::new(scorer.solve(puzzle)?, sort, top, self.played.as_ref())?;
        let (has_words, hints) =
            (!listing.solution.words().is_empty(), hints.then(|| Hints::new(listing.words())));
        match (self.format, &hints) {
            _ if count => writeln!(out, "{prefix}{}", listing.words().len())?,
            (Format::Html, _) => return Ok(Outcome { has_words, page: Some(Box::new(listing)) }),
            (Format::Svg, _) => print::svg(&listing, self.printing(), out)?,
            (Format::Json, _) => write_json(&listing, hints, out)?,
            (Format::Table, _) => {
                let content = match &hints {
                    Some(hints) => table::Content::Hints(hints),
                    None if self.draws => table::Content::Paths,
                    None if no_answers => table::Content::Nothing,
                    None => table::Content::Words,
                };
                table::write(&listing, content, out)?;
                out.write_all(if label.is_some() { b"\n" } else { b"" })?;
            }
            (Format::Words | Format::Tsv, Some(hints)) => hints.write_lines(&prefix, out)?,
            (Format::Words | Format::Tsv, None) => {
                listing.words().try_for_each(|word| {
                    self.write_line(&prefix, word, listing.solution.puzzle(), out)
                })?;
            }
        }
        Ok(Outcome { has_words, page: None })
    }

    /// Prints the `pages` that were held back, if any were.
    pub(crate) fn finish(
        &self,
        pages: &[Listing],
        is_booklet: bool,
        out: &mut Output,
    ) -> Result<()> {
        if !pages.is_empty() {
            let document = if is_booklet { Document::Booklet } else { Document::Sheet };
            print::html(pages, document, self.printing(), out)?;
        }
        Ok(())
    }

    fn printing(&self) -> PrintOptions<'_> {
        PrintOptions { title: self.options.title.as_deref(), has_answers: !self.options.no_answers }
    }

    fn write_line(&self, prefix: &str, word: &Word, puzzle: &Puzzle, out: &mut Output) -> Written {
        write!(out, "{prefix}{}", word.text())?;
        if self.format == Format::Tsv {
            write!(out, "\t{}", word.points())?;
            for (step, (row, column)) in
                word.path().enumerate().filter(|_| puzzle.centre().is_none())
            {
                write!(out, "{}{row},{column}", if step == 0 { '\t' } else { ' ' })?;
            }
        }
        writeln!(out)?;
        if self.draws { path::draw(puzzle.board(), word, out) } else { Ok(()) }
    }
}

#[derive(Serialize)]
struct SolutionJson<'a, W> {
    #[serde(flatten)]
    puzzle: PuzzleJson<'a>,
    count: usize,
    points: u64,
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "as_object")]
    ranks: Vec<(&'static str, u64)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    found: Option<FoundJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    words: Option<W>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hints: Option<Hints>,
}

#[derive(Serialize)]
struct FoundJson {
    count: usize,
    points: u64,
    /// `null` below the lowest rank.
    #[serde(skip_serializing_if = "Option::is_none")]
    rank: Option<Option<&'static str>>,
}

fn as_object<S: Serializer>(pairs: &[(&str, u64)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().copied())
}

fn write_json(listing: &Listing, hints: Option<Hints>, out: &mut Output) -> Written {
    let solution = &listing.solution;
    let (members, ranks) =
        (WordMembers::new(solution.puzzle(), solution.dictionary()), solution.ranks());
    let rank = (!ranks.is_empty()).then(|| listing.rank());
    let json = SolutionJson {
        puzzle: PuzzleJson::new(solution.puzzle()),
        count: solution.words().len(),
        points: solution.points(),
        ranks,
        found: listing.found.as_ref().map(|found| FoundJson {
            count: found.count,
            points: found.points,
            rank,
        }),
        words: hints
            .is_none()
            .then(|| Sequence::new(listing.words().map(|word| members.of(word, None)))),
        hints,
    };
    json::write(&json, out)
}
