//! The table, which is the format for people at a terminal.
//!
//! ```text
//! ┌───┬───┐
//! │ C │ A │                            the puzzle
//! ├───┼───┤
//! │ S │ T │
//! └───┴───┘
//!
//! 3 letters  3 words, 1 point each     the content, here groups of words
//!   act  cat  sat
//!
//! 4 letters  2 words, 1 point each
//!   cast  cats
//!
//! 5 words, 5 points                    the totals
//! ```
//!
//! Where they apply, more parts follow: what the marks on the words mean, how many slurs were left
//! out, the puzzle's ranks, and the player's progress.

use console::style;
use gridwords::report::chains::ChainGroups;
use gridwords::report::phrases::{self, counted, target};
use gridwords::report::{Group, Hints, Listing, marks};
use gridwords::text::escaped;
use gridwords::{Puzzle, Solution, Word};

use super::{columns, grid, hints, path};
use crate::output::{Output, Written};

/// What a table shows between the puzzle and its totals.
pub(crate) enum Content {
    /// The words or the chains, in groups.
    Answers,
    /// Each word with a drawing of its path.
    Paths,
    Hints(Hints),
    Nothing,
}

/// Writes the whole table for one puzzle.
pub(crate) fn write(listing: &Listing, content: &Content, out: &mut Output) -> Written {
    let solution = &listing.solution;
    let puzzle = solution.puzzle();
    if let Some(title) = &listing.title {
        writeln!(out, "{}", style(escaped(title)).bold())?;
    }
    grid::draw_puzzle(puzzle, puzzle.rules(), out)?;
    if let Some(selection) = &listing.chains {
        return write_chains(selection, listing, content, out);
    }

    let mut legend = Vec::new();
    match content {
        Content::Answers => {
            let groups = listing.groups();
            for group in groups.iter().filter(|group| group.is_rare) {
                write_rare_words(group, out)?;
            }
            for group in groups.iter().filter(|group| !group.is_rare) {
                write_group(group, listing, out)?;
            }
            legend.extend(marks::legend(&groups, listing).into_iter().map(str::to_owned));
        }
        Content::Paths => write_paths(listing, out)?,
        Content::Hints(counts) => hints::write_table(counts, puzzle, out)?,
        Content::Nothing => {}
    }

    let counted = listing.counted();
    writeln!(out, "\n{}", style(target(counted)).bold())?;
    let lists_words = matches!(content, Content::Answers | Content::Paths);
    if lists_words && counted.words().len() < solution.words().len() {
        let mut line = format!("{} with the rare ones", target(solution));
        if listing.hides_rare_words {
            line += ": --sort points lists them all";
        }
        legend.insert(0, line);
    } else if lists_words
        && listing.hides_rare_words
        && listing.words().len() < counted.words().len()
    {
        legend.insert(0, "--sort points lists them all".to_owned());
    }
    for line in legend {
        writeln!(out, "{}", style(line).dim())?;
    }
    if lists_words {
        write_slurs_left_out(listing.slurs_left_out(), puzzle, out)?;
    }
    write_ranks(counted, out)?;
    if let Some(found) = &listing.found {
        writeln!(out, "\n{}", style(phrases::achieved(&found.progress, puzzle)).green().bold())?;
        writeln!(out, "{}", phrases::still_to_do(&found.progress, puzzle))?;
    }
    Ok(())
}

/// They come first and are packed close, so that the familiar words stay on the screen.
fn write_rare_words(group: &Group<'_>, out: &mut Output) -> Written {
    let summary = format!("{}, not counted", counted(group.words.len(), "word"));
    writeln!(out, "\n{}  {}", style(&group.heading).cyan().bold(), style(summary).dim())?;
    columns::write_packed(group.words.iter().map(|word| spelling(word)), out)
}

/// Writes a heading and the words under it. If they all score the same, the heading has the points.
fn write_group(group: &Group<'_>, listing: &Listing, out: &mut Output) -> Written {
    let shared_points = group.shared_points();
    let mut summary = counted(group.words.len(), "word");
    if let Some(points) = shared_points
        && listing.solution.puzzle().has_points()
    {
        summary += &format!(", {}", counted(points, "point"));
        if group.words.len() > 1 {
            summary += " each";
        }
    }
    writeln!(out, "\n{}  {}", style(&group.heading).cyan().bold(), style(summary).dim())?;

    let entries = group.words.iter().map(|word| {
        let entry = spelling(word) + marks::dagger(word, group, listing);
        if shared_points.is_some() { entry } else { followed_by_points(&entry, word) }
    });
    if group.is_by_points {
        columns::write_across(entries, out)
    } else {
        columns::write(entries, out)
    }
}

fn write_paths(listing: &Listing, out: &mut Output) -> Written {
    let drawings = listing.words().map(|word| {
        let heading = style(marks::marked(word)).bold().to_string();
        let mut lines = vec![followed_by_points(&heading, word)];
        lines.extend(path::compact_lines(listing.solution.board(), word));
        lines
    });
    columns::write_side_by_side(drawings, out)
}

/// Writes all that follows the puzzle in a game of chains.
fn write_chains(
    selection: &ChainGroups,
    listing: &Listing,
    content: &Content,
    out: &mut Output,
) -> Written {
    let mut left_out = 0;
    match content {
        Content::Answers => {
            for group in &selection.groups {
                writeln!(out, "\n{}", style(group.heading()).cyan().bold())?;
                columns::write_across(group.chains.iter().cloned(), out)?;
            }
            left_out = selection.left_out;
        }
        Content::Hints(chain) => {
            writeln!(out)?;
            for line in hints::chain_lines(chain) {
                writeln!(out, "{line}")?;
            }
        }
        Content::Paths | Content::Nothing => {}
    }

    writeln!(out, "\n{}", style(&selection.totals).bold())?;
    if matches!(content, Content::Answers) {
        write_slurs_left_out(selection.slurs_left_out, listing.solution.puzzle(), out)?;
    }
    if left_out > 0 {
        writeln!(out, "{}", style(format!("{left_out} not shown: --top N shows more")).dim())?;
    }
    if listing.found.is_some() {
        let found = format!("Found {}", counted(selection.found_count, "chain"));
        writeln!(out, "{}", style(found).green().bold())?;
    }
    Ok(())
}

/// Writes nothing if `count` is 0.
pub(crate) fn write_slurs_left_out(count: usize, puzzle: &Puzzle, out: &mut Output) -> Written {
    match phrases::slurs_left_out(count, puzzle) {
        Some(phrase) => writeln!(out, "{}", style(phrase).dim()),
        None => Ok(()),
    }
}

fn write_ranks(solution: &Solution, out: &mut Output) -> Written {
    let ranks = solution.ranks();
    if ranks.is_empty() || solution.words().is_empty() {
        return Ok(());
    }
    writeln!(out, "\n{}", style("Ranks").cyan().bold())?;
    columns::write(ranks.iter().map(|(name, points)| format!("{name} {points}")), out)
}

/// A word with its [marks], in colour if it is a pangram.
pub(crate) fn spelling(word: &Word) -> String {
    let text = marks::marked(word);
    if word.uses_all() { style(text).yellow().bold().to_string() } else { text }
}

/// A word's [`spelling`] and its points: `granite* 14`.
pub(crate) fn with_points(word: &Word) -> String {
    followed_by_points(&spelling(word), word)
}

fn followed_by_points(text: &str, word: &Word) -> String {
    format!("{text} {}", style(word.points()).dim())
}
