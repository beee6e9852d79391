//! `check --format jsonl` on standard input: one object for each line, whatever the line holds.
//!
//! A program can therefore write a line and read a line, and never wait for ever. The other
//! formats read a whole list, in which a line may have several words or none.

use anyhow::{Context, Result, bail};
use gridwords::{TextReader, WordList};

use super::checker::Checker;
use crate::input::Input;
use crate::output::{self, Output, split_line};
use crate::show::json;

/// Answers every line as soon as it arrives. Returns whether none of them was bad.
pub(super) fn answer_all(checker: &mut Checker<'_>, out: &mut Output) -> Result<bool> {
    let input = Input::stdin();
    let name = input.name();
    let mut number = 0;
    let mut are_all_good = true;
    let mut reader = input.text("the words")?;
    while let Some(lines) = reader.read_lines().with_context(|| input.name())? {
        for line in lines.lines() {
            number += 1;
            match word_of(line) {
                Ok(Some(word)) => checker.write_json_line(&word, out)?,
                // As in any list, a blank line or a comment is not a fault.
                Ok(None) => json::write_error(&name, number, "there is no word on this line", out)?,
                Err(error) => {
                    are_all_good = false;
                    let (_, error) = split_line(error);
                    json::write_error(&name, number, &output::describe(&error), out)?;
                    output::report(&error.context(format!("{name}: line {number}")));
                }
            }
        }
        out.flush()?;
    }
    Ok(are_all_good)
}

/// The word on `line`, which may be quoted or numbered as in any list.
fn word_of(line: &str) -> Result<Option<String>> {
    let line = line.trim();
    if !line.is_empty() && line.chars().all(char::is_alphabetic) {
        return Ok(Some(line.to_owned()));
    }
    let words = WordList::of_player(TextReader::new(line.as_bytes())?)?;
    if words.len() > 1 {
        bail!("--format jsonl takes one word a line, and this has {}", words.len());
    }
    Ok(words.iter().next().map(str::to_owned))
}
