//! The command that plays a puzzle again: the user's own, with a new or piped puzzle written into it.
//!
//! It has the letters and not the seed, so that it also works tomorrow, or in another release. It
//! never has a record's words, which would give the game away. So a new word search has its seed,
//! and a piped record with its own words must be piped again.

use std::env;

use anyhow::Result;
use gridwords::play::Seed;
use gridwords::record::Record;
use gridwords::text::is_disruptive;

use super::args::Request;

/// With `carries_on`, it keeps any `--found`.
pub(super) fn command(
    request: &Request,
    record: &Record,
    seed: Seed,
    carries_on: bool,
) -> Result<String> {
    let mut parts = vec!["gridwords".to_owned()];
    let mut arguments = env::args_os().skip(1).map(|text| text.to_string_lossy().into_owned());
    while let Some(argument) = arguments.next() {
        let option = argument.split('=').next().unwrap_or_default();
        if option == "--seed" || (option == "--found" && !carries_on) {
            if argument == option {
                arguments.next();
            }
        } else if is_pipe(&argument, request) && !record.has_own_words() {
            parts.push(serde_json::to_string(record)?);
        } else if option != "--daily" {
            parts.push(argument);
        }
    }
    match request.puzzle {
        Some(_) => {}
        None if record.has_own_words() => parts.push(format!("--seed={}", seed.number())),
        None => parts.push(record.line()),
    }
    Ok(Vec::from_iter(parts.iter().map(|part| quoted(part))).join(" "))
}

/// Whether `argument` gave the puzzle, and cannot be read again.
fn is_pipe(argument: &str, request: &Request) -> bool {
    request.puzzle.as_ref().is_some_and(|puzzle| puzzle == argument)
        && (argument == "-" || argument.starts_with("/dev/"))
}

/// `text` as one word of a shell's command: `ca/st` as it is, but `'[qu]i/te'` in quotation marks.
fn quoted(text: &str) -> String {
    let is_plain = |character: char| character.is_alphanumeric() || "/._-:=".contains(character);
    if !text.is_empty() && text.chars().all(is_plain) {
        return text.to_owned();
    }
    let mut quoted = String::from('\'');
    for character in text.chars() {
        if character == '\'' {
            quoted += r"'\''";
        } else if is_disruptive(character) {
            // The shell turns this back into the character, which a terminal must not be sent.
            quoted += &format!(r"'$'\u{:04x}''", u32::from(character));
        } else {
            quoted.push(character);
        }
    }
    quoted + "'"
}
