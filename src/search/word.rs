//! [`Word`]: one answer, with its points and its path.
//!
//! A search finds only letters and cells. The constructors here work out the rest: the points,
//! which letters are wildcards, and whether the word is a pangram.

use std::borrow::Cow;

use crate::board::Board;
use crate::dictionary::Level;
use crate::dictionary::labels::SLURS;
use crate::letters::{Casing, Fold, WILDCARD, with_final_form};
use crate::puzzle::Puzzle;
use crate::rules::PathValue;

/// A word, what it scores, and how it is made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    text: Box<str>,
    points: u64,
    /// Cell numbers, which count row by row.
    path: Box<[u32]>,
    /// The board's width, which turns a cell number into a row and a column.
    columns: u32,
    /// The indexes of the letters that wildcards stand for.
    wildcards: Box<[u8]>,
    uses_all: bool,
    casing: Casing,
}

impl Word {
    /// The word in lower case, folded as the dictionary is.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Its letters as tiles have them, with no Greek or Hebrew final form: `φωσ` for *φως*.
    pub fn letters(&self) -> Cow<'_, str> {
        Fold::None.normalise(&self.text)
    }

    /// How to write its letters as capitals.
    pub fn casing(&self) -> Casing {
        self.casing
    }

    /// What the word scores.
    pub fn points(&self) -> u64 {
        self.points
    }

    /// The row and column, from 0, of each cell on a path that spells the word.
    ///
    /// Where paths score differently it is the best one. It is empty where
    /// cells need not touch, and for a word that is not on the board.
    pub fn path(&self) -> impl ExactSizeIterator<Item = (usize, usize)> + Clone {
        self.path
            .iter()
            .map(|cell| ((cell / self.columns) as usize, (cell % self.columns) as usize))
    }

    /// Which of the word's letters, counting from 0, a wildcard stands for.
    pub fn wildcards(&self) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.wildcards.iter().map(|&index| usize::from(index))
    }

    /// Whether the word uses every letter of a cube or a bee.
    pub fn uses_all(&self) -> bool {
        self.uses_all
    }

    /// The smallest built-in dictionary that has the word.
    pub fn level(&self) -> Option<Level> {
        Level::of(&self.text)
    }

    /// Whether it is a slur in English, which a program may prefer not to show.
    pub fn is_slur(&self) -> bool {
        SLURS.contains(&self.text)
    }

    /// A word with no points and no path. `text` must be normalised.
    pub(super) fn unscored(text: String) -> Self {
        Self {
            text: with_final_form(text.into()).into(),
            points: 0,
            path: Box::default(),
            columns: 1,
            wildcards: Box::default(),
            uses_all: false,
            casing: Casing::Usual,
        }
    }

    /// The word with these `letters`, scored along the cells of `path`.
    pub(super) fn on_path(puzzle: &Puzzle, letters: &[char], path: &[u32]) -> Self {
        let board = &puzzle.board;
        let mut word = Self { casing: puzzle.board.casing, ..Self::unscored(text_of(letters)) };
        word.points = puzzle.scoring().points(letters.len(), || value_of_path(board, path));
        word.path = path.into();
        word.columns = board.columns() as u32;
        word.mark_wildcards(path.iter().map(|&cell| board.letters_of(cell as usize)));
        if puzzle.is_pangram_path(path) {
            word.mark_pangram(puzzle);
        }
        word
    }

    /// The word with these `letters`, made of `tiles` in a game without paths.
    pub(super) fn of_tiles(puzzle: &Puzzle, letters: &[char], tiles: &[impl Ord]) -> Self {
        let mut word = Self { casing: puzzle.board.casing, ..Self::unscored(text_of(letters)) };
        word.points = puzzle.scoring().plain_points(letters);
        if puzzle.is_pangram(tiles) {
            word.mark_pangram(puzzle);
        }
        word
    }

    /// Records which of the word's `tiles` are wildcards.
    pub(super) fn mark_wildcards<'a>(&mut self, tiles: impl Iterator<Item = &'a [char]>) {
        let mut wildcards = Vec::new();
        let mut letter_index = 0;
        for tile in tiles {
            if tile == [WILDCARD] {
                wildcards.push(letter_index as u8);
            }
            letter_index += tile.len();
        }
        self.wildcards = wildcards.into();
    }

    fn mark_pangram(&mut self, puzzle: &Puzzle) {
        self.uses_all = true;
        self.points += puzzle.game.pangram_bonus.unwrap_or(0);
    }

    pub(super) fn without_points(self) -> Self {
        Self { points: 0, ..self }
    }
}

/// `letters` as a string. For an ASCII word the capacity is exact, so boxing it costs nothing.
pub(super) fn text_of(letters: &[char]) -> String {
    let mut text = String::with_capacity(letters.len());
    text.extend(letters);
    text
}

/// The value of one cell with its bonus, in a game where letters have values.
pub(super) fn value_of_cell(board: &Board, cell: usize) -> PathValue {
    PathValue::of_tile(board.letters_of(cell), board.bonus_of(cell))
}

pub(super) fn value_of_path(board: &Board, path: &[u32]) -> PathValue {
    let mut value = PathValue::EMPTY;
    for &cell in path {
        value = value.followed_by(value_of_cell(board, cell as usize));
    }
    value
}

/// Looks up a normalised `text` among sorted `words`.
pub(super) fn find_in_sorted<'a>(words: &'a [Word], text: &str) -> Option<&'a Word> {
    let text = with_final_form(text.into());
    let index = words.binary_search_by(|word| word.text().cmp(&text)).ok()?;
    Some(&words[index])
}
