//! Cutting a stream of lines into pieces for threads to work on.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{Context, Result};
use gridwords::TextReader;

use crate::input::Input;

/// Whole lines from one input.
pub(crate) struct Chunk {
    /// The input's name.
    pub(crate) source: String,
    pub(crate) first_line: usize,
    pub(crate) text: String,
}

/// Reads the inputs in turn. One that fails gives an error, and the rest are still read.
pub(crate) struct Chunks {
    inputs: VecDeque<Input>,
    reading: Option<Reading>,
    ready: VecDeque<Chunk>,
    threads: usize,
    bytes_read: Arc<AtomicU64>,
}

struct Reading {
    source: String,
    reader: TextReader<'static>,
    next_line: usize,
}

impl Chunks {
    pub(crate) fn new(inputs: Vec<Input>, threads: usize) -> Self {
        Self {
            inputs: inputs.into(),
            reading: None,
            ready: VecDeque::new(),
            threads,
            bytes_read: Arc::default(),
        }
    }

    /// Tells what share of the input has been read, if all of it is in files.
    pub(crate) fn gauge(&self) -> impl Fn() -> Option<f64> + use<> {
        let total: Option<u64> = self.inputs.iter().map(Input::length).sum();
        let bytes_read = Arc::clone(&self.bytes_read);
        move || Some(bytes_read.load(Ordering::Relaxed) as f64 / total? as f64)
    }

    fn open(&mut self, input: &Input) -> Result<()> {
        let source = Counted(input.open("boards, one a line")?, Arc::clone(&self.bytes_read));
        let reader = TextReader::new(source).with_context(|| input.name())?;
        self.reading = Some(Reading { source: input.name(), reader, next_line: 1 });
        Ok(())
    }

    /// Shares what has arrived among the threads, since a few lines can be slow ones.
    fn read(&mut self, mut reading: Reading) -> Result<()> {
        let text = reading.reader.read_lines();
        let place = || format!("{}: line {}", reading.source, reading.next_line);
        let Some(text) = text.with_context(place)? else { return Ok(()) };
        let mut rest = text.as_str();
        while !rest.is_empty() {
            let share = (text.len() / self.threads).min(rest.len());
            let line_end = memchr::memchr(b'\n', &rest.as_bytes()[share..]);
            let (part, later) = rest.split_at(line_end.map_or(rest.len(), |end| share + end + 1));
            let (source, first_line) = (reading.source.clone(), reading.next_line);
            self.ready.push_back(Chunk { source, first_line, text: part.to_owned() });
            reading.next_line += memchr::memchr_iter(b'\n', part.as_bytes()).count();
            rest = later;
        }
        self.reading = Some(reading);
        Ok(())
    }
}

impl Iterator for Chunks {
    type Item = Result<Chunk>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() {
            let step = match self.reading.take() {
                Some(reading) => self.read(reading),
                None => self.inputs.pop_front().map(|input| self.open(&input))?,
            };
            if let Err(error) = step {
                return Some(Err(error));
            }
        }
        self.ready.pop_front().map(Ok)
    }
}

/// Counts bytes before they are unpacked or decoded, to compare with the files' lengths.
struct Counted(Box<dyn Read + Send>, Arc<AtomicU64>);

impl Read for Counted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        self.1.fetch_add(count as u64, Ordering::Relaxed);
        Ok(count)
    }
}
