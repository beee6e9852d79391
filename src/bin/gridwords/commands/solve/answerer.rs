//! [`Answerer`]: solving one puzzle in the quickest way that its format allows, for a [`Printer`].

use anyhow::Result;
use gridwords::record::Record;

use super::chains;
use super::format::{AnswerFormat, Mode};
use super::printer::{Outcome, Printer};
use crate::input::warnings;
use crate::options::Solvers;
use crate::output::{Output, puzzle_field};
use crate::show::Format;

/// Answers puzzle after puzzle. In a stream, each thread has a clone.
#[derive(Clone)]
pub(super) struct Answerer {
    pub(super) solvers: Solvers,
    pub(super) format: AnswerFormat,
}

impl Answerer {
    /// Prints the answers to `record`'s puzzle. With `--each`, a `label` begins each plain line.
    pub(super) fn answer(
        &mut self,
        record: &Record,
        label: Option<&str>,
        out: &mut Output,
    ) -> Result<Outcome> {
        let engine = self.solvers.for_record(record)?;
        warnings::if_accents_differ(&engine.solver, record);
        warnings::if_listed_words_are_missing(&engine.solver, record, label)?;

        let format = &self.format;
        let mut prefix = String::new();
        if let Some(label) = label {
            prefix = puzzle_field(label).into_owned() + "\t";
        }
        let printer = Printer { record, format, prefix: &prefix };

        let outcome = if record.puzzle.has_chains() && !format.skips_chains {
            chains::write(&printer, &engine.solver, out)?
        } else if format.needs_only_texts() {
            printer.write_texts(&mut engine.scorer, out)?
        } else {
            let listing = format.listing(engine.scorer.solve(&record.puzzle)?, record)?;
            printer.write_listing(listing, out)?
        };

        // A blank line separates one puzzle's table from the next.
        if label.is_some() && format.format == Format::Table && format.mode != Mode::Count {
            writeln!(out)?;
        }
        Ok(outcome)
    }
}
