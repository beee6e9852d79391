//! Notes on a puzzle or a word list that is valid, but may not be what the user meant.
//!
//! Each function prints a note if it sees one particular mistake. The puzzle is solved as it was
//! read in any case.

use std::sync::Once;

use anyhow::Result;
use gridwords::record::{Game, Record, Settings};
use gridwords::report::phrases::counted;
use gridwords::{Dictionary, Solver, Verdict};

use crate::output::note;

/// A longer list is a dictionary, and nobody expects all its words to be in one word search.
const MAX_WORDS_TO_FIND: usize = 1_000;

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
