//! [`Checker`]: refusing a word search's entry that may not be just one phrase.
//!
//! A grid hides an entry's letters and drops the rest, so `pear. plum` would become PEARPLUM.
//! Unless the entry is quoted, only what joins the words of a name may stand between its letters:
//!
//! | between two letters | as in |
//! | --- | --- |
//! | a space, a hyphen or `&` | `Milky Way`, `T-Rex`, `Tom & Jerry` |
//! | those with an apostrophe or a quotation mark | `rock 'n' roll` |
//! | the full stop of an abbreviation or an initial | `St. John`, `T. rex`, `John F. Kennedy` |

use std::collections::HashSet;

use super::row::{Row, one_or_several};
use crate::error::{Error, Result, quoted};
use crate::letters::{is_invisible, is_letter};

/// Beside the English ones are Unicode's and Hebrew's hyphens, and the Catalan and Japanese dots.
const JOINERS: [&str; 10] = ["", " ", "-", "&", " & ", "‐", "‑", "־", "·", "・"];

const APOSTROPHES: [char; 9] = ['\'', '’', '‘', 'ʼ', '´', '`', '׳', '״', '"'];

const ABBREVIATIONS: [&str; 13] =
    ["capt", "dr", "jr", "mme", "mr", "mrs", "ms", "mt", "ph", "prof", "sr", "st", "vs"];

/// Checks the entries of one row.
pub(super) struct Checker<'a> {
    row: &'a Row<'a>,
    /// What the row has between quotation marks.
    quotations: HashSet<&'a str>,
}

impl<'a> Checker<'a> {
    pub(super) fn of(row: &'a Row<'a>) -> Self {
        Self { row, quotations: row.text.split('"').skip(1).step_by(2).collect() }
    }

    pub(super) fn is_quoted(&self, entry: &str) -> bool {
        self.quotations.contains(entry.split('"').next().unwrap_or_default())
    }

    /// `entry`, if it is quoted or has no doubtful punctuation.
    pub(super) fn checked<'e>(&self, entry: &'e str) -> Result<&'e str> {
        // A program writes `?` for a letter that its encoding lacks.
        let questions = if self.is_quoted(entry) { entry.trim_end_matches('?') } else { entry };
        if questions.contains('?') {
            return Err(Error::invalid(format!(
                "{} may have ? for a letter: save the list as UTF-8 and type the letter again, or \
                 put a question in quotation marks",
                quoted(entry)
            )));
        }
        if entry.contains('\n') {
            return Err(one_or_several(self.row));
        }
        let Some(sign) = doubtful_gap(entry).filter(|_| !self.is_quoted(entry)) else {
            return Ok(entry);
        };
        Err(Error::invalid(format!(
            "{} has {}, so it may be one entry or several: write one a line, as \"cat\" or \
             \"cat - a pet\", or quote a name that needs the sign",
            quoted(entry),
            quoted(&sign)
        )))
    }
}

/// The first thing between two letters of `entry` that may not just join them.
fn doubtful_gap(entry: &str) -> Option<String> {
    // A digit is refused later, with a better message.
    let is_in_word = |sign: char| is_letter(sign) || sign.is_numeric();
    let visible = entry.replace(|sign| is_invisible(sign) || APOSTROPHES.contains(&sign), "");
    let visible = visible.replace(|sign: char| sign.is_whitespace() && sign != '\t', " ");
    let phrase = visible.trim_matches(|sign| !is_in_word(sign));
    let words = phrase.split(|sign| !is_in_word(sign)).filter(|word| !word.is_empty());
    let gaps = phrase.split(is_in_word).filter(|gap| !gap.is_empty());

    let mut has_only_initials = true;
    for ((word, gap), next) in words.clone().zip(gaps).zip(words.skip(1)) {
        let is_initial = word.chars().count() == 1;
        has_only_initials &= is_initial;
        // The full stop in `vitamin C. iron` ends an entry.
        let is_shortened = has_only_initials
            || (is_initial && !next.starts_with(char::is_lowercase))
            || ABBREVIATIONS.contains(&word.to_lowercase().as_str());
        let joiner = gap.strip_prefix('.').filter(|_| is_shortened).unwrap_or(gap);
        if !JOINERS.contains(&joiner) {
            return Some(gap.to_owned());
        }
    }
    None
}
