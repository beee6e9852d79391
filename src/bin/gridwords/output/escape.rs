//! Keeping a user's text inert when it is printed.
//!
//! A word or a file name can contain anything. Printed as it is, it could move a terminal's
//! cursor, add a column to a tab-separated line, or become a formula in a spreadsheet.

use std::borrow::Cow;

/// A spreadsheet reads a field that begins with one of these as a formula or a quotation.
const FORMULA_STARTS: [char; 5] = ['=', '+', '-', '@', '"'];

/// Whether a character could drive a terminal, break a line or reverse the direction of text.
pub(crate) fn is_disruptive(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` with each disruptive character written as an escape, such as `\t` or `\u{1b}`.
pub(crate) fn escaped(text: &str) -> Cow<'_, str> {
    // The first test is a quick one for the usual case.
    if text.bytes().all(|byte| byte.is_ascii_graphic()) || !text.contains(is_disruptive) {
        return Cow::Borrowed(text);
    }
    let mut safe = String::new();
    for character in text.chars() {
        if is_disruptive(character) {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    Cow::Owned(safe)
}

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
