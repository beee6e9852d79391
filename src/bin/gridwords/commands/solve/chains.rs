//! Printing the answers of a game such as Letter Boxed, where each answer is a chain of words.

use anyhow::Result;
use console::style;
use gridwords::{Puzzle, Solution, Solver, Word};
use serde::Serialize;

use super::format::{AnswerFormat, Format};
use crate::output::{Output, Written, counted};
use crate::show::json::{self, PuzzleJson, Sequence};
use crate::show::{columns, grid};

#[derive(Serialize)]
struct ChainsJson<'a, S> {
    #[serde(flatten)]
    puzzle: PuzzleJson<'a>,
    count: usize,
    solutions: S,
}

#[derive(Serialize)]
struct WordsJson<'a, W> {
    #[serde(flatten)]
    puzzle: PuzzleJson<'a>,
    count: usize,
    words: W,
}

/// Prints the shortest chains, or else the words that can be played. Returns whether there are any.
pub(super) fn write(
    solver: &Solver,
    puzzle: &Puzzle,
    format: &AnswerFormat,
    prefix: &str,
    out: &mut Output,
) -> Result<bool> {
    let solution = solver.solve(puzzle)?;
    let puzzle = PuzzleJson::new(solution.puzzle());
    let is_json = format.format == Format::Json && !format.counts_only;

    if format.skips_chains {
        let words = solution.words().iter().map(Word::text);
        let count = words.len();
        if is_json {
            json::write(&WordsJson { puzzle, count, words: Sequence::new(words) }, out)?;
        } else {
            write_text(&solution, words.map(String::from), "word", format, prefix, out)?;
        }
        return Ok(count > 0);
    }

    let chains = solver.chains(&solution)?.map(texts);
    let count = chains.len();
    if is_json {
        json::write(&ChainsJson { puzzle, count, solutions: Sequence::new(chains) }, out)?;
    } else {
        write_text(&solution, chains.map(|chain| chain.join(" ")), "chain", format, prefix, out)?;
    }
    Ok(count > 0)
}

fn texts(chain: Vec<&Word>) -> Vec<&str> {
    chain.into_iter().map(Word::text).collect()
}

/// Prints `answers` as a count, a table or plain lines. `noun` is what the table calls one.
fn write_text(
    solution: &Solution,
    answers: impl ExactSizeIterator<Item = String>,
    noun: &str,
    format: &AnswerFormat,
    prefix: &str,
    out: &mut Output,
) -> Written {
    let count = answers.len();
    if format.counts_only {
        return writeln!(out, "{prefix}{count}");
    }
    if format.format == Format::Table {
        grid::draw_puzzle(solution.puzzle(), solution.puzzle().rules(), out)?;
        columns::write(answers, out)?;
        return writeln!(out, "\n{}", style(counted(count, noun)).bold());
    }
    for answer in answers {
        writeln!(out, "{prefix}{answer}")?;
    }
    Ok(())
}
