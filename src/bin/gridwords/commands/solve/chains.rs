//! Printing the answers of a game such as Letter Boxed, where each answer is a chain of words.

use anyhow::Result;
use gridwords::Solver;
use gridwords::report::Sort;
use gridwords::report::chains::{self, ChainList, Wanted};

use super::format::Mode;
use super::printer::{Outcome, Printer};
use crate::output::Output;
use crate::show::Format;
use crate::show::{hints, json};

/// Solves the printer's puzzle, and prints the shortest chains or those that `--chain` asks for.
pub(super) fn write(printer: &Printer<'_>, solver: &Solver, out: &mut Output) -> Result<Outcome> {
    let Printer { record, format, prefix } = printer;
    let solution = solver.solve(&record.puzzle)?;
    let mut listing = format.listing(solution.clone(), record)?;
    let mut wanted = Wanted { length: format.chain_length, ..Wanted::FOR_KEY };
    if format.mode == Mode::Hints {
        listing.chains = Some(chains::select(&listing, solver, &wanted)?);
    }

    if format.is_for_people() && format.mode != Mode::Count {
        if format.mode != Mode::Hints {
            wanted.sort = format.sort.unwrap_or(wanted.sort);
            wanted.top = format.top;
            listing.chains = Some(chains::select(&listing, solver, &wanted)?);
        }
        let has_answers = listing.chains.as_ref().is_some_and(|selected| selected.count > 0);
        if format.format != Format::Table {
            return Outcome::with_page(&listing, has_answers);
        }
        printer.write_table(&listing, || chains::hints_for(&listing), out)?;
        return Ok(Outcome { has_answers, page: None });
    }

    let all_chains = wanted.chains(&solution, solver)?;
    let has_answers = all_chains.len() > 0;
    if format.is_plain_count() {
        let left = match listing.found {
            Some(_) => all_chains.filter(|chain| !listing.are_all_found(chain)).count(),
            None => all_chains.len(),
        };
        writeln!(out, "{prefix}{}", left.min(format.most_shown()))?;
    } else if format.mode == Mode::Hints && !format.is_json() {
        hints::write_lines(&chains::hints_for(&listing), prefix, out)?;
    } else {
        let sort = format.sort.unwrap_or(Sort::Alpha);
        let list = ChainList::new(all_chains, &listing, sort, format.most_shown());
        if format.is_json() {
            let counted_chains = solver.chains_of_length(listing.counted(), list.length)?.len();
            json::write_chains(record, &listing, &list, counted_chains, format.json_detail(), out)?;
        } else {
            for chain in list.iter() {
                writeln!(out, "{prefix}{}", chains::text(chain))?;
            }
        }
    }
    Ok(Outcome { has_answers, page: None })
}
