//! Notes on a puzzle that was read by the grammar, but perhaps not as it was meant.

use gridwords::{Board, Puzzle};

use crate::output::note;

/// From this many letters, a tile without brackets is more likely a stray word.
const WORD_LENGTH: usize = 4;

/// `is_unshaped` if nothing but `text` says that it is one board.
pub(crate) fn mention(text: &str, puzzle: &Puzzle, is_unshaped: bool) {
    on_rows(text, puzzle.board(), is_unshaped);
    on_tiles(text, puzzle.board());
}

/// For a centre that no option has named.
pub(crate) fn on_centre(text: &str, puzzle: &Puzzle) {
    let Some((row, column)) = puzzle.centre() else { return };
    let text = text.to_lowercase();
    let is_mark = |after: &&str| after.chars().nth(1) == Some(']') && !after.starts_with('q');
    let names_one = |line: &str| line.starts_with("cent") && line.contains([' ', ':']);
    if text.split('[').skip(1).filter(is_mark).count() > 1 || text.lines().any(names_one) {
        let centre = puzzle.board().tile(row, column).unwrap_or_default();
        note(&format!(
            "the centre is taken to be {centre}: mark one letter as in [c], or give --centre"
        ));
    }
}

fn on_rows(text: &str, board: &Board, is_unshaped: bool) {
    let (rows, columns) = (board.rows(), board.columns());
    let is_run =
        |line: &&str| line.len() >= columns && !line.trim().contains([' ', '\t', ',', ';', '/']);
    if is_unshaped
        && [16, 25].contains(&columns)
        && rows != columns
        && text.lines().filter(is_run).count() > 1
    {
        note(&format!(
            "read as one board of {rows} rows: if each line is a board give --each, and if not, --size {rows}x{columns}"
        ));
    }
    let is_holes = |&row: &usize| (0..columns).all(|column| board.tile(row, column).is_none());
    let has_empty_line =
        text.lines().any(|line| !line.is_empty() && line.trim_matches([',', ';']).is_empty());
    if let Some(row) = (0..rows).filter(|_| has_empty_line).find(is_holes) {
        note(&format!(
            "row {} is empty, and was read as holes: if it is only spacing, delete it",
            row + 1
        ));
    }
}

fn on_tiles(text: &str, board: &Board) {
    let (rows, columns) = (board.rows(), board.columns());
    // Nobody types a board so large, and looking at every tile would show in the time.
    if rows * columns > 10_000
        || text.contains('[')
        || !text.trim().contains([' ', '\t', ',', ';', '|'])
    {
        return;
    }
    let tiles =
        (0..rows).flat_map(|row| (0..columns).filter_map(move |column| board.tile(row, column)));
    let long = Vec::from_iter(
        tiles.filter(|tile| tile.chars().filter(|c| c.is_lowercase()).count() > 1 && tile != "qu"),
    );
    let are_many = long.len() > 2 && 2 * long.len() >= rows * columns;
    if let Some(tile) = long.iter().find(|tile| are_many || tile.chars().count() >= WORD_LENGTH) {
        note(&format!(
            "\"{tile}\" was read as one tile: if it is one write [{tile}], and write . for a hole"
        ));
    }
}
