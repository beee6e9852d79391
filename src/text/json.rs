//! Telling JSON from plain text.

use serde_json::value::RawValue;

use crate::error::{Error, Result};

/// Whether `text` is JSON, or the first lines of some. `[qu]` begins a board too.
pub(crate) fn is_json(text: &str) -> bool {
    let visible = bare_lines(text).flat_map(str::chars).filter(|c| !c.is_whitespace());
    let start: String = visible.take(6).collect();
    start.strip_prefix(['[', '{']).is_some_and(|inside| {
        inside.is_empty()
            || inside == "null,"
            || inside.starts_with(['"', '\'', '[', '{', ']', '}'])
    })
}

/// The one JSON value in `text`, its parts still unread. Every line keeps its number.
pub(crate) fn json_value(text: &str) -> Result<Box<RawValue>> {
    let mut bare: String = bare_lines(text).flat_map(|line| [line, "\n"]).collect();
    bare.pop();
    // Python prints lists with single quotes.
    let bare = if bare.contains('"') { bare } else { bare.replace('\'', "\"") };
    RawValue::from_string(bare)
        .map_err(|error| Error::invalid(format!("the JSON is broken: {error}")))
}

/// The lines, with comments and code fences emptied.
fn bare_lines(text: &str) -> impl Iterator<Item = &str> {
    let is_wrapping = |line: &str| ["```", "//", "#"].iter().any(|mark| line.starts_with(mark));
    text.lines().map(move |line| if is_wrapping(line) { "" } else { line })
}
