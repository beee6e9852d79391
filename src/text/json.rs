//! Recognises JSON, and checks its syntax. Boards and word lists may both be JSON.
//!
//! People paste JSON from programs and chats, so it may have comment lines, or a Markdown code
//! fence around it.

use serde_json::value::RawValue;

use crate::error::{Error, Result};

/// How a code fence or a comment begins.
const NOT_JSON: [&str; 2] = ["```", "#"];

/// Whether `text` is JSON, or the first lines of some.
///
/// An opening bracket is not enough, since the board `[qu]i/t.` has one too. What follows it
/// decides.
pub(crate) fn is_json(text: &str) -> bool {
    let text = text.trim_start_matches('\n');
    let visible = json_lines(text).flat_map(str::chars).filter(|c| !c.is_whitespace());
    let start: String = visible.take("[null,".len()).collect();
    let Some(inside) = start.strip_prefix(['[', '{']) else { return false };
    inside.is_empty() || inside == "null," || inside.starts_with(['"', '\'', '[', '{', ']', '}'])
}

/// The one JSON value in `text`, with its syntax checked but its parts not yet read.
pub(crate) fn json_value(text: &str) -> Result<Box<RawValue>> {
    let mut json = String::with_capacity(text.len() + 1);
    for line in json_lines(text) {
        json.push_str(line);
        json.push('\n');
    }
    // With the last line end, an unfinished value would be reported one line too low.
    json.pop();
    RawValue::from_string(json).map_err(|error| {
        let fault = if error.is_eof() {
            "is cut short"
        } else {
            "is broken: write it as in [\"ab\", \"cd\"]"
        };
        Error::invalid(format!("the JSON {fault}")).on_line(error.line().max(1))
    })
}

/// The lines of `text`. Comments and fences are emptied, not removed, to keep the line numbers.
fn json_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(|line| {
        let is_left_out = NOT_JSON.iter().any(|start| line.starts_with(start));
        if is_left_out { "" } else { line }
    })
}
