//! Totals and verdicts in English, worded alike on a screen and on paper.

use std::fmt::Display;

use crate::puzzle::Puzzle;
use crate::search::{Progress, Solution, Verdict, Word};

/// A count and its noun: `1 word`, `2 words`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    let ending = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// `5 words, 7 points`.
pub fn totals(words: usize, points: u64) -> String {
    format!("{}, {}", counted(words, "word"), counted(points, "point"))
}

/// [`totals`], without the points if the puzzle's game has none.
pub fn game_totals(puzzle: &Puzzle, words: usize, points: u64) -> String {
    if puzzle.has_points() { totals(words, points) } else { counted(words, "word") }
}

/// How much there is to find in a puzzle.
pub fn target(solution: &Solution) -> String {
    game_totals(solution.puzzle(), solution.words().len(), solution.points())
}

/// `Found 4 words, 20 points: Good Start`.
pub fn achieved(progress: &Progress, puzzle: &Puzzle) -> String {
    let mut text = format!("Found {}", game_totals(puzzle, progress.words, progress.points));
    if progress.bonus_words > 0 {
        text += &format!(", and {}", counted(progress.bonus_words, "bonus word"));
    }
    if let Some(rank) = progress.rank {
        text += &format!(": {rank}");
    }
    text
}

/// `61 words left; 2 points to Moving Up`.
pub fn still_to_do(progress: &Progress, puzzle: &Puzzle) -> String {
    let mut text = format!("{} left", counted(progress.words_left, "word"));
    if let Some((rank, shortfall)) = progress.next_rank {
        let unit = if puzzle.has_points() { "point" } else { "word" };
        text += &format!("; {} to {rank}", counted(shortfall, unit));
    }
    text
}

/// The verdict on a `word` of `puzzle` in ordinary words: `too short` for `too-short`.
pub fn reason(word: &Word, verdict: Verdict, puzzle: &Puzzle) -> String {
    let is_in_puzzle = |letter| puzzle.board.letters().contains(&letter);
    match verdict {
        Verdict::NotOnBoard if puzzle.has_chains() && word.letters().chars().all(is_in_puzzle) => {
            "two letters in a row from one side".to_owned()
        }
        Verdict::NotOnBoard if !puzzle.has_paths() => "not in these letters".to_owned(),
        _ => verdict.to_string().replace('-', " "),
    }
}

/// What stands in place of `count` answers that have a slur. `None` if that is 0.
pub fn slurs_left_out(count: usize, puzzle: &Puzzle) -> Option<String> {
    if count == 0 {
        None
    } else if puzzle.has_chains() {
        Some(format!("{} with a slur left out", counted(count, "chain")))
    } else {
        Some(format!("{} left out", counted(count, "slur")))
    }
}
