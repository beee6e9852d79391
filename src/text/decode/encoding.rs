//! Decides whether a line is UTF-8, Latin-1 or unreadable.
//!
//! A line that is valid UTF-8 is read as UTF-8. Any other line is read as Latin-1, unless it
//! does not look Western European. "Latin-1" here includes Windows-1252, which adds a few signs.
//!
//! ```text
//! bytes             read as
//! c a f C3 A9       café           valid UTF-8
//! n a EF v e        naïve          Latin-1
//! EA EE F8 EA E0    unreadable     кошка in Windows-1251, which in Latin-1 would be êîøêà
//! ```
//!
//! In a file, the lines that are not UTF-8 are judged together, which is more reliable. In a
//! stream each must be judged before the next has arrived.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::WINDOWS_1252;
use memchr::memchr;

use crate::error::{Error, Result};

/// Replaces the unreadable bytes of a line in a stream.
///
/// An error would end the stream, but one bad line must spoil only itself. So the line is passed
/// on with this mark in it, and the parser that gets it calls [`check_readable`]. The mark is NUL
/// because that is also the sign of binary data, which is refused in the same way.
const UNREADABLE: u8 = 0;

/// The most accented letters that Western words commonly have in a row, as in the Icelandic `þáð`.
const MAX_ACCENTS_IN_A_ROW: usize = 3;

/// The most accented letters in input that has had no ASCII letter, as in the French `çà`.
const MAX_ACCENTS_AT_START: usize = 2;

/// The detector is unreliable with fewer accents than this, if they are spread among ASCII letters.
const ACCENTS_TO_DETECT: usize = 16;

/// Decodes whole lines. It remembers enough of the earlier ones to apply [`MAX_ACCENTS_AT_START`].
#[derive(Default)]
pub(super) struct LineDecoder {
    has_seen_ascii_letter: bool,
    /// How many accents there have been in lines that are not UTF-8. Here an accent is any byte
    /// beyond ASCII.
    accents_seen: usize,
}

impl LineDecoder {
    /// Decodes all the lines of a file.
    pub(super) fn decode_together(&mut self, bytes: Vec<u8>) -> Result<String> {
        let bytes = match String::from_utf8(bytes) {
            Ok(text) => return Ok(text),
            Err(error) => error.into_bytes(),
        };
        if !self.looks_western(&bytes) {
            return Err(unreadable());
        }
        let mut text = String::with_capacity(bytes.len());
        for line in lines(&bytes) {
            push_utf_8_or_latin_1(line, &mut text);
        }
        Ok(text)
    }

    /// Decodes the next lines of a stream, marking any that are [`UNREADABLE`].
    pub(super) fn decode_each(&mut self, bytes: Vec<u8>) -> String {
        let bytes = match String::from_utf8(bytes) {
            Ok(text) => {
                self.note_ascii_letters(text.as_bytes());
                return text;
            }
            Err(error) => error.into_bytes(),
        };
        let mut text = String::with_capacity(bytes.len());
        for line in lines(&bytes) {
            self.note_ascii_letters(line);
            if is_utf_8(line) || self.looks_western(line) {
                push_utf_8_or_latin_1(line, &mut text);
            } else {
                push_unreadable(line, &mut text);
            }
        }
        text
    }

    fn note_ascii_letters(&mut self, bytes: &[u8]) {
        self.has_seen_ascii_letter = self.has_seen_ascii_letter || has_ascii_letter(bytes);
    }

    /// Whether the lines of `bytes` that are not UTF-8 could be Latin-1.
    ///
    /// `chardetng` decides, except in two cases in which it is often wrong.
    fn looks_western(&mut self, bytes: &[u8]) -> bool {
        let other_lines: Vec<&[u8]> = lines(bytes).filter(|line| !is_utf_8(line)).collect();
        let other_bytes = other_lines.concat();
        let accents = other_bytes.iter().filter(|byte| !byte.is_ascii()).count();
        self.accents_seen += accents;

        if has_ascii_letter(bytes) {
            // The detector may take a board of random Latin letters for another language.
            if accents < ACCENTS_TO_DETECT && !has_many_accents_in_a_row(&other_bytes) {
                return true;
            }
        } else {
            // The detector may take a few Cyrillic letters for accented Latin ones. So refuse
            // what Western text does not have: many accents in a row, or before any ASCII letter.
            let is_bad_start =
                !self.has_seen_ascii_letter && self.accents_seen > MAX_ACCENTS_AT_START;
            if is_bad_start || has_many_accents_in_a_row(&other_bytes) {
                return false;
            }
        }
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&other_bytes, true);
        // The detector was made for web pages, and takes a top-level domain as a hint. `fr` makes
        // it favour Latin-1.
        detector.guess(Some(b"fr"), Utf8Detection::Deny) == WINDOWS_1252
    }
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split_inclusive(|&byte| byte == b'\n')
}

fn is_utf_8(line: &[u8]) -> bool {
    str::from_utf8(line).is_ok()
}

fn has_ascii_letter(bytes: &[u8]) -> bool {
    bytes.iter().any(u8::is_ascii_alphabetic)
}

fn has_many_accents_in_a_row(bytes: &[u8]) -> bool {
    bytes.split(u8::is_ascii).any(|accents| accents.len() > MAX_ACCENTS_IN_A_ROW)
}

fn push_utf_8_or_latin_1(line: &[u8], text: &mut String) {
    match str::from_utf8(line) {
        Ok(line) => text.push_str(line),
        Err(_) => text.push_str(&WINDOWS_1252.decode_without_bom_handling(line).0),
    }
}

/// Keeps the line's ASCII, which includes its line end and any `#` that makes it a comment.
fn push_unreadable(line: &[u8], text: &mut String) {
    for &byte in line {
        text.push(char::from(if byte.is_ascii() { byte } else { UNREADABLE }));
    }
}

/// Refuses text that came from binary data or from an unknown encoding.
pub(crate) fn check_readable(text: &str) -> Result<()> {
    refuse_binary(text.as_bytes())
}

/// Where the first line begins that [`check_readable`] would refuse.
pub(in crate::text) fn first_unreadable_line(text: &str) -> Option<usize> {
    let mark = memchr(UNREADABLE, text.as_bytes())?;
    Some(text[..mark].rfind('\n').map_or(0, |end| end + 1))
}

pub(super) fn refuse_binary(bytes: &[u8]) -> Result<()> {
    if memchr(UNREADABLE, bytes).is_some() { Err(unreadable()) } else { Ok(()) }
}

fn unreadable() -> Error {
    Error::invalid("this is binary data, or not UTF-8, UTF-16 or Latin-1: save it as UTF-8 text")
}
