//! Text as editors save it, read whole or as it arrives.

use std::io::{self, Read, Write};

use encoding_rs::{GBK, ISO_8859_7, KOI8_R, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use flate2::Compression;
use flate2::write::GzEncoder;
use gridwords::{ErrorKind, TextReader, WordList};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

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

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// All the text, or the error's message.
fn whole(source: impl Read + Send) -> Result<String, String> {
    TextReader::new(source).unwrap().read_all().map_err(|error| error.to_string())
}

fn streamed(source: impl Read + Send) -> String {
    let mut reader = TextReader::new(source).unwrap();
    std::iter::from_fn(|| reader.read_lines().unwrap()).collect()
}

#[test]
fn every_encoding_reads_alike_whole_or_streamed() {
    for saved in [
        "\u{feff}aé\r\n\r\nb\rc".into(),
        b"a\xe9\n\nb\nc\x1a".to_vec(),
        gzipped(b"a\xe9\r\rb\rc"),
        utf16("\u{feff}aé\r\n\r\nb\r\nc", u16::to_le_bytes),
        utf16("\u{feff}aé\n\nb\nc", u16::to_be_bytes),
        utf16("aé\n\nb\nc", u16::to_le_bytes),
        gzipped(&utf16("aé\n\nb\nc", u16::to_be_bytes)),
    ] {
        assert_eq!(whole(&saved[..]).unwrap(), "aé\n\nb\nc");
        assert_eq!(streamed(Trickle(&saved)), "aé\n\nb\nc");
    }
}

#[test]
fn every_split_of_the_bytes_gives_the_same_text() {
    let cases: &[(&[u8], &str)] = &[
        (b"caf\xc3\xa9\nna\xefve\n", "café\nnaïve\n"),
        (b"cat\n\xe9\nact\n", "cat\né\nact\n"),
        (b"\xd1\x8f\r\xe0\r\xc3\xa0", "я\nà\nà"),
        (b"a\r\n\r\n\n\r\rb\r\n", "a\n\n\n\n\nb\n"),
        (b"\xef\xbb\xbfa\xe9\r\n\x1a\x1a", "aé\n"),
        (b"a\x1a\n\x1a\xef\xbb\xbfb\n", "a\nb\n"),
        (b"a\r\x1a\nb\x1ac", "a\n\nb\x1ac"),
        (b"\xff\xfea\0\r\0\n\0\xe9\0", "a\né"),
    ];
    for &(saved, text) in cases {
        for cuts in 0..1 << (saved.len() - 1) {
            assert_eq!(whole(in_pieces(saved, cuts)).unwrap(), text, "cuts {cuts:b}");
            assert_eq!(streamed(in_pieces(saved, cuts)), text, "cuts {cuts:b}");
        }
    }
}

#[rustfmt::skip]
const FRAGMENTS: &[&[u8]] = &[
    b"a", b" ", b"\n", b"\n", b"\r", b"\0", b"\x1a", b"\xef\xbb\xbf", b"\xff\xfe",
    b"\xc3\xa9", b"\xc3", b"\xe9", b"\xea\xee", b"\xea\xee\xf8\xea\xe0",
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_bytes_decode_alike_however_they_arrive(
        fragments in vec(select(FRAGMENTS), 0..16),
        cuts: u64,
    ) {
        let saved = fragments.concat();
        // This begins UTF-16, but a line end that arrives alone is answered without waiting.
        prop_assume!(!saved.starts_with(b"\n\0"));
        prop_assert_eq!(whole(in_pieces(&saved, cuts)), whole(&saved[..]));
        prop_assert_eq!(streamed(in_pieces(&saved, cuts)), streamed(&saved[..]));
    }
}

#[test]
fn one_latin_1_line_changes_no_other_line_of_a_long_list() {
    let half = "café\nкошка\n".repeat(5_000);
    let saved = [half.as_bytes(), b"na\xefve\n", half.as_bytes()].concat();
    let text = format!("{half}naïve\n{half}");
    assert!(whole(&saved[..]).unwrap() == text && streamed(&saved[..]) == text);
}

#[test]
fn latin_1_lines_need_no_ascii_letter() {
    for text in ["é", "çà\nlà\n", "og\nþáð\nþíð\n", "cœur\n—\n"] {
        let (saved, ..) = WINDOWS_1252.encode(text);
        assert_eq!(whole(&saved[..]).unwrap(), text);
        assert_eq!(streamed(&saved[..]), text);
    }
    assert_eq!(whole(&b"\xe4\xf6\xfc\xdf\nabcd"[..]).unwrap(), "äöüß\nabcd");
}

#[test]
fn a_board_of_only_accents_is_read_after_ascii_lines() {
    assert_eq!(streamed(&b"ca/st\n\xe9\xe8/\xe0\xe9\n"[..]), "ca/st\néè/àé\n");
}

#[test]
fn a_stream_never_hands_over_an_empty_piece() {
    let mut reader = TextReader::new(Trickle(b"ca\r\n\r\nst\r\n\x1a")).unwrap();
    let pieces: Vec<String> = std::iter::from_fn(|| reader.read_lines().unwrap()).collect();
    assert_eq!(pieces, ["ca\n", "\n", "st\n"]);
}

#[test]
fn random_boards_in_latin_1_are_not_taken_for_another_language() {
    let letters: Vec<char> = "aeinrstáéíóúèàçñ".chars().collect();
    for number in 0..4096 {
        let [a, b, c] = [number % 16, number / 16 % 16, number / 256].map(|index| letters[index]);
        let text = format!("{a}{b}{c}s\n");
        let (saved, ..) = WINDOWS_1252.encode(&text);
        assert_eq!(streamed(&saved[..]), text);
    }
}

#[test]
fn other_code_pages_are_not_taken_for_latin_1() {
    for (encoding, text) in [
        (WINDOWS_1251, "кошка\nсобака\nлошадь\n"),
        (WINDOWS_1251, "кот"),
        (WINDOWS_1251, "к о т\nд о м\nл е с\n"),
        (KOI8_R, "кошка\nсобака\n"),
        (ISO_8859_7, "θάλασσα\nουρανός\n"),
        (SHIFT_JIS, "ひらがな\n"),
        (GBK, "字母游戏\n"),
    ] {
        let (saved, ..) = encoding.encode(text);
        assert!(whole(&saved[..]).unwrap_err().contains("save it as UTF-8"), "{text}");
        assert!(!streamed(Trickle(&saved)).contains(char::is_alphabetic), "{text}");
    }
    for text in ["ко\nты\n", "word,meaning\nкошка,a cat\nсобака,a dog\n"] {
        let (saved, ..) = WINDOWS_1251.encode(text);
        assert!(whole(&saved[..]).is_err() && streamed(&saved[..]).contains('\0'), "{text}");
    }
}

#[test]
fn an_unreadable_line_spoils_only_itself_in_a_stream() {
    let saved = b"ca/st\n\xea\xee/\xf2\xfb\nc\xc3\xa1/st\nc\xe1/st\n";
    assert_eq!(streamed(&saved[..]), "ca/st\n\0\0/\0\0\ncá/st\ncá/st\n");
}

#[test]
fn a_players_words_are_read_up_to_an_unreadable_line_however_they_arrive() {
    let saved = b"cat\n\xea\xee\xf8\xea\xe0\nact\n";
    for cuts in [0, u64::MAX] {
        let reader = TextReader::new(in_pieces(saved, cuts)).unwrap();
        let mut pieces: Vec<_> = WordList::played(reader).collect();
        assert!(pieces.pop().unwrap().unwrap_err().to_string().contains("save it as UTF-8"));
        assert!(pieces.iter().flat_map(|piece| piece.as_ref().unwrap()).eq(["cat"]));
    }
}

#[test]
fn endless_gzip_that_unpacks_to_nothing_is_refused() {
    // A header, and then one empty stored block after another.
    let header = [0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 3];
    let packed = [&header[..], &[0, 0, 0, 0xff, 0xff].repeat(4 << 20)].concat();
    assert!(TextReader::new(&packed[..]).unwrap_err().to_string().contains("unpack to nothing"));
}

#[test]
fn endless_input_is_refused() {
    let endless = |byte| TextReader::new(io::repeat(byte)).unwrap();
    assert_eq!(endless(b'\n').read_all().unwrap_err().kind(), ErrorKind::TooLarge);
    assert_eq!(endless(b'a').read_lines().unwrap_err().kind(), ErrorKind::TooLarge);
}
