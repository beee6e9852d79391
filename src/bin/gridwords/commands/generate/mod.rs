//! `generate`: rolling boards, and making puzzles of any game that meet constraints.
//!
//! [`args`] turns the options into a [`Generator`], and [`generated`] describes and prints each
//! puzzle that it makes.

mod args;
mod generated;

use std::collections::HashSet;

use anyhow::{Result, bail};
use console::style;
use gridwords::Generator;
use gridwords::record::Game;
use gridwords::report::phrases::counted;

pub(crate) use args::Args;
pub(crate) use generated::Generated;

use crate::input::WordFile;
use crate::output::{Output, Status, note};
use crate::show::Report;

// Inlined in `main`, its large stack frame would slow the start of every command.
#[inline(never)]
pub(crate) fn run(args: &Args, out: &mut Output) -> Result<Status> {
    let hidden = WordFile::read_all(&args.include_from)?;
    let avoided = WordFile::read_all(&args.avoid)?;
    for file in &hidden {
        if file.words().next().is_none() {
            bail!("{}: there are no words in it", file.name());
        }
    }
    let seed = args.roll.seed.get();
    let (settings, solver) = args.game.solver()?;
    let mut generator = args.constrain(Generator::new(&solver, seed), &settings)?;
    for word in hidden.iter().flat_map(WordFile::words) {
        generator = generator.hide(word);
    }
    for word in avoided.iter().flat_map(WordFile::words) {
        generator = generator.avoid(word);
    }
    let report = args.report.choose(out);
    args.note_ignored(report);

    let mut repeats = Repeats::default();
    for number in 0..args.boards {
        let locate = |error| locate(error, &hidden, args);
        let mut generated =
            Generated::next(args.kind(), &mut generator, &settings).map_err(locate)?;
        generated.record.puzzle.set_casing(solver.dictionary().casing());
        if generated.record.game == Game::WordSearch && !hidden.is_empty() {
            generated.record.set_entries(args.entries(&hidden, solver.dictionary().fold()));
            // That filter was for the dictionary. It would drop a hidden word such as Mars.
            generated.record.settings.no_plurals = false;
        }
        if report.is_json() {
            generated.keep_answers(&mut generator, solver.dictionary().fold()).map_err(locate)?;
        }
        if report != Report::Tsv {
            generated.describe(&mut generator).map_err(locate)?;
        }
        if args.kind().has_centre() {
            repeats.note_if_first_repeat(&generated.line);
        }

        if report == Report::Table && number == 0 {
            writeln!(out, "{}\n", style(format!("Seed {seed}")).dim())?;
        }
        generated.write(report, seed, out)?;
        // Such a puzzle can take seconds to find, so show each as it comes.
        if args.needs_long_search() {
            out.flush()?;
        }
    }
    Ok(Status::Found)
}

/// Adds the file and line to an error about a hidden word.
fn locate(error: gridwords::Error, hidden: &[WordFile], args: &Args) -> anyhow::Error {
    for file in hidden {
        if let Some(line) = error.word().and_then(|word| file.line_of(word)) {
            return anyhow::Error::new(error).context(format!("{}: line {line}", file.name()));
        }
    }
    args.game.search.dictionary.name_if_damaged(error)
}

/// Notices when a run of cubes or bees has used every set of letters, and starts again.
#[derive(Default)]
struct Repeats {
    letter_sets: HashSet<Vec<char>>,
    is_noted: bool,
}

impl Repeats {
    fn note_if_first_repeat(&mut self, letters: &str) {
        let mut set: Vec<char> = letters.chars().collect();
        set.sort_unstable();
        if !self.letter_sets.insert(set) && !self.is_noted {
            self.is_noted = true;
            let sets = counted(self.letter_sets.len(), "set");
            note(&format!("there are no new letters after {sets}, so the rest use them again"));
        }
    }
}
