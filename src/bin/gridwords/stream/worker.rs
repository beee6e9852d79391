//! One thread's part in a stream: answering the puzzles of a chunk.
//!
//! A worker never writes to standard output. It prints into an [`Output`] that sends the text to
//! the main thread, along with any errors, so that everything comes out in input order.

use std::io::{self, Write};
use std::sync::mpsc::SyncSender;

use anyhow::{Error, Result};
use gridwords::Board;
use gridwords::text::check_readable;

use super::chunks::{Chunk, Unit};
use crate::output::{Output, split_line};

/// What a worker sends to the main thread. `T` is the outcome of one puzzle.
pub(super) enum Message<T> {
    /// Bytes for standard output.
    Text(Vec<u8>),
    /// An input could not be opened or read.
    BadInput(Error),
    /// The puzzle on this line of this input could not be answered.
    BadPuzzle { error: Error, input_name: String, line: usize },
    /// A blank line or a comment. It is sent only if every line is to be answered.
    NoPuzzle { input_name: String, line: usize },
    /// The chunk is finished. These are the outcomes of its good puzzles.
    Done(Vec<T>),
}

#[derive(Clone)]
pub(super) struct Worker<F> {
    /// Prints the answer to one puzzle, given its text.
    pub(super) answer: F,
    pub(super) unit: Unit,
    pub(super) is_terminal: bool,
}

impl<T: 'static, F: FnMut(&str, &mut Output) -> Result<T>> Worker<F> {
    pub(super) fn run(&mut self, chunk: Result<Chunk>, sender: &SyncSender<Message<T>>) {
        // Ignore a failure to send. It means that the main thread has stopped, and is exiting.
        let _ = match chunk {
            Ok(chunk) => self.answer_chunk(&chunk, sender),
            Err(error) => send(sender, Message::BadInput(error)),
        };
    }

    fn answer_chunk(&mut self, chunk: &Chunk, sender: &SyncSender<Message<T>>) -> io::Result<()> {
        let mut out = Output::new(TextSender(sender.clone()), self.is_terminal);
        let mut outcomes = Vec::new();
        for (line, text) in chunk.pieces(self.unit) {
            let input_name = || chunk.input_name.clone();
            let message = if let Err(error) = check_readable(text) {
                bad_puzzle(error.into(), input_name(), line)
            } else if text.trim_start().is_empty() || is_comment(text) {
                if self.unit != Unit::EveryLine {
                    continue;
                }
                Message::NoPuzzle { input_name: input_name(), line }
            } else {
                match (self.answer)(text, &mut out) {
                    Ok(outcome) => {
                        outcomes.push(outcome);
                        continue;
                    }
                    Err(error) => bad_puzzle(error, input_name(), line),
                }
            };
            // Send the earlier answers first, to keep the message in its place among them.
            out.sink().flush()?;
            send(sender, message)?;
        }
        out.sink().flush()?;
        send(sender, Message::Done(outcomes))
    }
}

fn is_comment(text: &str) -> bool {
    // The first test spares an ordinary puzzle from being split into lines.
    Board::is_comment(text) && text.lines().all(Board::is_comment)
}

/// An error counts lines from the start of its puzzle. This counts them from that of the input.
fn bad_puzzle<T>(error: Error, input_name: String, first_line: usize) -> Message<T> {
    let (line_in_puzzle, error) = split_line(error);
    Message::BadPuzzle { error, input_name, line: first_line + line_in_puzzle.unwrap_or(1) - 1 }
}

fn send<T>(sender: &SyncSender<Message<T>>, message: Message<T>) -> io::Result<()> {
    sender.send(message).map_err(|_| io::ErrorKind::BrokenPipe.into())
}

/// A writer that sends whatever it is given as a [`Message::Text`].
struct TextSender<T>(SyncSender<Message<T>>);

impl<T> Write for TextSender<T> {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        send(&self.0, Message::Text(text.to_vec()))?;
        Ok(text.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
