//! [`CentredSpec`]: which game to make a puzzle of, and with how many letters.
//!
//! The game's row in the [table of games](crate::rules::game) decides the rest:
//!
//! | | cube | bee |
//! | --- | --- | --- |
//! | the letter set of *titanic* | `aciintt` | `acint`, since a tile can be used again |
//! | the centre is printed | in the middle | first |
//!
//! No other part of the search knows what a centre is.

use rand::seq::SliceRandom;

use crate::board::{Board, Size};
use crate::error::{Error, Result};
use crate::generate::Random;
use crate::puzzle::Puzzle;
use crate::rules::Game;
use crate::rules::game::{Centre, UsualPuzzle};
use crate::search::Solver;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CentredSpec {
    pub(super) game: &'static Game,
    pub(super) usual: &'static UsualPuzzle,
    pub(super) letter_count: usize,
    /// Where the centre letter is printed. An anagram has none.
    centre_index: Option<usize>,
}

impl CentredSpec {
    /// The puzzle has a letter for each cell of `size`, or else the usual number for its game.
    ///
    /// It is an error if the game's centre is the middle letter and that number is even.
    pub(crate) fn new(game: &'static Game, size: Option<Size>) -> Result<Self> {
        let usual = game.usual_puzzle.as_ref().expect("a game of one key word has a usual puzzle");
        let letter_count = match size {
            Some((rows, columns)) => rows.saturating_mul(columns),
            None => usual.letter_count,
        };
        let centre_index = game.default_centre(letter_count);
        if centre_index.is_none() && game.centre != Centre::None {
            let cause = format!("a {} of {letter_count} letters has no middle one", game.name);
            return Err(Error::invalid(cause));
        }
        Ok(Self { game, usual, letter_count, centre_index })
    }

    /// The fewest letters in an answer of a puzzle that `solver` solves.
    pub(super) fn shortest_answer(&self, solver: &Solver) -> usize {
        solver.rules.shortest_word_or(self.game.min_length.unwrap_or(1))
    }

    /// Whether its size and minimum length are those of a newspaper's puzzle.
    pub(super) fn is_usual(&self, solver: &Solver) -> bool {
        self.letter_count == self.usual.letter_count
            && self.game.min_length == Some(self.shortest_answer(solver))
    }

    /// The sorted letters of the puzzle that has `word` as a pangram.
    /// `None` if that puzzle has the wrong number of letters.
    pub(super) fn letter_set_of(&self, word: &str) -> Option<Vec<char>> {
        if word.len() < self.letter_count {
            return None;
        }
        let mut letters: Vec<char> = word.chars().collect();
        letters.sort_unstable();
        if self.game.has_endless_tiles() {
            letters.dedup();
        }
        if letters.len() == self.letter_count { Some(letters) } else { None }
    }

    /// The centres that give different puzzles of the sorted letters `set`.
    pub(super) fn centres(&self, set: &[char]) -> Vec<char> {
        let mut centres = set.to_vec();
        centres.dedup();
        if self.centre_index.is_none() {
            centres.truncate(1);
        }
        centres
    }

    /// The puzzle whose `letters` have been [arranged](Self::arrange).
    pub(super) fn puzzle(&self, letters: &[char]) -> Result<Puzzle> {
        let letters = String::from_iter(letters);
        match self.centre_index {
            Some(_) => Puzzle::with_default_centre(self.game, Board::parse_letters(&letters)?),
            None => Puzzle::anagram(&letters),
        }
    }

    /// The letters of `set` in random order, but with `centre` where the game expects it.
    pub(super) fn arrange(&self, set: &[char], centre: char, random: &mut Random) -> Vec<char> {
        let mut letters = set.to_vec();
        letters.shuffle(random);
        if let Some(index) = letters.iter().position(|&letter| letter == centre)
            && let Some(centre_index) = self.centre_index
        {
            letters.swap(index, centre_index);
        }
        letters
    }
}
