//! A round as a table: the puzzle, each player's words, and the best that nobody found.

use std::collections::BTreeMap;

use anyhow::Result;
use console::style;
use gridwords::record::Record;
use gridwords::report::phrases::counted;
use gridwords::report::{Player, Round, best_missed, phrases};
use gridwords::text::escaped;
use gridwords::{Verdict, Word};

use super::BEST_MISSED;
use crate::output::Output;
use crate::show::{columns, grid, table};

pub(super) fn write(round: &Round, record: &Record, out: &mut Output) -> Result<()> {
    let puzzle = round.solution.puzzle();
    if let Some(title) = &record.title {
        writeln!(out, "{}", style(escaped(title)).bold())?;
    }
    grid::draw_puzzle(puzzle, puzzle.rules(), out)?;
    for player in &round.players {
        write_player(round, player, out)?;
    }
    let counted = round.solution.counted();
    let (missed, slur_count) = best_missed(round.missed(), &round.solution, BEST_MISSED);
    if !missed.is_empty() {
        writeln!(out, "\n{}", style("The best that nobody found").bold())?;
        columns::write(missed.into_iter().map(table::with_points), out)?;
    }
    table::write_slurs_left_out(slur_count, puzzle, out)?;
    if !puzzle.has_chains() {
        write!(out, "\nThe puzzle has {}", phrases::target(&counted))?;
        if counted.words().len() < round.solution.words().len() {
            write!(out, "; {} with the rare ones", phrases::target(&round.solution))?;
        }
        writeln!(out, ".")?;
    }
    Ok(())
}

/// A heading, the words that scored, and a line for each reason that others did not.
fn write_player(round: &Round, player: &Player, out: &mut Output) -> Result<()> {
    let has_chains = round.solution.puzzle().has_chains();
    let name = style(format!("{}. {}", round.place(player), escaped(&player.name))).bold();
    let points = counted(player.points, if has_chains { "letter" } else { "point" });
    writeln!(out, "\n{name}: {points} from {}", counted(player.count, "word"))?;

    let entry: fn(&Word) -> String = if has_chains { table::spelling } else { table::with_points };
    let mut scoring = Vec::new();
    let mut rejected_by_reason = BTreeMap::<String, String>::new();
    for judged in round.verdicts(player) {
        let (word, verdict) = judged?;
        if verdict == Verdict::Ok {
            scoring.push(entry(&word));
            continue;
        }
        let reason = phrases::reason(&word, verdict, round.solution.puzzle());
        let line = rejected_by_reason.entry(reason).or_default();
        if !line.is_empty() {
            line.push_str(", ");
        }
        line.push_str(&table::spelling(&word));
    }
    if has_chains {
        columns::write_across(scoring.into_iter(), out)?;
    } else {
        columns::write(scoring.into_iter(), out)?;
    }
    for (reason, words) in rejected_by_reason {
        writeln!(out, "  {} {words}", style(reason + ":").red())?;
    }
    Ok(())
}
