//! Keeping a user's text inert when it is printed.
//!
//! A word or a file name can contain anything. Printed as it is, it could add a column
//! to a tab-separated line, or become a formula in a spreadsheet.

use std::borrow::Cow;

use gridwords::text::escaped;

/// A spreadsheet reads a field that begins with one of these as a formula or a quotation.
const FORMULA_STARTS: [char; 5] = ['=', '+', '-', '@', '"'];

/// `text` as a field of a tab-separated line. `=1+1` becomes `\u{3d}1+1`.
pub(crate) fn field(text: &str) -> Cow<'_, str> {
    match text.chars().next() {
        Some(first) if FORMULA_STARTS.contains(&first) => {
            Cow::Owned(format!("{}{}", first.escape_unicode(), escaped(&text[1..])))
        }
        _ => escaped(text),
    }
}

/// A puzzle as a [`field`]. Tabs between its cells become spaces, so it still reads as a puzzle.
pub(crate) fn puzzle_field(text: &str) -> Cow<'_, str> {
    // `score` does this for every board. With no early exit, the loop compiles to vector code.
    let mut is_plain = true;
    for byte in text.bytes() {
        // The range `A` to `z` includes the brackets of `[qu]`.
        is_plain &= matches!(byte, b'.' | b'/' | b'A'..=b'z');
    }
    if is_plain {
        return Cow::Borrowed(text);
    }
    Cow::Owned(field(&text.replace('\t', " ")).into_owned())
}
