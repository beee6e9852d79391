//! The generator: fair rolls, and puzzles to order.

use super::boards::Boards;
use super::centred::{Deck, Kind};
use super::dice::Dice;
use super::order::Order;
use super::shape::Shape;
use super::workshop::Workshop;
use crate::board::Board;
use crate::dictionary::Dictionary;
use crate::error::{Error, Result};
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
}

impl Generator {
    /// A generator of puzzles for the dictionary and rules of `solver`.
    pub fn new(solver: &Solver, seed: u64) -> Self {
        Self {
            shop: Workshop::new(solver, seed),
            shape: Shape::default(),
            order: Order { words: 0..=usize::MAX, include: Vec::new(), use_all_cells: false },
            full_words: solver.dictionary.clone(),
            boards: None,
            deck: None,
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
    #[must_use]
    pub fn dice(mut self, dice: Dice) -> Self {
        (self.shape.dice, self.boards) = (Some(dice), None);
        self
    }

    /// Asks for at least this many words.
    #[must_use]
    pub fn min_words(mut self, count: usize) -> Self {
        self.order.words = count..=*self.order.words.end();
        self
    }

    /// Asks for at most this many words.
    #[must_use]
    pub fn max_words(mut self, count: usize) -> Self {
        self.order.words = *self.order.words.start()..=count;
        self
    }

    /// Asks for `word` to be among the answers. It may be called again for more words.
    #[must_use]
    pub fn include(mut self, word: &str) -> Self {
        self.order
            .include
            .push(self.shop.solver.dictionary.fold().normalise(word.trim()).into_owned());
        self
    }

    /// Sets whether every cell of a board must be on the path of some word.
    #[must_use]
    pub fn use_all_cells(mut self, required: bool) -> Self {
        self.order.use_all_cells = required;
        self
    }

    /// Sets where a cube's or a bee's word of all its letters comes from, so that
    /// it can be a familiar one. The default is the solver's dictionary.
    #[must_use]
    pub fn full_words_from(mut self, dictionary: &Dictionary) -> Self {
        (self.full_words, self.deck) = (dictionary.clone(), None);
        self
    }

    /// The next board.
    pub fn board(&mut self) -> Result<Board> {
        let solver = &self.shop.solver;
        self.order.check(solver, solver.rules.shortest_word())?;
        let boards = self.boards.take().map_or_else(|| Boards::new(&self.shape, solver), Ok)?;
        self.boards.insert(boards).next(&self.order, &mut self.shop)
    }

    /// The letters of the next word cube: nine, unless a size is set. One word uses them all.
    pub fn cube(&mut self) -> Result<String> {
        match self.letter_count(9) {
            count if count % 2 == 1 => self.deal(Kind::Cube(count)),
            count => Err(Error::invalid(format!("a cube of {count} letters has no middle one"))),
        }
    }

    /// The letters of the next Spelling Bee: seven, unless a size is set. One word uses them all.
    pub fn bee(&mut self) -> Result<String> {
        self.deal(Kind::Bee(self.letter_count(7)))
    }

    fn letter_count(&self, usual: usize) -> usize {
        self.shape.size.map_or(usual, |(rows, columns)| rows.saturating_mul(columns))
    }

    fn deal(&mut self, kind: Kind) -> Result<String> {
        self.order.check(&self.shop.solver, 0)?;
        let deck = match self.deck.take().filter(|deck| deck.kind == kind) {
            Some(deck) => deck,
            None => Deck::new(kind, &self.full_words, &mut self.shop.random)?,
        };
        self.deck.insert(deck).deal(&self.order, &mut self.shop)
    }
}
