//! Cutting the inputs into *chunks*: runs of whole puzzles, each for one thread to answer.
//!
//! Text arrives as whole lines, in amounts that depend on the writer. What has arrived is shared
//! out at once, so that a script that writes one puzzle and waits gets its answer. Only a block
//! that has not yet been ended by a blank line is held back, or a record that is still open.
//!
//! Among puzzles of one line each, a record may be spread out as `jq` prints it: a line with just
//! `{`, indented lines, and a line with just `}`.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::{iter, mem};

use anyhow::{Context, Result, bail};
use clap::ValueEnum;
use gridwords::{Board, TextReader};

use crate::input::{self, Input};

/// A chunk ends with the first puzzle that takes it past this size. That keeps its answers small
/// enough to hold in memory. Much smaller chunks are slow, since each one wakes the main thread.
const CHUNK_BYTES: usize = 32 << 10;

/// The first line of a record that is spread over several.
const RECORD_START: &str = "{\n";

/// How the puzzles of a stream are separated: by line ends, or as blocks by blank lines.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Unit {
    Line,
    Block,
    // As `Line`, but every line gets an answer at once. So no record may be spread out.
    #[value(skip)]
    EveryLine,
}

/// Whole puzzles from one input.
pub(super) struct Chunk {
    pub(super) input_name: String,
    first_line: usize,
    text: String,
}

impl Chunk {
    /// Each puzzle and each blank line: the number of its first line, and its text.
    pub(super) fn pieces(&self, unit: Unit) -> impl Iterator<Item = (usize, &str)> {
        let mut lines = (self.first_line..).zip(self.text.split_inclusive('\n')).peekable();
        let mut offset = 0;
        iter::from_fn(move || {
            let (number, line) = lines.next()?;
            let start = offset;
            offset += line.len();
            if unit == Unit::Block && !is_blank(line) {
                while let Some((_, row)) = lines.next_if(|(_, next)| !is_blank(next)) {
                    offset += row.len();
                }
            }
            if unit == Unit::Line && line == RECORD_START {
                while let Some((_, member)) = lines.next_if(|(_, next)| is_indented(next)) {
                    offset += member.len();
                }
                if let Some((_, end)) = lines.next_if(|(_, next)| next.trim_end() == "}") {
                    offset += end.len();
                }
            }
            Some((number, self.text[start..offset].trim_end_matches('\n')))
        })
    }
}

/// An iterator over the chunks of several inputs. An input that fails yields an error, and the
/// later ones are still read.
pub(super) struct Chunks {
    unopened: VecDeque<Input>,
    current: Option<OpenInput>,
    ready: VecDeque<Chunk>,
    unit: Unit,
    threads: usize,
    bytes_read: Arc<AtomicU64>,
}

struct OpenInput {
    name: String,
    reader: TextReader<'static>,
    /// Text that has been read but is not yet in a chunk.
    pending: String,
    /// The number of the first line of `pending`.
    line: usize,
    /// The pending text ends within a record.
    is_in_record: bool,
}

impl OpenInput {
    /// Makes a chunk of the pending text.
    fn take_chunk(&mut self) -> Chunk {
        let text = mem::take(&mut self.pending);
        let first_line = self.line;
        self.line += memchr::memchr_iter(b'\n', text.as_bytes()).count();
        Chunk { input_name: self.name.clone(), first_line, text }
    }
}

impl Chunks {
    pub(super) fn new(inputs: Vec<Input>, unit: Unit, threads: usize) -> Self {
        Self {
            unopened: inputs.into(),
            current: None,
            ready: VecDeque::new(),
            unit,
            threads,
            bytes_read: Arc::default(),
        }
    }

    /// A function that gives the share of the inputs read so far, or `None` if one is a pipe.
    pub(super) fn share_read(&self) -> impl Fn() -> Option<f64> + use<> {
        let total: Option<u64> = self.unopened.iter().map(Input::length).sum();
        let bytes_read = Arc::clone(&self.bytes_read);
        move || Some(bytes_read.load(Ordering::Relaxed) as f64 / total? as f64)
    }

    fn open(&mut self, input: &Input) -> Result<()> {
        let source = input.open("the puzzles")?;
        let source = CountingReader { source, bytes_read: Arc::clone(&self.bytes_read) };
        let reader =
            TextReader::with_encoding(source, input::encoding()).with_context(|| input.name())?;
        self.current = Some(OpenInput {
            name: input.name(),
            reader,
            pending: String::new(),
            line: 1,
            is_in_record: false,
        });
        Ok(())
    }

    /// Reads what has arrived and cuts it into chunks. `input` stays open unless it ends or fails.
    fn read(&mut self, mut input: OpenInput) -> Result<()> {
        let location = format!("{}: line {}", input.name, input.line);
        let Some(text) = input.reader.read_lines().with_context(|| location.clone())? else {
            self.ready.push_back(input.take_chunk());
            return Ok(());
        };

        // Even a few lines are shared among all the threads, since each may be a slow puzzle.
        let chunk_bytes = (text.len() / self.threads).min(CHUNK_BYTES);
        let mut rest = text.as_str();
        // Within a record, go on a line at a time, to stop just where it ends.
        while let Some(end) =
            chunk_end(rest, if input.is_in_record { 0 } else { chunk_bytes }, self.unit)
        {
            let (lines, later) = rest.split_at(end);
            input.pending += lines;
            if self.unit == Unit::Line
                && let Some(last) = lines.split_inclusive('\n').rfind(|line| !is_indented(line))
            {
                input.is_in_record = last == RECORD_START;
            }
            if !input.is_in_record {
                self.ready.push_back(input.take_chunk());
            }
            rest = later;
        }
        input.pending += rest;
        if input.pending.len() > Board::MAX_TEXT_BYTES {
            let mebibytes = Board::MAX_TEXT_BYTES >> 20;
            bail!("{location}: the block is too large: the limit is {mebibytes} MiB");
        }
        self.current = Some(input);
        Ok(())
    }
}

impl Iterator for Chunks {
    type Item = Result<Chunk>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() {
            let result = match self.current.take() {
                Some(input) => self.read(input),
                None => {
                    let input = self.unopened.pop_front()?;
                    self.open(&input)
                }
            };
            if let Err(error) = result {
                return Some(Err(error));
            }
        }
        self.ready.pop_front().map(Ok)
    }
}

/// Where to end a chunk of `text`: after the first puzzle that ends past `min_bytes`, or failing
/// that after the last whole puzzle. `None` if `text` has no whole puzzle.
fn chunk_end(text: &str, min_bytes: usize, unit: Unit) -> Option<usize> {
    if text.is_empty() {
        return None;
    }
    if unit != Unit::Block {
        let later = text.as_bytes().get(min_bytes..).unwrap_or_default();
        return match memchr::memchr(b'\n', later) {
            Some(line_end) => Some(min_bytes + line_end + 1),
            None => Some(text.len()),
        };
    }
    let mut offset = 0;
    let mut block_end = None;
    for line in text.split_inclusive('\n') {
        offset += line.len();
        if is_blank(line) {
            block_end = Some(offset);
            if offset > min_bytes {
                break;
            }
        }
    }
    block_end
}

fn is_indented(line: &str) -> bool {
    line.starts_with([' ', '\t'])
}

fn is_blank(line: &str) -> bool {
    line.trim_start().is_empty()
}

/// Counts bytes before they are decoded, so the count compares with a file's length.
struct CountingReader {
    source: Box<dyn Read + Send>,
    bytes_read: Arc<AtomicU64>,
}

impl Read for CountingReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        self.bytes_read.fetch_add(count as u64, Ordering::Relaxed);
        Ok(count)
    }
}
