//! Answering a stream of puzzles on all cores, in order, as they arrive.

use std::io::{self, Write};
use std::sync::mpsc::SyncSender;

use anyhow::{Error, Result};

use crate::chunks::{Chunk, Chunks, Unit};
use crate::input::Input;
use crate::options::DictionaryOptions;
use crate::ordered;
use crate::output::{self, Output, Status, counted};
use crate::progress::Progress;

/// What a thread sends for its chunk.
enum Piece<T> {
    Text(Vec<u8>),
    /// A bad puzzle and its place, or an input that cannot be read.
    Fault(Error, Option<String>),
    End(Vec<T>),
}

pub(crate) struct Stream<'a> {
    pub(crate) inputs: Vec<Input>,
    pub(crate) unit: Unit,
    pub(crate) jobs: usize,
    /// To blame for damage that a search meets.
    pub(crate) dictionary: &'a DictionaryOptions,
}

impl Stream<'_> {
    /// Has a clone of `answer` print for each puzzle. `take` gets what it returns, and tells
    /// whether the puzzle has a word. A bad puzzle is reported, and the rest are still answered.
    pub(crate) fn run<T: Send + 'static>(
        self,
        answer: impl FnMut(&str, &mut Output) -> Result<T> + Clone + Send + 'static,
        mut take: impl FnMut(T) -> bool,
        out: &mut Output,
    ) -> Result<Status> {
        let (unit, is_terminal) = (self.unit, out.is_terminal());
        let worker = |mut answer| {
            move |chunk: Result<Chunk>, pieces: SyncSender<Piece<T>>| {
                // A failure to send means that nobody is listening any more.
                let _ = match chunk {
                    Ok(chunk) => answer_chunk(&chunk, unit, &mut answer, pieces, is_terminal),
                    Err(error) => pieces.send(Piece::Fault(error, None)).ok(),
                };
            }
        };
        let chunks = Chunks::new(self.inputs, unit, self.jobs);
        let (gauge, mut progress) = (chunks.gauge(), Progress::start());
        let (mut count, mut has_words, mut has_failed) = (0, false, false);
        for piece in
            ordered::flat_map(chunks, vec![answer; self.jobs].into_iter().map(worker).collect())?
        {
            match piece {
                Piece::Text(text) => {
                    out.write_all(&text)?;
                    // A script may be waiting for this answer before it writes more.
                    out.flush()?;
                }
                Piece::Fault(error, place) => {
                    has_failed = true;
                    progress.clear();
                    let error = self.dictionary.blame(error);
                    output::report(&place.into_iter().fold(error, Error::context));
                }
                Piece::End(outcomes) => {
                    count += outcomes.len();
                    outcomes.into_iter().for_each(|outcome| has_words |= take(outcome));
                    // On a terminal, results scrolling by are progress enough.
                    if !is_terminal {
                        progress.show(gauge(), || counted(count, "puzzle"));
                    }
                }
            }
        }
        Ok(if has_failed { Status::Failed } else { Status::found(has_words) })
    }
}

fn answer_chunk<T: 'static>(
    chunk: &Chunk,
    unit: Unit,
    answer: &mut impl FnMut(&str, &mut Output) -> Result<T>,
    pieces: SyncSender<Piece<T>>,
    is_terminal: bool,
) -> Option<()> {
    let (mut out, mut outcomes) = (Output::to(Sender(pieces.clone()), is_terminal), Vec::new());
    for (line, text) in chunk.puzzles(unit) {
        match answer(text, &mut out) {
            Ok(outcome) => outcomes.push(outcome),
            // It might have been a board that begins with a hole.
            Err(_) if text.lines().all(|line| line.trim_start().starts_with("# ")) => {}
            Err(error) => {
                let within = error.downcast_ref().and_then(gridwords::Error::line).unwrap_or(1);
                let error = error
                    .downcast()
                    .map_or_else(|other| other, |own: gridwords::Error| own.without_line().into());
                let place = format!("{}: line {}", chunk.source, line + within - 1);
                out.flush().ok()?;
                pieces.send(Piece::Fault(error, Some(place))).ok()?;
            }
        }
    }
    out.flush().ok()?;
    pieces.send(Piece::End(outcomes)).ok()
}

struct Sender<T>(SyncSender<Piece<T>>);

impl<T> Write for Sender<T> {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        self.0.send(Piece::Text(text.to_vec())).map_err(|_| io::ErrorKind::BrokenPipe)?;
        Ok(text.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
