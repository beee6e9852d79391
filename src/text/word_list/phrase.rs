//! [`Checker`]: refusing a word search's entry that may not be just one phrase.
//!
//! A grid hides an entry's letters and drops the rest, so `pear. plum` would become PEARPLUM.

use std::collections::HashSet;

use super::row::{Row, one_or_several};
use crate::error::{Error, Result, quoted};

/// What may part two entries, or an entry from its meaning or its label.
const DOUBTFUL: [&str; 13] =
    ["/", ":", "：", "(", ")", "[", "=", "—", "- ", " -", " – ", "  ", "\t"];

/// A full stop after one of these, or after an initial, does not end an entry.
const ABBREVIATIONS: [&str; 8] = ["dr", "jr", "mr", "mrs", "ms", "mt", "st", "vs"];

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
    pub(super) fn checked(&self, entry: &'a str) -> Result<&'a str> {
        // A program writes `?` for a letter that its encoding lacks.
        if entry.split('?').skip(1).any(|after| after.starts_with(char::is_alphabetic)) {
            let advice = "save the list as UTF-8, and type the letter again";
            return Err(Error::invalid(format!("{} has ? for a letter: {advice}", quoted(entry))));
        }
        if entry.contains('\n') || (may_be_several(entry) && !self.is_quoted(entry)) {
            return Err(one_or_several(self.row));
        }
        Ok(entry)
    }
}

fn may_be_several(phrase: &str) -> bool {
    let is_abbreviation = |word: &str| {
        let last_part = word.rsplit('.').next().unwrap_or_default();
        last_part.chars().count() == 1 || ABBREVIATIONS.contains(&word.to_lowercase().as_str())
    };
    let has_full_stop = phrase.match_indices(". ").any(|(position, _)| {
        !is_abbreviation(phrase[..position].rsplit(' ').next().unwrap_or_default())
    });
    has_full_stop || DOUBTFUL.iter().any(|mark| phrase.contains(mark))
}
