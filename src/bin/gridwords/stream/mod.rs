//! Answering many puzzles, for `score` and `--each`: on several threads, in input order, and each
//! as soon as it has arrived.
//!
//! ```text
//!                      ┌─► worker: chunk 1, chunk 3 ─┐
//! inputs ─► chunks ────┤                             ├─► messages, in order ─► standard output
//!                      └─► worker: chunk 2 ──────────┘
//! ```
//!
//! [`chunks`] cuts the inputs into runs of whole puzzles. Each [`worker`] answers a chunk at a
//! time, and sends what it prints as messages. [`ordered`] puts the messages back in order. Every
//! queue is bounded, so an endless input takes constant memory.

mod chunks;
mod ordered;
mod worker;

use anyhow::Result;
use gridwords::report::phrases::counted;

pub(crate) use chunks::Unit;

use crate::input::Input;
use crate::options::DictionaryOptions;
use crate::output::progress::Progress;
use crate::output::{self, Output, Status};
use crate::show::json;
use chunks::Chunks;
use worker::{Message, Worker};

/// The settings of one run over many puzzles.
pub(crate) struct Stream<'a> {
    pub(crate) inputs: Vec<Input>,
    pub(crate) unit: Unit,
    pub(crate) jobs: usize,
    /// For `--format jsonl`: a line that gets no answer gets an error object instead.
    pub(crate) answers_every_line: bool,
    /// Used to name the dictionary in an error, if it turns out to be damaged.
    pub(crate) dictionary: &'a DictionaryOptions,
}

impl Stream<'_> {
    /// Answers every puzzle. A bad one is reported, and the rest are still answered.
    ///
    /// Each thread has a clone of `answer`, which prints the answer to a puzzle's text and returns
    /// an outcome. On the calling thread, `collect` gets the outcomes in order, and says of each
    /// whether the puzzle had any words. An error from it stops the run.
    pub(crate) fn run<T: Send + 'static>(
        self,
        answer: impl FnMut(&str, &mut Output) -> Result<T> + Clone + Send + 'static,
        mut collect: impl FnMut(T) -> Result<bool>,
        out: &mut Output,
    ) -> Result<Status> {
        let unit = match self.unit {
            Unit::Line if self.answers_every_line => Unit::EveryLine,
            unit => unit,
        };
        let chunks = Chunks::new(self.inputs, unit, self.jobs);
        let share_read = chunks.share_read();
        let mut worker = Worker { answer, unit, is_terminal: out.is_terminal() };
        let messages =
            ordered::flat_map(chunks, self.jobs, move |chunk, sender| worker.run(chunk, &sender))?;

        let mut progress = Progress::start();
        let mut puzzle_count = 0;
        let mut has_words = false;
        let mut has_failed = false;
        for message in messages {
            match message {
                Message::Text(text) => {
                    out.write_all(&text)?;
                    // A script may be waiting for this answer before it writes more.
                    out.flush()?;
                }
                Message::BadInput(error) => {
                    has_failed = true;
                    progress.clear();
                    if self.answers_every_line {
                        json::write_input_error(&output::describe(&error), out)?;
                    }
                    output::report(&error);
                }
                Message::BadPuzzle { error, input_name, line } => {
                    has_failed = true;
                    progress.clear();
                    let error = self.dictionary.name_if_damaged(error);
                    if self.answers_every_line {
                        json::write_error(&input_name, line, &output::describe(&error), out)?;
                    }
                    output::report(&error.context(format!("{input_name}: line {line}")));
                }
                Message::NoPuzzle { input_name, line } => {
                    json::write_error(&input_name, line, "there is no puzzle on this line", out)?;
                }
                Message::Done(outcomes) => {
                    puzzle_count += outcomes.len();
                    for outcome in outcomes {
                        has_words |= collect(outcome)?;
                    }
                    // On a terminal the results themselves show progress.
                    if !out.is_terminal() {
                        progress.show(share_read(), || counted(puzzle_count, "puzzle"));
                    }
                }
            }
        }
        Ok(if has_failed { Status::Failed } else { Status::found_if(has_words) })
    }
}
