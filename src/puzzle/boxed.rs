//! Reading the sides of a Letter Boxed puzzle.

use super::{Puzzle, game};
use crate::board::Board;
use crate::error::{Error, Result};
use crate::letters::{Fold, is_letter, is_mark};
use crate::limits::MAX_BOXED_LETTERS;

impl Puzzle {
    /// A Letter Boxed puzzle. Its sides are parted by `/`, spaces, commas or line ends, or are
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
        // Rows that make a rectangle may be in any layout that a board may.
        let is_laid_out = text.trim().contains(['\n', '[']);
        let board = Board::parse_letters(text).ok().filter(|board| is_laid_out && board.rows() > 1);
        let text = board.map_or_else(
            || Fold::None.normalise(text).into_owned(),
            |board| board.to_string().replace("[q]", "q"),
        );
        let lines = text.lines().filter(|line| !line.trim_start().starts_with('#'));
        let parts: Vec<&str> = lines
            .flat_map(|line| line.split('/'))
            .filter(|part| part.contains(is_letter))
            .collect();
        // With nothing else to part the sides, what parts the letters does.
        let sides = match parts[..] {
            [line] => line.split(is_filler).filter(|side| !side.is_empty()).collect(),
            _ => parts,
        };
        let letters = |side: &str| {
            side.chars().filter(|&c| !is_filler(c)).take(MAX_BOXED_LETTERS + 1).collect()
        };
        let mut sides: Vec<Vec<char>> =
            sides.into_iter().take(MAX_BOXED_LETTERS + 1).map(letters).collect();
        let all = sides.concat();
        check_letters(&all)?;
        if all.len() == 12 && matches!(sides.len(), 1 | 12) {
            sides = all.chunks(3).map(<[char]>::to_vec).collect();
        }
        if sides.len() < 2 {
            return Err(Error::invalid(
                "write the sides as lme/iuf/wcb/oas, or twelve letters in a run",
            ));
        }
        let width = sides.iter().map(Vec::len).max().unwrap_or(0);
        let tiles =
            |side: Vec<char>| (0..width).map(move |place| String::from_iter(side.get(place)));
        Ok(Self::new(&game::BOXED, Board::from_tiles(sides.into_iter().map(tiles))?, Vec::new()))
    }
}

fn is_filler(character: char) -> bool {
    character.is_whitespace() || ",;|-\"".contains(character)
}

/// Refuses what cannot be the letters of a box.
pub(crate) fn check_letters(letters: &[char]) -> Result<()> {
    for (place, &letter) in letters.iter().enumerate() {
        if !is_letter(letter) || is_mark(letter) {
            return Err(Error::invalid(format!("{letter:?} is not a letter")));
        } else if letters[..place].contains(&letter) {
            return Err(Error::invalid(format!("the letter {letter:?} is given twice")));
        } else if place == MAX_BOXED_LETTERS {
            return Err(Error::too_large("the box", MAX_BOXED_LETTERS, "letters"));
        }
    }
    Ok(())
}
