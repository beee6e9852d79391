//! Notes on a puzzle that was read by the grammar, but perhaps not as it was meant.

use gridwords::Board;

use crate::output::note;

/// From this many letters, a tile without brackets is more likely a stray word.
const WORD_LENGTH: usize = 4;

/// `is_unshaped` if nothing but `text` says that it is one board.
pub(crate) fn mention(text: &str, board: &Board, is_unshaped: bool) {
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
    // Only separators can leave a field empty, or make one tile of several letters.
    if !text.trim().contains([' ', '\t', ',', ';', '|']) {
        return;
    }
    let tiles = |row| (0..columns).filter_map(move |column| board.tile(row, column));
    let has_empty_line =
        text.lines().any(|line| !line.is_empty() && line.trim_matches([',', ';']).is_empty());
    if let Some(row) = (0..rows).find(|&row| has_empty_line && tiles(row).next().is_none()) {
        note(&format!(
            "row {} is empty, and was read as holes: if it is only spacing, delete it",
            row + 1
        ));
    }
    if let Some(tile) = (0..rows).flat_map(tiles).find(|tile| tile.chars().count() >= WORD_LENGTH)
        && !text.to_lowercase().contains(&format!("[{tile}]"))
    {
        note(&format!("\"{tile}\" was read as one tile: if it is one, write [{tile}]"));
    }
}
