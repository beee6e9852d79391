//! Cutting a stream of lines into pieces for threads to work on.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::iter;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{Context, Result, bail};
use clap::ValueEnum;
use gridwords::TextReader;

use crate::input::Input;

/// The most bytes of a block, as of any other board.
const LARGEST_BLOCK: usize = 32 << 20;

/// A thread takes about this many bytes at a time, so that their answers are not too many to hold.
const LARGEST_SHARE: usize = 16 << 10;

/// What each puzzle of a stream takes up.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Unit {
    Line,
    Block,
}

/// Whole puzzles from one input.
pub(crate) struct Chunk {
    /// The input's name.
    pub(crate) source: String,
    first_line: usize,
    text: String,
}

impl Chunk {
    /// Each puzzle, and the line that it begins on.
    pub(crate) fn puzzles(&self, unit: Unit) -> impl Iterator<Item = (usize, &str)> {
        let (mut lines, mut end) = ((self.first_line..).zip(self.text.split_inclusive('\n')), 0);
        iter::from_fn(move || {
            let (number, first) = lines.find(|(_, line)| {
                end += line.len();
                !is_blank(line)
            })?;
            let (start, mut last) = (end - first.len(), end);
            while unit == Unit::Block
                && let Some((_, line)) = lines.next()
            {
                end += line.len();
                if is_blank(line) {
                    break;
                }
                last = end;
            }
            Some((number, self.text[start..last].trim_end_matches('\n')))
        })
    }
}

fn is_blank(line: &str) -> bool {
    line.trim_start().is_empty()
}

/// Reads the inputs in turn. One that fails gives an error, and the rest are still read.
pub(crate) struct Chunks {
    inputs: VecDeque<Input>,
    reading: Option<Reading>,
    ready: VecDeque<Chunk>,
    unit: Unit,
    threads: usize,
    bytes_read: Arc<AtomicU64>,
}

struct Reading {
    source: String,
    reader: TextReader<'static>,
    next_line: usize,
    /// The lines of a block that has not ended yet.
    unfinished: String,
}

impl Chunks {
    pub(crate) fn new(inputs: Vec<Input>, unit: Unit, threads: usize) -> Self {
        Self {
            inputs: inputs.into(),
            reading: None,
            ready: VecDeque::new(),
            unit,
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
        let source = Counted(input.open("the puzzles")?, Arc::clone(&self.bytes_read));
        let reader = TextReader::new(source).with_context(|| input.name())?;
        self.reading =
            Some(Reading { source: input.name(), reader, next_line: 1, unfinished: String::new() });
        Ok(())
    }

    /// Shares what has arrived among the threads, since a few lines can be slow ones.
    fn read(&mut self, mut reading: Reading) -> Result<()> {
        let text = reading.reader.read_lines();
        let place = format!("{}: line {}", reading.source, reading.next_line);
        let Some(text) = text.with_context(|| place.clone())? else {
            self.send(&mut reading);
            return Ok(());
        };
        let share = (text.len() / self.threads).min(LARGEST_SHARE);
        let mut rest = text.as_str();
        while let Some(end) = self.end_after(share, rest) {
            reading.unfinished += &rest[..end];
            self.send(&mut reading);
            rest = &rest[end..];
        }
        reading.unfinished += rest;
        if reading.unfinished.len() > LARGEST_BLOCK {
            bail!("{place}: the block is too large: the limit is {} MiB", LARGEST_BLOCK >> 20);
        }
        self.reading = Some(reading);
        Ok(())
    }

    /// The first place past `share` bytes of `text` where a puzzle has ended, or else the last before.
    fn end_after(&self, share: usize, text: &str) -> Option<usize> {
        let (mut end, mut last_end) = (0, None);
        if self.unit == Unit::Line {
            let line_end =
                text.as_bytes().get(share..).and_then(|later| memchr::memchr(b'\n', later));
            return Some(line_end.map_or(text.len(), |end| share + end + 1)).filter(|&end| end > 0);
        }
        for line in text.split_inclusive('\n') {
            end += line.len();
            last_end = Some(end).filter(|_| is_blank(line)).or(last_end);
            if last_end > Some(share) {
                break;
            }
        }
        last_end
    }

    fn send(&mut self, reading: &mut Reading) {
        let (text, first_line) = (std::mem::take(&mut reading.unfinished), reading.next_line);
        reading.next_line += memchr::memchr_iter(b'\n', text.as_bytes()).count();
        self.ready.push_back(Chunk { source: reading.source.clone(), first_line, text });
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
