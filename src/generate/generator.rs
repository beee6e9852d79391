//! The generator: fair rolls, and puzzles to order.

use std::cmp::Reverse;

use super::centred::{Deck, Kind};
use super::dice::Dice;
use super::embed::embed;
use super::order::{Order, Search, WALK_COST};
use super::pool::{Pool, Shape};
use super::random::Random;
use crate::board::Board;
use crate::bulk::Scorer;
use crate::dictionary::Dictionary;
use crate::error::{Error, ErrorKind, Result, quoted};
use crate::search::Solver;

/// The real dice are English, and so is a dictionary that has half of these.
const ENGLISH: [&str; 8] = ["the", "and", "that", "with", "which", "would", "there", "about"];

/// Makes boards, cubes and bees.
///
/// With nothing asked of its words, a board is a fair roll, and a seed gives
/// the same rolls on every platform and in every release. Otherwise the
/// generator searches towards the request, and gives up with an
/// [`Unmet`](ErrorKind::Unmet) error that says how close it came.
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
    solver: Solver,
    scorer: Scorer,
    random: Random,
    shape: Shape,
    order: Order,
    full_words: Dictionary,
    /// Made on first use, and dropped when what they depend on changes.
    pool: Option<Pool>,
    deck: Option<Deck>,
}

impl Generator {
    /// A generator of puzzles for the dictionary and rules of `solver`.
    pub fn new(solver: &Solver, seed: u64) -> Self {
        Self {
            solver: solver.clone(),
            scorer: Scorer::new(solver),
            random: Random::new(seed, 0),
            shape: Shape::default(),
            order: Order { words: 0..=usize::MAX, include: Vec::new(), use_all_cells: false },
            full_words: solver.dictionary.clone(),
            pool: None,
            deck: None,
        }
    }

    /// Sets the rows and columns. The default is the square that the dice fill, or the game's own.
    ///
    /// For a cube or a bee, it sets the number of letters to their product.
    #[must_use]
    pub fn size(mut self, size: (usize, usize)) -> Self {
        (self.shape.size, self.pool) = (Some(size), None);
        self
    }

    /// Sets the dice. The default is the usual set for the size. Where there is none,
    /// the dictionary is not English, or that set cannot spell the words to
    /// include, letters are drawn by their frequency in the dictionary.
    #[must_use]
    pub fn dice(mut self, dice: Dice) -> Self {
        (self.shape.dice, self.pool) = (Some(dice), None);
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
        self.order.include.push(self.solver.dictionary.fold().normalise(word.trim()).into_owned());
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
        self.check_order(self.solver.rules.shortest_word())?;
        let mut pool = self.pool.take().map_or_else(|| self.choose_pool(), Ok)?;
        if self.order.include.is_empty() && !self.order.asks_for_counts() {
            let pool = self.pool.insert(pool);
            return Ok(pool.board(&pool.roll(&mut self.random)));
        }
        let mut words: Vec<Vec<char>> =
            self.order.include.iter().map(|word| word.chars().collect()).collect();
        words.sort_by_key(|word| Reverse(word.len()));

        let mut search = Search::new(&self.order, &self.solver, &mut self.scorer);
        loop {
            let mut work = 0;
            let fixed =
                embed(&words, &pool, self.solver.rules.movement, &mut self.random, &mut work);
            search.spend(work * WALK_COST);
            match fixed {
                Ok(fixed) => {
                    if let Some(board) = search.descend(&pool, &fixed, &mut self.random)? {
                        self.pool = Some(pool);
                        return Ok(board);
                    }
                }
                Err(_) if pool.has_dice() && self.shape.dice.is_none() => {
                    pool = Pool::of_alphabet(&self.solver, pool.size);
                }
                Err(fitted) => {
                    return Err(search
                        .shortfall("board")
                        .unwrap_or_else(|| unfitted(&words, fitted, &pool)));
                }
            }
            if search.is_spent()
                && let Some(error) = search.shortfall("board")
            {
                return Err(error);
            }
        }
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
        self.check_order(0)?;
        let deck = match self.deck.take().filter(|deck| deck.kind == kind) {
            Some(deck) => deck,
            None => Deck::new(kind, &self.full_words, &mut self.random)?,
        };
        let search = Search::new(&self.order, &self.solver, &mut self.scorer);
        self.deck.insert(deck).deal(&self.order, &self.solver, search, &mut self.random)
    }

    fn choose_pool(&self) -> Result<Pool> {
        let size = self.shape.size_under(&self.solver.rules)?;
        let known =
            ENGLISH.iter().filter(|word| self.solver.dictionary.contains(word).unwrap_or(false));
        let usual = Dice::usual_for(size).filter(|_| 2 * known.count() >= ENGLISH.len());
        Ok(Pool::new(self.shape.dice.as_ref().or(usual.as_ref()), &self.solver, size))
    }

    /// Refuses at once what no search could meet.
    fn check_order(&self, min_length: usize) -> Result<()> {
        let (least, most) = self.order.words.clone().into_inner();
        if least > most {
            return Err(Error::invalid(format!(
                "no puzzle has at least {least} and at most {most} words"
            )));
        }
        for word in &self.order.include {
            let fault = if !self.solver.dictionary.contains(word)? {
                "is not in the dictionary"
            } else if word.chars().count() < min_length {
                "is too short to count"
            } else {
                continue;
            };
            return Err(Error::invalid(format!("cannot include {}: it {fault}", quoted(word))));
        }
        Ok(())
    }
}

fn unfitted(words: &[Vec<char>], fitted: usize, pool: &Pool) -> Error {
    let (word, (rows, columns)) = (quoted(&String::from_iter(&words[fitted])), pool.size);
    let dice = if pool.has_dice() { " of these dice" } else { "" };
    let closest = format!("the closest held {fitted} of the {} words to include", words.len());
    Error::new(
        ErrorKind::Unmet,
        format!("found no room for {word} on a {rows}x{columns} board{dice}: {closest}"),
    )
}
