//! Decoding: whatever an editor saved becomes UTF-8 with `\n` line ends.

use std::io::{self, Cursor, Read, Take};
use std::{fmt, iter, mem};

use encoding_rs::{Decoder, UTF_16BE, UTF_16LE, WINDOWS_1252};
use flate2::read::MultiGzDecoder;

use crate::error::{Error, Result};
use crate::limits::MAX_BOARD_BYTES;

pub(crate) type Source<'a> = Box<dyn Read + Send + 'a>;

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];
const FIRST_READ: usize = 256;
const LARGEST_READ: usize = 64 << 10;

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
    source: Source<'a>,
    utf16: Option<Decoder>,
    /// Bytes after the last line end handed out.
    partial_line: Vec<u8>,
    /// The last line handed out ended in `\r`, so a `\n` next belongs to it.
    after_return: bool,
    at_start: bool,
    at_end: bool,
    /// Grows with the input: a board is a few dozen bytes, and zeroing a large
    /// buffer for it would show in the run time.
    read_size: usize,
    limit: usize,
}

impl<'a> TextReader<'a> {
    /// Starts on `source`, reading its first bytes to learn the encoding.
    pub fn new(source: impl Read + Send + 'a) -> Result<Self> {
        Self::with_limit(Box::new(source), MAX_BOARD_BYTES)
    }

    pub(crate) fn with_limit(source: Source<'a>, limit: usize) -> Result<Self> {
        let (mut start, mut source) = peek(source, 2)?;
        if start == GZIP_MAGIC {
            (start, source) = peek(Gunzip::boxed(source), 2)?;
        }
        let utf16 = match start[..] {
            [0xff, 0xfe] | [1..=255, 0] => Some(UTF_16LE),
            [0xfe, 0xff] | [0, 1..=255] => Some(UTF_16BE),
            _ => None,
        };
        Ok(Self {
            source,
            utf16: utf16.map(|encoding| encoding.new_decoder_without_bom_handling()),
            partial_line: Vec::new(),
            after_return: false,
            at_start: true,
            at_end: false,
            read_size: FIRST_READ,
            limit,
        })
    }

    /// All the text. Binary data is an error, as is more than 32 MiB.
    pub fn read_all(mut self) -> Result<String> {
        let mut bytes = mem::take(&mut self.partial_line);
        while !self.at_end {
            let known = bytes.len();
            self.read_more(&mut bytes)?;
            if memchr::memchr(0, &bytes[known..]).is_some() {
                return Err(Error::invalid("this is binary data, not text: save it as plain text"));
            }
            self.check_size(&bytes, "the input")?;
        }
        if is_other_code_page(&bytes) {
            return Err(Error::invalid(
                "the text is not UTF-8, UTF-16 or Latin-1: save it as UTF-8",
            ));
        }
        // DOS editors end a file with Ctrl-Z.
        bytes.pop_if(|last| *last == 0x1a);
        Ok(self.finish(bytes))
    }

    /// The whole lines that have arrived, or `None` at the end of the input.
    ///
    /// It waits for one line and no more, so it suits a dialogue over a pipe as
    /// well as an endless stream. A line of more than 32 MiB is an error.
    pub fn read_lines(&mut self) -> Result<Option<String>> {
        let mut bytes = mem::take(&mut self.partial_line);
        while !self.at_end {
            let known = bytes.len();
            self.read_more(&mut bytes)?;
            if let Some(last_end) = memchr::memrchr2(b'\n', b'\r', &bytes[known..]) {
                self.partial_line = bytes.split_off(known + last_end + 1);
                break;
            }
            self.check_size(&bytes, "a line")?;
        }
        Ok((!bytes.is_empty()).then(|| self.finish(bytes)))
    }

    fn read_more(&mut self, bytes: &mut Vec<u8>) -> Result<()> {
        let known = bytes.len();
        bytes.resize(known + self.read_size, 0);
        let count = loop {
            match self.source.read(&mut bytes[known..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        bytes.truncate(known + count);
        self.read_size = (self.read_size + 4 * count).min(LARGEST_READ);
        self.at_end = count == 0;
        if let Some(decoder) = &mut self.utf16 {
            let mut text =
                String::with_capacity(decoder.max_utf8_buffer_length(count).unwrap_or(0));
            // Malformed pairs become U+FFFD, which no parser takes for a letter.
            let _ = decoder.decode_to_string(&bytes[known..], &mut text, self.at_end);
            bytes.truncate(known);
            bytes.extend_from_slice(text.as_bytes());
        }
        Ok(())
    }

    fn check_size(&self, bytes: &[u8], what: &str) -> Result<()> {
        if bytes.len() > self.limit {
            return Err(Error::too_large(what, self.limit >> 20, "MiB"));
        }
        Ok(())
    }

    fn finish(&mut self, mut bytes: Vec<u8>) -> String {
        if self.after_return || memchr::memchr(b'\r', &bytes).is_some() {
            bytes.retain_mut(|byte| {
                let after_return = mem::replace(&mut self.after_return, *byte == b'\r');
                let repeats_line_end = after_return && *byte == b'\n';
                if *byte == b'\r' {
                    *byte = b'\n';
                }
                !repeats_line_end
            });
        }
        let mut text =
            String::from_utf8(bytes).unwrap_or_else(|error| decode_mixed(error.as_bytes()));
        if mem::take(&mut self.at_start) && text.starts_with('\u{feff}') {
            text.remove(0);
        }
        text
    }
}

impl fmt::Debug for TextReader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TextReader").finish_non_exhaustive()
    }
}

/// Decides between UTF-8 and Latin-1 line by line, since lists get concatenated.
fn decode_mixed(bytes: &[u8]) -> String {
    let lines = bytes.split_inclusive(|&byte| byte == b'\n');
    lines
        .map(|line| match str::from_utf8(line) {
            Ok(text) => text.into(),
            Err(_) => WINDOWS_1252.decode_without_bom_handling(line).0,
        })
        .collect()
}

/// Latin-1 text has an accent here and there; Cyrillic or Greek code pages have little else.
fn is_other_code_page(bytes: &[u8]) -> bool {
    let count = |test: fn(&u8) -> bool| bytes.iter().filter(|byte| test(byte)).count();
    str::from_utf8(bytes).is_err() && {
        let broken = bytes.utf8_chunks().flat_map(|chunk| chunk.invalid());
        broken.filter(|&&byte| byte >= 0xc0).count() > 8 + 2 * count(u8::is_ascii_alphabetic)
    }
}

/// The first `count` bytes of `source`, and a source that still begins with them.
pub(crate) fn peek(mut source: Source<'_>, count: usize) -> io::Result<(Vec<u8>, Source<'_>)> {
    let mut start = Vec::with_capacity(count);
    source.by_ref().take(count as u64).read_to_end(&mut start)?;
    // A terminal that has reported its end would wait again if it were read again.
    let rest = source.take(if start.len() < count { 0 } else { u64::MAX });
    Ok((start.clone(), Box::new(Cursor::new(start).chain(rest))))
}

/// The lines of `text` with their numbers from 1, whatever ends them.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let mut rest = text;
    (1..).zip(iter::from_fn(move || {
        let end = memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
        let (line, after) = Some(rest).filter(|rest| !rest.is_empty())?.split_at(end);
        rest = after.strip_prefix("\r\n").or(after.get(1..)).unwrap_or_default();
        Some(line)
    }))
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::ErrorKind;

    /// Hands over one byte at a time, so that every boundary falls between two reads.
    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }

    fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(to_bytes).collect()
    }

    #[test]
    fn every_encoding_reads_alike_whole_or_streamed() {
        for saved in [
            "\u{feff}aé\r\n\r\nb\rc".into(),
            b"a\xe9\n\nb\nc".to_vec(),
            utf16("\u{feff}aé\r\n\r\nb\r\nc", u16::to_le_bytes),
            utf16("\u{feff}aé\n\nb\nc", u16::to_be_bytes),
            utf16("aé\n\nb\nc", u16::to_le_bytes),
        ] {
            assert_eq!(TextReader::new(&saved[..]).unwrap().read_all().unwrap(), "aé\n\nb\nc");
            let mut reader = TextReader::new(Trickle(&saved)).unwrap();
            let streamed: String = std::iter::from_fn(|| reader.read_lines().unwrap()).collect();
            assert_eq!(streamed, "aé\n\nb\nc");
        }
    }

    #[test]
    fn latin_1_lines_can_follow_utf_8_ones() {
        let reader = TextReader::new(&b"caf\xc3\xa9\nth\xe9\n"[..]).unwrap();
        assert_eq!(reader.read_all().unwrap(), "café\nthé\n");
    }

    #[test]
    fn other_code_pages_are_not_taken_for_latin_1() {
        let (russian, ..) = encoding_rs::WINDOWS_1251.encode("кошка\nсобака\nлошадь\n");
        let error = TextReader::new(&russian[..]).unwrap().read_all().unwrap_err();
        assert!(error.to_string().contains("save it as UTF-8"));
    }

    #[test]
    fn endless_gzip_that_unpacks_to_nothing_is_refused() {
        // A header, and then one empty stored block after another.
        let header = [0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 3];
        let packed = [&header[..], &[0, 0, 0, 0xff, 0xff].repeat(4 << 20)].concat();
        assert!(TextReader::new(&packed[..]).unwrap_err().to_string().contains("yields nothing"));
    }

    #[test]
    fn endless_input_is_refused() {
        let endless = || TextReader::with_limit(Box::new(io::repeat(b'a')), 1 << 20).unwrap();
        assert_eq!(endless().read_all().unwrap_err().kind(), ErrorKind::TooLarge);
        assert_eq!(endless().read_lines().unwrap_err().kind(), ErrorKind::TooLarge);
    }
}
