//! Hints, as lines for scripts and as a table.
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
use gridwords::Puzzle;
use gridwords::report::phrases::counted;
use gridwords::report::{Hints, Link};

use super::columns;
use crate::output::{Output, Written};

/// The label of the row and the column of totals.
const TOTAL: char = 'Σ';

/// The width of the table's first column, which is indented and has room for a wide letter.
const LABEL_WIDTH: usize = 4;

/// The number of words of each length.
type CountByLength = BTreeMap<usize, usize>;

/// A chain's hint for people.
pub(crate) fn chain_lines(hints: &Hints) -> Vec<String> {
    if hints.chain.is_empty() {
        return vec!["No solution is known".to_owned()];
    }
    let mut lines = vec![style("One solution").cyan().bold().to_string()];
    for &Link { first, length } in &hints.chain {
        lines.push(format!("  {}…  {}", hints.casing.capital(first), counted(length, "letter")));
    }
    lines
}

/// Writes lines for scripts. After `prefix`, each has a first letter, a length and a count.
pub(crate) fn write_lines(hints: &Hints, prefix: &str, out: &mut Output) -> Written {
    if !hints.chain.is_empty() {
        for Link { first, length } in &hints.chain {
            writeln!(out, "{prefix}{first}\t{length}\t1")?;
        }
        return Ok(());
    }
    for (letter, counts) in &hints.lengths {
        for (length, count) in counts {
            writeln!(out, "{prefix}{letter}\t{length}\t{count}")?;
        }
    }
    Ok(())
}

/// Writes the table for people, or nothing if there are no words.
pub(super) fn write_table(hints: &Hints, puzzle: &Puzzle, out: &mut Output) -> Written {
    if hints.lengths.is_empty() {
        return Ok(());
    }
    writeln!(out, "\n{}", style("First letter, by length").cyan().bold())?;
    for line in length_lines(hints) {
        writeln!(out, "{line}")?;
    }
    writeln!(out, "\n{}", style("First two letters").cyan().bold())?;
    columns::write(starts(hints).into_iter(), out)?;
    if puzzle.has_pangrams() {
        writeln!(out, "\n{}", pangram_line(hints))?;
    }
    Ok(())
}

/// The table of first letters and lengths.
pub(crate) fn length_lines(hints: &Hints) -> Vec<String> {
    let mut totals = CountByLength::new();
    for counts in hints.lengths.values() {
        for (&length, count) in counts {
            *totals.entry(length).or_default() += count;
        }
    }
    let layout = LengthColumns::new(&totals);
    let mut lines = vec![style(layout.heading()).bold().to_string()];
    for (&letter, counts) in &hints.lengths {
        lines.push(layout.row(hints.casing.capital(letter), counts));
    }
    lines.push(style(layout.row(TOTAL, &totals)).bold().to_string());
    lines
}

/// Each pair of first letters with its count: `CA 3`.
pub(crate) fn starts(hints: &Hints) -> Vec<String> {
    let mut entries = Vec::new();
    for (letters, count) in &hints.starts {
        let capitals: String = letters.chars().map(|letter| hints.casing.capital(letter)).collect();
        entries.push(format!("{capitals} {count}"));
    }
    entries
}

pub(crate) fn pangram_line(hints: &Hints) -> String {
    counted(hints.uses_all, "pangram")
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
