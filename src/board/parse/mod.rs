//! Reads a board from text, by the grammar in `docs/boards.md`.
//!
//! ```text
//! Round two       a title
//! 2x3             a size line
//! c a t           a row of three fields, each one cell
//! s[th].          a row of one field, which is a *run* of three cells
//! ```
//!
//! Nothing is guessed: text that could be read in two ways is an error that names its line.
//!
//! 1. [`drawing`] cuts off the answers below a drawn board.
//! 2. [`lines`] cuts the text into lines and rows, and [`row`] cuts each row into fields.
//! 3. [`titles`] sets aside titles and a [`size_line`], and [`several`] refuses a second puzzle.
//! 4. [`padding`] removes the empty cells around a board from a spreadsheet.
//! 5. [`shape`] arranges the rows as a rectangle, with the tiles that [`cells`] recognises.
//! 6. [`centre`] finds the marked letter of a cube or a bee, and [`lone_letter`] refuses any
//!    other way of naming it.
//!
//! [`compact`] is a shortcut past all these for bulk input. [`json`] rewrites JSON as plain lines,
//! and [`dice`] reads a dice file.

mod cells;
mod centre;
mod compact;
mod dice;
mod drawing;
mod json;
mod lines;
mod lone_letter;
mod padding;
mod row;
mod several;
mod shape;
mod size_line;
mod titles;

use std::borrow::Cow;
use std::slice;

use cells::Cell;
pub(super) use cells::write_tile;
pub(crate) use dice::parse_dice;
use drawing::Drawing;
use lines::Line;
pub(crate) use lines::is_comment;
use row::Row;
use size_line::{SizeLine, check_size};

use super::{Board, Size};
use crate::error::{Error, Result};
use crate::letters::{Fold, is_mark};
use crate::rules::{Game, Rules};
use crate::text::{check_readable, is_json};

/// Room for this many cells is made in advance, which is enough for most boards.
const USUAL_CELLS: usize = 64;

/// A board, and the cell that its text marks as the centre.
type MarkedBoard = (Board, Option<usize>);

/// What is known about a board before it is read.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Syntax {
    /// Whether a lone `q` is the letter Q, and not the Qu tile.
    plain_q: bool,
    /// The size that the caller asked for.
    size: Option<Size>,
    /// Whether the cells must make rows and columns. If not, one line may have any number of
    /// cells, and `qu` in a run is always two.
    needs_shape: bool,
    /// Whether these are the letters of a cube or a bee, which have a centre.
    is_bag: bool,
    /// Whether this is a word search, whose rows may be long and whose list may have strayed in.
    is_word_search: bool,
    /// The game, if the text must also give its centre.
    centred_game: Option<&'static Game>,
}

impl Syntax {
    /// The letters of a cube or a bee, in any arrangement.
    pub(crate) const LETTERS: Self = Self {
        plain_q: true,
        size: None,
        needs_shape: false,
        is_bag: true,
        is_word_search: false,
        centred_game: None,
    };

    pub(crate) fn new(rules: &Rules, size: Option<Size>) -> Self {
        Self {
            plain_q: rules.plain_q,
            size,
            needs_shape: true,
            is_bag: false,
            is_word_search: rules.is_straight(),
            centred_game: None,
        }
    }

    /// The letters of a cube whose cells must lie in rows.
    pub(crate) fn grid_of_letters(size: Option<Size>) -> Self {
        Self { size, needs_shape: true, ..Self::LETTERS }
    }

    pub(crate) fn parse(self, text: &str) -> Result<Board> {
        let mut board = Board::empty(1);
        board.reserve(text.len().min(USUAL_CELLS));
        self.parse_into(text, &mut board)?;
        Ok(board)
    }

    /// Reads into `board`, reusing its memory. After an error the board must not be used.
    #[inline]
    pub(crate) fn parse_into(self, text: &str, board: &mut Board) -> Result<()> {
        if !compact::parse(text, self, board) {
            (*board, _) = self.parse_any_form(text)?;
        }
        Ok(())
    }

    /// The board, and the cell that is marked as its centre in `game`.
    pub(crate) fn parse_marked(self, text: &str, game: &'static Game) -> Result<MarkedBoard> {
        // Letters that are all in one case mark nothing, and so can take the shortcut.
        let is_unmarked = text.bytes().all(|byte| byte.is_ascii_lowercase())
            || text.bytes().all(|byte| byte.is_ascii_uppercase());
        if is_unmarked {
            return Ok((self.parse(text)?, None));
        }
        let centred = Self { centred_game: Some(game), ..self };
        centred.parse_any_form(text).map_err(|error| lone_letter::explain(error, text))
    }

    /// The letters of the tile that is written as this one letter. Only here is Q special.
    #[inline]
    pub(crate) fn lone_letter(self, letter: &char) -> &[char] {
        if *letter == 'q' && !self.plain_q { &['q', 'u'] } else { slice::from_ref(letter) }
    }

    fn parse_any_form(self, text: &str) -> Result<MarkedBoard> {
        check_readable(text)?;
        let written = with_unix_line_ends(text);
        if is_json(&written) {
            let rows = json::to_lines(&written)?;
            // The line numbers would be those of `rows`, which the user has never seen.
            return self.parse_rows(&rows).map_err(Error::without_line);
        }
        self.parse_document(&written)
    }

    /// Reads text in which every line is a row.
    fn parse_rows(self, written: &str) -> Result<MarkedBoard> {
        let text = normalised(written);
        self.board_of(lines::split(&text, written)?, None, written)
    }

    /// Reads text that may also have titles, a size line, and answers below a drawing.
    fn parse_document(self, whole: &str) -> Result<MarkedBoard> {
        let drawing = Drawing::find(whole, self);
        let written = drawing.map_or(whole, |drawing| &whole[..drawing.end]);
        let text = normalised(written);
        let mut lines = lines::split(&text, written)?;
        let size_line = titles::remove(&mut lines, drawing.and_then(|drawing| drawing.top), self);
        // A stated size says that the lines are one board, however they look.
        if size_line.is_none() && self.size.is_none() {
            several::refuse(&lines, self)?;
            titles::refuse_odd_word(&lines)?;
        }
        let (board, centre) = self.board_of(lines, size_line, written)?;
        if let Some(drawing) = drawing {
            drawing.refuse_board_below(whole, &board, self)?;
        }
        Ok((board, centre))
    }

    /// Steps 4 to 6. `written` is the text before it was normalised, which still has its capitals.
    fn board_of(
        self,
        lines: Vec<Line<'_>>,
        size_line: Option<SizeLine>,
        written: &str,
    ) -> Result<MarkedBoard> {
        let has_slash = lines.iter().any(|line| line.text.contains('/'));
        let mut rows: Vec<Row<'_>> = lines.into_iter().flat_map(|line| line.rows).collect();
        let honeycomb = drawing::honeycomb_as_row(&rows).filter(|_| self.is_bag);
        if let Some(row) = &honeycomb {
            rows = vec![row.clone()];
        }
        padding::trim(&mut rows);

        let sized = Self { size: size_line.map(|stated| stated.size).or(self.size), ..self };
        let board = match &rows[..] {
            [row] if !has_slash && !row.is_drawn() => shape::of_line(row.clone(), sized)?,
            _ => shape::of_rows(&rows, sized)?,
        };
        padding::refuse_spaces_for_holes(&rows)?;
        if let Some(SizeLine { size, line }) = size_line {
            check_size(&board, size, "the size line").map_err(|error| error.on_line(line))?;
        }
        if let Some(size) = self.size {
            check_size(&board, size, "the size asked for")?;
        }
        let Some(game) = self.centred_game else { return Ok((board, None)) };
        let centre = match centre::bracketed_cell(&board, &rows)? {
            Some(cell) => Some(cell),
            None if honeycomb.is_some() => Some(0),
            None => {
                let capital = centre::capital_cell(&board, &rows, written);
                let as_read = capital.or(game.default_centre(board.cell_count()));
                lone_letter::refuse(&board, as_read, &rows, written)?;
                capital
            }
        };
        Ok((board, centre))
    }
}

/// Adds one tile, in which `q` is read as the letter.
pub(super) fn push_tile(tile: &str, board: &mut Board) -> Result<()> {
    let tile = Fold::None.normalise(tile);
    // In text, a mark needs brackets to be a tile of its own.
    let field = if tile.starts_with(is_mark) { format!("[{tile}]").into() } else { tile };
    Cell::of_field(&field)?.push_on(board, Syntax::LETTERS);
    Ok(())
}

/// Library callers may pass text that has not been through a `TextReader`.
fn with_unix_line_ends(text: &str) -> Cow<'_, str> {
    if text.contains('\r') {
        Cow::Owned(text.replace("\r\n", "\n").replace('\r', "\n"))
    } else {
        Cow::Borrowed(text)
    }
}

/// `text` in lower case with its accents composed, and with `ca / st` closed up to `ca/st`.
fn normalised(text: &str) -> String {
    Fold::None.normalise(text).replace(" / ", "/")
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::{Config, RngSeed, TestRunner};

    use super::*;

    const PIECES: &[&str] = &["a", "B", "q", "u", "e", "t", ".", "/", "[qu]", "[q]", "[", "]", "?"];

    fn any_syntax() -> impl Strategy<Value = Syntax> {
        let sizes = select(&[None, None, Some((2, 3))][..]);
        let of_boards = (any::<bool>(), sizes)
            .prop_map(|(plain_q, size)| Syntax::new(&Rules::BOGGLE.plain_q(plain_q), size));
        prop_oneof![2 => of_boards, 1 => Just(Syntax::LETTERS)]
    }

    #[test]
    fn the_shortcut_reads_as_the_full_parser_does() {
        let mut runner = TestRunner::new(Config {
            cases: 50_000,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Config::default()
        });
        let texts = prop::collection::vec(select(PIECES), 0..=10).prop_map(|text| text.concat());
        let shortcuts = Cell::new(0);
        let outcome = runner.run(&(texts, any_syntax()), |(text, syntax)| {
            let mut board = Board::empty(1);
            if compact::parse(&text, syntax, &mut board) {
                let (in_full, _) = syntax.parse_any_form(&text)?;
                prop_assert_eq!(in_full, board);
                shortcuts.set(shortcuts.get() + 1);
            }
            Ok(())
        });
        outcome.unwrap();
        assert!(shortcuts.get() > 1000, "only {} boards took the shortcut", shortcuts.get());
    }
}
