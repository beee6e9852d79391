//! Judges whether a line looks like cells or like prose, by the lengths of its fields.
//!
//! Real tiles have one letter or two, so a longer field counts as a word. But a tile such as `ing`
//! is allowed, so some lines could be either.
//!
//! | line | looks like | because |
//! | --- | --- | --- |
//! | `c a th qu` | cells | it has no word |
//! | `a ing b` | cells | its one word is short, and among single letters |
//! | `Round two` | prose | it is mostly words, and one of them is long |
//! | `The big one` | either | it is mostly words, but all are short |
//!
//! A run such as `fxie` or `puzzle` always looks like cells here. [`titles`](super::titles) tells
//! such a title from a row by its length, and by the blank lines around it.

use super::lines::Line;
use super::row::Row;

/// A field of this many letters counts as a word.
pub(super) const SHORT_WORD: usize = 3;

/// A field of this many letters is very unlikely to be a tile.
pub(super) const LONG_WORD: usize = 5;

/// After `# `, a field of this many letters is very unlikely to be a tile.
const LONG_WORD_IN_COMMENT: usize = 4;

/// In what seems to be a comment, such as `# to do`, this many letters count as a word.
const WORD_IN_COMMENT: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    Cells,
    Prose,
    Either,
}

/// What `line` looks like when there is no other evidence.
pub(super) fn alone(line: &Line<'_>) -> Look {
    let lengths = Lengths::of(line, SHORT_WORD);
    if lengths.suggest_cells() {
        Look::Cells
    } else if lengths.are_mostly_words() && lengths.longest >= LONG_WORD {
        Look::Prose
    } else {
        Look::Either
    }
}

/// What `line` looks like when there is already a reason to doubt that it is a row, for example
/// because it has spaces where the rows have commas. Short words then make it prose too.
pub(super) fn when_doubted(line: &Line<'_>) -> Look {
    let shortest_word = if line.has_hash() { WORD_IN_COMMENT } else { SHORT_WORD };
    let lengths = Lengths::of(line, shortest_word);
    if lengths.suggest_cells() {
        Look::Cells
    } else if lengths.are_mostly_words() {
        Look::Prose
    } else {
        Look::Either
    }
}

/// Whether `line` is like `Level up`, `A puzzle` or `# Week one`: it has a long word, and at most
/// one single letter. The row `qu n t ation` has two.
pub(super) fn is_phrase(line: &Line<'_>) -> bool {
    let lengths = Lengths::of(line, SHORT_WORD);
    let long_word = if line.has_hash_and_space() { LONG_WORD_IN_COMMENT } else { LONG_WORD };
    lengths.longest >= long_word && lengths.singles <= 1
}

/// Whether `line` is like `Set A` or `# Set A`: one word and one single letter.
pub(super) fn is_label(line: &Line<'_>) -> bool {
    let lengths = Lengths::of(line, SHORT_WORD);
    lengths.fields == 2 && lengths.words == 1 && lengths.singles == 1
}

/// Whether `line` can be taken for a comment without comparing it with the board's rows.
/// `# a good one` can, but `# a b` may be a row that begins with a hole, and `# th er/in an qu` a
/// whole board.
pub(super) fn is_comment(line: &Line<'_>) -> bool {
    line.has_hash_and_space() && !has_equal_rows(line) && when_doubted(line) != Look::Cells
}

fn has_equal_rows(line: &Line<'_>) -> bool {
    let field_count = line.first_row().fields.len();
    line.rows.len() > 1 && line.rows.iter().all(|row| row.fields.len() == field_count)
}

/// A summary of the lengths of a line's fields.
#[derive(Default)]
struct Lengths {
    fields: usize,
    words: usize,
    /// Fields of one letter or none.
    singles: usize,
    longest: usize,
}

impl Lengths {
    /// A field's length is the number of letters that it begins with. So `t:dl` has 1, and
    /// `[ing]` has none, since it is plainly a tile.
    fn of(line: &Line<'_>, shortest_word: usize) -> Self {
        let mut fields = line.rows.iter().filter(|row| !row.is_run()).flat_map(Row::filled);
        if line.has_hash_and_space() {
            // The `#` could be a hole or a comment's mark, so it is no evidence.
            fields.next();
        }
        let mut lengths = Self::default();
        for field in fields {
            let length = field.chars().take_while(|c| c.is_alphabetic()).count();
            lengths.fields += 1;
            lengths.longest = lengths.longest.max(length);
            if length >= shortest_word {
                lengths.words += 1;
            } else if length <= 1 {
                lengths.singles += 1;
            }
        }
        lengths
    }

    fn suggest_cells(&self) -> bool {
        let are_mostly_singles = 2 * self.singles > self.fields;
        let has_few_short_words = self.words <= self.singles && self.longest <= SHORT_WORD;
        self.words == 0 || are_mostly_singles || has_few_short_words
    }

    fn are_mostly_words(&self) -> bool {
        2 * self.words > self.fields
    }
}
