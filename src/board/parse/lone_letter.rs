//! Refuses a cube or a bee whose text may name its centre in a way that is not read.
//!
//! | text | is | because |
//! | --- | --- | --- |
//! | `abinet c` | refused | the C is set apart, but a bee's centre is its first letter |
//! | `Middle letter: C` above `abcinet` | refused | the title has one of the letters by itself |
//! | `Centre: C` above `abinet` | refused | the title may have the letter that the row lacks |
//! | `c abinet`, or `Centre: C` above `cabinet` | read | the C is the centre in any case |

use super::cells::is_one_letter;
use super::centre::only;
use super::row::Row;
use crate::board::Board;
use crate::error::{Error, ErrorKind, Result, quoted};
use crate::letters::{Fold, is_letter};

/// What may set one letter apart from the others, the strongest first.
const SEPARATORS: [&str; 11] = ["\n", "/", ",", ";", "|", "\t", "-", "=", "+", "  ", " "];

/// Refuses the text if it singles out a letter other than the one on the cell `centre`.
///
/// `board` was read from `rows`, and they from the lines of `written`.
pub(super) fn refuse(
    board: &Board,
    centre: Option<usize>,
    rows: &[Row<'_>],
    written: &str,
) -> Result<()> {
    let centre = centre.map(|cell| String::from_iter(board.letters_of(cell)));
    let is_centre = |letter: &str| centre.as_deref() == Some(letter);
    if let [row] = rows
        && let Some(letter) = letter_set_apart(row.text)
        && !is_centre(letter)
    {
        return Err(doubt(ErrorKind::UnknownCentre, letter).on_line(row.line));
    }

    // A bee has seven letters and a cube nine, so an even number may be all but the centre.
    let may_lack_centre = board.cell_count().is_multiple_of(2);
    let plain_letters = String::from_iter(board.folded(Fold::Accents).letters());
    for (number, line) in (1..).zip(Fold::None.normalise(written).lines()) {
        if rows.binary_search_by_key(&number, |row| row.line).is_ok() {
            continue;
        }
        for letter in lone_letters(line) {
            let is_in_puzzle = plain_letters.contains(&*Fold::Accents.normalise(letter));
            if (is_in_puzzle || may_lack_centre) && !is_centre(letter) {
                return Err(doubt(ErrorKind::UnknownCentre, letter).on_line(number));
            }
        }
    }
    Ok(())
}

/// The error to report for `text` that is no puzzle. In `c/abinet` the rows are unequal, and
/// `Centre C` could be a second bee, but what the user needs to know is how to mark a centre.
pub(super) fn explain(error: Error, text: &str) -> Error {
    let letter = match error.kind() {
        // A digit among the letters has a better message of its own.
        ErrorKind::Invalid if !text.contains(char::is_numeric) => {
            letter_set_apart(text).or_else(|| only(lone_letters(text)))
        }
        ErrorKind::SeveralPuzzles if !text.contains('[') => only(lone_letters(text)),
        _ => None,
    };
    letter.map_or(error, |letter| doubt(ErrorKind::Invalid, letter))
}

fn doubt(kind: ErrorKind, letter: &str) -> Error {
    let advice = "put the centre in brackets, as in ab[c]inet";
    Error::new(kind, format!("{} may be meant as the centre: {advice}", quoted(letter)))
}

/// The C of `c abinet`, `abinet (c)` or `c, a b i n e t`.
fn letter_set_apart(text: &str) -> Option<&str> {
    let is_punctuation = |sign: char| sign.is_whitespace() || "\"'()[]<>{}:".contains(sign);
    SEPARATORS.into_iter().find_map(|separator| {
        let parts = text.split(separator).map(|part| part.trim_matches(is_punctuation));
        only(parts.filter(|part| is_one_letter(part)))
    })
}

/// The words of `title` that are one letter. There are none in `Sunday's 3x3` or `Make a word`.
fn lone_letters(title: &str) -> impl Iterator<Item = &str> {
    const APOSTROPHES: [char; 2] = ['\'', '’'];
    let is_in_word =
        |sign: char| is_letter(sign) || sign.is_numeric() || APOSTROPHES.contains(&sign);
    let words =
        title.split(move |sign| !is_in_word(sign)).map(|word| word.trim_matches(APOSTROPHES));
    let next_words = words.clone().skip(1).chain([""]);
    let is_article =
        |word: &str, next: &str| word == "a" && !matches!(next, "" | "is" | "in" | "must");
    words
        .zip(next_words)
        .filter(move |&(word, next)| is_one_letter(word) && !is_article(word, next))
        .map(|(word, _)| word)
}
