//! Fitting text to a width, without the font that will show it.

use crate::show::columns::widest;

/// The width of `text` in ems: a little over what Helvetica takes, even in bold.
pub(super) fn width(text: &str) -> f64 {
    let of_letter = |letter: char| match letter {
        ' ' | ',' | '.' | ':' | ';' | 'i' | 'j' | 'l' | 'I' => 0.28,
        'f' | 'r' | 't' => 0.36,
        'm' | 'w' | '%' => 0.89,
        'M' | 'W' | '@' => 0.98,
        'A'..='Z' | '&' => 0.75,
        ..='\u{7f}' => 0.59,
        _ => match widest([letter.encode_utf8(&mut [0; 4])]) {
            0 => 0.0,
            1 if letter.is_lowercase() => 0.72,
            1 => 0.9,
            _ => 1.2,
        },
    };
    text.chars().map(of_letter).sum()
}

/// Lines of at most `ems`. They break at spaces, and within a word only if it fills a line.
pub(super) fn wrapped(text: &str, ems: f64) -> Vec<String> {
    let (mut lines, mut line) = (Vec::new(), String::new());
    for word in text.split_inclusive(' ') {
        if !line.is_empty() && width(&line) + width(word.trim_end()) > ems {
            lines.push(std::mem::take(&mut line));
        }
        for letter in word.chars() {
            line.push(letter);
            if letter != ' ' && width(&line) > ems {
                line.pop();
                lines.push(std::mem::replace(&mut line, letter.into()));
            }
        }
    }
    lines.push(line);
    lines.iter().map(|line| line.trim_end().to_owned()).collect()
}

/// As many lines as [`wrapped`] gives, but of like lengths, for text that is centred.
pub(super) fn balanced(text: &str, ems: f64) -> Vec<String> {
    let lines = wrapped(text, ems);
    let even = (width(text) / lines.len() as f64).ceil() as usize;
    let mut narrower = (even..ems as usize).map(|ems| wrapped(text, ems as f64));
    narrower.find(|other| other.len() == lines.len()).unwrap_or(lines)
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
