//! Estimating the width of text, and breaking it into lines.
//!
//! Pages are laid out before any browser sees them, and the font depends on the reader's computer.
//! So widths come from a small table that is a little over what Helvetica takes, even in bold. They
//! are in ems: a width of 3 is three times the font size.
//!
//! ```text
//! wrapped           balanced
//! aaa aaa aaa       aaa aaa
//! aaa               aaa aaa
//! ```

use std::mem;

use unicode_normalization::char::is_combining_mark;
use unicode_width::UnicodeWidthChar;

use crate::text::escaped;

/// Makes a user's text legal in XML, which forbids some characters even when they are escaped.
/// Control characters are spelled out, and U+FFFE and U+FFFF become the replacement character.
pub(super) fn printable(text: &str) -> String {
    escaped(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

/// Whether the first letter of `text` is in Hebrew, Arabic or another script read from the right.
pub(super) fn is_right_to_left(text: &str) -> bool {
    let first_letter = text.chars().find(|character| character.is_alphabetic());
    matches!(
        first_letter,
        Some('\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
    )
}

/// The width of `text` in ems.
pub(super) fn width(text: &str) -> f64 {
    text.chars().map(character_width).sum()
}

fn character_width(character: char) -> f64 {
    match character {
        ' ' | '\u{a0}' | ',' | '.' | ':' | ';' | 'i' | 'j' | 'l' | 'I' => 0.28,
        'f' | 'r' | 't' => 0.36,
        'm' | 'w' | '%' => 0.89,
        'M' | 'W' | '@' => 0.98,
        'A'..='Z' | '&' => 0.75,
        '←'..='↙' | '…' | '—' | '★' => 1.0,
        _ if character.is_ascii() => 0.59,
        _ => non_ascii_width(character),
    }
}

/// Guesses from the columns that `character` takes on a terminal: none for a combining accent, and
/// two for a Chinese character.
fn non_ascii_width(character: char) -> f64 {
    match character.width().unwrap_or(0) {
        0 => 0.0,
        // A vowel sign that stands beside its letter, as in Hindi.
        1 if is_combining_mark(character) => 0.35,
        1 if character.is_lowercase() => 0.72,
        1 => 0.9,
        _ => 1.2,
    }
}

/// Breaks `text` into lines of at most `max_width` ems, filling each before it starts the next.
/// A word is split only if it is too long for a line of its own.
pub(super) fn wrapped(text: &str, max_width: f64) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = String::new();
    let mut line_width = 0.0;
    for word in text.split_inclusive(' ') {
        if !line.is_empty() && line_width + width(word.trim_end()) > max_width {
            lines.push(mem::take(&mut line));
            line_width = 0.0;
        }
        for character in word.chars() {
            // A space may overhang, because it is trimmed below.
            if character != ' ' && line_width + character_width(character) > max_width {
                lines.push(mem::take(&mut line));
                line_width = 0.0;
            }
            line.push(character);
            line_width += character_width(character);
        }
    }
    lines.push(line);
    lines.iter().map(|line| line.trim_end().to_owned()).collect()
}

/// Breaks `text` into as many lines as [`wrapped`] does, but of similar lengths, which looks better
/// when they are centred. It uses the least whole number of ems that needs no more lines.
pub(super) fn balanced(text: &str, max_width: f64) -> Vec<String> {
    let full_lines = wrapped(text, max_width);
    let average_width = (width(text) / full_lines.len() as f64).ceil();
    for narrower_width in average_width as usize..max_width as usize {
        let lines = wrapped(text, narrower_width as f64);
        if lines.len() == full_lines.len() {
            return lines;
        }
    }
    full_lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_if_they_can() {
        assert_eq!(wrapped("aa aa aa", width("aa aa") + 0.1), ["aa aa", "aa"]);
        assert_eq!(wrapped("a aaaaa", width("aaa") + 0.1), ["a", "aaa", "aa"]);
    }

    #[test]
    fn balancing_leaves_no_word_alone() {
        assert_eq!(wrapped("aaa aaa aaa aaa", 7.0), ["aaa aaa aaa", "aaa"]);
        assert_eq!(balanced("aaa aaa aaa aaa", 7.0), ["aaa aaa", "aaa aaa"]);
    }
}
