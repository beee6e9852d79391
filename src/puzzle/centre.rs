//! The centre letter of a cube or a bee: finding its cell, and marking it in text.

use std::fmt;

use crate::board::Board;
use crate::error::{Error, ErrorKind, Result, quoted};
use crate::letters::Fold;
use crate::rules::Game;

/// The centre of a puzzle whose text marks none.
pub(super) fn default_cell(game: &Game, board: &Board) -> Result<usize> {
    let cell_count = board.cell_count();
    let Some(cell) = game.default_centre(cell_count) else {
        let cause = format!("{cell_count} letters have no middle one");
        return Err(Error::new(ErrorKind::UnknownCentre, cause));
    };
    if board.letters_of(cell).is_empty() {
        return Err(Error::new(ErrorKind::UnknownCentre, "the middle cell is a hole"));
    }
    Ok(cell)
}

/// The cells that hold `letter`. It is an error if there are none.
///
/// If no cell matches exactly, accents are ignored, so that `e` finds `é`.
pub(super) fn cells_with(board: &Board, letter: &str) -> Result<Vec<usize>> {
    for fold in [Fold::None, Fold::Accents] {
        let wanted: Vec<char> = fold.normalise(letter.trim()).chars().collect();
        let mut cells = Vec::new();
        for (cell, tile) in board.folded(fold).tiles().enumerate() {
            if !tile.is_empty() && tile == wanted {
                cells.push(cell);
            }
        }
        if !cells.is_empty() {
            return Ok(cells);
        }
    }
    Err(Error::invalid(format!("the centre {} is not one of the letters", quoted(letter))))
}

/// Writes the letters on one line that reads back as the same puzzle.
///
/// | puzzle | written |
/// | --- | --- |
/// | the centre is where the game expects it | `ncbcioune` |
/// | the centre is elsewhere | `n[c]bcioune` |
/// | rows that are not a square | `[c]at/dog` |
/// | the centre is a long tile | `[th]│e│a│r│s` |
///
/// The last form is needed because in a run of letters `[th]` is an ordinary tile.
/// Between bars it needs no brackets, so there the brackets can only mean the centre.
pub(super) fn write_letters(
    game: &Game,
    board: &Board,
    centre: Option<usize>,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let needs_mark = game.default_centre(board.cell_count()) != centre;
    let needs_bars = needs_mark && centre.is_some_and(|cell| board.letters_of(cell).len() != 1);
    let needs_slashes = needs_bars || board.rows() != board.columns();

    for (cell, tile) in board.tiles().enumerate() {
        if cell > 0 {
            if needs_slashes && cell % board.columns() == 0 {
                f.write_str("/")?;
            } else if needs_bars {
                f.write_str("│")?;
            }
        }
        let letters = String::from_iter(tile);
        let is_marked = needs_mark && Some(cell) == centre;
        if tile.is_empty() {
            f.write_str(".")?;
        } else if is_marked || (tile.len() > 1 && !needs_bars) {
            write!(f, "[{letters}]")?;
        } else {
            f.write_str(&letters)?;
        }
    }
    Ok(())
}
