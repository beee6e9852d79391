//! The parts of one line of a word list.

use crate::letters::{is_invisible, is_letter};

/// What may part a word from the next field, beside spaces.
const DELIMITERS: [char; 5] = ['\t', ',', ';', '|', ':'];

/// Names of columns that are seldom a pair of a player's words: the words', and another.
const PLAIN_NAMES: [&str; 2] =
    ["word words term entry headword", "definition meaning clue count freq frequency points score"];

/// Names that are enough, either of them, above a column of numbers.
const COUNTED_NAMES: [&str; 2] = [
    "word words term entry headword lemma token ngram form name key answer guess text mot wort \
     palabra parola palavra woord слово",
    "count counts freq frequency occurrences total value n rank score points pts length word \
     fréquence häufigkeit anzahl punkte frecuencia частота",
];

pub(super) fn is_separator(character: char) -> bool {
    character.is_whitespace() || DELIMITERS.contains(&character)
}

/// `line` without its comment, its bullet, or the empty cells that a spreadsheet leaves.
pub(super) fn content(line: &str) -> &str {
    let starts_comment = |&at: &usize| at == 0 || line[..at].ends_with(is_separator);
    let comment = memchr::memchr_iter(b'#', line.as_bytes()).find(starts_comment);
    let line =
        line[..comment.unwrap_or(line.len())].trim_matches(|c| is_separator(c) || is_invisible(c));
    match line.strip_prefix(['-', '*', '•']).and_then(|rest| rest.strip_prefix(' ')) {
        Some(item) => item,
        None if line.starts_with("```") => "",
        None => line,
    }
}

/// `line` without a number before its word, as in `1. cat` or the output of `uniq -c`.
pub(super) fn unnumbered(line: &str) -> &str {
    match line.split_once(is_separator) {
        Some((first, rest)) if is_number(first) => content(rest),
        _ => line,
    }
}

/// What follows the first word of `line`: a delimiter, a space, or nothing.
pub(super) fn separator(line: &str) -> Option<char> {
    let after_word =
        &line[line.find(is_separator).filter(|_| unquoted(line).contains(is_separator))?..];
    let delimiter = after_word.trim_start_matches(' ').chars().next();
    delimiter.filter(|c| DELIMITERS.contains(c)).or(Some(' '))
}

/// The fields of `line` between `separator`s. A space stands for any separator.
pub(super) fn fields(line: &str, separator: char) -> impl Iterator<Item = &str> + Clone {
    line.split(move |c| if separator == ' ' { is_separator(c) } else { c == separator })
        .map(unquoted)
        .filter(|field| !field.is_empty())
}

/// `field` without the white space and quotation marks around it.
pub(super) fn unquoted(field: &str) -> &str {
    let field = field.trim();
    let pairs = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('`', '`')];
    let inside = |(open, close)| field.strip_prefix(open)?.strip_suffix(close);
    pairs.into_iter().find_map(inside).map_or(field, str::trim)
}

/// Whether `field` has figures, and no letter but an exponent's.
pub(super) fn is_number(field: &str) -> bool {
    field.contains(|c: char| c.is_ascii_digit())
        && (!field.contains(char::is_alphabetic) || field.parse::<f64>().is_ok())
}

/// Whether `field` is one word, or an attempt at one.
pub(super) fn might_be_word(field: &str) -> bool {
    field.starts_with(is_letter) && !field.contains(|c| is_separator(c) || c == '/')
}

/// Whether `line` is made only of words, parted by spaces or by one kind of delimiter.
pub(super) fn is_only_words(line: &str) -> bool {
    // A colon and a space introduce a definition.
    !line.contains(": ") && fields(line, separator(line).unwrap_or(' ')).all(might_be_word)
}

/// Whether `line` names a table's columns.
pub(super) fn is_heading(line: &str, is_above_counts: bool) -> bool {
    let (line, parting) = (line.to_lowercase(), separator(line).unwrap_or(' '));
    let names = Vec::from_iter(fields(&line, parting).take(8));
    let is_among = |known: &str, name: &&str| known.split(' ').any(|known| known == *name);
    match &names[..] {
        [first, second, ..] if is_above_counts => {
            is_among(COUNTED_NAMES[0], first) || is_among(COUNTED_NAMES[1], second)
        }
        [first, others @ ..] if parting != ' ' || others.len() == 1 => {
            is_among(PLAIN_NAMES[0], first)
                && others.iter().any(|name| is_among(PLAIN_NAMES[1], name))
        }
        _ => false,
    }
}
