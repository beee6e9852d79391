//! Text as editors save it, read whole or as it arrives.

use std::io::{self, Read};

use gridwords::{ErrorKind, TextReader};

/// Hands over one byte at a time, so that every boundary falls between two reads.
pub(crate) struct Trickle<'a>(pub(crate) &'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(1);
        self.0.read(&mut buffer[..length])
    }
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

fn streamed(saved: &[u8]) -> String {
    let mut reader = TextReader::new(Trickle(saved)).unwrap();
    std::iter::from_fn(|| reader.read_lines().unwrap()).collect()
}

#[test]
fn every_encoding_reads_alike_whole_or_streamed() {
    for saved in [
        "\u{feff}aé\r\n\r\nb\rc".into(),
        b"a\xe9\n\nb\nc\x1a".to_vec(),
        utf16("\u{feff}aé\r\n\r\nb\r\nc", u16::to_le_bytes),
        utf16("\u{feff}aé\n\nb\nc", u16::to_be_bytes),
        utf16("aé\n\nb\nc", u16::to_le_bytes),
    ] {
        assert_eq!(TextReader::new(&saved[..]).unwrap().read_all().unwrap(), "aé\n\nb\nc");
        assert_eq!(streamed(&saved), "aé\n\nb\nc");
    }
}

#[test]
fn other_code_pages_are_not_taken_for_latin_1() {
    let (russian, ..) = encoding_rs::WINDOWS_1251.encode("кошка\nсобака\nлошадь\n");
    let (greek, ..) = encoding_rs::ISO_8859_7.encode("θάλασσα\nουρανός\n");
    for saved in [russian, greek] {
        let error = TextReader::new(&saved[..]).unwrap().read_all().unwrap_err();
        assert!(error.to_string().contains("save it as UTF-8"));
        assert!(!streamed(&saved).contains(char::is_alphabetic));
    }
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
    let endless = |byte| TextReader::new(io::repeat(byte)).unwrap();
    assert_eq!(endless(b'\n').read_all().unwrap_err().kind(), ErrorKind::TooLarge);
    assert_eq!(endless(b'a').read_lines().unwrap_err().kind(), ErrorKind::TooLarge);
}
