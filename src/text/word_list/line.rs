//! Takes one line of a word list apart.
//!
//! ```text
//! the line     - 1. "cat", 17  # a pet
//! content        1. "cat", 17
//! unnumbered        "cat", 17
//! separator              ,
//! fields             cat   17
//! ```
//!
//! The other modules call a line's content a *row*.

use crate::letters::{is_invisible, is_letter};

/// What may separate a word from the next field, apart from white space.
const DELIMITERS: [char; 5] = ['\t', ',', ';', '|', ':'];

const BULLETS: [char; 3] = ['-', '*', '•'];

/// Opening and closing quotation marks.
const QUOTES: [(char, char); 5] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('`', '`')];

fn is_separator(character: char) -> bool {
    character.is_whitespace() || DELIMITERS.contains(&character)
}

/// A quick test for a line that has nothing to take apart or to trim. It misses some such lines.
pub(super) fn is_bare_word(line: &str) -> bool {
    // This range has most alphabets, and no separator, quotation mark or other character to trim.
    let is_bare = |c: char| c.is_ascii_alphabetic() || ('À'..'\u{1680}').contains(&c);
    !line.is_empty() && line.chars().all(is_bare)
}

/// `line` without its comment, its bullet, or the empty cells that a spreadsheet leaves.
/// A Markdown code fence has no content.
pub(super) fn content(line: &str) -> &str {
    let line = without_comment(line).trim_matches(|c| is_separator(c) || is_invisible(c));
    if let Some(after_bullet) = line.strip_prefix(BULLETS)
        && let Some(item) = after_bullet.strip_prefix(' ')
    {
        return item;
    }
    if line.starts_with("```") { "" } else { line }
}

/// A `#` begins a comment at the start of a line or after a separator, but not in `C#`.
fn without_comment(line: &str) -> &str {
    for position in memchr::memchr_iter(b'#', line.as_bytes()) {
        let before = &line[..position];
        if before.is_empty() || before.ends_with(is_separator) {
            return before;
        }
    }
    line
}

/// `row` without a number before its word, as in `1. cat` or the output of `uniq -c`.
pub(super) fn unnumbered(row: &str) -> &str {
    match row.split_once(is_separator) {
        Some((first, rest)) if is_number(first) => content(rest),
        _ => row,
    }
}

/// What follows the first word of `row`: a delimiter, a space, or nothing.
///
/// Spaces before a delimiter are ignored, so `cat , 17` gives the comma.
pub(super) fn separator(row: &str) -> Option<char> {
    let word_end = row.find(is_separator)?;
    // In `" cat "` the spaces only pad the quoted word.
    if !unquoted(row).contains(is_separator) {
        return None;
    }
    match row[word_end..].trim_start_matches(' ').chars().next() {
        Some(next) if DELIMITERS.contains(&next) => Some(next),
        _ => Some(' '),
    }
}

/// The fields of `row` that are not empty, unquoted. A space as `separator` means any separator.
pub(super) fn fields(row: &str, separator: char) -> impl Iterator<Item = &str> + Clone {
    row.split(move |c| if separator == ' ' { is_separator(c) } else { c == separator })
        .map(unquoted)
        .filter(|field| !field.is_empty())
}

/// `field` without the white space and quotation marks around it.
pub(super) fn unquoted(field: &str) -> &str {
    let field = field.trim();
    // This is only a short cut, but without it the loop takes half the time of reading a table.
    if field.starts_with(|c: char| c.is_ascii_alphanumeric()) {
        return field;
    }
    for (open, close) in QUOTES {
        if let Some(rest) = field.strip_prefix(open)
            && let Some(inside) = rest.strip_suffix(close)
        {
            return inside.trim();
        }
    }
    field
}

/// Whether `field` is a number in any notation, such as `17`, `3.`, `1,5` or `1e-5`.
pub(super) fn is_number(field: &str) -> bool {
    field.contains(|c: char| c.is_ascii_digit())
        && (!field.contains(char::is_alphabetic) || field.parse::<f64>().is_ok())
}

/// Whether `field` is one word, or an attempt at one such as `cat's`. `n/a` is not.
pub(super) fn might_be_word(field: &str) -> bool {
    field.starts_with(is_letter) && !field.contains(|c| is_separator(c) || c == '/')
}

/// Whether `row` is made only of words, separated by spaces or by one kind of delimiter.
pub(super) fn is_only_words(row: &str) -> bool {
    // A colon and a space introduce a definition, as in `cat: pet`.
    let has_definition = row.as_bytes().windows(2).any(|pair| pair == b": ");
    !has_definition && fields(row, separator(row).unwrap_or(' ')).all(might_be_word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bare_word_has_nothing_to_take_apart() {
        assert!(["cat", "Año", "ёжик"].into_iter().all(is_bare_word));
        for character in '\0'..='\u{ffff}' {
            let line = format!("{character}a{character}");
            if is_bare_word(&line) && !is_invisible(character) {
                assert_eq!(unquoted(unnumbered(content(&line))), line);
                assert_eq!(separator(&line), None);
            }
        }
    }
}
