//! [`Solver`]: a dictionary, rules and a step budget, and everything that can be asked of them.
//!
//! [`Solver::solve`] applies the solver's settings to a puzzle. Then one `match`, in
//! [`Searcher::words`], chooses the search.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::chains;
use super::paths::first_path::FirstPath;
use super::referee::Referee;
use super::searcher::Searcher;
use super::solution::Solution;
use super::sorted_words::SortedWords;
use super::word::Word;
use crate::board::Board;
use crate::dictionary::Dictionary;
use crate::error::{Error, Result};
use crate::letters::{Fold, is_accented};
use crate::puzzle::{Bee, Cube, Puzzle, check_box_letters};
use crate::rules::Rules;

/// Finds the words of boards, cubes and bees. It needs no set-up, so make one as needed.
#[derive(Clone, Debug)]
pub struct Solver {
    pub(crate) dictionary: Dictionary,
    pub(crate) rules: Rules,
    max_steps: u64,
    /// A flag that another thread can set to end the search of a large board with an error.
    /// The optimiser uses it to keep to its time limit.
    pub(crate) stop: Option<Arc<AtomicBool>>,
}

impl Solver {
    /// The step budget unless [`max_steps`](Self::max_steps) sets another: a few seconds' work.
    pub const DEFAULT_MAX_STEPS: u64 = 300_000_000;

    /// A solver under [`Rules::BOGGLE`].
    pub fn new(dictionary: &Dictionary) -> Self {
        Self {
            dictionary: dictionary.clone(),
            rules: Rules::BOGGLE,
            max_steps: Self::DEFAULT_MAX_STEPS,
            stop: None,
        }
    }

    /// Sets the rules. Cubes and bees keep their own scoring. Their words need at least 4 letters,
    /// unless [`Rules::min_length`] has been called.
    #[must_use]
    pub fn rules(mut self, rules: Rules) -> Self {
        self.rules = rules;
        self
    }

    /// Sets the budget for the searches that can take exponential time, as on
    /// a board of one repeated letter. Running out is an
    /// [`OutOfSteps`](crate::ErrorKind::OutOfSteps) error, never a missing word.
    #[must_use]
    pub fn max_steps(mut self, steps: u64) -> Self {
        self.max_steps = steps;
        self
    }

    /// Every word of a puzzle of any game.
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Solution> {
        puzzle.check_folding(self.dictionary.fold())?;
        self.solve_prepared(&self.prepare(puzzle))
    }

    /// As [`solve`](Self::solve), for a `puzzle` that comes from [`prepare`](Self::prepare).
    pub(crate) fn solve_prepared(&self, puzzle: &Arc<Puzzle>) -> Result<Solution> {
        let searcher = self.searcher();
        let words = searcher.words(puzzle)?;
        Ok(Solution::new(searcher, puzzle, words))
    }

    /// Every word along a path of touching cells.
    pub fn boggle(&self, board: &Board) -> Result<Solution> {
        self.solve(&board.clone().into())
    }

    /// Every word that has the centre letter and uses each letter at most once.
    pub fn cube(&self, cube: &Cube) -> Result<Solution> {
        self.solve(&cube.clone().into())
    }

    /// Every word that has the centre letter and no letter outside the bee.
    pub fn bee(&self, bee: &Bee) -> Result<Solution> {
        self.solve(&bee.clone().into())
    }

    /// The shortest chains of `solution`'s words that use all its letters, in byte order.
    ///
    /// In a chain, each word begins with the last letter of the one before. See [`Puzzle::boxed`].
    pub fn chains<'a>(
        &self,
        solution: &'a Solution,
    ) -> Result<impl ExactSizeIterator<Item = Vec<&'a Word>> + Clone + use<'a>> {
        let words = solution.words();
        let chains =
            chains::shortest(box_letters(solution)?, words, &mut self.searcher().budget())?;
        Ok(chains.into_words(words))
    }

    /// The chains of exactly this many `words` that use all of `solution`'s letters, in byte order.
    ///
    /// The game ends once every letter is used, so a chain is left out if that happens before its
    /// last word. A chain may repeat a word. Asking for more than 254 words is a
    /// [`TooLarge`](crate::ErrorKind::TooLarge) error, and so is an answer of over five million
    /// chains.
    ///
    /// ```
    /// # use gridwords::{Dictionary, Puzzle, Solver};
    /// let solver = Solver::new(&Dictionary::from_words(["acebdf", "ace", "ebdf", "fad"])?);
    /// let solution = solver.solve(&Puzzle::boxed("ab/cd/ef")?)?;
    /// let chains: Vec<_> = solver.chains_of_length(&solution, 2)?.collect();
    /// // "acebdf fad" is not among them, as its first word ends the game.
    /// assert_eq!(chains.len(), 1);
    /// assert!(chains[0].iter().map(|word| word.text()).eq(["ace", "ebdf"]));
    /// # Ok::<(), gridwords::Error>(())
    /// ```
    pub fn chains_of_length<'a>(
        &self,
        solution: &'a Solution,
        words: usize,
    ) -> Result<impl ExactSizeIterator<Item = Vec<&'a Word>> + Clone + use<'a>> {
        let letters = box_letters(solution)?;
        let chains =
            chains::of_length(letters, solution.words(), words, &mut self.searcher().budget())?;
        Ok(chains.into_words(solution.words()))
    }

    /// A referee for `puzzle`, which looks for each word rather than solving it all first.
    pub fn referee(&self, puzzle: &Puzzle) -> Referee {
        let mut referee = Referee::new(self.searcher(), self.prepare(puzzle), None);
        referee.puzzle_fault = puzzle.check_folding(self.dictionary.fold()).err();
        referee
    }

    /// Its dictionary.
    pub fn dictionary(&self) -> &Dictionary {
        &self.dictionary
    }

    /// Whether the author of `board` probably expects a [`Fold`], and the dictionary has none.
    ///
    /// That is so if many of the dictionary's words have accents and the board has none, or if the
    /// board has the Catalan `l·l`.
    pub fn suggests_folding(&self, board: &Board) -> bool {
        if self.dictionary.fold() != Fold::None {
            return false;
        }
        let letters = board.letters();
        let lacks_accents =
            self.dictionary.is_accented() && !letters.iter().copied().any(is_accented);
        lacks_accents || letters.contains(&'·')
    }

    /// A copy of `puzzle` with this solver's settings applied, which is what the searches read.
    ///
    /// The copy has the solver's rules, and its letters are folded as the dictionary's are. If the
    /// dictionary has no plurals, the copy says that plurals do not count.
    pub(crate) fn prepare(&self, puzzle: &Puzzle) -> Arc<Puzzle> {
        let mut prepared = puzzle.with_rules(self.rules, self.dictionary.fold());
        prepared.set_casing(self.dictionary.casing());
        if self.dictionary.drops_plurals() {
            prepared.plurals = false;
        }
        Arc::new(prepared)
    }

    /// A solver with the same rules and step budget, but other words.
    pub(crate) fn with_dictionary(&self, dictionary: &Dictionary) -> Self {
        Self { dictionary: dictionary.clone(), ..self.clone() }
    }

    /// Makes the solution that [`solve`](Self::solve) would, from words that are already known.
    /// The scorer's indexes find words quickly, but not their paths and points.
    ///
    /// `texts` must be all the words of the prepared `puzzle`, in byte order. The puzzle must have
    /// no wildcard and no bonus that scores. A cube or a bee must have no tile of several letters.
    pub(crate) fn solution_from_words<'a>(
        &self,
        puzzle: &Arc<Puzzle>,
        texts: impl Iterator<Item = &'a str>,
    ) -> Solution {
        let mut first_path = puzzle.has_paths().then(|| FirstPath::new(puzzle));
        let mut words = Vec::with_capacity(texts.size_hint().0);
        let mut letters = Vec::new();
        for text in texts {
            letters.clear();
            letters.extend(Fold::None.normalise(text).chars());
            let word = match &mut first_path {
                Some(search) => Word::on_path(puzzle, &letters, search.find(&letters)),
                // Each letter is one tile.
                None => Word::of_tiles(puzzle, &letters, &letters),
            };
            words.push(word);
        }
        Solution::new(self.searcher(), puzzle, SortedWords::new(words))
    }

    fn searcher(&self) -> Searcher {
        Searcher {
            dictionary: self.dictionary.clone(),
            max_steps: self.max_steps,
            stop: self.stop.clone(),
        }
    }
}

/// The letters that a chain of `solution`'s words must use, or an error if they make no box.
fn box_letters(solution: &Solution) -> Result<&[char]> {
    let board = solution.board();
    let has_long_tile = board.letters().len() > board.tile_count();
    if has_long_tile {
        let cause = "a chain needs every tile to be one letter, even after folding";
        return Err(Error::invalid(cause));
    }
    check_box_letters(board.letters())?;
    Ok(board.letters())
}
