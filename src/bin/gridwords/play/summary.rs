//! What stays on the ordinary screen after a game: the score, and the best that was missed.

use console::style;
use gridwords::play::Scorecard;
use gridwords::text::escaped;

use super::state::Ending;
use crate::output::{Output, Written};
use crate::show::{columns, grid, table};

const BEST_MISSED: usize = 12;

pub(crate) fn write(scorecard: &Scorecard, ending: Ending, out: &mut Output) -> Written {
    let puzzle = scorecard.puzzle();
    grid::draw_puzzle(puzzle, puzzle.rules(), out)?;

    let mut result = scorecard.score().join(", ");
    if let Some(rank) = scorecard.rank() {
        result += &format!(": {rank}");
    }
    if ending == Ending::TimeUp {
        result = format!("Time is up. {result}");
    }
    writeln!(out, "\n{}", style(result).green().bold())?;
    let found = scorecard.found().iter().map(|found| scorecard.spelling(&found.word).into_owned());
    columns::write_across(found, out)?;

    let (heading, missed) = best_missed(scorecard);
    if ending != Ending::Interrupted && !missed.is_empty() {
        writeln!(out, "\n{}", style(heading).bold())?;
        columns::write_across(missed.into_iter(), out)?;
    }
    Ok(())
}

/// A heading, and the answers to show under it.
fn best_missed(scorecard: &Scorecard) -> (&'static str, Vec<String>) {
    let puzzle = scorecard.puzzle();
    if puzzle.has_chains() {
        return ("Some of the shortest solutions", scorecard.best_chains().to_vec());
    }

    let mut entries = Vec::new();
    if !scorecard.list().is_empty() {
        for listed in scorecard.list() {
            if let Some((row, column)) = listed.path.first()
                && !scorecard.has_found(&listed.text)
            {
                let entry = escaped(&listed.entry);
                entries.push(format!("{entry} (row {}, column {})", row + 1, column + 1));
            }
        }
        return ("You missed", entries);
    }

    for word in scorecard.best_missed(BEST_MISSED) {
        entries.push(if puzzle.has_points() {
            table::with_points(word)
        } else {
            table::spelling(word)
        });
    }
    ("The best that you missed", entries)
}
