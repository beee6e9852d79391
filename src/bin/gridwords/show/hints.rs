//! Hints: how many words there are of each kind, and never the words.

use std::collections::BTreeMap;

use console::style;
use gridwords::Word;
use serde::Serialize;

use super::columns;
use super::faces::capital;
use super::listing::length;
use crate::output::{Output, Written, counted};

#[derive(Default, Serialize)]
pub(crate) struct Hints {
    /// By first letter, then by length.
    lengths: BTreeMap<char, BTreeMap<usize, usize>>,
    /// By the first two letters.
    starts: BTreeMap<String, usize>,
    uses_all: usize,
}

impl Hints {
    pub(crate) fn new<'a>(words: impl Iterator<Item = &'a Word>) -> Self {
        let mut hints = Self::default();
        for word in words {
            let first = word.text().chars().next().unwrap_or_default();
            *hints.lengths.entry(first).or_default().entry(length(word)).or_default() += 1;
            *hints.starts.entry(word.text().chars().take(2).collect()).or_default() += 1;
            hints.uses_all += usize::from(word.uses_all());
        }
        hints
    }

    /// Each line begins with `prefix`.
    pub(crate) fn write_lines(&self, prefix: &str, out: &mut Output) -> Written {
        for (letter, counts) in &self.lengths {
            counts.iter().try_for_each(|(length, count)| {
                writeln!(out, "{prefix}{letter}\t{length}\t{count}")
            })?;
        }
        Ok(())
    }

    /// `has_centre` if the puzzle is one in which a word may use every letter.
    pub(crate) fn write_table(&self, has_centre: bool, out: &mut Output) -> Written {
        let mut totals = BTreeMap::new();
        self.lengths
            .values()
            .flatten()
            .for_each(|(&length, count)| *totals.entry(length).or_insert(0) += count);
        if totals.is_empty() {
            return Ok(());
        }
        // Each column is as wide as its total, so that even a rich puzzle fits a terminal.
        let width = |number: usize| 1 + number.to_string().len().max(2);
        let widths = totals.iter().map(|(&length, &total)| width(length.max(total)));
        let widths = Vec::from_iter(widths.chain([1 + width(totals.values().sum())]));
        let line = |label: String, cells: Vec<String>| {
            let cells = cells.iter().zip(&widths).map(|(cell, width)| format!("{cell:>width$}"));
            columns::padded(&format!("  {label}"), 4) + &String::from_iter(cells)
        };
        let row = |label: char, counts: &BTreeMap<usize, usize>| {
            let cells =
                totals.keys().map(|length| counts.get(length).map_or("·".into(), usize::to_string));
            line(label.into(), cells.chain([counts.values().sum::<usize>().to_string()]).collect())
        };
        writeln!(out, "\n{}", style("First letter, by length").cyan().bold())?;
        let heading = totals.keys().map(usize::to_string).chain(["Σ".into()]);
        writeln!(out, "{}", style(line(String::new(), heading.collect())).bold())?;
        self.lengths
            .iter()
            .try_for_each(|(&letter, counts)| writeln!(out, "{}", row(capital(letter), counts)))?;
        writeln!(out, "{}", style(row('Σ', &totals)).bold())?;

        writeln!(out, "\n{}", style("First two letters").cyan().bold())?;
        let start = |(letters, count): (&String, _)| {
            format!("{} {count}", String::from_iter(letters.chars().map(capital)))
        };
        columns::write(self.starts.iter().map(start), out)?;
        if has_centre {
            writeln!(out, "\nWith every letter: {}", counted(self.uses_all, "word"))?;
        }
        Ok(())
    }
}
