//! Reads a JSON word list: an array such as `["cat", "dog"]`, or an object such as `{"cat": 7}`.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::list::WordList;
use crate::error::{Error, Result};
use crate::text::json::json_value;
use crate::text::word_buffer::check_entry_count;

/// Adds the words of `text`, which begins on `first_line`, to `list`. An object's are sorted.
pub(super) fn read(text: &str, first_line: usize, list: &mut WordList) -> Result<()> {
    // Refuse a huge list before the parser allocates memory for it.
    check_entry_count(text.matches(',').count())?;
    // The parser counts lines from the start of `text`, so say where that is if it is not line 1.
    let locate = |error: Error| if first_line > 1 { error.on_line(first_line) } else { error };
    let value = json_value(text).map_err(locate)?;
    let json = value.get();
    let lines = LineNumbers::new(text, first_line, json);

    if let Ok(counts) = serde_json::from_str::<BTreeMap<String, &RawValue>>(json) {
        for (word, count) in counts {
            let line = lines.of(count);
            if count.get().parse::<f64>().is_err() {
                return Err(wrong_shape().on_line(line));
            }
            list.push(word.trim(), line)?;
        }
        return Ok(());
    }
    let items: Vec<&RawValue> = serde_json::from_str(json).map_err(|_| wrong_shape())?;
    for item in items {
        let line = lines.of(item);
        let Ok(word) = serde_json::from_str::<String>(item.get()) else {
            return Err(wrong_shape().on_line(line));
        };
        list.push(word.trim(), line)?;
    }
    Ok(())
}

fn wrong_shape() -> Error {
    Error::invalid(r#"write a JSON list as ["cat", "dog"] or {"cat": 7}"#)
}

/// Finds the line that a part of a JSON value is on.
///
/// `serde_json` gives no positions. But a [`RawValue`] is a slice of the JSON that it was read
/// from, so its address can be compared with the addresses of the line ends.
struct LineNumbers {
    /// The line on which the value begins.
    first: usize,
    line_ends: Vec<*const u8>,
}

impl LineNumbers {
    /// `json` is the value in `text`, without the blank lines and comments above it.
    fn new(text: &str, first_line: usize, json: &str) -> Self {
        let above = text.lines().take_while(|line| !line.trim().starts_with(['[', '{']));
        let line_ends = json.matches('\n').map(str::as_ptr).collect();
        Self { first: first_line + above.count(), line_ends }
    }

    fn of(&self, part: &RawValue) -> usize {
        self.first + self.line_ends.partition_point(|&end| end < part.get().as_ptr())
    }
}
