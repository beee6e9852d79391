//! Finds the title, the heading and the entries among the rows of one puzzle.
//!
//! | rows | entries | note |
//! | --- | --- | --- |
//! | `cat, dog` alone | every cell | |
//! | `cat, dog, emu` and `fox, hen` | every cell | |
//! | `cat,a small pet` and more like it | the first column | |
//! | `cat,12` or `1,cat` and more like it | the column of words | |
//! | `cat,gato` and more like it | the first column | yes, unless there is a heading |
//! | `Washington, D.C.` among single entries | an error, since it may be one or two | |

use super::no_entries_under;
use super::rows::{
    Row, after_marker, cell_text, quotation_length, rows_of, title_text, without_padding,
};
use crate::error::{Error, Result, quoted};
use crate::text::word_list::headings::{MAX_COLUMNS, names_other_column, names_word_column};
use crate::text::word_list::line::{is_number, unquoted};
use crate::text::word_list::list::WordList;

/// Adds the entries of `text` to `list`, and gives it a title if it has none and `text` has one.
pub(super) fn read(text: &str, first_line: usize, list: &mut WordList) -> Result<()> {
    let rows = rows_of(text, first_line)?;
    let mut rows = &rows[..];
    if let [first, below @ ..] = rows
        && list.title.is_none()
        && is_title(first, below)
    {
        let title = title_text(first.text);
        if below.is_empty() {
            return Err(no_entries_under(&title, first.line));
        }
        list.title = Some(title);
        rows = below;
    }
    if let [first, below @ ..] = rows
        && is_label(first)
    {
        list.skip_line(without_padding(first.text), first.line);
        rows = below;
    }

    match rows {
        [] => Ok(()),
        [only] => read_every_cell(only, list),
        [first, below @ ..] => {
            if let Some(column) = named_word_column(first) {
                // One known name is weak evidence: `spell,word` may be a row like any other.
                if !first.cells().map(unquoted).any(names_other_column) {
                    list.skip_line(without_padding(first.text), first.line);
                }
                return read_column(below, column, Some(first), list);
            }
            if is_wrapped_list(rows) {
                return rows.iter().try_for_each(|row| read_every_cell(row, list));
            }
            let column = word_column(below);
            if is_likely_heading(first, below, column) {
                list.skip_line(without_padding(first.text), first.line);
                return read_column(below, column, Some(first), list);
            }
            read_column(rows, word_column(rows), None, list)
        }
    }
}

fn is_title(first: &Row, below: &[Row]) -> bool {
    if first.is_item {
        return false;
    }
    // `Cats, dogs` can be a title only if the rows below are not like it.
    if !first.has_one_cell() && (below.len() < 2 || !below.iter().all(Row::has_one_cell)) {
        return false;
    }
    if ends_with_colon(first) {
        return true;
    }
    let [second, later @ ..] = below else { return false };
    if !later.is_empty() && named_word_column(second).is_some() {
        return true;
    }
    if second.blanks_above == 0 || named_word_column(first).is_some() {
        return false;
    }
    let is_double_spaced =
        later.is_empty() || most(later, |row| row.blanks_above >= second.blanks_above);
    let is_unlike_the_rest = below.iter().all(|row| row.is_item || !row.has_one_cell());
    !is_double_spaced || is_unlike_the_rest
}

/// Whether `row` introduces the entries, as `Words` and `Find these:` do.
fn is_label(row: &Row) -> bool {
    let text = title_text(row.text).to_lowercase();
    !row.is_item
        && row.has_one_cell()
        && (ends_with_colon(row) || text == "word" || text == "words")
}

fn ends_with_colon(row: &Row) -> bool {
    unquoted(without_padding(row.text)).ends_with([':', '：'])
}

/// The column of entries, if `row` is plainly a heading such as `word,clue` or `No.,Clue,Answer`.
fn named_word_column(row: &Row) -> Option<usize> {
    let names = || row.cells().take(MAX_COLUMNS).map(unquoted);
    let column = names().position(names_word_column)?;
    // In a spreadsheet's `Topic,Word` the one name is enough. A typed `spell, word` is two entries.
    let is_later_column = column > 0 && !row.is_typed();
    (is_later_column || names().any(names_other_column)).then_some(column)
}

/// The first column that has more than row numbers.
fn word_column(rows: &[Row]) -> usize {
    let has_words = |&column: &usize| rows.iter().any(|row| is_text(row.cell(column)));
    (0..MAX_COLUMNS).find(has_words).unwrap_or(0)
}

/// Whether `first` has one known name, as in `Planet,Clue`, or has text where the rest have
/// numbers.
fn is_likely_heading(first: &Row, below: &[Row], column: usize) -> bool {
    if first.has_one_cell() || first.cells().any(is_clue) {
        return false;
    }
    let is_above_numbers =
        |at| is_text(first.cell(at)) && below.iter().all(|row| is_number(row.cell(at)));
    names_word_column(first.cell(column))
        || names_other_column(first.cell(column + 1))
        || (0..MAX_COLUMNS).any(is_above_numbers)
}

/// Whether `rows` are one list with commas, which has run over several lines.
fn is_wrapped_list(rows: &[Row]) -> bool {
    let is_table_row = |row: &Row| is_clue(row.cell(1)) || row.cells().any(is_number);
    if rows[0].is_tabular() || most(rows, is_table_row) || rows[1..].iter().all(is_table_row) {
        return false;
    }
    // A spreadsheet gives every row the same number of cells.
    let width = rows[0].cells().count();
    let is_ragged = rows.iter().any(|row| row.cells().count() != width);
    let has_long_row = rows.iter().any(|row| row.filled_cells().count() > 2);
    has_long_row && (is_ragged || rows.iter().all(Row::is_typed))
}

fn read_every_cell(row: &Row, list: &mut WordList) -> Result<()> {
    for cell in row.filled_cells() {
        add_entry(after_marker(cell).unwrap_or(cell), row.line, list)?;
    }
    Ok(())
}

/// Takes the entries from one column, and notes the other cells that might have been entries.
fn read_column(
    rows: &[Row],
    column: usize,
    heading: Option<&Row>,
    list: &mut WordList,
) -> Result<()> {
    let named_columns = heading.map_or(0, |heading| heading.cells().count());
    let is_table = heading.is_some() || 2 * count(rows, Row::has_delimiter) >= rows.len();
    let has_clues = 2 * count(rows, |row| is_clue(row.cell(column + 1)))
        > count(rows, |row| is_text(row.cell(column + 1)));

    for row in rows {
        let entry = row.cells().nth(column).unwrap_or_default();
        add_entry(entry, row.line, list)?;
        let has_entry = !unquoted(entry).is_empty();
        let is_explained = |at: usize, cell: &str| {
            at < named_columns || (has_clues && (at == column + 1 || is_clue(cell)))
        };
        let mut others =
            row.cells().enumerate().filter(|&(at, cell)| at != column && is_text(cell));
        if others.any(|(at, cell)| !has_entry || !is_explained(at, cell)) {
            if !is_table {
                return Err(one_entry_or_two(row));
            }
            list.leave_unread(without_padding(row.text), row.line);
        }
    }
    Ok(())
}

fn add_entry(cell: &str, line: usize, list: &mut WordList) -> Result<()> {
    if quotation_length(cell).is_none() {
        return Err(Error::invalid("a quotation mark is not closed on its line").on_line(line));
    }
    let entry = cell_text(cell);
    if entry.ends_with([':', '：']) {
        let cause =
            format!("{} looks like a title: put # before it, or drop the colon", quoted(&entry));
        return Err(Error::invalid(cause).on_line(line));
    }
    list.push(&entry, line)
}

fn one_entry_or_two(row: &Row) -> Error {
    let text = quoted(without_padding(row.text));
    let advice = "put it in quotation marks, or give each entry a line";
    Error::invalid(format!("{text} may be one entry or several: {advice}")).on_line(row.line)
}

fn is_text(cell: &str) -> bool {
    !unquoted(cell).is_empty() && !is_number(cell)
}

/// Whether `cell` reads like `The red planet`, and not like `ice cream` or `Rio de Janeiro`.
fn is_clue(cell: &str) -> bool {
    let words = cell.split_whitespace();
    words.clone().count() >= 3
        && words.filter(|word| !word.starts_with(char::is_uppercase)).count() >= 2
}

fn count<'a>(rows: &[Row<'a>], test: impl Fn(&Row<'a>) -> bool) -> usize {
    rows.iter().filter(|row| test(row)).count()
}

fn most<'a>(rows: &[Row<'a>], test: impl Fn(&Row<'a>) -> bool) -> bool {
    2 * count(rows, test) > rows.len()
}
