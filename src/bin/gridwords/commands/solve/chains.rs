//! Printing the answers of a game such as Letter Boxed, where each answer is a chain of words.

use anyhow::Result;
use gridwords::{Solver, Word};

use super::format::Format;
use super::printer::{Outcome, Printer};
use crate::output::{Output, Written};
use crate::show::chains::{self, ChainList};
use crate::show::json;
use crate::show::listing::{Listing, Sort};

/// Solves the printer's puzzle, and prints the shortest chains or those that `--chain` asks for.
pub(super) fn write(printer: &Printer<'_>, solver: &Solver, out: &mut Output) -> Result<Outcome> {
    let solution = solver.solve(&printer.record.puzzle)?;
    let listing = printer.format.listing(solution.clone(), printer.record)?;
    match printer.format.chain_length {
        Some(words) => {
            write_chains(printer, listing, solver.chains_of_length(&solution, words)?, out)
        }
        None => write_chains(printer, listing, solver.chains(&solution)?, out),
    }
}

fn write_chains<'a>(
    printer: &Printer<'_>,
    mut listing: Listing,
    chains: impl ExactSizeIterator<Item = Vec<&'a Word>>,
    out: &mut Output,
) -> Result<Outcome> {
    let format = printer.format;
    let has_answers = chains.len() > 0;

    if format.is_plain_count() {
        let left = match listing.found {
            Some(_) => chains.filter(|chain| !listing.are_all_found(chain)).count(),
            None => chains.len(),
        };
        writeln!(out, "{}{}", printer.prefix, left.min(format.most_shown()))?;
    } else if format.is_for_people() {
        let sort = format.sort.unwrap_or(Sort::Familiar);
        listing.chains = Some(chains::select(chains, &listing, sort, format.top)?);
        if format.format != Format::Table {
            return printer.write_page(listing, has_answers, out);
        }
        printer.write_table(&listing, || chains::hints_for(&listing), out)?;
    } else {
        let sort = format.sort.unwrap_or(Sort::Alpha);
        let list = ChainList::new(chains, &listing, sort, format.most_shown());
        write_for_scripts(printer, &listing, &list, out)?;
    }
    Ok(Outcome { has_answers, page: None })
}

fn write_for_scripts(
    printer: &Printer<'_>,
    listing: &Listing,
    list: &ChainList<'_>,
    out: &mut Output,
) -> Written {
    let format = printer.format;
    if format.is_json() {
        return json::write_chains(printer.record, listing, list, format.json_detail(), out);
    }
    if format.shows_hints {
        return list.hints(listing).write_lines(printer.prefix, out);
    }
    for chain in list.iter() {
        writeln!(out, "{}{}", printer.prefix, chains::text(chain))?;
    }
    Ok(())
}
