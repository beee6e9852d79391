//! Choosing the order and the format of a puzzle's answers.

use std::cmp::Reverse;

use anyhow::{Result, bail};
use clap::{Args, ValueEnum};
use gridwords::{Puzzle, Solution, Word};

use super::{json, svg, table};
use crate::output::{Output, Status, Written};

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub(crate) struct AnswerOptions {
    /// How to print the answers [default: table on a terminal, else words]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,

    /// Their order; length and points descend
    #[arg(long, value_enum, ignore_case = true, default_value_t = Sort::Alpha)]
    sort: Sort,

    /// Print only the number of words
    #[arg(short, long)]
    count: bool,

    /// Leave the answers off an SVG sheet or a table
    #[arg(long)]
    no_answers: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Words,
    Tsv,
    Json,
    Table,
    Svg,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Sort {
    Alpha,
    Length,
    Points,
}

impl AnswerOptions {
    pub(crate) fn show(&self, solution: &Solution, out: &mut Output) -> Result<Status> {
        let mut words: Vec<&Word> = solution.words().iter().collect();
        match self.sort {
            Sort::Alpha => {}
            Sort::Length => words.sort_by_cached_key(|word| Reverse(length(word))),
            Sort::Points => words.sort_by_key(|word| Reverse(word.points())),
        }
        let format = self
            .format
            .unwrap_or_else(|| if out.is_terminal() { Format::Table } else { Format::Words });
        match format {
            _ if self.count => writeln!(out, "{}", words.len())?,
            Format::Table => table::write(solution, &self.grouped(&mut words), out)?,
            Format::Svg => svg::write(solution, &self.grouped(&mut words), out)?,
            _ if self.no_answers => bail!("--no-answers needs --format svg or --format table"),
            Format::Words => words.iter().try_for_each(|word| writeln!(out, "{}", word.text()))?,
            Format::Tsv => {
                words.iter().try_for_each(|word| write_tsv(solution.puzzle(), word, out))?
            }
            Format::Json => json::write_solution(solution, &words, out)?,
        }
        Ok(Status::found(!solution.words().is_empty()))
    }

    /// The words to show, by length. The longest come last, beside the prompt, unless sorted first.
    fn grouped<'a>(&self, words: &'a mut [&'a Word]) -> Vec<(usize, &'a [&'a Word])> {
        match self.sort {
            _ if self.no_answers => return Vec::new(),
            Sort::Alpha => words.sort_by_cached_key(|word| length(word)),
            Sort::Length | Sort::Points => words.sort_by_cached_key(|word| Reverse(length(word))),
        }
        words
            .chunk_by(|a, b| length(a) == length(b))
            .map(|group| (length(group[0]), group))
            .collect()
    }
}

fn length(word: &Word) -> usize {
    word.text().chars().count()
}

fn write_tsv(puzzle: &Puzzle, word: &Word, out: &mut Output) -> Written {
    write!(out, "{}\t{}", word.text(), word.points())?;
    for (step, (row, column)) in word.path().enumerate().filter(|_| puzzle.centre().is_none()) {
        write!(out, "{}{row},{column}", if step == 0 { '\t' } else { ' ' })?;
    }
    writeln!(out)
}
