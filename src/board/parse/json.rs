//! Rewrites a JSON board as plain text, for the rest of the parser to read.
//!
//! | JSON | text |
//! | --- | --- |
//! | `[["a", "b"], ["c", null]]` | `a│b/` and `c│./` on two lines |
//! | `["ab", "c."]` | `ab,c.`, a line of runs |
//! | `["a", "b", "c", ""]` | `a,b,c,.`, a line of cells |

use serde_json::value::RawValue;

use super::row::{DRAWN_BAR, is_separator};
use crate::board::check_cell_count;
use crate::error::{Error, Result};
use crate::text::json_value;

pub(super) fn to_lines(text: &str) -> Result<String> {
    // Refuse a huge board before the JSON parser allocates memory for it.
    check_cell_count(text.matches(',').count() / 2)?;
    rewrite(&json_value(text)?).ok_or_else(|| {
        Error::invalid(concat!(
            r#"write JSON rows as [["a","b"],["c",null]] or ["ab","c."]; "#,
            "write . for a hole, not a space",
        ))
    })
}

/// `None` if `board` has none of the shapes above.
fn rewrite(board: &RawValue) -> Option<String> {
    let items: Vec<&RawValue> = serde_json::from_str(board.get()).ok()?;
    if !items.first()?.get().starts_with('[') {
        return join(&strings_of(board)?, ',');
    }
    let mut lines = String::new();
    for row in items {
        let mut fields = strings_of(row)?;
        // Several strings are a cell each, and spaces around a cell mean nothing.
        if fields.len() > 1 {
            fields = fields.iter().map(|field| field.trim().to_owned()).collect();
        }
        // As in a drawing, a long tile needs no brackets here.
        lines += &join(&fields, DRAWN_BAR)?;
        lines += "/\n";
    }
    Some(lines)
}

/// The strings in an array. `null` gives an empty one.
fn strings_of(array: &RawValue) -> Option<Vec<String>> {
    let items: Vec<Option<String>> = serde_json::from_str(array.get()).ok()?;
    Some(items.into_iter().map(Option::unwrap_or_default).collect())
}

/// The fields with `delimiter` between them, and with `.` for each blank cell.
///
/// `None` if a field has a separator in it. In the run `"ca  "` the spaces may be holes.
fn join(fields: &[String], delimiter: char) -> Option<String> {
    let mut line = String::new();
    for field in fields {
        let is_blank_cell = field.len() <= 1 && field.trim().is_empty();
        if is_blank_cell {
            line.push('.');
        } else if field.contains(is_separator) {
            return None;
        } else {
            line.push_str(field);
        }
        line.push(delimiter);
    }
    line.pop();
    Some(line)
}
