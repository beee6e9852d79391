//! Checking a word search's list against its grid, since a person may have edited the record.

use crate::board::{Direction, Position};
use crate::error::{Error, Result};
use crate::record::Entry;
use crate::search::Solution;

/// Refuses an entry that would be missing from the list, or ringed in the wrong place.
pub(super) fn check(entry: &Entry, solution: &Solution) -> Result<()> {
    let text = &entry.text;
    let cause = match solution.get(&entry.letters()) {
        None => format!("{text} is not in the grid, or a word filter leaves it out"),
        Some(word) if !entry.path.is_empty() && !spells(&entry.path, &word.letters(), solution) => {
            format!("the path of {text} does not spell it in a straight line")
        }
        Some(_) => return Ok(()),
    };
    Err(Error::invalid(cause).about_word(text))
}

fn spells(path: &[Position], letters: &str, solution: &Solution) -> bool {
    let mut rest = letters.chars();
    for &(row, column) in path {
        let Some(tile) = solution.board().tile(row, column) else { return false };
        for letter in tile.chars() {
            if !rest.next().is_some_and(|wanted| letter == wanted || letter == '?') {
                return false;
            }
        }
    }
    let is_straight = match path {
        [first, second, ..] if !solution.puzzle().rules().allows_wrap() => {
            Direction::between(*first, *second).is_some_and(|direction| {
                path.windows(2).all(|step| direction.step_from(step[0]) == Some(step[1]))
            })
        }
        _ => true,
    };
    is_straight && rest.next().is_none()
}
