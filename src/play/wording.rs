//! Putting a [`Ruling`] into a player's words.

use super::scorecard::{FoundWord, Ruling, Scorecard};
use crate::record::Entry;
use crate::report::phrases::{self, counted};
use crate::{Fold, Verdict, Word};

/// The ruling on one word. For a line of several, a count and the reason for each rejection.
pub(super) fn message(rulings: &[Ruling], scorecard: &Scorecard) -> String {
    match rulings {
        [] => String::new(),
        [only] => describe(only, scorecard),
        _ => {
            let mut rejections = String::new();
            let mut accepted_count = 0;
            for ruling in rulings {
                match ruling {
                    Ruling::Accepted(_) => accepted_count += 1,
                    _ => rejections += &format!("; {}", describe(ruling, scorecard)),
                }
            }
            format!("{accepted_count} of {} words accepted{rejections}", rulings.len())
        }
    }
}

fn describe(ruling: &Ruling, scorecard: &Scorecard) -> String {
    match ruling {
        Ruling::Accepted(found) => {
            format!("{}: {}", scorecard.spelling(&found.word), praise(found, scorecard))
        }
        Ruling::Rejected(word, verdict) => {
            format!("{}: {}", scorecard.spelling(word), reason(word, *verdict, scorecard))
        }
        Ruling::Slur => "That word is left out of the game".to_owned(),
    }
}

fn praise(found: &FoundWord, scorecard: &Scorecard) -> String {
    let puzzle = scorecard.puzzle();
    if puzzle.has_chains() && scorecard.is_complete() {
        return "that solves it!".to_owned();
    }
    let mut text = if found.is_bonus {
        "a bonus word".to_owned()
    } else if puzzle.has_points() {
        counted(found.word.points(), "point")
    } else {
        "yes".to_owned()
    };
    if found.word.uses_all() {
        text += ", a pangram!";
    }
    text
}

fn reason(word: &Word, verdict: Verdict, scorecard: &Scorecard) -> String {
    let puzzle = scorecard.puzzle();
    let casing = puzzle.board().casing();
    if matches!(verdict, Verdict::NotInDictionary | Verdict::NotOnBoard) {
        if Entry::new(word.text()).letters() != word.text() {
            return "type only letters".to_owned();
        }
        if differs_only_in_accents(word, scorecard) {
            return "check its accents".to_owned();
        }
        if let Some(letter) = absent_letter(word, scorecard) {
            return format!("the puzzle has no {}", casing.capital(letter));
        }
    }
    let reason = match verdict {
        Verdict::Duplicate => "already found",
        Verdict::NotInDictionary if scorecard.list().is_empty() => "not in the dictionary",
        Verdict::NotInDictionary if begins_an_entry(word, scorecard) => "keep going",
        Verdict::NotInDictionary => "not on the list",
        Verdict::NoCentre => "it needs the centre letter",
        Verdict::NotChained if scorecard.is_complete() => "it is solved already",
        Verdict::NotChained => {
            let letter = scorecard.next_letter().unwrap_or_default();
            return format!("the next word must begin with {}", casing.capital(letter));
        }
        Verdict::NotOnBoard if puzzle.has_paths() => "not on the board",
        _ => return phrases::reason(word, verdict, puzzle),
    };
    reason.to_owned()
}

/// The first letter of `word` that is on no tile. `None` if a wildcard could stand for it.
fn absent_letter(word: &Word, scorecard: &Scorecard) -> Option<char> {
    let tiles = scorecard.puzzle().board().to_string();
    if tiles.contains('?') {
        return None;
    }
    word.letters().chars().find(|&letter| !tiles.contains(letter))
}

/// Whether `word`, which is no answer, would be one if accents did not matter.
fn differs_only_in_accents(word: &Word, scorecard: &Scorecard) -> bool {
    let plain = Fold::Accents.normalise(word.text());
    let answers = scorecard.solution().words();
    answers.iter().any(|answer| Fold::Accents.normalise(answer.text()) == plain)
}

fn begins_an_entry(word: &Word, scorecard: &Scorecard) -> bool {
    scorecard.missing().iter().any(|entry| entry.text().starts_with(word.text()))
}
