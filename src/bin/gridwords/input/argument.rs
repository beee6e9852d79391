//! Deciding whether a puzzle argument is a file or the puzzle itself.
//!
//! | argument | is taken as |
//! | --- | --- |
//! | none, or `-` | standard input |
//! | the name of something that exists | that file |
//! | `ca/st`, `ncbcioune`, or a record | the puzzle |
//! | `board.txt` | a missing file, although its nine characters would make a 3x3 board with a hole |
//! | `tea/s.t` | the puzzle, although it ends like a file's name, since its rows make a rectangle |

use std::ffi::{OsStr, OsString};
use std::path::Path;

use anyhow::{Result, anyhow, bail};
use gridwords::TextReader;
use gridwords::record::{Record, is_record};

use super::source::Input;
use crate::output::{describe, split_line};

/// How many characters of a bad argument an error quotes.
const MAX_QUOTED_CHARS: usize = 60;

/// Finds the text that `arguments` stand for, and gives it to `parse`.
pub(super) fn read_puzzle(
    arguments: &[OsString],
    prompt: &str,
    parse: impl FnOnce(&str) -> Result<Record>,
) -> Result<Record> {
    // Several arguments are one line that was typed without quotes.
    let argument = arguments.join(OsStr::new(" "));
    if arguments.is_empty() || argument == "-" {
        return Input::stdin().parse(prompt, parse);
    }
    if Path::new(&argument).symlink_metadata().is_ok() {
        return Input::new(argument).parse(prompt, parse);
    }

    if let [_, .., last] = arguments
        && Path::new(last).is_file()
        && looks_like_a_file(&last.to_string_lossy())
    {
        bail!(
            "{} is a second argument: give a word list with -d, or many puzzles with --each",
            last.display()
        );
    }

    let text = TextReader::new(argument.as_encoded_bytes())?.read_all()?;
    let mut parsed = parse(&text);
    if is_record(&text) {
        return parsed;
    }
    if looks_like_a_file(&text) {
        let has_slash_between_rows = text.contains('/') && !text.starts_with('/');
        match parsed {
            Ok(record) if has_slash_between_rows && record.puzzle.board().rows() > 1 => {
                return Ok(record);
            }
            _ => bail!("{text}: no such file"),
        }
    }
    if !text.contains('\n') {
        // "line 1" would tell the user nothing.
        parsed = parsed.map_err(|error| split_line(error).1);
    }
    parsed.map_err(|error| {
        anyhow!("{} (in \"{}\", which is not a file)", describe(&error), shortened(&text))
    })
}

/// Whether `text` is an absolute path, or ends in an extension such as `.txt`.
fn looks_like_a_file(text: &str) -> bool {
    if text.starts_with(['/', '~']) || Path::new(text).is_absolute() {
        return true;
    }
    let Some((stem, extension)) = text.rsplit_once('.') else { return false };
    let is_name = stem.ends_with(|last: char| last.is_alphanumeric() || "_-)".contains(last));
    let is_extension = (1..=4).contains(&extension.len())
        && extension.bytes().all(|byte| byte.is_ascii_alphanumeric());
    is_name && is_extension && !text.contains('\n')
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
