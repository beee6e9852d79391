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
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::letters::{Fold, is_letter, with_final_form};
use crate::limits::{MAX_REQUIRED_WORDS, MAX_WORD_LETTERS};
use crate::puzzle::Puzzle;
use crate::rules::{Game, game};
use crate::search::{Solver, Word};

/// Makes boards, cubes, bees and Letter Boxed puzzles.
///
/// Without constraints on its words, a board is a fair roll, and a seed gives the same rolls on
/// every platform and in every release. With constraints, the generator searches for a puzzle that
/// meets them. If it finds none, it returns an [`Unmet`](crate::ErrorKind::Unmet) error that says
/// how close it came.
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
            centred: CentredGenerator::new(&solver.dictionary),
            boxes: BoxGenerator::new(&solver.dictionary),
        }
    }

    /// Sets the rows and columns. The default is the square that the dice fill, or without dice,
    /// the usual size for the rules.
    ///
    /// For a cube or a bee, it sets the number of letters to their product. For a box, it sets
    /// the number of sides and the letters on each.
    #[must_use]
    pub fn size(mut self, size: (usize, usize)) -> Self {
        self.spec.size = Some(size);
        self.boards = None;
        self
    }

    /// Sets the dice. The default is the usual set for the size.
    ///
    /// Letters are drawn by their frequency in the dictionary instead if the size has no usual
    /// set, if the dictionary is not English, or if that set cannot spell the words to include.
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
    #[must_use]
    pub fn include(mut self, word: &str) -> Self {
        self.require(word, RequiredWord::included);
        self
    }

    /// Asks for `word` to be on a board, whether the dictionary has it or not. It may be called
    /// again for more words.
    ///
    /// Unless a size or dice are set, the board is the smallest square that the words were fitted
    /// into. Unless dice are set, its other cells are filled with letters from the hidden words.
    /// In a word search each word appears once, unless it is also part of another hidden word.
    ///
    /// ```
    /// # use gridwords::{Dictionary, Generator, Rules, Solver};
    /// let moons = ["Europa", "Titan", "Phobos"];
    /// let solver = Solver::new(&Dictionary::from_words(moons)?).rules(Rules::WORD_SEARCH);
    /// let generator = Generator::new(&solver, 1).clean(true);
    /// let board = moons.into_iter().fold(generator, Generator::hide).board()?;
    /// assert_eq!((board.rows(), solver.boggle(&board)?.words().len()), (6, 3));
    /// # Ok::<(), gridwords::Error>(())
    /// ```
    #[must_use]
    pub fn hide(mut self, word: &str) -> Self {
        self.require(word, RequiredWord::hidden);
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

    /// Sets whether to keep off the puzzle every word that [`Dictionary::clean`] drops.
    ///
    /// A rude word is still allowed where it is part of an included or hidden word.
    #[must_use]
    pub fn clean(mut self, required: bool) -> Self {
        self.constraints_mut().is_clean = required;
        self
    }

    /// As [`clean`](Self::clean), for every word that [`Dictionary::classroom`] drops, and for
    /// lavatory words such as *poo*.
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

    /// Sets whether a cube or a bee must have only one word that uses every letter, and a box
    /// only one solution of two words.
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

    /// Sets the dictionary that supplies the word that uses every letter of a cube or a bee, and
    /// the two words that solve a box. The default is the solver's dictionary. Either way, its
    /// [fair words](Self::key_word) are used first.
    #[must_use]
    pub fn full_words_from(mut self, dictionary: &Dictionary) -> Self {
        self.centred = CentredGenerator::new(dictionary);
        self.boxes = BoxGenerator::new(dictionary);
        self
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

    /// The letters of the next word cube: nine, unless a size is set. Some word uses them all.
    ///
    /// Where the constraints allow, it has a fair [key word](Self::key_word) and, unless counts are
    /// asked for, 15 to 120 answers in `standard`. Those with no slur among their answers come first.
    ///
    /// A set of letters is not repeated until every such set has been used, which with narrow
    /// constraints may be soon. With a dictionary that is not built in, the less fair sets are used
    /// too before any is repeated.
    pub fn cube(&mut self) -> Result<String> {
        self.centred_puzzle(&game::CUBE)
    }

    /// The letters of the next Spelling Bee: seven, unless a size is set. Some word uses them all.
    ///
    /// It is chosen as a [`cube`](Self::cube) is. Unless counts are asked for, it has no S, and 20
    /// to 80 answers in `standard`.
    pub fn bee(&mut self) -> Result<String> {
        self.centred_puzzle(&game::BEE)
    }

    /// The sides of the next Letter Boxed puzzle, such as `lme/iuf/wcb/oas`, and its key: two
    /// words that solve it, with a space between. No single word solves it.
    ///
    /// It has four sides of three letters, unless a size is set. Where the dictionary allows, the
    /// key is like a newspaper's, with two fair words of 5 to 10 letters and at most 17 in all. A
    /// word to include is part of the key for as long as fair words are left to pair it with.
    ///
    /// A set of letters is not repeated until no other set is found that meets the constraints.
    ///
    /// ```
    /// # use gridwords::{Dictionary, Generator, Puzzle, Solver};
    /// let solver = Solver::new(&Dictionary::from_words(["haptic", "cardiology"])?);
    /// let (sides, key) = Generator::new(&solver, 1).boxed()?;
    /// assert_eq!(key, "haptic cardiology");
    /// let solution = solver.solve(&Puzzle::boxed(&sides)?)?;
    /// assert_eq!(solver.chains(&solution)?.len(), 1);
    /// # Ok::<(), gridwords::Error>(())
    /// ```
    pub fn boxed(&mut self) -> Result<(String, String)> {
        let spec = BoxSpec::new(self.spec.size)?;
        self.boxes.generate(spec, &self.constraints, &mut self.context)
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

    /// The fairest of the words that use every letter of a cube or a bee. `None` if there are none.
    ///
    /// A *fair* word is one that most adults know, in its base form, and neither rude nor grim. In a
    /// language other than English, it is any word that is not another one with a short ending.
    ///
    /// ```
    /// # use gridwords::{Cube, Dictionary, Generator, Grade, Puzzle, Solver};
    /// let mut generator = Generator::new(&Solver::new(&Dictionary::english()), 1).grade(Grade::Easy);
    /// let cube = Puzzle::from(generator.cube()?.parse::<Cube>()?);
    /// let key_word = generator.key_word(&cube)?.expect("some word uses every letter");
    /// assert!(Dictionary::common().classroom().contains(&key_word)?);
    /// assert_eq!(generator.grade_of(&cube, Some(&key_word))?, Grade::Easy);
    /// # Ok::<(), gridwords::Error>(())
    /// ```
    pub fn key_word(&mut self, puzzle: &Puzzle) -> Result<Option<String>> {
        let solution = self.context.scorer.solve(puzzle)?;
        let pangrams = solution.words().iter().filter(|word| word.uses_all());
        let pangrams: Vec<&str> = pangrams.map(Word::text).collect();
        Ok(self.context.rater.fairest(&pangrams)?.map(str::to_owned))
    }

    /// The grade of an English puzzle, under the solver's rules but whatever its dictionary.
    /// `key` is a cube's or a bee's [key word](Self::key_word), or the key of a [box](Self::boxed).
    ///
    /// It goes by the share of the puzzle's answers in `standard` that are also in `basic`, and by
    /// whether its key is in `basic`. Each grade has about a third of a game's usual puzzles.
    pub fn grade_of(&mut self, puzzle: &Puzzle, key: Option<&str>) -> Result<Grade> {
        let key = self.context.solver.dictionary.normalise(key.unwrap_or_default());
        Ok(self.context.grader.familiarity(puzzle, &key)?.grade())
    }

    fn centred_puzzle(&mut self, game: &'static Game) -> Result<String> {
        let spec = CentredSpec::new(game, self.spec.size)?;
        self.centred.generate(spec, &self.constraints, &mut self.context)
    }

    /// One word past the limit is enough for the list to be refused, so no more are kept.
    fn require(&mut self, word: &str, make: fn(&str, Fold) -> RequiredWord) {
        if self.constraints.required.len() <= MAX_REQUIRED_WORDS {
            let mut word = make(word, self.fold());
            word.letters =
                self.context.solver.dictionary.normalise(&word.written).chars().collect();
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

    /// The dictionary's folding, which the caller's words and letters need too.
    fn fold(&self) -> Fold {
        self.context.solver.dictionary.fold()
    }
}
