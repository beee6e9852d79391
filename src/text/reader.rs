//! Decoding: whatever an editor saved becomes UTF-8 with `\n` line ends.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Cursor, Read, Take};
use std::{fmt, mem};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

use crate::error::{Error, Result};
use crate::limits::MAX_BOARD_BYTES;

type Source<'a> = Box<dyn Read + Send + 'a>;

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

/// Reads text as people save it: UTF-8, UTF-16 or Latin-1, perhaps gzipped,
/// with any line ends and with or without a byte-order mark.
///
/// ```
/// # use gridwords::TextReader;
/// let saved = b"CA\r\nF\xc9\r\n";
/// assert_eq!(TextReader::new(&saved[..])?.read_all()?, "CA\nFÉ\n");
/// # Ok::<(), gridwords::Error>(())
/// ```
pub struct TextReader<'a> {
    source: BufReader<Source<'a>>,
    /// The last line handed out ended in `\r`, so a `\n` next belongs to it.
    after_return: bool,
    at_end: bool,
    pub(super) limit: usize,
}

impl<'a> TextReader<'a> {
    /// Starts on `source`, reading its first bytes to learn the encoding.
    pub fn new(source: impl Read + Send + 'a) -> Result<Self> {
        let (mut start, mut source) = peek(Box::new(source))?;
        if start == GZIP_MAGIC {
            (start, source) = peek(Gunzip::boxed(source))?;
        }
        let from = |encoding| DecodeReaderBytesBuilder::new().encoding(Some(encoding)).clone();
        let source: Source<'a> = match start[..] {
            [0xff, 0xfe] | [1..=255, 0] => Box::new(from(UTF_16LE).build(source)),
            [0xfe, 0xff] | [0, 1..=255] => Box::new(from(UTF_16BE).build(source)),
            _ => source,
        };
        let source = BufReader::with_capacity(32 << 10, source);
        Ok(Self { source, after_return: false, at_end: false, limit: MAX_BOARD_BYTES })
    }

    /// All the text. Binary data or another encoding is an error, as is more than 32 MiB.
    pub fn read_all(mut self) -> Result<String> {
        let mut text = String::new();
        while let Some(lines) = self.read_lines()? {
            text += readable(&lines)?;
            self.check_size(text.len())?;
        }
        Ok(text)
    }

    /// The whole lines that have arrived, or `None` at the end of the input.
    ///
    /// It waits for one line and no more, so it suits a dialogue over a pipe as
    /// well as an endless stream. A line of more than 32 MiB is an error. Bytes
    /// of another encoding come back as NUL, so that they spoil only their own line.
    pub fn read_lines(&mut self) -> Result<Option<String>> {
        let mut bytes = Vec::new();
        while !self.at_end {
            let arrived = match self.source.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                arrived => arrived?,
            };
            let last_end = memchr::memrchr2(b'\n', b'\r', arrived);
            let taken = last_end.map_or(arrived.len(), |end| end + 1);
            bytes.extend_from_slice(&arrived[..taken]);
            self.source.consume(taken);
            self.at_end = taken == 0;
            self.check_size(bytes.len())?;
            if last_end.is_some() {
                break;
            }
        }
        let text = String::from_utf8(bytes).unwrap_or_else(|error| eight_bit(error.as_bytes()));
        let repeats_line_end =
            mem::replace(&mut self.after_return, text.ends_with('\r')) && text.starts_with('\n');
        // DOS editors end a file with Ctrl-Z.
        let lines = text[usize::from(repeats_line_end)..].trim_matches(['\u{feff}', '\u{1a}']);
        Ok((!text.is_empty()).then(|| unix_lines(lines).into_owned()))
    }

    pub(super) fn check_size(&self, bytes: usize) -> Result<()> {
        if bytes > self.limit {
            return Err(Error::too_large("the input", self.limit >> 20, "MiB"));
        }
        Ok(())
    }
}

impl fmt::Debug for TextReader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TextReader").finish_non_exhaustive()
    }
}

fn eight_bit(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // Without a Western hint, a few accents among so few letters look like anything.
    let guess = detector.guess(Some(b"fr"), Utf8Detection::Deny);
    if guess == WINDOWS_1252 && bytes.iter().any(u8::is_ascii_alphabetic) {
        return WINDOWS_1252.decode_without_bom_handling(bytes).0.into_owned();
    }
    String::from_utf8_lossy(bytes).replace(char::REPLACEMENT_CHARACTER, "\0")
}

/// `text`, unless it came from binary data or an unknown encoding.
pub(crate) fn readable(text: &str) -> Result<&str> {
    let cause = "this is binary data, or not UTF-8, UTF-16 or Latin-1: save it as UTF-8 text";
    if text.contains('\0') { Err(Error::invalid(cause)) } else { Ok(text) }
}

/// `text` with every line ended by `\n` alone.
pub(crate) fn unix_lines(text: &str) -> Cow<'_, str> {
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text.into()
    }
}

/// The first two bytes of `source`, and a source that still begins with them.
fn peek(mut source: Source<'_>) -> io::Result<(Vec<u8>, Source<'_>)> {
    let mut start = Vec::new();
    source.by_ref().take(2).read_to_end(&mut start)?;
    // A terminal that has reported its end would wait again if it were read again.
    let rest = source.take(if start.len() < 2 { 0 } else { u64::MAX });
    Ok((start.clone(), Box::new(Cursor::new(start).chain(rest))))
}

/// Unpacks gzip, and says in its errors that it was gzip that failed.
struct Gunzip<'a>(MultiGzDecoder<Take<Source<'a>>>);

impl<'a> Gunzip<'a> {
    /// The most packed bytes for one read: endless gzip data can unpack to nothing.
    const PATIENCE: u64 = 16 << 20;

    // Inlined, the decoder's 40 kB would be put on the stack of every run.
    #[inline(never)]
    fn boxed(source: Source<'a>) -> Source<'a> {
        Box::new(Self(MultiGzDecoder::new(source.take(Self::PATIENCE))))
    }
}

impl Read for Gunzip<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.get_mut().set_limit(Self::PATIENCE);
        let result = match self.0.read(buffer) {
            _ if self.0.get_ref().limit() == 0 => Err(io::Error::other("it yields nothing")),
            result => result,
        };
        result.map_err(|error| {
            io::Error::new(error.kind(), format!("cannot unpack the gzip data: {error}"))
        })
    }
}
