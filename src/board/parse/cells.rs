//! Reads one cell from text, and writes one so that it reads back the same.
//!
//! | written | is |
//! | --- | --- |
//! | `a`, `é` | a grapheme cluster: a letter, with any marks that are written on it |
//! | `[ing]`, or two different letters as a whole field | a tile of several letters |
//! | `q` | the Qu tile or the letter, as the rules say; `[q]` is always the letter |
//! | `.`, `_`, `#`, or an empty field | a hole |
//! | `?`, `*` | a wildcard |
//! | `t:dl` | any of these with a bonus |

use std::fmt::{self, Write};
use std::iter;

use super::Syntax;
use crate::board::Board;
use crate::error::{Error, Result, quoted};
use crate::letters::{
    GEMINATE_L, WILDCARD, is_letter, is_mark, is_word, joins_neighbour, split_first_cell,
};
use crate::limits::MAX_TILE_LETTERS;
use crate::rules::Bonus;

/// A hole as the `table` format draws it. Within a run it is the dot of the Catalan `l·l`.
pub(super) const DRAWN_HOLE: &str = "·";

/// The length of a bonus's name, such as `dl`.
const BONUS_NAME_BYTES: usize = 2;

/// How to read `qu` inside a run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Qu {
    TwoCells,
    OneCell,
}

/// One cell as it was written.
pub(super) struct Cell<'a> {
    /// Empty for a hole.
    letters: &'a str,
    is_bracketed: bool,
    bonus: Option<Bonus>,
}

impl<'a> Cell<'a> {
    /// Reads all of a field as one cell.
    pub(super) fn of_field(field: &'a str) -> Result<Self> {
        let (letters, mut rest) = field.split_at(field.find(':').unwrap_or(field.len()));
        let cell = if field.is_empty() || letters == DRAWN_HOLE {
            Self::with_bonus("", &mut rest)?
        } else if is_tile(letters) && !letters.starts_with(is_mark) {
            Self::with_bonus(letters, &mut rest)?
        } else {
            rest = field;
            Self::take_first(&mut rest, Qu::TwoCells)?
        };
        if rest.is_empty() {
            return Ok(cell);
        }
        // For `a1` it is more useful to report the digit than that there are two parts.
        for extra in of_run(rest, Qu::TwoCells) {
            extra?;
        }
        Err(Error::invalid(format!("{} is not one cell: separate its parts", quoted(field))))
    }

    /// Removes the first cell from `run`, which is not empty.
    fn take_first(run: &mut &'a str, qu: Qu) -> Result<Self> {
        let mut characters = run.chars();
        let first = characters.next().unwrap_or_default();
        let after_first = characters.as_str();
        let (letters, rest) = match first {
            '.' | '_' | '#' => ("", after_first),
            WILDCARD | '*' => ("?", after_first),
            '[' => split_at_closing_bracket(after_first)?,
            _ if is_letter(first) && !is_mark(first) => split_after_letter(run, qu),
            _ => return Err(not_a_cell(first)),
        };
        *run = rest;
        let mut cell = Self::with_bonus(letters, run)?;
        cell.is_bracketed = first == '[';
        Ok(cell)
    }

    /// A cell of these letters. If `rest` begins with a bonus, that is moved to the cell.
    fn with_bonus(letters: &'a str, rest: &mut &str) -> Result<Self> {
        if letters.len() > MAX_TILE_LETTERS && letters.chars().count() > MAX_TILE_LETTERS {
            let tile = format!("the tile {}", quoted(letters));
            return Err(Error::too_large(&tile, MAX_TILE_LETTERS, "letters"));
        }
        let mut bonus = None;
        if let Some(after_colon) = rest.strip_prefix(':') {
            let name = after_colon.get(..BONUS_NAME_BYTES);
            bonus = Some(name.and_then(Bonus::named).ok_or_else(|| not_a_bonus(rest))?);
            *rest = &after_colon[BONUS_NAME_BYTES..];
        }
        Ok(Self { letters, is_bracketed: false, bonus })
    }

    pub(super) fn push_on(&self, board: &mut Board, syntax: Syntax) {
        let mut letters = self.letters.chars();
        if !self.is_bracketed
            && let Some(letter) = letters.next()
            && letters.next().is_none()
        {
            board.push_lone(letter, self.bonus, syntax);
        } else {
            board.push(self.letters.chars(), self.bonus);
        }
    }
}

/// The cells of a run. The caller must stop at an error, which may repeat for ever.
pub(super) fn of_run(mut run: &str, qu: Qu) -> impl Iterator<Item = Result<Cell<'_>>> {
    iter::from_fn(move || if run.is_empty() { None } else { Some(Cell::take_first(&mut run, qu)) })
}

/// Splits `run` after its first cell. `l·l` counts as one letter, and so may `qu`.
fn split_after_letter(run: &str, qu: Qu) -> (&str, &str) {
    let after_letter = match run.strip_prefix("qu") {
        Some(after_qu) if qu == Qu::OneCell => Some(after_qu),
        _ => run.strip_prefix(GEMINATE_L),
    };
    match after_letter {
        Some(rest) => run.split_at(run.len() - rest.trim_start_matches(is_mark).len()),
        None => split_first_cell(run),
    }
}

/// Splits `th]ab` into the tile `th` and the rest, `ab`.
fn split_at_closing_bracket(text: &str) -> Result<(&str, &str)> {
    match text.split_once(']') {
        Some((tile, rest)) if is_tile(tile) || tile == "?" => Ok((tile, rest)),
        Some(_) => Err(Error::invalid("only letters go between [ and ], as in [th]")),
        None => Err(Error::invalid("a [ is never closed: write a tile of several letters as [th]")),
    }
}

/// The letters that `field` begins with, if there are three or more. Real tiles have fewer.
pub(super) fn leading_word(field: &str) -> Option<&str> {
    let letters = field.split(|sign| !is_letter(sign)).next()?;
    of_run(letters, Qu::TwoCells).nth(2)?.ok().map(|_| letters)
}

pub(super) fn is_one_letter(field: &str) -> bool {
    is_word(field) && of_run(field, Qu::TwoCells).nth(1).is_none()
}

/// Whether `field` is a cell such as `a`, `th` or `[ing]`.
pub(super) fn is_plain_cell(field: &str) -> bool {
    leading_word(field).is_none() && Cell::of_field(field).is_ok()
}

/// Refuses a tile without brackets that may be a remark, or a key that was pressed twice.
pub(super) fn refuse_doubtful_tile(field: &str) -> Result<()> {
    let letters = field.split(':').next().unwrap_or_default();
    let is_doubled = letters.split_at_checked(letters.len() / 2).is_some_and(|(a, b)| a == b);
    if is_word(letters) && (is_doubled || leading_word(letters).is_some()) {
        let advice = "if it is one tile, put it in brackets, as in [ing]";
        return Err(Error::invalid(format!("{} is not one letter: {advice}", quoted(letters))));
    }
    Ok(())
}

fn is_tile(text: &str) -> bool {
    is_word(text) || text == GEMINATE_L
}

fn not_a_cell(character: char) -> Error {
    const NO_NUMBERS: &str = "Remove any row or column numbers";
    Error::invalid(match character {
        '0' => format!("'0' is a digit: is it the letter o? {NO_NUMBERS}"),
        '1' => format!("'1' is a digit: is it the letter i or l? {NO_NUMBERS}"),
        _ if character.is_numeric() => format!("{character:?} is a digit. {NO_NUMBERS}"),
        '-' => "'-' is not a letter: write / between rows, and . for a hole".to_owned(),
        _ => format!("{character:?} is not a letter: write . for a hole, ? for a wildcard"),
    })
}

fn not_a_bonus(text: &str) -> Error {
    Error::invalid(format!("{} is no bonus: write :dl, :tl, :dw or :tw", quoted(text)))
}

/// Writes a tile so that it reads back the same in any run, under any rules.
pub(in crate::board) fn write_tile(out: &mut impl Write, tile: &[char]) -> fmt::Result {
    match *tile {
        [] => out.write_char('.'),
        [letter] if !needs_brackets(letter) => out.write_char(letter),
        _ => write!(out, "[{}]", String::from_iter(tile)),
    }
}

/// Whether a bare `letter` could be read as Qu, or as part of the cell next to it.
fn needs_brackets(letter: char) -> bool {
    letter == 'q' || joins_neighbour(letter.encode_utf8(&mut [0; 4]))
}
