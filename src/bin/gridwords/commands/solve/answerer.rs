//! Solving one puzzle and printing its answers in the chosen format.

use anyhow::Result;
use gridwords::{Puzzle, Scorer, Solver, Word};

use super::chains;
use super::format::{AnswerFormat, Format};
use crate::options::FoldingHint;
use crate::output::{Output, Written, puzzle_field};
use crate::print;
use crate::show::hints::Hints;
use crate::show::listing::Listing;
use crate::show::table::{self, Content};
use crate::show::{json, path};

/// Answers puzzle after puzzle. In a stream, each thread has a clone.
#[derive(Clone)]
pub(super) struct Answerer {
    solver: Solver,
    /// It gives the solver's results. It hands the first puzzles to the solver itself, and builds
    /// an index for speed once it has seen many.
    scorer: Scorer,
    folding_hint: FoldingHint,
    format: AnswerFormat,
}

/// What the caller needs to know once a puzzle has been answered.
pub(super) struct Outcome {
    pub(super) has_answers: bool,
    /// HTML is not printed at once, because a booklet puts all its answers at the back. The
    /// listing comes back here instead. It is boxed to keep the usual outcome small.
    pub(super) page: Option<Box<Listing>>,
}

impl Answerer {
    pub(super) fn new(solver: Solver, folding_hint: FoldingHint, format: AnswerFormat) -> Self {
        Self { scorer: Scorer::new(&solver), solver, folding_hint, format }
    }

    /// Prints the answers to `puzzle`. One of many has a `label`, which begins its plain lines.
    pub(super) fn answer(
        &mut self,
        puzzle: &Puzzle,
        label: Option<&str>,
        out: &mut Output,
    ) -> Result<Outcome> {
        self.folding_hint.check(&self.solver, puzzle);
        let mut prefix = String::new();
        if let Some(label) = label {
            prefix = puzzle_field(label).into_owned() + "\t";
        }

        let outcome = if puzzle.has_chains() {
            let has_answers = chains::write(&self.solver, puzzle, &self.format, &prefix, out)?;
            Outcome { has_answers, page: None }
        } else if self.format.needs_only_texts() {
            self.write_texts(puzzle, &prefix, out)?
        } else {
            self.write_listing(puzzle, &prefix, out)?
        };

        // A blank line separates one puzzle's table from the next.
        if label.is_some() && self.format.format == Format::Table && !self.format.counts_only {
            writeln!(out)?;
        }
        Ok(outcome)
    }

    /// The quick way, for a plain list or a count. No word's path or points are worked out.
    fn write_texts(&mut self, puzzle: &Puzzle, prefix: &str, out: &mut Output) -> Result<Outcome> {
        let words = self.scorer.words(puzzle)?;
        let has_answers = words.len() > 0;
        let shown = words.take(self.format.top);
        if self.format.counts_only {
            writeln!(out, "{prefix}{}", shown.len())?;
        } else {
            out.write_lines(prefix, shown)?;
        }
        Ok(Outcome { has_answers, page: None })
    }

    fn write_listing(
        &mut self,
        puzzle: &Puzzle,
        prefix: &str,
        out: &mut Output,
    ) -> Result<Outcome> {
        let solution = self.scorer.solve(puzzle)?;
        let has_answers = !solution.words().is_empty();
        let format = &self.format;
        let listing = Listing::new(solution, format.sort, format.top, format.found.as_ref())?;
        if format.counts_only {
            writeln!(out, "{prefix}{}", listing.words().len())?;
            return Ok(Outcome { has_answers, page: None });
        }

        let hints = format.shows_hints.then(|| Hints::new(listing.words()));
        match format.format {
            Format::Words | Format::Tsv => match hints {
                Some(hints) => hints.write_lines(prefix, out)?,
                None => self.write_lines(&listing, prefix, out)?,
            },
            Format::Json => json::write_solution(&listing, hints, out)?,
            Format::Table => table::write(&listing, self.table_content(hints.as_ref()), out)?,
            Format::Svg => print::svg(&listing, format.print_options(), out)?,
            Format::Html => return Ok(Outcome { has_answers, page: Some(Box::new(listing)) }),
        }
        Ok(Outcome { has_answers, page: None })
    }

    fn table_content<'a>(&self, hints: Option<&'a Hints>) -> Content<'a> {
        if let Some(hints) = hints {
            Content::Hints(hints)
        } else if self.format.draws_paths {
            Content::Paths
        } else if self.format.hides_answers {
            Content::Nothing
        } else {
            Content::Words
        }
    }

    /// A line for each word. In TSV it is like `amble⇥2⇥1,0 1,1 2,2 1,2 0,3`.
    fn write_lines(&self, listing: &Listing, prefix: &str, out: &mut Output) -> Written {
        let puzzle = listing.solution.puzzle();
        for word in listing.words() {
            write!(out, "{prefix}{}", word.text())?;
            if self.format.format == Format::Tsv {
                write!(out, "\t{}", word.points())?;
                // All cubes have the same columns, even an adjacent one whose words have paths.
                if puzzle.centre().is_none() {
                    write_path(word, out)?;
                }
            }
            writeln!(out)?;
            if self.format.draws_paths {
                path::draw(puzzle.board(), word, out)?;
            }
        }
        Ok(())
    }
}

fn write_path(word: &Word, out: &mut Output) -> Written {
    let mut separator = '\t';
    for (row, column) in word.path() {
        write!(out, "{separator}{row},{column}")?;
        separator = ' ';
    }
    Ok(())
}
