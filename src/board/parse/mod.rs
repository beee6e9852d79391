//! Reading a board, in stages:
//!
//! 1. [`split`] cuts text or JSON into rows of fields;
//! 2. [`preamble`] sets aside titles, comments and a size line;
//! 3. [`shape`] finds the one reading of the rows that is a rectangle;
//! 4. [`cells`] recognises each tile, hole and bonus.
//!
//! [`compact`] is a shortcut for the one-line form that bulk input comes in.

mod cells;
mod compact;
mod preamble;
mod shape;
mod split;

use std::slice;

use cells::Reading;
pub(super) use cells::write_cell;
use split::Row;
pub(crate) use split::check_cell_count;

use super::Board;
use crate::error::{Error, Result};
use crate::letters::Fold;
use crate::rules::Rules;

/// Rows, then columns.
type Size = (usize, usize);

/// What is known about a board before it is read.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Syntax {
    plain_q: bool,
    size: Option<Size>,
    /// The letters of a cube or a bee: any number, and never a Qu tile inside a run.
    is_bag: bool,
}

impl Syntax {
    pub(super) const LETTERS: Self = Self { plain_q: true, size: None, is_bag: true };

    pub(crate) fn new(rules: &Rules, size: Option<Size>) -> Self {
        Self { plain_q: rules.plain_q, size, is_bag: false }
    }

    pub(super) fn parse(self, text: &str) -> Result<Board> {
        let mut board = Board::empty(1);
        self.parse_into(text, &mut board).map(|()| board)
    }

    /// Reads into `board`, reusing its memory. After an error the board is not to be used.
    #[inline]
    pub(crate) fn parse_into(self, text: &str, board: &mut Board) -> Result<()> {
        if compact::parse(text, self, board).is_none() {
            *board = self.parse_any_form(text)?;
        }
        Ok(())
    }

    /// The letters of the tile written as this one letter. Only here is Q special.
    #[inline]
    pub(crate) fn lone_letter(self, letter: &char) -> &[char] {
        if *letter == 'q' && !self.plain_q { &['q', 'u'] } else { slice::from_ref(letter) }
    }

    fn parse_any_form(self, text: &str) -> Result<Board> {
        let text = Fold::None.normalise(text);
        if let Some(json) = split::Json::parse(&text)? {
            return shape::assemble(json.rows(), self, None);
        }
        let (size_line, lines) = preamble::remove(split::content_lines(&text)?)?;
        shape::assemble(split::rows(&lines)?, self, size_line)
    }
}

/// Reads a dice file, which has one die a line. Each comes back as a row of its faces.
pub(crate) fn parse_dice(text: &str, rules: &Rules) -> Result<Vec<Board>> {
    let text = Fold::None.normalise(text);
    let mut rows = Vec::new();
    for line in split::content_lines(&text)?.iter().filter(|line| !preamble::is_comment(line.text))
    {
        let mut row = Row::split(line.number, line.text)?;
        row.fields.truncate(row.fields.len() - row.trailing_blanks());
        rows.extend((!row.fields.is_empty()).then_some(row));
    }
    let widths: Vec<_> =
        rows.iter().map(|row| row.width(Reading::SplitQu)).collect::<Result<_>>()?;
    let usual = shape::commonest(widths.clone());
    let dice = rows.iter().zip(widths).map(|(row, width)| {
        // `HIMNQU` and `HIMNQuU` are both six faces.
        let reading = if width == usual { Reading::SplitQu } else { Reading::JoinQu };
        let mut die = Board::empty(1);
        row.push_cells(reading, Syntax::new(rules, None), &mut die)?;
        if die.has_bonus() {
            return Err(row.locate(Error::invalid("a bonus belongs to a cell, not to a die")));
        }
        Ok(die)
    });
    dice.collect()
}

#[cfg(test)]
mod tests {
    use rand_chacha::ChaCha8Rng;
    use rand_chacha::rand_core::{Rng, SeedableRng};

    use super::*;

    #[test]
    fn the_shortcut_reads_as_the_full_parser_does() {
        let pieces = ["a", "B", "q", "u", "e", "t", ".", "/", "[qu]", "[q]", "[", "]", "?"];
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut pick = |count: usize| rng.next_u32() as usize % count;
        let mut taken = 0;
        for _ in 0..50_000 {
            let text: String = (0..pick(11)).map(|_| pieces[pick(pieces.len())]).collect();
            let size = [None, None, Some((2, 3))][pick(3)];
            let syntax = Syntax::new(&Rules::BOGGLE.plain_q(pick(2) == 0), size);
            let mut board = Board::empty(1);
            if compact::parse(&text, syntax, &mut board).is_some() {
                assert_eq!(syntax.parse_any_form(&text).ok(), Some(board), "{text}");
                taken += 1;
            }
        }
        assert!(taken > 1000, "only {taken} boards took the shortcut");
    }
}
