//! The generator: fair rolls, and puzzles to order.

use super::boards::Boards;
use super::centred::Deck;
use super::dice::Dice;
use super::kind::Kind;
use super::order::Order;
use super::shape::Shape;
use super::sieve::Sieve;
use super::wanted::Wanted;
use super::workshop::Workshop;
use crate::board::Board;
use crate::dictionary::Dictionary;
use crate::error::{Error, Result};
use crate::letters::is_letter;
use crate::limits::MAX_WORD_LETTERS;
use crate::search::Solver;

/// Makes boards, cubes and bees.
///
/// With nothing asked of its words, a board is a fair roll, and a seed gives
/// the same rolls on every platform and in every release. Otherwise the
/// generator searches towards the request, and gives up with an
/// [`Unmet`](crate::ErrorKind::Unmet) error that says how close it came.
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
    shop: Workshop,
    shape: Shape,
    order: Order,
    full_words: Dictionary,
    /// Made on first use, and dropped when what they depend on changes.
    boards: Option<Boards>,
    deck: Option<Deck>,
    sieve: Option<Sieve>,
}

impl Generator {
    /// A generator of puzzles for the dictionary and rules of `solver`.
    pub fn new(solver: &Solver, seed: u64) -> Self {
        Self {
            shop: Workshop::new(solver, seed),
            shape: Shape::default(),
            order: Order::default(),
            full_words: solver.dictionary.clone(),
            boards: None,
            deck: None,
            sieve: None,
        }
    }

    /// Sets the rows and columns. The default is the square that the dice fill, or the game's own.
    ///
    /// For a cube or a bee, it sets the number of letters to their product.
    #[must_use]
    pub fn size(mut self, size: (usize, usize)) -> Self {
        (self.shape.size, self.boards) = (Some(size), None);
        self
    }

    /// Sets the dice. The default is the usual set for the size. Where there is none,
    /// the dictionary is not English, or that set cannot spell the words to
    /// include, letters are drawn by their frequency in the dictionary.
    ///
    /// In a game of single letters, a face of the usual set such as Qu gives its first letter.
    #[must_use]
    pub fn dice(mut self, dice: Dice) -> Self {
        (self.shape.dice, self.boards) = (Some(dice), None);
        self
    }

    /// Asks for at least this many words.
    #[must_use]
    pub fn min_words(mut self, count: usize) -> Self {
        self.amend().words = count..=*self.order.words.end();
        self
    }

    /// Asks for at most this many words.
    #[must_use]
    pub fn max_words(mut self, count: usize) -> Self {
        self.amend().words = *self.order.words.start()..=count;
        self
    }

    /// Asks for `word` to be among the answers. It may be called again for more words.
    #[must_use]
    pub fn include(self, word: &str) -> Self {
        self.want(word, false)
    }

    /// Asks for `word` to be on a board, whether the dictionary has it or not. It may be called
    /// again for more words.
    ///
    /// Unless a size or dice are set, the board is the smallest square that the words were fitted
    /// into. Unless dice are set, its spare cells have the words' own letters. A word search has
    /// each word once, but for those that lie within others.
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
    pub fn hide(self, word: &str) -> Self {
        self.want(word, true)
    }

    /// Keeps `word` off the puzzle, whether the dictionary has it or not. Only its letters count.
    /// It may be called again for more words.
    #[must_use]
    pub fn avoid(mut self, word: &str) -> Self {
        let letters = self.normalised(word, is_letter);
        if (1..=MAX_WORD_LETTERS).contains(&letters.len()) {
            self.amend().ban.avoided.push(letters);
        }
        self
    }

    /// Sets whether to keep off the puzzle every word that [`Dictionary::clean`] drops.
    ///
    /// An innocent word that is asked for may still have a rude one within it.
    #[must_use]
    pub fn clean(mut self, required: bool) -> Self {
        self.amend().ban.is_clean = required;
        self
    }

    /// Keeps these letters off the puzzle. Commas and spaces between them are ignored.
    #[must_use]
    pub fn without_letters(mut self, letters: &str) -> Self {
        let letters = self.normalised(letters, |sign| sign != ',' && !sign.is_whitespace());
        self.amend().without.extend(letters);
        self
    }

    /// Sets whether a cube or a bee must have only one word that uses every letter.
    #[must_use]
    pub fn unique(mut self, required: bool) -> Self {
        self.amend().is_unique = required;
        self
    }

    /// Sets whether every cell of a board must be on the path of some word.
    #[must_use]
    pub fn use_all_cells(mut self, required: bool) -> Self {
        self.amend().use_all_cells = required;
        self
    }

    /// Sets where a cube's or a bee's word of all its letters comes from, so that
    /// it can be a familiar one. The default is the solver's dictionary.
    #[must_use]
    pub fn full_words_from(mut self, dictionary: &Dictionary) -> Self {
        (self.full_words, self.deck, self.sieve) = (dictionary.clone(), None, None);
        self
    }

    /// The next board.
    pub fn board(&mut self) -> Result<Board> {
        let prepare = || Boards::new(&self.shape, &self.order, &self.shop.solver);
        let boards = self.boards.take().map_or_else(prepare, Ok)?;
        self.boards.insert(boards).next(&self.order, &mut self.shop)
    }

    /// The letters of the next word cube: nine, unless a size is set. One word uses them all.
    ///
    /// No set of letters comes again until every set that meets the request has come.
    pub fn cube(&mut self) -> Result<String> {
        match self.letter_count(9) {
            count if count % 2 == 1 => self.deal(Kind::Cube(count)),
            count => Err(Error::invalid(format!("a cube of {count} letters has no middle one"))),
        }
    }

    /// The letters of the next Spelling Bee: seven, unless a size is set. One word uses them all.
    ///
    /// Sets of letters come again only as those of a [`cube`](Self::cube) do.
    pub fn bee(&mut self) -> Result<String> {
        self.deal(Kind::Bee(self.letter_count(7)))
    }

    /// The order, to be changed. What was prepared for it is dropped.
    fn amend(&mut self) -> &mut Order {
        (self.boards, self.sieve) = (None, None);
        &mut self.order
    }

    fn want(mut self, word: &str, is_hidden: bool) -> Self {
        let word = Wanted::new(word, self.shop.solver.dictionary.fold(), is_hidden);
        self.amend().wanted.push(word);
        self
    }

    fn normalised(&self, text: &str, is_kept: impl Fn(char) -> bool) -> Vec<char> {
        self.shop
            .solver
            .dictionary
            .fold()
            .normalise(text)
            .chars()
            .filter(|&sign| is_kept(sign))
            .collect()
    }

    fn letter_count(&self, usual: usize) -> usize {
        self.shape.size.map_or(usual, |(rows, columns)| rows.saturating_mul(columns))
    }

    fn deal(&mut self, kind: Kind) -> Result<String> {
        let sieve = match self.sieve.take().filter(|sieve| sieve.kind == kind) {
            Some(sieve) => sieve,
            None => {
                self.deck.iter_mut().for_each(Deck::reconsider);
                Sieve::new(kind, &self.order, &self.shop.solver)?
            }
        };
        let deck = match self.deck.take().filter(|deck| deck.kind == kind) {
            Some(deck) => deck,
            None => Deck::new(kind, &self.full_words, &mut self.shop.random)?,
        };
        self.deck.insert(deck).deal(&self.order, self.sieve.insert(sieve), &mut self.shop)
    }
}
