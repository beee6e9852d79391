//! The table, for people: words in columns.

use console::style;
use gridwords::{Bee, Solution, Verdict, Word};

use super::faces::capital;
use super::{columns, grid};
use crate::output::{Output, Written, counted, escaped};

pub(super) fn write(
    solution: &Solution,
    groups: &[(usize, &[&Word])],
    out: &mut Output,
) -> Written {
    let game = solution.puzzle().name();
    grid::draw_puzzle(solution.puzzle(), out)?;
    for &(length, words) in groups {
        let points = words[0].points();
        let is_uniform = words.iter().all(|word| word.points() == points);
        let mut detail = counted(words.len(), "word");
        if is_uniform && game != "cube" {
            detail += &format!(
                ", {}{}",
                counted(points, "point"),
                if words.len() > 1 { " each" } else { "" }
            );
        }
        writeln!(
            out,
            "\n{}  {}",
            style(counted(length, "letter")).cyan().bold(),
            style(detail).dim()
        )?;
        columns::write(
            words.iter().map(|word| if is_uniform { spelling(word) } else { with_points(word) }),
            out,
        )?;
    }

    let count = solution.words().len();
    let totals = match game {
        "cube" => counted(count, "word"),
        _ => totals(count, solution.points()),
    };
    writeln!(out, "\n{}", style(totals).bold())?;
    for line in legend(groups) {
        writeln!(out, "{}", style(line).dim())?;
    }
    if game == "bee" && count > 0 {
        writeln!(out, "\n{}", style("Ranks").cyan().bold())?;
        columns::write(
            Bee::ranks(solution.points()).map(|(rank, points)| format!("{rank} {points}")),
            out,
        )?;
    }
    Ok(())
}

/// What the marks on the words mean, for those that appear.
pub(super) fn legend(groups: &[(usize, &[&Word])]) -> impl Iterator<Item = &'static str> {
    let any =
        |test: fn(&Word) -> bool| groups.iter().flat_map(|group| group.1).any(|word| test(word));
    let uses_all = any(Word::uses_all).then_some("* uses every letter");
    let wild = any(|word| word.wildcards().len() > 0).then_some("A capital is a wildcard's letter");
    uses_all.into_iter().chain(wild)
}

/// A word with its wildcards' letters in capitals, and a star if it uses every letter.
pub(super) fn marked(word: &Word) -> String {
    let mark = |(place, letter): (usize, char)| match word.wildcards().any(|wild| wild == place) {
        // A script without capitals gets brackets.
        true if capital(letter) == letter => format!("({letter})"),
        true => capital(letter).to_string(),
        false => letter.to_string(),
    };
    let text: String = escaped(word.text()).chars().enumerate().map(mark).collect();
    if word.uses_all() { text + "*" } else { text }
}

/// [`marked`], and in colour.
pub(crate) fn spelling(word: &Word) -> String {
    if word.uses_all() { style(marked(word)).yellow().bold().to_string() } else { marked(word) }
}

pub(crate) fn with_points(word: &Word) -> String {
    format!("{} {}", spelling(word), style(word.points()).dim())
}

pub(crate) fn totals(words: usize, points: u64) -> String {
    format!("{}, {}", counted(words, "word"), counted(points, "point"))
}

pub(crate) fn reason(verdict: Verdict) -> String {
    verdict.to_string().replace('-', " ")
}
