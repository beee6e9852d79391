//! [`TextReader`]: the bytes of a file or a pipe, as whole lines of text that end in `\n`.

use std::fmt;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;
use std::str::FromStr;

use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;
use memchr::{memchr2, memchr2_iter, memrchr2};

use crate::error::{Error, ErrorKind, Result, quoted};
use crate::files::has_ending;
use crate::limits::MAX_BOARD_BYTES;

const BUFFER_BYTES: usize = 32 << 10;

/// DOS editors end a file with this byte.
const CTRL_Z: u8 = 0x1a;

/// A text encoding, parsed from one of the web's labels, such as `windows-1250` or `latin1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(label: &str) -> Result<Self> {
        let encoding = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        encoding.map(Self).ok_or_else(|| {
            let known = "windows-1252 (Western), windows-1250 (Central European), windows-1251 \
                         (Cyrillic), windows-1254 (Turkish) or utf-16le";
            Error::invalid(format!("no encoding is named {}: try {known}", quoted(label)))
        })
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name())
    }
}

/// Opens a file, and unpacks it if its name ends in `.gz`.
pub fn open_unpacked(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    let file = File::open(path)?;
    if has_ending(path, "gz") {
        return Ok(Box::new(MultiGzDecoder::new(file)));
    }
    Ok(Box::new(file))
}

/// Reads UTF-8, or UTF-16 that has a byte-order mark, with any line ends.
///
/// ```
/// # use gridwords::TextReader;
/// let saved = b"CA\r\nF\xc9\r\n";
/// assert!(TextReader::new(&saved[..])?.read_all().is_err());
/// let reader = TextReader::with_encoding(&saved[..], Some("latin1".parse()?))?;
/// assert_eq!(reader.read_all()?, "CA\nFÉ\n");
/// # Ok::<(), gridwords::Error>(())
/// ```
pub struct TextReader<'a> {
    source: Box<dyn BufRead + Send + 'a>,
    /// Whether the last byte was CR, in which case an LF next is part of the same line end.
    is_after_cr: bool,
    is_at_end: bool,
    /// The most bytes of one line, or of all the text if it is read at once.
    max_bytes: usize,
}

impl<'a> TextReader<'a> {
    /// Starts on `source`, and waits for its first bytes.
    pub fn new(source: impl Read + Send + 'a) -> Result<Self> {
        Self::with_encoding(source, None)
    }

    /// As [`new`](Self::new), but text with no byte-order mark is in `encoding`, if that is given.
    pub fn with_encoding(
        source: impl Read + Send + 'a,
        encoding: Option<Encoding>,
    ) -> Result<Self> {
        let mut source: Box<dyn BufRead + Send> =
            Box::new(BufReader::with_capacity(BUFFER_BYTES, source));
        let first_byte = source.fill_buf()?.first().copied();
        // The decoder waits for three bytes, and a program may be waiting for an answer to fewer.
        if encoding.is_some() || first_byte.is_some_and(|byte| !byte.is_ascii()) {
            let decoder = DecodeReaderBytesBuilder::new()
                .encoding(encoding.map(|Encoding(encoding)| encoding))
                .bom_override(true)
                .build(source);
            source = Box::new(BufReader::with_capacity(BUFFER_BYTES, decoder));
        }
        Ok(Self {
            source,
            is_after_cr: false,
            is_at_end: first_byte.is_none(),
            max_bytes: MAX_BOARD_BYTES,
        })
    }

    /// All the text. A line that cannot be decoded is an error, as is more than 32 MiB.
    pub fn read_all(mut self) -> Result<String> {
        let mut text = String::new();
        while let Some(lines) = self.read_lines()? {
            text += &lines;
            self.check_size(text.len())?;
        }
        check_readable(&text)?;
        Ok(text)
    }

    /// The whole lines that have arrived, or `None` at the end of the input.
    ///
    /// It waits for one line and no more, so it suits a dialogue over a pipe as well as an endless
    /// stream. A line of more than 32 MiB is an error. Bytes that cannot be decoded come back as
    /// U+FFFD, so that they spoil only their own line: give each to [`check_readable`].
    pub fn read_lines(&mut self) -> Result<Option<String>> {
        while !self.is_at_end {
            let mut bytes = self.read_to_line_end()?;
            self.convert_line_ends(&mut bytes);
            // Nothing is left if all that arrived was the LF of a CR LF.
            if !bytes.is_empty() {
                let text = String::from_utf8(bytes);
                return Ok(Some(
                    text.unwrap_or_else(|bad| String::from_utf8_lossy(bad.as_bytes()).into()),
                ));
            }
        }
        Ok(None)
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

    /// Turns each CR into LF, and drops an LF that follows a CR, and any Ctrl-Z.
    fn convert_line_ends(&mut self, bytes: &mut Vec<u8>) {
        if !self.is_after_cr && memchr2(b'\r', CTRL_Z, bytes).is_none() {
            return;
        }
        bytes.retain_mut(|byte| {
            let completes_cr_lf = self.is_after_cr && *byte == b'\n';
            self.is_after_cr = *byte == b'\r';
            if self.is_after_cr {
                *byte = b'\n';
            }
            !completes_cr_lf && *byte != CTRL_Z
        });
    }
}

impl fmt::Debug for TextReader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TextReader").finish_non_exhaustive()
    }
}

/// Refuses text that could not be decoded, or that is binary data, and names its line.
pub fn check_readable(text: &str) -> Result<()> {
    // In UTF-8, U+FFFD begins with the byte EF.
    let mut suspects = memchr2_iter(0, 0xef, text.as_bytes());
    let Some(position) = suspects.find(|&at| text[at..].starts_with(['\0', '\u{fffd}'])) else {
        return Ok(());
    };
    let cause = "this is not UTF-8 text: in Save As, choose \"CSV UTF-8\" for a spreadsheet, or \
                 \"Plain Text\" and then UTF-8 for a document";
    let line = 1 + text[..position].matches('\n').count();
    Err(Error::new(ErrorKind::UnknownEncoding, cause).on_line(line))
}
