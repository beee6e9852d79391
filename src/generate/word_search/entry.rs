//! Turning the text of an entry or a message into the cells that hide it.
//!
//! The text is normalised and folded, and all but its letters are dropped. A cell is a grapheme
//! cluster:
//!
//! ```text
//! St. John's    s t j o h n s
//! Fuß           f u ß            or f u s s, if it is folded
//! पानी           पा नी
//! क्षति           क्ष ति
//! R2-D2         an error, since dropping a digit would change the word
//! ```

use std::collections::HashSet;

use crate::error::{Error, Result, quoted};
use crate::letters::{Casing, Fold, is_letter, is_mark, letter_runs, split_first_cell};
use crate::limits::{MAX_ENTRIES, MAX_LIST_CELLS, MAX_TILE_LETTERS, MAX_WORD_LETTERS};
use crate::text::WordList;

/// The letters of one cell.
pub(super) type Tile = Vec<char>;

/// An entry that can be written in cells.
pub(super) struct Entry {
    pub(super) typed: String,
    pub(super) tiles: Vec<Tile>,
}

impl Entry {
    pub(super) fn new(typed: &str, fold: Fold, casing: Casing) -> Result<Self> {
        let entry = Self { typed: typed.to_owned(), tiles: tiles_of(&casing.apply(typed), fold) };
        if let Some(reason) = flaw(typed, &entry.tiles) {
            return Err(entry.invalid(&reason));
        }
        if entry.letters().iter().filter(|&&letter| !is_mark(letter)).count() < 2 {
            return Err(entry.invalid("it needs at least two letters"));
        }
        if entry.letters().len() > MAX_WORD_LETTERS {
            return Err(entry.invalid(&format!("it has more than {MAX_WORD_LETTERS} letters")));
        }
        Ok(entry)
    }

    pub(super) fn letters(&self) -> Vec<char> {
        self.tiles.concat()
    }

    /// The error for an entry that no word search can have, for this reason.
    pub(super) fn invalid(&self, reason: &str) -> Error {
        let cause = format!("cannot use {}: {reason}", quoted(&self.typed));
        Error::invalid(cause).about_word(&self.typed)
    }
}

/// An error, with its line, for each entry that cannot be written in cells or fails `check`.
pub(super) fn bad_entries(
    list: &WordList,
    fold: Fold,
    casing: Casing,
    check: impl Fn(&Entry) -> Result<()>,
) -> impl Iterator<Item = Error> {
    list.iter().enumerate().filter_map(move |(place, typed)| {
        let error = match Entry::new(typed, fold, casing) {
            Ok(entry) => check(&entry).err()?,
            // `Week 5 Spellings` is refused for its digit.
            Err(error) if place == 0 && list.title().is_none() => {
                error.with_advice("if it is a title, put # before it")
            }
            Err(error) => error,
        };
        Some(error.on_line(list.line(place).expect("every entry has a line")))
    })
}

/// The entries of a list in order, without those that repeat the letters of an earlier one.
pub(super) fn distinct_entries(
    list: impl IntoIterator<Item: AsRef<str>>,
    fold: Fold,
    casing: Casing,
    check: impl Fn(&Entry) -> Result<()>,
) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    let mut seen = HashSet::new();
    for (index, typed) in list.into_iter().enumerate() {
        if index == MAX_ENTRIES {
            return Err(too_many_entries());
        }
        let entry = Entry::new(typed.as_ref(), fold, casing)?;
        check(&entry)?;
        if seen.insert(entry.letters()) {
            entries.push(entry);
        }
    }
    if entries.iter().map(|entry| entry.tiles.len()).sum::<usize>() > MAX_LIST_CELLS {
        return Err(Error::too_large("the list", MAX_LIST_CELLS, "letters"));
    }
    if entries.is_empty() {
        return Err(Error::invalid("a word search needs at least one entry"));
    }
    Ok(entries)
}

pub(super) fn too_many_entries() -> Error {
    Error::too_large("the list", MAX_ENTRIES, "entries")
}

/// The cells of `text`, as the module's table shows. Digits are dropped: see [`flaw`].
pub(super) fn tiles_of(text: &str, fold: Fold) -> Vec<Tile> {
    let mut tiles = Vec::new();
    for run in letter_runs(&fold.normalise(text)) {
        let mut rest = run.as_str();
        while !rest.is_empty() {
            let (cell, after) = split_first_cell(rest);
            tiles.push(cell.chars().collect());
            rest = after;
        }
    }
    tiles
}

/// Why `text`, which has these `tiles`, cannot be written in cells. `None` if it can.
pub(super) fn flaw(text: &str, tiles: &[Tile]) -> Option<String> {
    if let Some(digit) = text.chars().find(|&character| is_digit(character)) {
        return Some(format!("it has the digit \"{digit}\", and a grid has only letters"));
    }
    if tiles.iter().any(|tile| tile.len() > MAX_TILE_LETTERS) {
        return Some(format!("it has a cell of more than {MAX_TILE_LETTERS} letters and marks"));
    }
    None
}

/// Some numerals are letters too, such as the Chinese 〇.
fn is_digit(character: char) -> bool {
    character.is_numeric() && !is_letter(character)
}
