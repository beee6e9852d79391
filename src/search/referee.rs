//! Judging a player's words, one at a time.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::sync::Arc;

use super::choice::Search;
use super::pricer::Pricer;
use super::solution::Solution;
use super::solver::Solver;
use super::verdict::Verdict;
use super::word::Word;
use crate::error::{Error, Result};
use crate::letters::is_word;
use crate::limits::{MAX_WORD_LETTERS, MAX_WORDS};
use crate::puzzle::Puzzle;

/// A board of up to this many cells is scanned for every word, which is quick enough.
const SMALL_BOARD: usize = 36;

/// Judges the words that players offer on one puzzle, and remembers which they have had.
///
/// ```
/// # use gridwords::{Cube, Dictionary, Solver, Verdict};
/// let cube: Cube = "ncbcioune".parse()?;
/// let mut referee = Solver::new(&Dictionary::common()).referee(&cube.into());
/// assert_eq!(referee.judge("coin")?.1, Verdict::Ok);
/// assert_eq!(referee.judge("COIN")?.1, Verdict::Duplicate);
/// assert_eq!(referee.judge("bounce")?.1, Verdict::NoCentre);
/// # Ok::<(), gridwords::Error>(())
/// ```
pub struct Referee {
    solver: Solver,
    puzzle: Arc<Puzzle>,
    takes_any_word: bool,
    /// Made on first use.
    search: Option<Search>,
    scans: usize,
    solution: Option<Solution>,
    /// The words that the player in hand has scored with, or shared.
    given: HashSet<Box<str>>,
    shared: HashSet<Box<str>>,
}

impl Referee {
    pub(super) fn new(solver: &Solver, puzzle: Arc<Puzzle>, solution: Option<Solution>) -> Self {
        let (solver, given, shared) = (solver.clone(), HashSet::new(), HashSet::new());
        Self {
            solver,
            puzzle,
            takes_any_word: false,
            search: None,
            scans: 0,
            solution,
            given,
            shared,
        }
    }

    /// Sets whether any string of letters will do, however short, if the puzzle can make it.
    #[must_use]
    pub fn any_word(mut self, allowed: bool) -> Self {
        self.takes_any_word = allowed;
        self
    }

    /// The word, and whether it counts. It has points only if it does.
    pub fn judge(&mut self, word: &str) -> Result<(Word, Verdict)> {
        let text = self.solver.dictionary.fold().normalise(word.trim());
        let solution = self.solution.as_ref().filter(|_| !self.takes_any_word);
        if let Some(answer) = solution.and_then(|solution| solution.find(&text)) {
            return self.record(Ok(answer.clone()), &text);
        }
        let judged = match self.objection(&text)? {
            Some(verdict) => Err(verdict),
            None => self.look_for(&text)?,
        };
        self.record(judged, &text)
    }

    /// Judges the word that these rows and columns spell, with the points of this very path.
    ///
    /// A path that breaks the rules of movement is [`NotOnBoard`](Verdict::NotOnBoard).
    /// Wildcards take the first letters that make a word.
    pub fn judge_path(&mut self, path: &[(usize, usize)]) -> Result<(Word, Verdict)> {
        let (puzzle, board) = (&self.puzzle, &self.puzzle.board);
        let cells: Vec<_> =
            path.iter().filter_map(|&(row, column)| board.cell_at(row, column)).collect();
        let tiles: Vec<char> =
            cells.iter().flat_map(|&cell| board.letters_of(cell)).copied().collect();
        if tiles.len() > MAX_WORD_LETTERS {
            return Err(Error::too_large("a word", MAX_WORD_LETTERS, "letters"));
        }
        let letters = self.solver.dictionary.first_match(&tiles)?.unwrap_or(tiles);
        let text = String::from_iter(&letters);
        let judged = if cells.len() < path.len() || !puzzle.allows_path(&cells) {
            Err(Verdict::NotOnBoard)
        } else if let Some(verdict) = self.objection(&text)? {
            Err(verdict)
        } else if !puzzle.centres.is_empty()
            && !puzzle.centres.iter().any(|cell| cells.contains(cell))
        {
            Err(Verdict::NoCentre)
        } else {
            let cells: Vec<_> = cells.iter().map(|&cell| cell as u32).collect();
            Ok(Pricer::new(puzzle).along(puzzle, &letters, &cells))
        };
        self.record(judged, &text)
    }

    /// Turns to another player, whose words are no repeats of the last one's.
    pub fn next_player(&mut self) {
        self.given = HashSet::new();
    }

    /// Reads every player's words, so that from now on one that two of them found is
    /// [`Shared`](Verdict::Shared).
    pub fn cancel_shared(
        &mut self,
        players: impl IntoIterator<Item: IntoIterator<Item: AsRef<str>>>,
    ) -> Result<()> {
        let mut finders = HashMap::new();
        for words in players {
            self.next_player();
            words.into_iter().try_for_each(|word| self.judge(word.as_ref()).map(drop))?;
            self.given.drain().for_each(|word| *finders.entry(word).or_insert(0usize) += 1);
        }
        self.shared
            .extend(finders.into_iter().filter(|&(_, count)| count > 1).map(|(word, _)| word));
        Ok(())
    }

    /// What rules a normalised word out before the puzzle is consulted.
    fn objection(&self, text: &str) -> Result<Option<Verdict>> {
        Ok(if self.takes_any_word {
            (!is_word(text)).then_some(Verdict::NotOnBoard)
        } else if text.chars().count() < self.puzzle.min_length() {
            Some(Verdict::TooShort)
        } else {
            (!self.solver.dictionary.fst().contains(text)?).then_some(Verdict::NotInDictionary)
        })
    }

    /// Looks for a word that the solution, if there is one, does not have.
    fn look_for(&mut self, text: &str) -> Result<Result<Word, Verdict>> {
        if self.solution.is_some() && !self.takes_any_word && self.puzzle.centres.is_empty() {
            return Ok(Err(Verdict::NotOnBoard));
        }
        self.scans += 1;
        // Solving a large board costs a few scans for each cell along its side, and ends the scanning.
        let cells = self.puzzle.board.cell_count();
        if cells > SMALL_BOARD
            && self.scans == cells.isqrt()
            && self.solution.is_none()
            && !self.takes_any_word
        {
            // If the whole is too much, single words may still be within reach.
            self.solution = self.solver.solve_prepared(&self.puzzle).ok();
        }
        let search = self.search.get_or_insert_with(|| Search::choose(&self.puzzle));
        let (letters, centres) = (Vec::from_iter(text.chars()), &self.puzzle.centres);
        let mut find = |centres| search.find(&letters, centres, &mut self.solver.budget());
        Ok(match find(centres)? {
            Some(word) => Ok(word),
            None if !centres.is_empty() && find(&[])?.is_some() => Err(Verdict::NoCentre),
            None => Err(Verdict::NotOnBoard),
        })
    }

    fn record(&mut self, judged: Result<Word, Verdict>, text: &str) -> Result<(Word, Verdict)> {
        let word = match judged {
            Ok(word) => word,
            Err(verdict) => return Ok((Word::new(text.to_owned()), verdict)),
        };
        if self.given.contains(text) {
            return Ok((word.without_points(), Verdict::Duplicate));
        }
        if self.given.len() == MAX_WORDS {
            return Err(Error::too_large("the word list", MAX_WORDS, "entries"));
        }
        self.given.insert(text.into());
        Ok(match self.shared.contains(text) {
            true => (word.without_points(), Verdict::Shared),
            false => (word, Verdict::Ok),
        })
    }

    pub(super) fn judge_all(
        &mut self,
        words: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<Vec<(Word, Verdict)>> {
        self.next_player();
        words.into_iter().map(|word| self.judge(word.as_ref())).collect()
    }
}

impl fmt::Debug for Referee {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Referee").field("puzzle", &self.puzzle).finish_non_exhaustive()
    }
}
