//! [`Referee`] judges a player's words one at a time, and gives each a [`Verdict`].
//!
//! A word must pass these tests, in this order:
//!
//! | test | verdict if it fails |
//! | --- | --- |
//! | it is long enough | `TooShort` |
//! | the dictionary has it | `NotInDictionary` |
//! | the puzzle can make it | `NotOnBoard` |
//! | the puzzle can make it with the centre | `NoCentre` |
//! | this player has not given it before | `Duplicate` |
//! | no other player has given it | `Shared` |
//!
//! If the referee has the puzzle's solution, a word that is in it has passed the first four.
//! Otherwise the referee searches the puzzle for just that word.
//!
//! A word of a chain, as in Letter Boxed, has one test in place of the last two: it must begin
//! with the last letter of the word before, or it is `NotChained`.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::sync::Arc;

use super::bag::cube;
use super::lines;
use super::paths::word_by_word::WordFinder;
use super::searcher::Searcher;
use super::sorted_words::SortedWords;
use super::word::Word;
use crate::error::{Error, Result};
use crate::letters::is_word;
use crate::limits::{MAX_WORD_LETTERS, MAX_WORDS};
use crate::puzzle::Puzzle;
use crate::rules::NextCell;

/// With up to this many cells, searching for each word is so quick that solving never pays.
const SMALL_BOARD_CELLS: usize = 36;

/// Solving a word search costs a few times as much as looking for this many words.
const SEARCHES_OF_A_WORD_SEARCH: usize = 4;

/// Whether a word counts, and if not, the first reason that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// It counts.
    Ok,
    /// It has too few letters.
    TooShort,
    /// The dictionary does not have it.
    NotInDictionary,
    /// The puzzle cannot make it.
    NotOnBoard,
    /// The same player has already given it.
    Duplicate,
    /// Another player in the round found it too.
    Shared,
    /// The puzzle can make it, but only without the centre letter.
    NoCentre,
    /// It does not begin with the last letter of the chain so far. See [`Referee::judge_next`].
    NotChained,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Ok => "ok",
            Self::TooShort => "too-short",
            Self::NotInDictionary => "not-in-dictionary",
            Self::NotOnBoard => "not-on-board",
            Self::NoCentre => "no-centre",
            Self::Duplicate => "duplicate",
            Self::Shared => "shared",
            Self::NotChained => "not-chained",
        })
    }
}

/// Judges the words that players give for one puzzle, and remembers them so as to catch repeats.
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
    searcher: Searcher,
    puzzle: Arc<Puzzle>,
    /// Why the puzzle cannot be played. It is the answer to every word.
    pub(super) puzzle_fault: Option<Error>,
    accepts_any_word: bool,
    solution: Option<SortedWords>,
    /// For a puzzle whose cells must touch. It is made at the first search, and then reused.
    word_finder: Option<Box<WordFinder>>,
    /// How many words have needed a search.
    words_searched: usize,
    /// The valid words that the current player has given.
    given: HashSet<Box<str>>,
    /// The valid words that more than one player has given.
    shared: HashSet<Box<str>>,
    /// The letters that the current player's chain has used.
    chain_letters: HashSet<char>,
    /// The last letter of that chain, once it has a word.
    chain_end: Option<char>,
}

impl Referee {
    /// `puzzle` must have its rules, and be folded as the dictionary is.
    pub(super) fn new(
        searcher: Searcher,
        puzzle: Arc<Puzzle>,
        solution: Option<SortedWords>,
    ) -> Self {
        Self {
            searcher,
            puzzle,
            puzzle_fault: None,
            accepts_any_word: false,
            solution,
            word_finder: None,
            words_searched: 0,
            given: HashSet::new(),
            shared: HashSet::new(),
            chain_letters: HashSet::new(),
            chain_end: None,
        }
    }

    /// Sets whether to accept any letters that the puzzle can make, even if they are too short or
    /// not in the dictionary.
    #[must_use]
    pub fn any_word(mut self, allowed: bool) -> Self {
        self.accepts_any_word = allowed;
        self
    }

    /// The word, and whether it counts. It has points only if it does.
    pub fn judge(&mut self, word: &str) -> Result<(Word, Verdict)> {
        let text = self.searcher.dictionary.normalise(word.trim());
        match self.judge_alone(&text)? {
            (word, Verdict::Ok) => self.record(word, &text),
            rejection => Ok(rejection),
        }
    }

    /// Judges `word` as the next of the current player's chain. In a game without
    /// [chains](Puzzle::has_chains), this is the same as [`judge`](Self::judge).
    ///
    /// A word that would otherwise count is [`NotChained`](Verdict::NotChained) unless it begins
    /// with the last letter of the last word accepted. A rejected word leaves the chain as it was.
    /// A chain may repeat a word, so no word is `Duplicate` or `Shared`.
    ///
    /// ```
    /// # use gridwords::{Dictionary, Puzzle, Solver, Verdict};
    /// let solver = Solver::new(&Dictionary::from_words(["ace", "ebd", "dfa"])?);
    /// let mut referee = solver.referee(&Puzzle::boxed("ab/cd/ef")?);
    /// assert_eq!(referee.judge_next("ace")?.1, Verdict::Ok);
    /// assert_eq!(referee.judge_next("dfa")?.1, Verdict::NotChained);
    /// assert_eq!(referee.judge_next("ebd")?.1, Verdict::Ok);
    /// # Ok::<(), gridwords::Error>(())
    /// ```
    pub fn judge_next(&mut self, word: &str) -> Result<(Word, Verdict)> {
        if !self.puzzle.has_chains() {
            return self.judge(word);
        }
        // Unlike a word's text, this has no final form, so its letters are the board's.
        let text = self.searcher.dictionary.normalise(word.trim());
        let (word, verdict) = self.judge_alone(&text)?;
        if verdict != Verdict::Ok {
            return Ok((word, verdict));
        }
        if self.chain_end.is_some_and(|letter| !text.starts_with(letter)) {
            return Ok(rejected(&text, Verdict::NotChained));
        }
        self.chain_letters.extend(text.chars());
        self.chain_end = text.chars().next_back();
        Ok((word, Verdict::Ok))
    }

    /// The box's letters that the current player's chain has not used, in the board's order and
    /// folded as the dictionary is. The chain solves the puzzle once there are none.
    ///
    /// In a game without [chains](Puzzle::has_chains), there are never any.
    ///
    /// ```
    /// # use gridwords::{Dictionary, Puzzle, Solver};
    /// let solver = Solver::new(&Dictionary::from_words(["ace"])?);
    /// let mut referee = solver.referee(&Puzzle::boxed("ab/cd/ef")?);
    /// referee.judge_next("ace")?;
    /// assert_eq!(referee.letters_left(), ['b', 'd', 'f']);
    /// # Ok::<(), gridwords::Error>(())
    /// ```
    pub fn letters_left(&self) -> Vec<char> {
        if !self.puzzle.has_chains() {
            return Vec::new();
        }
        let letters = self.puzzle.board.letters().iter().copied();
        letters.filter(|letter| !self.chain_letters.contains(letter)).collect()
    }

    /// Judges the word that these rows and columns spell. It is scored along this path, even if
    /// another would score more.
    ///
    /// A path that breaks the rules of movement is [`NotOnBoard`](Verdict::NotOnBoard).
    /// Wildcards take the first letters that make a word.
    pub fn judge_path(&mut self, path: &[(usize, usize)]) -> Result<(Word, Verdict)> {
        self.check_puzzle()?;
        let board = &self.puzzle.board;
        let cells: Vec<usize> =
            path.iter().filter_map(|&(row, column)| board.cell_at(row, column)).collect();
        let letters = self.letters_along(&cells)?;
        let text = String::from_iter(&letters);

        let leaves_board = cells.len() < path.len();
        if leaves_board || !self.puzzle.allows_path(&cells) {
            return Ok(rejected(&text, Verdict::NotOnBoard));
        }
        if let Some(verdict) = self.check_length_and_dictionary(&text)? {
            return Ok(rejected(&text, verdict));
        }
        let centres = &self.puzzle.centres;
        if !centres.is_empty() && !centres.iter().any(|centre| cells.contains(centre)) {
            return Ok(rejected(&text, Verdict::NoCentre));
        }
        let cells: Vec<u32> = cells.iter().map(|&cell| cell as u32).collect();
        self.record(Word::on_path(&self.puzzle, &letters, &cells), &text)
    }

    /// Starts on another player, who has a new chain. Words that earlier players gave are not
    /// duplicates for this one.
    pub fn next_player(&mut self) {
        self.given = HashSet::new();
        self.chain_letters.clear();
        self.chain_end = None;
    }

    /// Reads every player's words in advance. From then on, a word that two or more of them found
    /// is [`Shared`](Verdict::Shared).
    pub fn cancel_shared(
        &mut self,
        players: impl IntoIterator<Item: IntoIterator<Item: AsRef<str>>>,
    ) -> Result<()> {
        let mut player_counts: HashMap<Box<str>, usize> = HashMap::new();
        for words in players {
            self.next_player();
            // Judging a word puts it in `given` if it is valid.
            for word in words {
                self.judge(word.as_ref())?;
            }
            for word in self.given.drain() {
                *player_counts.entry(word).or_default() += 1;
            }
        }
        for (word, player_count) in player_counts {
            if player_count > 1 {
                self.shared.insert(word);
            }
        }
        Ok(())
    }

    /// Judges the normalised `text` without regard to any other word, and does not remember it.
    fn judge_alone(&mut self, text: &str) -> Result<(Word, Verdict)> {
        self.check_puzzle()?;
        if let Some(solution) = self.usable_solution()
            && let Some(answer) = solution.get(text)
        {
            return Ok((answer.clone(), Verdict::Ok));
        }
        if let Some(verdict) = self.check_length_and_dictionary(text)? {
            return Ok(rejected(text, verdict));
        }
        // With a centre, it still takes a search to tell `NoCentre` from `NotOnBoard`.
        if self.usable_solution().is_some() && self.puzzle.centres.is_empty() {
            return Ok(rejected(text, Verdict::NotOnBoard));
        }
        self.judge_by_searching(text)
    }

    fn check_puzzle(&self) -> Result<()> {
        match &self.puzzle_fault {
            Some(fault) => Err(Error::new(fault.kind(), fault.to_string())),
            None => Ok(()),
        }
    }

    /// A solution holds only the dictionary's words, so it is no use if any word is accepted.
    fn usable_solution(&self) -> Option<&SortedWords> {
        if self.accepts_any_word { None } else { self.solution.as_ref() }
    }

    /// The tests that need no board. Returns the verdict if the normalised `text` fails one.
    fn check_length_and_dictionary(&self, text: &str) -> Result<Option<Verdict>> {
        if self.accepts_any_word {
            // It must still be made of letters, or a wildcard would match a digit.
            return Ok(if is_word(text) { None } else { Some(Verdict::NotOnBoard) });
        }
        if text.chars().count() < self.puzzle.min_length() {
            return Ok(Some(Verdict::TooShort));
        }
        if !self.searcher.dictionary.fst().contains(text)? {
            return Ok(Some(Verdict::NotInDictionary));
        }
        Ok(None)
    }

    /// The letters on `cells`. Wildcards are filled in to make a word, if that is possible.
    fn letters_along(&self, cells: &[usize]) -> Result<Vec<char>> {
        let mut letters = Vec::new();
        for &cell in cells {
            letters.extend_from_slice(self.puzzle.board.letters_of(cell));
        }
        if letters.len() > MAX_WORD_LETTERS {
            return Err(Error::too_large("a word", MAX_WORD_LETTERS, "letters"));
        }
        Ok(self.searcher.dictionary.first_match(&letters)?.unwrap_or(letters))
    }

    fn judge_by_searching(&mut self, text: &str) -> Result<(Word, Verdict)> {
        self.words_searched += 1;
        if self.is_time_to_solve() {
            // Ignore a failure. Single words can be within the limits when a full solve is not.
            self.solution = self.searcher.words(&self.puzzle).ok();
        }

        let letters: Vec<char> = text.chars().collect();
        let centres = self.puzzle.centres.clone();
        if let Some(word) = self.search(&letters, &centres)? {
            return Ok((word, Verdict::Ok));
        }
        if !centres.is_empty() && self.search(&letters, &[])?.is_some() {
            return Ok(rejected(text, Verdict::NoCentre));
        }
        Ok(rejected(text, Verdict::NotOnBoard))
    }

    /// Whether to solve the whole puzzle now, so that later words can be looked up.
    ///
    /// Each search scans the whole board. Solving a board of n × n cells costs a few times as
    /// much as n searches, so it is done at the nth word. A word search is much quicker to solve.
    fn is_time_to_solve(&self) -> bool {
        let cell_count = self.puzzle.board.cell_count();
        let is_straight = self.puzzle.game.next_cell == NextCell::InLine;
        let searches = if is_straight { SEARCHES_OF_A_WORD_SEARCH } else { cell_count.isqrt() };
        cell_count > SMALL_BOARD_CELLS
            && self.words_searched == searches
            && self.solution.is_none()
            && !self.accepts_any_word
    }

    /// Searches the puzzle for one word. If any `centres` are given, it must use one of them.
    fn search(&mut self, letters: &[char], centres: &[usize]) -> Result<Option<Word>> {
        let puzzle = &self.puzzle;
        let mut budget = self.searcher.budget();
        match puzzle.game.next_cell {
            NextCell::Neighbour => {
                let finder =
                    self.word_finder.get_or_insert_with(|| Box::new(WordFinder::new(puzzle)));
                finder.find_word(letters, centres, &mut budget)
            }
            NextCell::InLine => Ok(lines::find_word(puzzle, letters)),
            NextCell::Any | NextCell::OtherSide => {
                cube::find_word(puzzle, letters, centres, &mut budget)
            }
        }
    }

    /// Remembers a valid word, and gives it its verdict: `Duplicate`, `Shared` or `Ok`.
    fn record(&mut self, word: Word, text: &str) -> Result<(Word, Verdict)> {
        if self.given.contains(text) {
            return Ok((word.without_points(), Verdict::Duplicate));
        }
        if self.given.len() == MAX_WORDS {
            return Err(Error::too_large("the word list", MAX_WORDS, "entries"));
        }
        self.given.insert(text.into());
        if self.shared.contains(text) {
            return Ok((word.without_points(), Verdict::Shared));
        }
        Ok((word, Verdict::Ok))
    }
}

fn rejected(text: &str, verdict: Verdict) -> (Word, Verdict) {
    (Word::unscored(text.to_owned()), verdict)
}

impl fmt::Debug for Referee {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Referee").field("puzzle", &self.puzzle).finish_non_exhaustive()
    }
}
