//! JSON, written piece by piece so that a large answer is never held twice.

use std::fmt::Display;

use gridwords::{Bee, Board, Puzzle, Solution, Verdict, Word};

use super::faces::cells;
use crate::output::{Output, Written, is_disruptive};

pub(super) fn write_solution(solution: &Solution, words: &[&Word], out: &mut Output) -> Written {
    let (puzzle, points) = (puzzle(solution.puzzle()), solution.points());
    write!(out, r#"{{{puzzle}, "count": {}, "points": {points}, "#, words.len())?;
    if solution.puzzle().name() == "bee" {
        let ranks = Bee::ranks(points).map(|(rank, points)| format!("{}: {points}", string(rank)));
        write!(out, r#""ranks": {{{}}}, "#, joined(ranks))?;
    }
    write!(out, r#""words": ["#)?;
    for (index, answer) in words.iter().enumerate() {
        let how = match solution.puzzle().centre() {
            None => path(answer),
            _ => format!(r#""uses_all": {}"#, answer.uses_all()),
        };
        write!(out, "{}{}", if index == 0 { "" } else { ", " }, word(answer, &how))?;
    }
    writeln!(out, "]}}")
}

/// The members that describe a puzzle.
pub(crate) fn puzzle(puzzle: &Puzzle) -> String {
    let letters = puzzle.board();
    let Some(centre) = puzzle.centre() else { return board(letters) };
    let tile = |(row, column)| letters.tile(row, column).unwrap_or_default();
    let all: String = cells(letters).map(tile).collect();
    format!(r#""letters": {}, "centre": {}"#, string(&all), string(&tile(centre)))
}

/// The member `board`, and `bonuses` if it has any.
pub(crate) fn board(board: &Board) -> String {
    let tile = |row, column| board.tile(row, column).map_or("null".into(), |tile| string(&tile));
    let rows = array(
        (0..board.rows()).map(|row| array((0..board.columns()).map(|column| tile(row, column)))),
    );
    let bonuses = joined(cells(board).filter_map(|(row, column)| {
        Some(format!(r#"{{"cell": [{row}, {column}], "bonus": "{}"}}"#, board.bonus(row, column)?))
    }));
    match bonuses.as_str() {
        "" => format!(r#""board": {rows}"#),
        _ => format!(r#""board": {rows}, "bonuses": [{bonuses}]"#),
    }
}

/// A word's object, with `more` members.
pub(crate) fn word(word: &Word, more: &str) -> String {
    let wildcards = match word.wildcards().len() {
        0 => String::new(),
        _ => format!(r#", "wildcards": {}"#, array(word.wildcards())),
    };
    format!(
        r#"{{"word": {}, "points": {}, {more}{wildcards}}}"#,
        string(word.text()),
        word.points()
    )
}

/// The member `path`.
pub(crate) fn path(word: &Word) -> String {
    format!(r#""path": {}"#, array(word.path().map(|(row, column)| format!("[{row}, {column}]"))))
}

pub(crate) fn judged(words: &[(Word, Verdict)]) -> String {
    array(words.iter().map(|(entry, verdict)| {
        word(entry, &format!(r#""verdict": "{verdict}", {}"#, path(entry)))
    }))
}

pub(crate) fn array(items: impl Iterator<Item: Display>) -> String {
    format!("[{}]", joined(items))
}

fn joined(items: impl Iterator<Item: Display>) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// A JSON string. It escapes more than JSON demands, since it may be shown on a terminal.
pub(crate) fn string(text: &str) -> String {
    let mut quoted = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' => quoted.extend(['\\', character]),
            _ if is_disruptive(character) => quoted += &format!("\\u{:04x}", u32::from(character)),
            _ => quoted.push(character),
        }
    }
    quoted + "\""
}
