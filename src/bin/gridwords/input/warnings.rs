//! Notes on a puzzle or a word list that is valid, but may not be what the user meant.
//!
//! Each function prints a note if it sees one particular mistake. The puzzle is solved as it was
//! read in any case.

use std::sync::Once;

use anyhow::Result;
use gridwords::record::{Game, Record, Settings};
use gridwords::{Board, Dictionary, Solver, Verdict};

use crate::output::{counted, note};

/// The cells of a 4x4 board and of a 5x5 board.
const USUAL_CELL_COUNTS: [usize; 2] = [16, 25];

/// A tile of this many letters, written without brackets, is more likely to be a stray word.
const WORD_LENGTH: usize = 4;

/// Nobody types a larger board, and looking at all its tiles would slow the run.
const MAX_CELLS_CHECKED: usize = 10_000;

/// A longer list is a dictionary, and nobody expects all its words to be in one word search.
const MAX_WORDS_TO_FIND: usize = 1_000;

/// A file of 4x4 boards, one a line, also reads as a single board that is 16 cells wide.
pub(super) fn if_each_row_is_a_board(text: &str, board: &Board) {
    let rows = board.rows();
    let columns = board.columns();
    if !USUAL_CELL_COUNTS.contains(&columns) || rows == columns {
        return;
    }
    let is_run_of_letters =
        |line: &&str| line.len() >= columns && !line.trim().contains([' ', '\t', ',', ';', '/']);
    if text.lines().filter(is_run_of_letters).count() > 1 {
        note(&format!(
            "read as one board of {rows} rows: if each line is a board give --each, and if not, \
             --size {rows}x{columns}"
        ));
    }
}

/// A spreadsheet saves an empty row as `,,,`, which is also how it would save a row of holes.
pub(super) fn if_spacing_became_holes(text: &str, board: &Board) {
    let is_only_separators =
        |line: &str| !line.is_empty() && line.trim_matches([',', ';']).is_empty();
    if !text.lines().any(is_only_separators) {
        return;
    }
    for row in 0..board.rows() {
        if (0..board.columns()).all(|column| board.tile(row, column).is_none()) {
            let number = row + 1;
            note(&format!(
                "row {number} is empty, and was read as holes: if it is only spacing, delete it"
            ));
            return;
        }
    }
}

/// Between separators a tile may have several letters, so `cats dogs/mice rats` is a 2x2 board.
pub(super) fn if_a_word_became_a_tile(text: &str, board: &Board) {
    let cell_count = board.rows() * board.columns();
    let has_separators = text.trim().contains([' ', '\t', ',', ';', '|']);
    // A user who writes brackets knows about long tiles.
    if cell_count > MAX_CELLS_CHECKED || !has_separators || text.contains('[') {
        return;
    }

    let long_tiles = long_tiles(board);
    let are_most_tiles_long = long_tiles.len() > 2 && 2 * long_tiles.len() >= cell_count;
    for tile in long_tiles {
        if are_most_tiles_long || tile.chars().count() >= WORD_LENGTH {
            note(&format!(
                "\"{tile}\" was read as one tile: if it is one write [{tile}], and write . for a hole"
            ));
            return;
        }
    }
}

/// The tiles of several letters, other than Qu.
///
/// Only letters that have a case are counted, since in a script such as Devanagari one ordinary
/// cell is several characters.
fn long_tiles(board: &Board) -> Vec<String> {
    let mut tiles = Vec::new();
    for row in 0..board.rows() {
        for column in 0..board.columns() {
            let Some(tile) = board.tile(row, column) else { continue };
            if tile.chars().filter(|letter| letter.is_lowercase()).count() > 1 && tile != "qu" {
                tiles.push(tile);
            }
        }
    }
    tiles
}

/// The user has typed a puzzle without the accents that the dictionary has. This is said only once
/// in a run of many puzzles.
pub(crate) fn if_accents_differ(solver: &Solver, record: &Record) {
    static NOTED: Once = Once::new();
    if record.settings.fold.is_none() && solver.suggests_folding(record.puzzle.board()) {
        NOTED.call_once(|| {
            note("the dictionary and the puzzle differ in their accents: try --fold accents");
        });
    }
}

/// The filters know only English, so they take *retard* and *mais* from a French list. This is said
/// only once in a run.
pub(crate) fn if_filters_are_for_another_language(dictionary: &Dictionary, settings: &Settings) {
    static NOTED: Once = Once::new();
    let mut filters = Vec::new();
    for (name, is_set) in settings.english_filters() {
        if is_set {
            filters.push(name);
        }
    }
    if !filters.is_empty() && !dictionary.is_english() {
        NOTED.call_once(|| {
            note(&format!(
                "the dictionary does not seem to be English, so {} may drop the wrong words: \
                 list the words to leave out with --exclude",
                filters.join(" and ")
            ));
        });
    }
}

/// The user's own list for a word search has words that will not be among its answers.
/// If `label` is given, each note begins with it, to say which puzzle is meant.
pub(crate) fn if_listed_words_are_missing(
    solver: &Solver,
    record: &Record,
    label: Option<&str>,
) -> Result<()> {
    let has_own_words = record.settings.own_dictionary || !record.entries.is_empty();
    if record.game != Game::WordSearch || !has_own_words || record.answers.is_some() {
        return Ok(());
    }
    let words = solver.dictionary().words().take(MAX_WORDS_TO_FIND + 1);
    let words = words.collect::<gridwords::Result<Vec<String>>>()?;
    if words.len() > MAX_WORDS_TO_FIND {
        return Ok(());
    }

    let mut referee = solver.referee(&record.puzzle);
    let mut missing = Vec::new();
    let mut too_short = Vec::new();
    for word in words {
        let (_, verdict) = referee.judge(&word)?;
        match verdict {
            Verdict::NotOnBoard => missing.push(word),
            Verdict::TooShort => too_short.push(word),
            _ => {}
        }
    }

    let prefix = label.map(|label| format!("{label}: ")).unwrap_or_default();
    if !missing.is_empty() {
        let count = counted(missing.len(), "word");
        note(&format!("{prefix}left out {count} not in the grid: {}", missing.join(", ")));
    }
    if !too_short.is_empty() {
        let count = counted(too_short.len(), "word");
        let letters = record.settings.rules().shortest_word();
        note(&format!(
            "{prefix}left out {count} of under {letters} letters (see --min-length): {}",
            too_short.join(", ")
        ));
    }
    Ok(())
}
