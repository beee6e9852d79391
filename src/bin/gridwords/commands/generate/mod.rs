//! `generate`: rolling boards, and making puzzles of any game that meet constraints.
//!
//! [`args`] turns the options into a [`Generator`], and [`writing`] prints each puzzle that it makes.

mod args;
mod writing;

use std::collections::HashSet;

use anyhow::{Result, bail};
use console::style;
use gridwords::Generator;
use gridwords::report::phrases::counted;

pub(crate) use args::Args;

use crate::input::WordFile;
use crate::output::progress::Progress;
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

    let mut progress = Progress::start();
    let mut repeats = Repeats::default();
    for number in 0..args.boards {
        let locate = |error| locate(error, &hidden, args);
        let mut next = || generator.puzzle(args.kind()).map_err(locate);
        let generated = if args.needs_long_search() {
            let message = format!("searching for puzzle {} of {}", number + 1, args.boards);
            // On a terminal the puzzles themselves show a run of quick searches.
            if !out.is_terminal() {
                progress.show(None, || message.clone());
            }
            progress.during(&message, next)?
        } else {
            next()?
        };
        if generated.puzzle.has_pangrams() {
            repeats.note_if_first_repeat(&generated.puzzle.to_string());
        }
        // Grading takes a search, which a plain line does not need.
        let mut grade = None;
        if report != Report::Tsv && settings.dictionary.is_some() {
            grade = Some(generator.grade_of(&generated).map_err(locate)?);
        }

        match report {
            Report::Tsv => writeln!(out, "{}", writing::line(&generated.puzzle))?,
            Report::Json | Report::Jsonl => {
                let record =
                    generator.record(args.kind(), &generated, &settings).map_err(locate)?;
                writing::write_record(&record, &generated.key, grade, seed, out)?;
            }
            Report::Table => {
                if number == 0 {
                    writeln!(out, "{}\n", style(format!("Seed {seed}")).dim())?;
                }
                writing::write_table(&generated, &settings.rules(), grade, out)?;
            }
        }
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
