//! A JSON board, written out as plain lines for the rest of the parser.

use serde_json::value::RawValue;

use super::row::is_separator;
use crate::board::check_cell_count;
use crate::error::{Error, Result};
use crate::text::json_value;

pub(super) fn to_lines(text: &str) -> Result<String> {
    check_cell_count(text.matches(',').count() / 2)?;
    let advice = || {
        Error::invalid(
            r#"write JSON rows as [["a","b"],["c",null]] or ["ab","c."]; write . for a hole, not a space"#,
        )
    };
    lines_of(&json_value(text)?, true).ok_or_else(advice)
}

fn lines_of(array: &RawValue, is_outermost: bool) -> Option<String> {
    let items: Vec<&RawValue> = serde_json::from_str(array.get()).ok()?;
    if is_outermost && items.first()?.get().starts_with('[') {
        return items.into_iter().map(|row| Some(lines_of(row, false)? + "/\n")).collect();
    }
    let mut line = String::new();
    for item in &items {
        let field = serde_json::from_str::<Option<String>>(item.get()).ok()?.unwrap_or_default();
        // Around a cell a space is nothing, but in a row it may be a hole.
        let is_cell = field.len() <= 1 || (!is_outermost && items.len() > 1);
        let field = Some(if is_cell { field.trim() } else { &field })
            .filter(|field| !field.contains(is_separator))?;
        line.extend([if field.is_empty() { "." } else { field }, ","]);
    }
    line.pop();
    Some(line)
}
