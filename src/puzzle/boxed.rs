//! Reading a Letter Boxed puzzle, whose sides become the rows of its board.
//!
//! `lme/iuf/wcb/oas`, `LME, IUF, WCB, OAS` and `lmeiufwcboas` are all the same box.

use std::collections::HashMap;

use super::Puzzle;
use crate::board::Board;
use crate::error::{Error, Result};
use crate::letters::{Fold, is_letter, is_mark};
use crate::limits::MAX_BOXED_LETTERS;
use crate::rules::game;

/// The newspaper's box has four sides of three letters.
const USUAL_SIDE: usize = 3;
const USUAL_LETTERS: usize = 4 * USUAL_SIDE;

/// One more than the limit is enough to report it, so no more letters or sides are ever read.
const MAX_ITEMS_READ: usize = MAX_BOXED_LETTERS + 1;

impl Puzzle {
    /// A Letter Boxed puzzle. Its sides are separated by `/`, spaces, commas or line ends, or are
    /// twelve letters in a run. They become the rows of its board.
    ///
    /// ```
    /// # use gridwords::{Dictionary, Puzzle, Solver};
    /// let solver = Solver::new(&Dictionary::from_words(["ace", "ebd", "dfa", "abc"])?);
    /// let solution = solver.solve(&Puzzle::boxed("ab/cd/ef")?)?;
    /// let first = solver.chains(&solution)?.next().expect("there are three");
    /// assert!(first.iter().map(|word| word.text()).eq(["ace", "ebd", "dfa"]));
    /// # Ok::<(), gridwords::Error>(())
    /// ```
    pub fn boxed(text: &str) -> Result<Self> {
        let mut sides = split_into_sides(&one_line(text)?);
        let letters = sides.concat();
        check_box_letters(&letters)?;

        // `lmeiufwcboas` looks like one side, and `l m e i u f w c b o a s` like twelve.
        let has_no_sides = sides.len() == 1 || sides.len() == USUAL_LETTERS;
        if letters.len() == USUAL_LETTERS && has_no_sides {
            sides = letters.chunks(USUAL_SIDE).map(<[char]>::to_vec).collect();
        }
        if sides.len() < 2 {
            let advice = "write the sides as lme/iuf/wcb/oas, or twelve letters in a run";
            return Err(Error::invalid(advice));
        }
        Ok(Self::new(&game::BOXED, board_of_sides(&sides)?, Vec::new()))
    }

    /// Checks that it is still the same puzzle under a dictionary's folding, as solving and judging
    /// do. A box is not if one of its letters becomes several, or two become the same.
    pub fn check_folding(&self, fold: Fold) -> Result<()> {
        if !self.has_chains() {
            return Ok(());
        }
        let advice = "use a dictionary with another folding, or change the letter";
        let mut unfolded = HashMap::new();
        for &letter in self.board.letters() {
            let folded = fold.normalise(&letter.to_string()).into_owned();
            let fault = if folded.chars().count() != 1 {
                format!("the letter {letter:?} is folded to {folded:?}, which is not one letter")
            } else if let Some(other) = unfolded.insert(folded, letter) {
                format!("the letters {other:?} and {letter:?} are folded to the same one")
            } else {
                continue;
            };
            return Err(Error::invalid(format!("{fault}: {advice}")));
        }
        Ok(())
    }
}

/// The box on one line, in lower case.
///
/// Several lines, or JSON, are read as a board is. So they may have a title, and a side that is
/// longer or shorter than the others is an error.
fn one_line(text: &str) -> Result<String> {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty() && !Board::is_comment(line));
    let first = lines.next().unwrap_or_default();
    if lines.next().is_none() && !first.contains('[') {
        return Ok(Fold::None.normalise(first).into_owned());
    }
    // A hyphen separates the letters of `l-m-e`, but is a part of a table's rule.
    let mut rows = String::new();
    for line in text.split_inclusive('\n') {
        rows += &line.replace('-', if line.contains(is_letter) { " " } else { "-" });
    }
    // A board writes a plain Q in brackets, to tell it from the Qu tile.
    Ok(Board::parse_letters(&rows)?.to_string().replace("[q]", "q"))
}

fn split_into_sides(line: &str) -> Vec<Vec<char>> {
    let mut parts = Vec::from_iter(line.split('/').filter(|part| part.contains(is_letter)));
    // Spaces and commas separate the sides only if no slash does.
    if let [only_part] = parts[..] {
        parts = only_part.split(is_separator).filter(|side| !side.is_empty()).collect();
    }

    let mut sides = Vec::new();
    for part in parts.into_iter().take(MAX_ITEMS_READ) {
        sides.push(part.chars().filter(|&sign| !is_separator(sign)).take(MAX_ITEMS_READ).collect());
    }
    sides
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;|-\"".contains(character)
}

/// A board with a row for each side. Short sides are filled out with holes.
fn board_of_sides(sides: &[Vec<char>]) -> Result<Board> {
    let width = sides.iter().map(Vec::len).max().unwrap_or(0);
    let mut rows = Vec::new();
    for side in sides {
        let mut row: Vec<String> = side.iter().map(char::to_string).collect();
        row.resize(width, String::new());
        rows.push(row);
    }
    Board::from_tiles(rows)
}

/// Checks that a box has only letters, none of them twice, and not too many.
pub(crate) fn check_box_letters(letters: &[char]) -> Result<()> {
    for (index, &letter) in letters.iter().enumerate() {
        if !is_letter(letter) || is_mark(letter) {
            return Err(Error::invalid(format!("{letter:?} is not a letter")));
        }
        if letters[..index].contains(&letter) {
            return Err(Error::invalid(format!("the letter {letter:?} is given twice")));
        }
        if index == MAX_BOXED_LETTERS {
            return Err(Error::too_large("the box", MAX_BOXED_LETTERS, "letters"));
        }
    }
    Ok(())
}
