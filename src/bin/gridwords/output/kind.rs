//! [`Kind`]: telling earlier output, which `-o` may replace, from a user's own file.
//!
//! The name is no guide: the shell turns `-o *.txt` into `-o colours.txt pets.txt`. So each kind of
//! output has one rule for its content, and a file that might be a word list fails it.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use console::strip_ansi_codes;
use gridwords::{Board, Dictionary, Direction, Rules};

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
    /// New word searches, one to a line. `size` is what `--size` asks for.
    Grids {
        size: Option<(usize, usize)>,
    },
    /// Where the entries of a list are in a grid, one to a line.
    Places,
}

impl Kind {
    pub(super) fn description(self) -> &'static str {
        match self {
            Self::Dictionary => "a compiled dictionary",
            Self::Html => "an HTML page made by gridwords",
            Self::Svg => "an SVG sheet made by gridwords",
            Self::Pdf => "a PDF made by gridwords",
            Self::Records => "a word search as JSON",
            Self::Tables => "a word search as a table",
            Self::Grids { .. } => "a word search as TSV",
            Self::Places => "the answers to a grid as TSV",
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
        let whole_lines = if last_offset == 0 { &start } else { without_cut_end(&start) };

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
            Self::Grids { size } => whole_lines.lines().all(|line| is_grid(line, size)),
            Self::Places => whole_lines.lines().all(is_place),
        })
    }
}

fn read_sample(file: &mut File, offset: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(offset))?;
    file.take(SAMPLE_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// `text` up to its last whole line, or the last whole row of a grid that fills it.
fn without_cut_end(text: &str) -> &str {
    match text.rfind('\n').or(text.rfind('/')) {
        Some(cut) if cut > 0 => &text[..cut],
        _ => text,
    }
}

/// It opens with a grid, after any title, and closes with its seed or the place of an entry.
fn is_table(start: &str, end: &str) -> bool {
    let is_cell =
        |cell: &str| cell.starts_with(|first| gridwords::Casing::Usual.capital(first) == first);
    let is_row = |line: &str| line.starts_with("  ") && line.split_whitespace().all(is_cell);
    let first_lines = start.split("\n\n").filter_map(|text| text.trim_matches('\n').lines().next());
    let has_grid = first_lines.take(2).any(is_row);

    let last_line = end.lines().last().unwrap_or_default();
    let is_seed = last_line.strip_prefix("Seed ").is_some_and(is_number);
    let is_place = last_line.ends_with("  missing") || last_line.contains(", column ");
    has_grid && (is_seed || is_place)
}

/// A board as it is printed, such as `tar/cat/zaj`.
///
/// An entry such as `cat/dog` is a board too. So one of a few rows must have a size that this run
/// could give it, and one whose rows are all words never counts.
fn is_grid(line: &str, size: Option<(usize, usize)>) -> bool {
    let Ok(board) = Board::parse(line, &Rules::WORD_SEARCH) else { return false };
    let (rows, columns) = (board.rows(), board.columns());
    let words = Dictionary::common();
    board.to_string() == line
        && (rows > 3 || rows == columns || size == Some((rows, columns)))
        && !line.split('/').all(|row| matches!(words.contains(row), Ok(true)))
}

/// `cat⇥2,0⇥ne` or `emu⇥missing`.
fn is_place(line: &str) -> bool {
    match Vec::from_iter(line.split('\t'))[..] {
        [_, "missing"] => true,
        [_, cell, direction] => {
            cell.split_once(',').is_some_and(|(row, column)| is_number(row) && is_number(column))
                && direction.parse::<Direction>().is_ok()
        }
        _ => false,
    }
}

fn is_number(text: &str) -> bool {
    text.parse::<u64>().is_ok()
}
