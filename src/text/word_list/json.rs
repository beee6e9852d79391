//! Reads a JSON word list: an array such as `["cat", "dog"]`, or an object such as `{"cat": 7}`.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::WordList;
use crate::error::{Error, Result, quoted};
use crate::text::json::json_value;
use crate::text::word_buffer::check_entry_count;

const SHAPES: &str = r#"write a JSON list as ["cat", "dog"] or {"cat": 7}"#;

/// Adds the words of `text`, which begins on `first_line`, to `list`. An object's are sorted.
pub(super) fn read(text: &str, first_line: usize, list: &mut WordList) -> Result<()> {
    // Refuse a huge list before the parser allocates memory for it.
    check_entry_count(text.matches(',').count())?;
    let value = json_value(text).map_err(|error| {
        let line = first_line + error.line().unwrap_or(1) - 1;
        error.on_line(line)
    })?;
    let json = value.get();
    // `serde_json` gives no positions, but a raw value is a slice of the JSON that it is in.
    let line_ends: Vec<*const u8> = json.matches('\n').map(str::as_ptr).collect();
    let line_of =
        |part: &RawValue| first_line + line_ends.partition_point(|&end| end < part.get().as_ptr());

    if let Ok(counts) = serde_json::from_str::<BTreeMap<String, &RawValue>>(json) {
        for (word, count) in counts {
            let line = line_of(count);
            if count.get().parse::<f64>().is_err() {
                let cause = format!("the member {} is not a word's count: {SHAPES}", quoted(&word));
                return Err(Error::invalid(cause).on_line(line));
            }
            list.push(word.trim(), line)?;
        }
        return Ok(());
    }
    let items: Vec<&RawValue> = serde_json::from_str(json).map_err(|_| wrong_shape())?;
    for item in items {
        let line = line_of(item);
        let Ok(word) = serde_json::from_str::<String>(item.get()) else {
            return Err(wrong_shape().on_line(line));
        };
        list.push(word.trim(), line)?;
    }
    Ok(())
}

fn wrong_shape() -> Error {
    Error::invalid(SHAPES)
}
