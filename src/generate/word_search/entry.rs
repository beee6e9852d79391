//! Turning the text of an entry or a message into the cells that hide it.
//!
//! The text is normalised and folded, and all but its letters are dropped. A combining mark shares
//! the cell of the letter before it:
//!
//! ```text
//! St. John's    s t j o h n s
//! Fuß           f u ß            or f u s s, if it is folded
//! पानी           पा नी
//! R2-D2         an error, since dropping a digit would change the word
//! ```

use std::collections::HashSet;

use crate::error::{Error, Result, quoted};
use crate::letters::{Fold, is_letter, is_mark};
use crate::limits::{MAX_ENTRIES, MAX_LIST_CELLS, MAX_TILE_LETTERS, MAX_WORD_LETTERS};

/// The letters of one cell: a letter, and any marks that are written on it.
pub(super) type Tile = Vec<char>;

/// An entry that is fit to be hidden.
pub(super) struct Entry {
    pub(super) typed: String,
    /// At least two.
    pub(super) tiles: Vec<Tile>,
}

impl Entry {
    pub(super) fn new(typed: &str, fold: Fold) -> Result<Self> {
        let entry = Self { typed: typed.to_owned(), tiles: tiles_of(typed, fold) };
        if let Some(reason) = flaw(typed, &entry.tiles) {
            return Err(entry.invalid(&reason));
        }
        if entry.tiles.len() < 2 {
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

/// The entries of a list in order, without those that repeat the letters of an earlier one.
pub(super) fn distinct_entries(
    list: impl IntoIterator<Item: AsRef<str>>,
    fold: Fold,
) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    let mut seen = HashSet::new();
    for (index, typed) in list.into_iter().enumerate() {
        if index == MAX_ENTRIES {
            return Err(Error::too_large("the list", MAX_ENTRIES, "entries"));
        }
        let entry = Entry::new(typed.as_ref(), fold)?;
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

/// The cells of `text`, as the module's table shows. Digits are dropped: see [`flaw`].
pub(super) fn tiles_of(text: &str, fold: Fold) -> Vec<Tile> {
    let mut tiles: Vec<Tile> = Vec::new();
    // A mark on anything but a letter is dropped with it, such as the one that colours an emoji.
    let mut is_after_letter = false;
    for character in fold.normalise(text).chars() {
        if !is_mark(character) {
            is_after_letter = is_letter(character);
            if is_after_letter {
                tiles.push(vec![character]);
            }
        } else if is_after_letter && let Some(tile) = tiles.last_mut() {
            tile.push(character);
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
        return Some(format!("it has a letter with more than {} marks", MAX_TILE_LETTERS - 1));
    }
    None
}

/// Some numerals are letters too, such as the Chinese 〇.
fn is_digit(character: char) -> bool {
    character.is_numeric() && !is_letter(character)
}
