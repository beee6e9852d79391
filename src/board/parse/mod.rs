//! Reading a board, by the grammar in `docs/boards.md`:
//!
//! 1. [`row`] cuts each row into fields, and [`cells`] recognises each tile, hole and bonus;
//! 2. [`lines`] sets aside titles, comments and a size line;
//! 3. [`shape`] finds the one reading of the rows that is a rectangle;
//! 4. [`centre`] finds the letter that is marked, in a cube or a bee.
//!
//! [`json`] turns JSON into plain lines, and [`compact`] is a shortcut for bulk input.

mod cells;
mod centre;
mod compact;
mod json;
mod lines;
mod row;
mod shape;

use std::slice;

pub(super) use cells::write_cell;
use row::Row;

use super::{Board, Size};
use crate::error::{Error, Result};
use crate::letters::Fold;
use crate::rules::Rules;
use crate::text::{is_json, readable, unix_lines};

/// What is known about a board before it is read.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Syntax {
    plain_q: bool,
    size: Option<Size>,
    /// If not, one line may have any number of cells, and `qu` in a run is always two.
    needs_shape: bool,
    /// The letters of a cube or a bee, so that a line of seven is a whole puzzle.
    is_bag: bool,
}

impl Syntax {
    pub(crate) const LETTERS: Self =
        Self { plain_q: true, size: None, needs_shape: false, is_bag: true };

    pub(crate) fn new(rules: &Rules, size: Option<Size>) -> Self {
        Self { plain_q: rules.plain_q, size, needs_shape: true, is_bag: false }
    }

    /// The letters of a cube whose cells must lie in rows.
    pub(crate) fn grid_of_letters(size: Option<Size>) -> Self {
        Self { size, needs_shape: true, ..Self::LETTERS }
    }

    /// The board, and the cell that is marked as its centre.
    pub(crate) fn parse_marked(self, text: &str) -> Result<(Board, Option<usize>)> {
        let is_unmarked = text.bytes().all(|b| b.is_ascii_lowercase())
            || text.bytes().all(|b| b.is_ascii_uppercase());
        if is_unmarked {
            return Ok((self.parse(text)?, None));
        }
        self.parse_any_form(text)
    }

    pub(super) fn parse(self, text: &str) -> Result<Board> {
        let mut board = Board::empty(1);
        board.reserve(text.len().min(64));
        self.parse_into(text, &mut board).map(|()| board)
    }

    /// Reads into `board`, reusing its memory. After an error the board is not to be used.
    #[inline]
    pub(crate) fn parse_into(self, text: &str, board: &mut Board) -> Result<()> {
        if compact::parse(text, self, board).is_none() {
            *board = self.parse_any_form(text)?.0;
        }
        Ok(())
    }

    /// The letters of the tile written as this one letter. Only here is Q special.
    #[inline]
    pub(crate) fn lone_letter(self, letter: &char) -> &[char] {
        if *letter == 'q' && !self.plain_q { &['q', 'u'] } else { slice::from_ref(letter) }
    }

    fn parse_any_form(self, text: &str) -> Result<(Board, Option<usize>)> {
        let text = unix_lines(readable(text)?);
        if is_json(&text) {
            let lines = json::to_lines(&text)?;
            return self.parse_lines(&lines, false).map_err(Error::without_line);
        }
        self.parse_lines(&text, true)
    }

    fn parse_lines(self, written: &str, may_have_titles: bool) -> Result<(Board, Option<usize>)> {
        let text = Fold::None.normalise(written).replace(" / ", "/");
        let lines = lines::split(&text, self)?;
        let (stated, lines) =
            if may_have_titles { lines::sort(lines, self)? } else { (None, lines) };
        let has_slash = lines.iter().any(|line| line.text.contains('/'));
        let mut rows: Vec<Row<'_>> = lines.into_iter().flat_map(|line| line.rows).collect();
        if self.is_bag {
            centre::unroll_hive(&mut rows);
        }
        shape::trim_padding(&mut rows);
        shape::refuse_gaps(&rows)?;

        let syntax = Self { size: stated.map(|(size, _)| size).or(self.size), ..self };
        let board = match &rows[..] {
            [row] if !has_slash && !row.is_drawn() => shape::of_line(row.clone(), syntax)?,
            _ => shape::of_rows(&rows, syntax)?,
        };
        if let Some((size, line)) = stated {
            check_size(&board, size, "the size line").map_err(|error| error.on_line(line))?;
        }
        self.size.map_or(Ok(()), |size| check_size(&board, size, "the size asked for"))?;
        let centre = self.is_bag.then(|| centre::marked(&board, &rows, written)).flatten();
        Ok((board, centre))
    }
}

/// Adds one tile, in which `q` is just a letter.
pub(super) fn push_tile(tile: &str, board: &mut Board) -> Result<()> {
    cells::Cell::of_field(&Fold::None.normalise(tile))
        .map(|cell| cell.push_on(board, Syntax::LETTERS))
}

fn check_size(board: &Board, (rows, columns): Size, source: &str) -> Result<()> {
    let actual = match (board.rows(), board.columns()) {
        found if found == (rows, columns) => return Ok(()),
        (1, cells) => format!("{cells} cells in one row"),
        (rows, columns) => format!("{rows} rows of {columns}"),
    };
    Err(Error::invalid(format!("{source} is {rows}x{columns}, but the board has {actual}")))
}

/// Reads a dice file, which has one die a line. Each comes back as a row of its faces.
pub(crate) fn parse_dice(text: &str, rules: &Rules) -> Result<Vec<Board>> {
    let (text, syntax) =
        (Fold::None.normalise(&unix_lines(text)).into_owned(), Syntax::new(rules, None));
    let mut rows = Vec::new();
    for line in lines::split(&text, syntax)?.iter().filter(|line| !line.is_comment()) {
        let mut row = Row::split(line.rows[0].line, line.text)?;
        while row.fields.pop_if(|field| field.is_empty()).is_some() {}
        rows.extend((!row.fields.is_empty()).then_some(row));
    }
    // `HIMNQU` and `HIMNQuU` are both six faces.
    let faces = rows.iter().map(|row| Ok(row.widths(syntax)?[0])).collect::<Result<_>>();
    let usual = shape::commonest(faces?);
    let dice = rows.iter().map(|row| {
        let mut die = Board::empty(1);
        row.push_cells(usual, syntax, &mut die)?;
        if die.has_bonus() {
            return Err(Error::invalid("a bonus belongs to a cell, not to a die").on_line(row.line));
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
            let of_boards = Syntax::new(&Rules::BOGGLE.plain_q(pick(2) == 0), size);
            let syntax = [of_boards, of_boards, Syntax::LETTERS][pick(3)];
            let mut board = Board::empty(1);
            if compact::parse(&text, syntax, &mut board).is_some() {
                assert_eq!(
                    syntax.parse_any_form(&text).ok().map(|read| read.0),
                    Some(board),
                    "{text}"
                );
                taken += 1;
            }
        }
        assert!(taken > 1000, "only {taken} boards took the shortcut");
    }
}
