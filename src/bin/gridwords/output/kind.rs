//! [`Kind`]: telling earlier output, which `-o` may replace, from a user's own file.
//!
//! The name is no guide: the shell turns `-o *.txt` into `-o colours.txt pets.txt`. So each kind of
//! output is known by a mark that no word list has.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use console::strip_ansi_codes;
use gridwords::{Casing, Dictionary};

/// How much to read at each end of a file.
const SAMPLE_BYTES: u64 = 64 << 10;

/// A rule of `figure.css`, which is in every page and sheet.
const STYLE_RULE: &str = "\n.letter-bonus {";

/// A comment near the end of each PDF, without which it is like any other that a browser printed.
pub(super) const PDF_COMMENT: &str = "% Made by gridwords\n";

/// What a command writes to the file that `-o` names.
#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Dictionary,
    Html,
    Svg,
    Pdf,
    /// Word searches as JSON.
    Records,
    /// Word searches as tables.
    Tables,
    /// Word searches as TSV. They have no mark: `ser/fue/era` may be a grid or an entry.
    Lines,
}

impl Kind {
    /// What a file must be for this to replace it.
    pub(super) fn description(self) -> &'static str {
        match self {
            Self::Dictionary => "a compiled dictionary",
            Self::Html => "an HTML page made by gridwords",
            Self::Svg => "an SVG sheet made by gridwords",
            Self::Pdf => "a PDF made by gridwords",
            Self::Records => "a word search as JSON",
            Self::Tables => "a word search as a table",
            Self::Lines => "empty",
        }
    }

    /// Whether the file at `path`, which is not empty, is output of this kind.
    pub(super) fn matches(self, path: &Path) -> io::Result<bool> {
        let mut file = File::open(path)?;
        let last_offset = file.metadata()?.len().saturating_sub(SAMPLE_BYTES);
        let first_bytes = read_sample(&mut file, 0)?;
        let last_bytes = read_sample(&mut file, last_offset)?;
        let start = String::from_utf8_lossy(&first_bytes);
        let end = String::from_utf8_lossy(&last_bytes);

        Ok(match self {
            Self::Dictionary => Dictionary::is_compiled(&first_bytes),
            Self::Html => start.starts_with("<!DOCTYPE html><html") && start.contains(STYLE_RULE),
            Self::Svg => start.starts_with("<svg ") && start.contains(STYLE_RULE),
            Self::Pdf => start.starts_with("%PDF-") && end.contains(PDF_COMMENT),
            // A record that a person typed does not say where its words are.
            Self::Records => {
                start.starts_with(r#"{"game": "wordsearch""#)
                    && (end.contains(r#""path": [["#) || end.contains(r#""missing": ["#))
            }
            // A table that was redirected to the file may have colour.
            Self::Tables => is_table(&strip_ansi_codes(&start), &strip_ansi_codes(&end)),
            Self::Lines => false,
        })
    }
}

fn read_sample(file: &mut File, offset: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(offset))?;
    file.take(SAMPLE_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// It opens with a grid, after any title, and closes with its seed or the place of an entry.
fn is_table(start: &str, end: &str) -> bool {
    let is_capital = |letter| Casing::Usual.capital(letter) == letter;
    let is_row =
        |line: &str| line.starts_with("  ") && line.replace("Qu", "").chars().all(is_capital);
    let first_lines = start.split("\n\n").filter_map(|text| text.trim_matches('\n').lines().next());

    let last_line = end.lines().last().unwrap_or_default();
    let is_seed = last_line.strip_prefix("Seed ").is_some_and(is_number);
    first_lines.take(2).any(is_row) && (is_seed || is_place(last_line))
}

/// `  cat  row 2, column 1, right` or `  cat  missing`.
fn is_place(line: &str) -> bool {
    let row = line.split_once("  row ").and_then(|(_, rest)| rest.split_once(", column "));
    line.starts_with("  ")
        && (line.contains("  missing") || row.is_some_and(|(row, _)| is_number(row)))
}

fn is_number(text: &str) -> bool {
    text.parse::<u64>().is_ok()
}
