//! Text as editors save it, read whole or as it arrives.

use std::fs;
use std::io::{self, Read, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use gridwords::{Dictionary, ErrorKind, TextReader, WordList};

use crate::assert_mentions;

/// Hands over one byte at a time, so that every boundary falls between two reads.
pub(crate) struct Trickle<'a>(pub(crate) &'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(1);
        self.0.read(&mut buffer[..length])
    }
}

/// `bytes` as a pipe might deliver them. A read ends after byte `n` if bit `n` of `cuts` is set.
fn in_pieces(mut bytes: &[u8], mut cuts: u64) -> impl Read + Send {
    let mut source: Box<dyn Read + Send> = Box::new(io::empty());
    while !bytes.is_empty() {
        let length = bytes.len().min(cuts.trailing_zeros() as usize + 1);
        let (piece, rest) = bytes.split_at(length);
        source = Box::new(source.chain(piece));
        bytes = rest;
        cuts = cuts.unbounded_shr(length as u32);
    }
    source
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

fn read(source: impl Read + Send, label: Option<&str>) -> gridwords::Result<String> {
    TextReader::with_encoding(source, label.map(|label| label.parse().unwrap()))?.read_all()
}

#[test]
fn every_split_of_the_bytes_gives_the_same_text() {
    for (bytes, label) in [
        (b"\xef\xbb\xbf\xc3\xa9\r\nb\r\x1a".to_vec(), None),
        (utf16("\u{feff}é\r\nb\n", u16::to_le_bytes), None),
        (utf16("\u{feff}é\rb\r", u16::to_be_bytes), None),
        (b"\xe9\nb\r\n".to_vec(), Some("latin1")),
        // A byte-order mark overrules the label.
        (b"\xef\xbb\xbf\xc3\xa9\nb\n".to_vec(), Some("latin1")),
    ] {
        for cuts in 0..1 << bytes.len() {
            assert_eq!(read(in_pieces(&bytes, cuts), label).unwrap(), "é\nb\n", "{bytes:?}");
        }
    }
}

#[test]
fn another_encoding_is_refused_until_it_is_named() {
    for (bytes, label, text) in [
        (&b"ok\n\xe8aj"[..], "windows-1250", "ok\nčaj"),
        (b"ok\na\xf0a\xe7", "windows-1254", "ok\nağaç"),
        (b"ok\n\xea\xee\xf2", "windows-1251", "ok\nкот"),
    ] {
        let error = read(bytes, None).unwrap_err();
        assert_eq!((error.kind(), error.line()), (ErrorKind::UnknownEncoding, Some(2)));
        assert_eq!(read(bytes, Some(label)).unwrap(), text);
    }
    let unmarked = utf16("cat", u16::to_le_bytes);
    assert!(read(&unmarked[..], None).is_err());
    assert_eq!(read(&unmarked[..], Some("utf-16le")).unwrap(), "cat");
}

#[test]
fn the_error_for_a_workbook_says_how_to_save_it() {
    assert_mentions(read(&b"PK\x03\x04\x14\0\x06\0"[..], Some("latin1")).unwrap_err(), "CSV UTF-8");
}

#[test]
fn an_unreadable_line_spoils_only_itself_in_a_stream() {
    let bytes = b"cat\n\xe9\nact\n";
    for source in [Box::new(&bytes[..]) as Box<dyn Read + Send>, Box::new(Trickle(bytes))] {
        let mut outcomes = Vec::new();
        for piece in WordList::played(TextReader::new(source).unwrap()) {
            match piece {
                Ok(words) => outcomes.extend(words.iter().map(str::to_owned)),
                Err(error) => outcomes.push(format!("line {}", error.line().unwrap())),
            }
        }
        assert_eq!(outcomes, ["cat", "line 2", "act"]);
    }
}

#[test]
fn a_file_is_unpacked_only_if_its_name_says_so() {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(b"cat\ndog\n").unwrap();
    let packed = encoder.finish().unwrap();
    let folder = tempfile::tempdir().unwrap();
    let open = |name| {
        fs::write(folder.path().join(name), &packed).unwrap();
        Dictionary::open(folder.path().join(name))
    };
    assert_eq!(open("words.txt.gz").unwrap().word_count(), 2);
    assert_eq!(open("words.txt").unwrap_err().kind(), ErrorKind::UnknownEncoding);
}

#[test]
fn endless_input_is_refused() {
    let endless = |byte| TextReader::new(io::repeat(byte)).unwrap();
    assert_eq!(endless(b'\n').read_all().unwrap_err().kind(), ErrorKind::TooLarge);
    assert_eq!(endless(b'a').read_lines().unwrap_err().kind(), ErrorKind::TooLarge);
}
