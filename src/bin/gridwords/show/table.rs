//! The table, for people: words in columns.

use console::style;
use gridwords::{Solution, Verdict, Word};

use super::faces::capital;
use super::hints::Hints;
use super::listing::{Group, Listing};
use super::{columns, grid, path};
use crate::output::{Output, Written, counted, escaped};

/// What a table shows between the puzzle and its totals.
#[derive(Clone, Copy)]
pub(crate) enum Content<'a> {
    Words,
    Paths,
    Hints(&'a Hints),
    Nothing,
}

/// Writes the puzzle, the `content` and the totals.
pub(crate) fn write(listing: &Listing, content: Content<'_>, out: &mut Output) -> Written {
    let (solution, puzzle) = (&listing.solution, listing.solution.puzzle());
    grid::draw_puzzle(puzzle, puzzle.rules(), out)?;
    let mut groups = Vec::new();
    if let Content::Hints(hints) = content {
        hints.write_table(puzzle.centre().is_some(), out)?;
    } else if let Content::Paths = content {
        writeln!(out)?;
        for word in listing.words() {
            writeln!(
                out,
                "{}  {}",
                style(marked(word)).bold(),
                style(counted(word.points(), "point")).dim()
            )?;
            path::draw(solution.board(), word, out)?;
        }
    } else if let Content::Words = content {
        groups = listing.groups();
    }
    for (place, group) in groups.iter().enumerate() {
        if group.is_rare && (place == 0 || !groups[place - 1].is_rare) {
            writeln!(out, "\n{}", style("── Rare words ──").bold())?;
        }
        write_group(group, listing, out)?;
    }

    writeln!(out, "\n{}", style(target(solution)).bold())?;
    legend(&groups, listing).try_for_each(|line| writeln!(out, "{}", style(line).dim()))?;
    let ranks = solution.ranks();
    if !ranks.is_empty() && !solution.words().is_empty() {
        writeln!(out, "\n{}", style("Ranks").cyan().bold())?;
        columns::write(ranks.iter().map(|(rank, points)| format!("{rank} {points}")), out)?;
    }
    write_standing(listing, out)
}

fn write_group(group: &Group<'_>, listing: &Listing, out: &mut Output) -> Written {
    let (words, points) = (&group.words, group.words[0].points());
    let is_uniform = words.iter().all(|word| word.points() == points);
    let mut detail = counted(words.len(), "word");
    if is_uniform && has_points(&listing.solution) {
        detail += &format!(
            ", {}{}",
            counted(points, "point"),
            if words.len() > 1 { " each" } else { "" }
        );
    }
    writeln!(out, "\n{}  {}", style(&group.heading).cyan().bold(), style(detail).dim())?;
    let entries = words.iter().map(|word| {
        let spelling =
            spelling(word) + if group.is_ranked && listing.is_rare(word) { "†" } else { "" };
        if is_uniform { spelling } else { format!("{spelling} {}", style(word.points()).dim()) }
    });
    if group.is_ranked { columns::write_across(entries, out) } else { columns::write(entries, out) }
}

/// What the player has found, and how far it is to the next rank.
fn write_standing(listing: &Listing, out: &mut Output) -> Written {
    let Some(found) = &listing.found else { return Ok(()) };
    let ((rank, next), has_points) =
        ((listing.rank(), listing.next_rank()), has_points(&listing.solution));
    let so_far =
        if has_points { totals(found.count, found.points) } else { counted(found.count, "word") };
    let rank = rank.map_or(String::new(), |rank| format!(": {rank}"));
    writeln!(out, "\n{}", style(format!("Found {so_far}{rank}")).green().bold())?;
    let left = listing.solution.words().len() - found.count;
    let next = next.map_or(String::new(), |(rank, more)| {
        format!("; {} to {rank}", counted(more, if has_points { "point" } else { "word" }))
    });
    writeln!(out, "{} left{next}", counted(left, "word"))
}

/// Whether points tell more than the number of words.
fn has_points(solution: &Solution) -> bool {
    !matches!(solution.puzzle().name(), "cube" | "wordsearch")
}

/// What there is to find.
pub(crate) fn target(solution: &Solution) -> String {
    let count = solution.words().len();
    if has_points(solution) { totals(count, solution.points()) } else { counted(count, "word") }
}

/// What the marks on the words mean, for those that appear.
pub(crate) fn legend(
    groups: &[Group<'_>],
    listing: &Listing,
) -> impl Iterator<Item = &'static str> + use<> {
    let any = |test: &dyn Fn(&Group<'_>, &Word) -> bool| {
        groups.iter().any(|group| group.words.iter().any(|word| test(group, word)))
    };
    let uses_all = any(&|_, word| word.uses_all()).then_some("* uses every letter");
    let rare =
        any(&|group, word| group.is_ranked && listing.is_rare(word)).then_some("† a rare word");
    let wild =
        any(&|_, word| word.wildcards().len() > 0).then_some("A capital is a wildcard's letter");
    uses_all.into_iter().chain(rare).chain(wild)
}

/// A word with its wildcards' letters in capitals, and a star if it uses every letter.
pub(crate) fn marked(word: &Word) -> String {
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
