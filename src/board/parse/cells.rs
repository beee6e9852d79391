//! Recognising cells, and writing them so that they are recognised again.

use std::fmt::{self, Write};

use super::Syntax;
use crate::board::Board;
use crate::error::{Error, Result, quoted};
use crate::letters::{GEMINATE_L, WILDCARD, is_letter, is_mark, is_word};
use crate::limits::MAX_TILE_LETTERS;
use crate::rules::Bonus;

/// A hole as the `table` format draws it. Within a run it is the dot of the Catalan `l·l`.
pub(super) const DRAWN_HOLE: &str = "·";

/// How to take `qu` inside a run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reading {
    SplitQu,
    JoinQu,
}

/// One cell as it was written.
pub(super) struct Cell<'a> {
    /// Empty for a hole.
    letters: &'a str,
    is_bracketed: bool,
    bonus: Bonus,
}

impl<'a> Cell<'a> {
    /// Reads all of a field between separators as one cell.
    pub(super) fn of_field(field: &'a str) -> Result<Self> {
        let (letters, mut rest) = field.split_at(field.find(':').unwrap_or(field.len()));
        let cell = if field.is_empty() || letters == DRAWN_HOLE {
            Self::new("", false, &mut rest)?
        } else if is_tile(letters) && !letters.starts_with(is_mark) {
            Self::new(letters, false, &mut rest)?
        } else {
            rest = field;
            Self::take(&mut rest, Reading::SplitQu)?
        };
        if rest.is_empty() {
            return Ok(cell);
        }
        // A character that is no cell at all is the better thing to report.
        run(rest, Reading::SplitQu).try_for_each(|cell| cell.map(drop))?;
        Err(Error::invalid(format!("{} is not one cell: separate its parts", quoted(field))))
    }

    /// Takes the first cell of a run.
    fn take(run: &mut &'a str, reading: Reading) -> Result<Self> {
        let text = *run;
        let first = text.chars().next().unwrap_or_default();
        let after_first = &text[first.len_utf8().min(text.len())..];
        let (letters, rest) = match first {
            '.' | '_' | '#' => ("", after_first),
            WILDCARD | '*' => ("?", after_first),
            '[' => bracketed(after_first)?,
            _ if is_letter(first) && !is_mark(first) => {
                let after_qu = text.strip_prefix("qu").filter(|_| reading == Reading::JoinQu);
                let after_pair = after_qu.or(text.strip_prefix(GEMINATE_L));
                let rest = after_pair.unwrap_or(after_first).trim_start_matches(is_mark);
                text.split_at(text.len() - rest.len())
            }
            _ => return Err(not_a_cell(first)),
        };
        *run = rest;
        Self::new(letters, first == '[', run)
    }

    /// Completes a cell with the bonus that `rest` begins with, if any.
    fn new(letters: &'a str, is_bracketed: bool, rest: &mut &str) -> Result<Self> {
        if letters.len() > MAX_TILE_LETTERS && letters.chars().count() > MAX_TILE_LETTERS {
            let tile = format!("the tile {}", quoted(letters));
            return Err(Error::too_large(&tile, MAX_TILE_LETTERS, "letters"));
        }
        let mut bonus = Bonus::NONE;
        if let Some(suffix) = rest.strip_prefix(':') {
            bonus = suffix.get(..2).and_then(Bonus::named).ok_or_else(|| {
                Error::invalid(format!("{} is no bonus: write :dl, :tl, :dw or :tw", quoted(rest)))
            })?;
            *rest = &suffix[2..];
        }
        Ok(Self { letters, is_bracketed, bonus })
    }

    pub(super) fn push_on(&self, board: &mut Board, syntax: Syntax) {
        let mut letters = self.letters.chars();
        match (letters.next(), letters.next()) {
            (Some(only), None) if !self.is_bracketed => {
                board.push(syntax.lone_letter(&only).iter().copied(), self.bonus);
            }
            _ => board.push(self.letters.chars(), self.bonus),
        }
    }
}

/// The cells of text that has no separator. Not to be read past an error.
pub(super) fn run(mut text: &str, reading: Reading) -> impl Iterator<Item = Result<Cell<'_>>> {
    std::iter::from_fn(move || (!text.is_empty()).then(|| Cell::take(&mut text, reading)))
}

/// The tile that `text` begins with, after its `[`, and what follows the `]`.
fn bracketed(text: &str) -> Result<(&str, &str)> {
    match text.split_once(']') {
        Some((tile, rest)) if is_tile(tile) || tile == "?" => Ok((tile, rest)),
        Some(_) => Err(Error::invalid("only letters go between [ and ], as in [th]")),
        None => Err(Error::invalid("a [ is never closed: write a tile of several letters as [th]")),
    }
}

fn is_tile(text: &str) -> bool {
    is_word(text) || text == GEMINATE_L
}

fn not_a_cell(character: char) -> Error {
    Error::invalid(match character {
        '0' => "'0' is a digit: is it the letter o?".to_owned(),
        '1' => "'1' is a digit: is it the letter i or l?".to_owned(),
        _ if character.is_numeric() => format!("{character:?} is a digit, and cells hold letters"),
        _ => format!("{character:?} is not a letter: write . for a hole, ? for a wildcard"),
    })
}

/// Writes a cell so that it reads back the same in any run, under any rules.
pub(in crate::board) fn write_cell(
    out: &mut impl Write,
    tile: &[char],
    bonus: Bonus,
) -> fmt::Result {
    // Two Hangul jamo side by side would compose into one syllable.
    let may_join = |letter: char| {
        letter == 'q' || ('\u{1100}'..='\u{11ff}').contains(&letter) || is_mark(letter)
    };
    match *tile {
        [] => out.write_char('.')?,
        [letter] if !may_join(letter) => out.write_char(letter)?,
        _ => write!(out, "[{}]", String::from_iter(tile))?,
    }
    bonus.name().map_or(Ok(()), |name| write!(out, ":{name}"))
}
