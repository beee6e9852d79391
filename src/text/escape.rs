//! Keeping a user's text inert when it is shown. A word or a file name can contain anything.

use std::borrow::Cow;

/// Whether a character could drive a terminal, break a line or reverse the direction of text.
pub fn is_disruptive(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` with each disruptive character written as an escape, such as `\t` or `\u{1b}`.
pub fn escaped(text: &str) -> Cow<'_, str> {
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
