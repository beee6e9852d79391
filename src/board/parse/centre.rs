//! The letter that is marked as the centre of a cube or a bee.

use super::row::Row;
use crate::board::Board;
use crate::letters::{Fold, is_letter};

/// Makes one drawn row, centre first, of rows that are a honeycomb.
pub(super) fn unroll_hive(rows: &mut Vec<Row<'_>>) {
    if let [top, middle, bottom] = &rows[..]
        && let (&[a, b], &[f, centre, c], &[e, d]) =
            (&top.fields[..], &middle.fields[..], &bottom.fields[..])
    {
        let fields = vec![centre, a, b, c, d, e, f];
        *rows = vec![Row { fields, delimiter: Some('│'), ..*middle }];
    }
}

/// The cell of the one letter in brackets, or else of the one capital that does not come first.
///
/// `board` was read from `rows`, and they from the lines of `written`.
pub(super) fn marked(board: &Board, rows: &[Row<'_>], written: &str) -> Option<usize> {
    let is_counted = |&c: &char| is_letter(c) || matches!(c, '?' | '*');
    let letters_in = |text: &str| Fold::None.normalise(text).chars().filter(is_counted).count();
    let text: String = rows.iter().flat_map(Row::filled).collect();
    let text =
        [":dl", ":tl", ":dw", ":tw"].iter().fold(text, |text, bonus| text.replace(bonus, ""));
    // Outside a drawing, brackets also make long tiles and the plain Q.
    let is_mark = |&(at, _): &(usize, &str)| {
        let tile = text[at + 1..].split(']').next().unwrap_or_default();
        rows[0].is_drawn() || (tile != "q" && tile.chars().count() == 1)
    };
    let bracket =
        only(text.match_indices('[').filter(is_mark)).map(|(at, _)| letters_in(&text[..at]));

    let lines = rows[0].line - 1..rows[rows.len() - 1].line;
    let lines = written.lines().take(lines.end).skip(lines.start);
    let written: String = lines.filter(|line| !line.starts_with("# ")).collect();
    let capital =
        only(written.match_indices(char::is_uppercase)).map(|(at, _)| letters_in(&written[..at]));
    let is_whole = letters_in(&written) == letters_in(&text) && !rows[0].is_drawn();

    let place = bracket.or(capital.filter(|&place| place > 0 && is_whole))?;
    let mut cells = board
        .tiles()
        .enumerate()
        .flat_map(|(cell, tile)| tile.iter().filter(|c| is_counted(c)).map(move |_| cell));
    cells.nth(place)
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
