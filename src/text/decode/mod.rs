//! Turns the bytes of a file or a pipe into UTF-8 text with `\n` line ends.
//!
//! ```text
//! 1. gzip is unpacked                     if the first two bytes say so
//! 2. UTF-16 becomes UTF-8                 likewise
//! 3. the bytes are cut after a line end   so that no character is split
//! 4. CR LF and CR become LF
//! 5. byte-order marks and Ctrl-Z go
//! 6. Latin-1 lines become UTF-8           see `encoding`
//! ```
//!
//! A pipe delivers its bytes in pieces of any size. No step depends on where the pieces end.

mod encoding;
mod gzip;

use std::fmt;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding::LineDecoder;
pub(crate) use encoding::check_readable;
pub(super) use encoding::first_unreadable_line;
use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use gzip::Gunzip;
use memchr::{memchr, memchr2, memrchr2};

use crate::error::{Error, Result};
use crate::limits::MAX_BOARD_BYTES;

type Source<'a> = Box<dyn Read + Send + 'a>;

const BUFFER_BYTES: usize = 32 << 10;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// DOS editors end a file with this byte.
const CTRL_Z: u8 = 0x1a;

/// Reads text as people save it: UTF-8, UTF-16 or Latin-1, perhaps gzipped,
/// with any line ends and with or without a byte-order mark.
///
/// A line that is valid UTF-8 is always read as UTF-8, whatever the other lines are.
///
/// ```
/// # use gridwords::TextReader;
/// let saved = b"CA\r\nF\xc9\r\n";
/// assert_eq!(TextReader::new(&saved[..])?.read_all()?, "CA\nFÉ\n");
/// # Ok::<(), gridwords::Error>(())
/// ```
pub struct TextReader<'a> {
    source: BufReader<Source<'a>>,
    decoder: LineDecoder,
    /// Whether the last byte was CR, in which case an LF next is part of the same line end.
    is_after_cr: bool,
    is_at_end: bool,
    /// The most bytes of one line, or of all the text if it is read at once.
    max_bytes: usize,
}

impl<'a> TextReader<'a> {
    /// Starts on `source`, reading its first bytes to learn the encoding.
    pub fn new(source: impl Read + Send + 'a) -> Result<Self> {
        let (mut start, mut source) = peek(Box::new(source))?;
        if start == gzip::MAGIC {
            (start, source) = peek(Gunzip::boxed(source))?;
        }
        // UTF-16 is recognised by its byte-order mark. Without one, it is recognised only if its
        // first character is below U+0100, since one of that character's two bytes is then zero.
        let utf_16 = match start[..] {
            [0xff, 0xfe] | [1..=255, 0] => Some(UTF_16LE),
            [0xfe, 0xff] | [0, 1..=255] => Some(UTF_16BE),
            _ => None,
        };
        if utf_16.is_some() {
            source = Box::new(DecodeReaderBytesBuilder::new().encoding(utf_16).build(source));
        }
        Ok(Self {
            source: BufReader::with_capacity(BUFFER_BYTES, source),
            decoder: LineDecoder::default(),
            is_after_cr: false,
            is_at_end: false,
            max_bytes: MAX_BOARD_BYTES,
        })
    }

    /// All the text. Binary data or another encoding is an error, as is more than 32 MiB.
    pub fn read_all(mut self) -> Result<String> {
        let mut bytes = Vec::new();
        while let Some(lines) = self.read_line_bytes()? {
            encoding::refuse_binary(&lines)?;
            bytes.extend_from_slice(&lines);
            self.check_size(bytes.len())?;
        }
        let text = self.decoder.decode_together(bytes)?;
        self.check_size(text.len())?;
        Ok(text)
    }

    /// The whole lines that have arrived, or `None` at the end of the input.
    ///
    /// It waits for one line and no more, so it suits a dialogue over a pipe as
    /// well as an endless stream. A line of more than 32 MiB is an error. Bytes
    /// of another encoding come back as NUL, so that they spoil only their own line.
    pub fn read_lines(&mut self) -> Result<Option<String>> {
        let lines = self.read_line_bytes()?;
        Ok(lines.map(|lines| self.decoder.decode_each(lines)))
    }

    pub(super) fn with_max_bytes(self, max_bytes: usize) -> Self {
        Self { max_bytes, ..self }
    }

    pub(super) fn check_size(&self, bytes: usize) -> Result<()> {
        if bytes > self.max_bytes {
            return Err(Error::too_large("the input", self.max_bytes >> 20, "MiB"));
        }
        Ok(())
    }

    /// Steps 3 to 5: the whole lines that have arrived, not yet decoded.
    fn read_line_bytes(&mut self) -> Result<Option<Vec<u8>>> {
        while !self.is_at_end {
            let mut bytes = self.read_to_line_end()?;
            self.convert_line_ends(&mut bytes);
            let lines = without_file_marks(bytes);
            // Nothing is left if all that arrived was the LF of a CR LF, or a final Ctrl-Z.
            if !lines.is_empty() {
                return Ok(Some(lines));
            }
        }
        Ok(None)
    }

    /// Waits for a line end or the end of the input, and takes every whole line that is there.
    fn read_to_line_end(&mut self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        while !self.is_at_end {
            let arrived = match self.source.fill_buf() {
                Ok(arrived) => arrived,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Err(error.into()),
            };
            let first_end = memchr2(b'\n', b'\r', arrived);
            let first_line_length = bytes.len() + first_end.unwrap_or(arrived.len());
            let taken = memrchr2(b'\n', b'\r', arrived).map_or(arrived.len(), |end| end + 1);
            bytes.extend_from_slice(&arrived[..taken]);
            self.source.consume(taken);
            self.is_at_end = taken == 0;
            self.check_size(first_line_length)?;
            if first_end.is_some() {
                break;
            }
        }
        Ok(bytes)
    }

    /// Turns each CR into LF, and drops an LF that follows a CR.
    fn convert_line_ends(&mut self, bytes: &mut Vec<u8>) {
        if !self.is_after_cr && memchr(b'\r', bytes).is_none() {
            return;
        }
        bytes.retain_mut(|byte| {
            let completes_cr_lf = self.is_after_cr && *byte == b'\n';
            self.is_after_cr = *byte == b'\r';
            if self.is_after_cr {
                *byte = b'\n';
            }
            !completes_cr_lf
        });
    }
}

impl fmt::Debug for TextReader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TextReader").finish_non_exhaustive()
    }
}

/// The first two bytes of `source`, and a source that still begins with them.
///
/// If a line end arrives alone, that is all it takes. A program may be waiting for an answer to it.
fn peek(mut source: Source<'_>) -> io::Result<(Vec<u8>, Source<'_>)> {
    let mut start = Vec::new();
    let mut buffer = [0; 2];
    while start.len() < 2 && start != b"\n" {
        match source.read(&mut buffer[start.len()..]) {
            // The input has ended. A terminal would wait for more if it were read again.
            Ok(0) => return Ok((start.clone(), Box::new(Cursor::new(start)))),
            Ok(count) => start.extend_from_slice(&buffer[start.len()..][..count]),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    Ok((start.clone(), Box::new(Cursor::new(start).chain(source))))
}

/// Removes the marks that begin and end a file. Any line may have them, since files get joined.
fn without_file_marks(bytes: Vec<u8>) -> Vec<u8> {
    if memchr2(BYTE_ORDER_MARK[0], CTRL_Z, &bytes).is_none() {
        return bytes;
    }
    let lines: Vec<&[u8]> = bytes.split(|&byte| byte == b'\n').map(trim_file_marks).collect();
    lines.join(&b'\n')
}

fn trim_file_marks(mut line: &[u8]) -> &[u8] {
    while let Some(rest) = line.strip_prefix(BYTE_ORDER_MARK).or(line.strip_prefix(&[CTRL_Z])) {
        line = rest;
    }
    while let Some(rest) = line.strip_suffix(&[CTRL_Z]) {
        line = rest;
    }
    line
}
