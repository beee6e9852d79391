//! [`Generator`]: the public interface for making puzzles.
//!
//! Its setters only record what is asked for. The first request for a puzzle checks the settings
//! and prepares what the search needs, such as the dice and the banned words. Later requests reuse
//! that, until a setter changes something that it depends on.

use std::collections::BTreeSet;

use super::board::BoardGenerator;
use super::boxed::{BoxGenerator, BoxSpec};
use super::centred::{CentredGenerator, CentredSpec};
use super::constraints::{Constraints, RequiredWord};
use super::context::Context;
use super::dice::Dice;
use super::grade::Grade;
use super::spec::BoardSpec;
use crate::board::Board;
use crate::error::Result;
use crate::letters::{Fold, is_letter, with_final_form};
use crate::limits::{MAX_REQUIRED_WORDS, MAX_WORD_LETTERS};
use crate::puzzle::Puzzle;
use crate::record::{Game, Record, Settings};
use crate::rules::game;
use crate::search::Solver;

/// A puzzle that a [`Generator`] has made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// Its letters and its game.
    pub puzzle: Puzzle,
    /// The words that it is built on: the fairest pangram of a cube, a bee or an anagram, or the two
    /// words that solve a Letter Boxed puzzle. A board has none.
    pub key: Vec<String>,
}

/// Makes boards, cubes, bees, anagrams and Letter Boxed puzzles.
///
/// Without constraints on its words, a board is a fair roll. With them, the generator searches for
/// a puzzle that meets them. If it finds none, it returns an [`Unmet`](crate::ErrorKind::Unmet)
/// error that says how close it came.
///
/// A seed gives the same puzzles on every platform, but only within one release.
///
/// ```
/// # use gridwords::{Dictionary, Generator, Solver};
/// let solver = Solver::new(&Dictionary::common());
/// let board = Generator::new(&solver, 7).min_words(100).include("birthday").board()?;
/// let solution = solver.boggle(&board)?;
/// assert!(solution.words().len() >= 100 && solution.get("birthday").is_some());
/// # Ok::<(), gridwords::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    context: Context,
    spec: BoardSpec,
    constraints: Constraints,
    /// Made when a board is first asked for, and dropped when `spec` or `constraints` change.
    boards: Option<BoardGenerator>,
    centred: CentredGenerator,
    boxes: BoxGenerator,
}

impl Generator {
    /// A generator of puzzles for the dictionary and rules of `solver`.
    pub fn new(solver: &Solver, seed: u64) -> Self {
        Self {
            context: Context::new(solver, seed),
            spec: BoardSpec::default(),
            constraints: Constraints::default(),
            boards: None,
            centred: CentredGenerator::default(),
            boxes: BoxGenerator::default(),
        }
    }

    /// Sets the rows and columns. The default is the square that the dice fill, or without dice,
    /// the usual size for the rules.
    ///
    /// For a cube, a bee or an anagram, it sets the number of letters to their product. For a box,
    /// it sets the number of sides and the letters on each.
    #[must_use]
    pub fn size(mut self, size: (usize, usize)) -> Self {
        self.spec.size = Some(size);
        self.boards = None;
        self
    }

    /// Sets the dice. The default is the usual set for the size.
    ///
    /// Letters are drawn by their frequency in the dictionary instead if the size has no usual
    /// set, if the dictionary is short or is not English, or if there are words to include.
    ///
    /// In a game whose tiles are single letters, each face of the usual set is cut to its first
    /// letter, so that Qu becomes Q.
    #[must_use]
    pub fn dice(mut self, dice: Dice) -> Self {
        self.spec.dice = Some(dice);
        self.boards = None;
        self
    }

    /// Asks for at least this many [answers](Self::answers).
    #[must_use]
    pub fn min_words(mut self, count: usize) -> Self {
        self.constraints_mut().counts.min_words = count;
        self
    }

    /// Asks for at most this many [answers](Self::answers).
    #[must_use]
    pub fn max_words(mut self, count: usize) -> Self {
        self.constraints_mut().counts.max_words = count;
        self
    }

    /// Asks for `word` to be among the answers. It may be called again for more words.
    ///
    /// Under the rules of a word search, this and [`hide`](Self::hide) lead to an error: use a
    /// [`WordSearchMaker`](crate::WordSearchMaker).
    #[must_use]
    pub fn include(mut self, word: &str) -> Self {
        self.require(RequiredWord::included(word, &self.context.solver.dictionary));
        self
    }

    /// Asks for `word` to be on a board, whether the dictionary has it or not. It may be called
    /// again for more words.
    ///
    /// Unless a size or dice are set, the board is the smallest square that the words were fitted
    /// into.
    ///
    /// ```
    /// # use gridwords::{Dictionary, Generator, Solver};
    /// let moons = ["Europa", "Titan", "Phobos"];
    /// let solver = Solver::new(&Dictionary::from_words(moons)?);
    /// let board = moons.into_iter().fold(Generator::new(&solver, 1), Generator::hide).board()?;
    /// assert_eq!((board.rows(), solver.boggle(&board)?.words().len()), (4, 3));
    /// # Ok::<(), gridwords::Error>(())
    /// ```
    #[must_use]
    pub fn hide(mut self, word: &str) -> Self {
        self.require(RequiredWord::hidden(word, &self.context.solver.dictionary));
        self
    }

    /// Keeps `word` off the puzzle, whether the dictionary has it or not. Any character that is
    /// not a letter is ignored. It may be called again for more words.
    #[must_use]
    pub fn avoid(mut self, word: &str) -> Self {
        let mut letters: Vec<char> =
            self.context.solver.dictionary.normalise(word).chars().collect();
        letters.retain(|&character| is_letter(character));
        if (1..=MAX_WORD_LETTERS).contains(&letters.len()) {
            self.constraints_mut().avoided.push(letters);
        }
        self
    }

    /// Sets whether to keep off the puzzle every word that [`Dictionary::clean`](crate::Dictionary::clean)
    /// drops.
    ///
    /// A rude word is still allowed where it is part of an included or hidden word.
    #[must_use]
    pub fn clean(mut self, required: bool) -> Self {
        self.constraints_mut().is_clean = required;
        self
    }

    /// As [`clean`](Self::clean), for every word that [`classroom`](crate::Dictionary::classroom)
    /// drops, and for lavatory words such as *poo*.
    #[must_use]
    pub fn classroom(mut self, required: bool) -> Self {
        self.constraints_mut().is_for_classroom = required;
        self
    }

    /// Asks for puzzles of this [grade](Self::grade_of). The dictionary must be a built-in one.
    #[must_use]
    pub fn grade(mut self, grade: Grade) -> Self {
        self.constraints_mut().counts.grade = Some(grade);
        self
    }

    /// Keeps these letters off the puzzle. Commas and spaces between them are ignored.
    #[must_use]
    pub fn without_letters(mut self, letters: &str) -> Self {
        let mut letters: Vec<char> =
            self.context.solver.dictionary.normalise(letters).chars().collect();
        letters.retain(|&character| character != ',' && !character.is_whitespace());
        self.constraints_mut().excluded_letters.extend(letters);
        self
    }

    /// Sets whether a cube, a bee or an anagram must have only one pangram, and a box only one
    /// solution of two words.
    #[must_use]
    pub fn unique(mut self, required: bool) -> Self {
        self.constraints_mut().is_unique = required;
        self
    }

    /// Sets whether every cell of a board must be on the path of some word.
    #[must_use]
    pub fn use_all_cells(mut self, required: bool) -> Self {
        self.constraints_mut().counts.use_all_cells = required;
        self
    }

    /// The next puzzle of `game`. For a board, the solver's rules decide how it is played.
    pub fn puzzle(&mut self, game: Game) -> Result<Generated> {
        match game {
            Game::Board | Game::WordSearch => {
                let board = self.board()?;
                Ok(self.with_casing(Generated { puzzle: board.into(), key: Vec::new() }))
            }
            Game::Anagram => self.anagram(),
            Game::Cube => self.cube(),
            Game::Bee => self.bee(),
            Game::Boxed => self.boxed(),
        }
    }

    /// The next board.
    pub fn board(&mut self) -> Result<Board> {
        let boards = match &mut self.boards {
            Some(boards) => boards,
            None => {
                let solver = &self.context.solver;
                self.boards.insert(BoardGenerator::new(&self.spec, &self.constraints, solver)?)
            }
        };
        boards.generate(&self.constraints, &mut self.context)
    }

    /// The next word cube, which has nine letters unless a size is set. Its key uses them all.
    ///
    /// With a built-in dictionary the key is a *fair* word: one that most adults know, in its base
    /// form, and neither rude nor grim. With words to include, it may also be one of those, or a word
    /// of `common` that a school would print. Unless counts, words or another minimum length are asked
    /// for, the cube has 15 to 120 [answers](Self::answers). Any other dictionary is used whole, with
    /// such puzzles first.
    ///
    /// A set of letters is not repeated until every possible set has been used.
    ///
    /// ```
    /// # use gridwords::{Dictionary, Generator, Grade, Solver};
    /// let solver = Solver::new(&Dictionary::english());
    /// let mut generator = Generator::new(&solver, 1).grade(Grade::Easy);
    /// let cube = generator.cube()?;
    /// assert!(solver.solve(&cube.puzzle)?.get(&cube.key[0]).is_some());
    /// assert_eq!(generator.grade_of(&cube)?, Grade::Easy);
    /// # Ok::<(), gridwords::Error>(())
    /// ```
    pub fn cube(&mut self) -> Result<Generated> {
        self.centred_puzzle(&game::CUBE)
    }

    /// The next Spelling Bee, which has seven letters unless a size is set. Its key uses them all.
    ///
    /// It is chosen as a [`cube`](Self::cube) is, but has no S, and 20 to 80 answers.
    pub fn bee(&mut self) -> Result<Generated> {
        self.centred_puzzle(&game::BEE)
    }

    /// The next anagram: a [`cube`](Self::cube) of seven letters, with no centre and 20 to 80 answers.
    pub fn anagram(&mut self) -> Result<Generated> {
        self.centred_puzzle(&game::ANAGRAM)
    }

    /// The next Letter Boxed puzzle. Its key is two words that solve it, and no single word does.
    ///
    /// It has four sides of three letters, unless a size is set. Where the dictionary allows, the
    /// key is like a newspaper's, with two fair words of 5 to 10 letters and at most 17 in all. A
    /// word to include is part of the key for as long as it gives keys.
    ///
    /// A set of letters is not repeated until no other set is found that meets the constraints.
    ///
    /// ```
    /// # use gridwords::{Dictionary, Generator, Solver};
    /// let solver = Solver::new(&Dictionary::from_words(["haptic", "cardiology"])?);
    /// let made = Generator::new(&solver, 1).boxed()?;
    /// assert_eq!(made.key, ["haptic", "cardiology"]);
    /// let solution = solver.solve(&made.puzzle)?;
    /// assert_eq!(solver.chains(&solution)?.len(), 1);
    /// # Ok::<(), gridwords::Error>(())
    /// ```
    pub fn boxed(&mut self) -> Result<Generated> {
        let spec = BoxSpec::new(self.spec.size)?;
        let generated = self.boxes.generate(spec, &self.constraints, &mut self.context)?;
        Ok(self.with_casing(generated))
    }

    /// The words that a player is meant to find in a `puzzle` that this generator made, in byte
    /// order: its [counted](crate::Solution::counted) words, and any that were included or hidden.
    pub fn answers(&mut self, puzzle: &Puzzle) -> Result<Vec<String>> {
        let counted = self.context.scorer.solve(puzzle)?.counted();
        let mut answers =
            BTreeSet::from_iter(counted.words().iter().map(|word| word.text().to_owned()));
        for word in &self.constraints.required {
            answers.insert(with_final_form(word.text().into()).into_owned());
        }
        Ok(answers.into_iter().collect())
    }

    /// The record of a puzzle of `game` that this generator made, with the `settings` that describe
    /// its solver.
    ///
    /// It holds the [answers](Self::answers), so that no change to a word list can change the
    /// puzzle. That of Letter Boxed has none, since its player may use any word.
    pub fn record(
        &mut self,
        game: Game,
        generated: &Generated,
        settings: &Settings,
    ) -> Result<Record> {
        let mut record = Record::new(game, generated.puzzle.clone(), settings);
        if record.puzzle.has_chains() {
            return Ok(record);
        }
        // A compiled dictionary brings its own folding, which a player's words will need.
        let fold = self.context.solver.dictionary.fold();
        if settings.dictionary.is_none() && fold != Fold::None {
            record.settings.fold = Some(fold);
        }
        record.answers = Some(self.answers(&record.puzzle)?);
        Ok(record)
    }

    /// The grade of an English puzzle, under the solver's rules but whatever its dictionary.
    ///
    /// It goes by the share of the puzzle's answers in `standard` that are also in `basic`, and by
    /// whether its key is in `basic`. Each grade has about a third of a game's usual puzzles.
    pub fn grade_of(&mut self, generated: &Generated) -> Result<Grade> {
        Ok(self.context.grader.familiarity(&generated.puzzle, &generated.key)?.grade())
    }

    fn centred_puzzle(&mut self, game: &'static game::Game) -> Result<Generated> {
        let spec = CentredSpec::new(game, self.spec.size)?;
        let generated = self.centred.generate(spec, &self.constraints, &mut self.context)?;
        Ok(self.with_casing(generated))
    }

    /// Makes the puzzle's capitals those of the dictionary's language, such as the Turkish İ.
    fn with_casing(&self, mut generated: Generated) -> Generated {
        generated.puzzle.set_casing(self.context.solver.dictionary.casing());
        generated
    }

    /// One word past the limit is enough for the list to be refused, so no more are kept.
    fn require(&mut self, word: RequiredWord) {
        if self.constraints.required.len() <= MAX_REQUIRED_WORDS {
            self.constraints_mut().required.push(word);
        }
    }

    /// The constraints, for a setter to change. Whatever was prepared from them is dropped.
    fn constraints_mut(&mut self) -> &mut Constraints {
        self.boards = None;
        self.centred.constraints_changed();
        self.boxes.constraints_changed();
        &mut self.constraints
    }
}
