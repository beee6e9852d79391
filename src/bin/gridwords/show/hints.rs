//! Hints: how many answers there are of each kind, without giving any away.
//!
//! For the answers ACT, ACTS, CAT, CAST and CATS, the table is:
//!
//! ```text
//! First letter, by length
//!       3  4   Σ
//!   A   1  1   2
//!   C   1  2   3
//!   Σ   2  3   5
//!
//! First two letters
//!   AC 2  CA 3
//! ```

use std::collections::BTreeMap;

use console::style;
use gridwords::{Casing, Puzzle, Word};
use serde::Serialize;

use super::columns;
use super::listing::letter_count;
use crate::output::{Output, Written, counted};

/// The label of the row and the column of totals.
const TOTAL: char = 'Σ';

/// The width of the table's first column, which is indented and has room for a wide letter.
const LABEL_WIDTH: usize = 4;

/// The number of words of each length.
type CountByLength = BTreeMap<usize, usize>;

/// The counts for one puzzle. The names of the fields are those in the JSON output.
#[derive(Default, Serialize)]
pub(crate) struct Hints {
    /// The number of words with each first letter and length.
    lengths: BTreeMap<char, CountByLength>,
    /// The number of words that start with each pair of letters.
    starts: BTreeMap<String, usize>,
    /// The number of words that use every letter.
    uses_all: usize,
    /// In a game of chains, each word of one solution in its order. The counts are of those words.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    chain: Vec<Link>,
    #[serde(skip)]
    casing: Casing,
}

#[derive(Serialize)]
struct Link {
    first: char,
    length: usize,
}

impl Hints {
    pub(crate) fn new<'a>(words: impl Iterator<Item = &'a Word>) -> Self {
        let mut hints = Self::default();
        for word in words {
            hints.casing = word.casing();
            let first_letter = word.text().chars().next().unwrap_or_default();
            let counts = hints.lengths.entry(first_letter).or_default();
            *counts.entry(letter_count(word)).or_default() += 1;

            let first_two_letters = word.text().chars().take(2).collect();
            *hints.starts.entry(first_two_letters).or_default() += 1;

            if word.uses_all() {
                hints.uses_all += 1;
            }
        }
        hints
    }

    /// The hint for one `chain`: the first letter and the length of each of its words.
    pub(crate) fn of_chain(chain: &[&Word]) -> Self {
        let mut hints = Self::new(chain.iter().copied());
        for word in chain {
            let first = word.text().chars().next().unwrap_or_default();
            hints.chain.push(Link { first, length: letter_count(word) });
        }
        hints
    }

    /// A chain's hint for people.
    pub(crate) fn chain_lines(&self) -> Vec<String> {
        if self.chain.is_empty() {
            return vec!["No solution is known".to_owned()];
        }
        let mut lines = vec![style("One solution").cyan().bold().to_string()];
        for &Link { first, length } in &self.chain {
            lines.push(format!("  {}…  {}", self.casing.capital(first), counted(length, "letter")));
        }
        lines
    }

    /// Writes lines for scripts. After `prefix`, each has a first letter, a length and a count.
    pub(crate) fn write_lines(&self, prefix: &str, out: &mut Output) -> Written {
        if !self.chain.is_empty() {
            for Link { first, length } in &self.chain {
                writeln!(out, "{prefix}{first}\t{length}\t1")?;
            }
            return Ok(());
        }
        for (letter, counts) in &self.lengths {
            for (length, count) in counts {
                writeln!(out, "{prefix}{letter}\t{length}\t{count}")?;
            }
        }
        Ok(())
    }

    /// Writes the table for people, or nothing if there are no words.
    pub(super) fn write_table(&self, puzzle: &Puzzle, out: &mut Output) -> Written {
        if self.lengths.is_empty() {
            return Ok(());
        }
        writeln!(out, "\n{}", style("First letter, by length").cyan().bold())?;
        for line in self.length_lines() {
            writeln!(out, "{line}")?;
        }
        writeln!(out, "\n{}", style("First two letters").cyan().bold())?;
        columns::write(self.starts().into_iter(), out)?;
        if puzzle.centre().is_some() {
            writeln!(out, "\n{}", self.uses_all_line())?;
        }
        Ok(())
    }

    /// The table of first letters and lengths.
    pub(crate) fn length_lines(&self) -> Vec<String> {
        let mut totals = CountByLength::new();
        for counts in self.lengths.values() {
            for (&length, count) in counts {
                *totals.entry(length).or_default() += count;
            }
        }
        let layout = LengthColumns::new(&totals);
        let mut lines = vec![style(layout.heading()).bold().to_string()];
        for (&letter, counts) in &self.lengths {
            lines.push(layout.row(self.casing.capital(letter), counts));
        }
        lines.push(style(layout.row(TOTAL, &totals)).bold().to_string());
        lines
    }

    /// Each pair of first letters with its count: `CA 3`.
    pub(crate) fn starts(&self) -> Vec<String> {
        let mut entries = Vec::new();
        for (letters, count) in &self.starts {
            let capitals: String =
                letters.chars().map(|letter| self.casing.capital(letter)).collect();
            entries.push(format!("{capitals} {count}"));
        }
        entries
    }

    pub(crate) fn uses_all_line(&self) -> String {
        format!("With every letter: {}", counted(self.uses_all, "word"))
    }
}

/// The columns of the table of lengths. Each is only as wide as its own numbers need, so that a
/// puzzle with many long words still fits a terminal.
struct LengthColumns {
    /// Each length that some word has, and the width of its column.
    widths: BTreeMap<usize, usize>,
    /// The width of the last column, which has the rows' totals.
    total_width: usize,
}

impl LengthColumns {
    fn new(totals: &CountByLength) -> Self {
        let mut widths = BTreeMap::new();
        for (&length, &total) in totals {
            widths.insert(length, width_for(length.max(total)));
        }
        // One more space sets the totals apart.
        Self { widths, total_width: width_for(totals.values().sum()) + 1 }
    }

    fn heading(&self) -> String {
        let mut line = " ".repeat(LABEL_WIDTH);
        for (length, &width) in &self.widths {
            line += &format!("{length:>width$}");
        }
        line + &format!("{TOTAL:>width$}", width = self.total_width)
    }

    fn row(&self, label: char, counts: &CountByLength) -> String {
        let mut line = columns::padded(&format!("  {label}"), LABEL_WIDTH);
        for (length, &width) in &self.widths {
            let count = counts.get(length).map_or("·".into(), usize::to_string);
            line += &format!("{count:>width$}");
        }
        let total: usize = counts.values().sum();
        line + &format!("{total:>width$}", width = self.total_width)
    }
}

/// The width of a column of numbers up to `largest`: a space, and room for at least two digits.
fn width_for(largest: usize) -> usize {
    1 + largest.to_string().len().max(2)
}
