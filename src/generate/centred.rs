//! Making cubes and bees from a word that uses every letter.

use super::effort::{Effort, WALK_COST};
use super::order::{Census, Order};
use super::random::Random;
use super::workshop::Workshop;
use crate::board::{Bee, Board, Cube};
use crate::dictionary::Dictionary;
use crate::error::{Error, ErrorKind, Result};
use crate::letters::is_mark;

/// Which puzzle to make, and of how many letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Cube(usize),
    Bee(usize),
}

/// Every puzzle that a dictionary's words give, dealt in random order.
#[derive(Clone, Debug)]
pub(super) struct Deck {
    pub(super) kind: Kind,
    /// Letters in order, and which of them is the centre.
    puzzles: Vec<(Vec<char>, char)>,
    next: usize,
}

impl Deck {
    pub(super) fn new(kind: Kind, source: &Dictionary, random: &mut Random) -> Result<Self> {
        let (Kind::Cube(size) | Kind::Bee(size)) = kind;
        let (mut sets, mut words) = (Vec::new(), source.normalised_words());
        while let Some(word) = words.next_word()? {
            let mut letters: Vec<char> = word.chars().collect();
            letters.sort_unstable();
            if matches!(kind, Kind::Bee(_)) {
                letters.dedup();
            }
            // A mark would attach itself to whatever letter it was shuffled behind.
            sets.extend((letters.len() == size && !word.contains(is_mark)).then_some(letters));
        }
        sets.sort_unstable();
        sets.dedup();
        let centres = |set: &'_ Vec<char>| {
            set.chunk_by(char::eq).map(|alike| (set.clone(), alike[0])).collect::<Vec<_>>()
        };
        let mut puzzles: Vec<_> = sets.iter().flat_map(centres).collect();
        random.shuffle(&mut puzzles);
        Ok(Self { kind, puzzles, next: 0 })
    }

    /// The letters of the next puzzle that meets `order`. None repeats until all have been dealt.
    pub(super) fn deal(&mut self, order: &Order, shop: &mut Workshop) -> Result<String> {
        let (Workshop { solver, random, .. }, mut effort) = (shop, Effort::new(order));
        let (name, size) = match self.kind {
            Kind::Cube(size) => ("cube", size),
            Kind::Bee(size) => ("bee", size),
        };
        for _ in 0..self.puzzles.len() {
            let (letters, centre) = &self.puzzles[self.next];
            self.next = (self.next + 1) % self.puzzles.len();
            let could_spell = |word: &String| {
                word.contains(*centre) && word.chars().all(|c| letters.contains(&c))
            };
            if effort.is_spent() || !order.include.iter().all(could_spell) {
                continue;
            }
            let text = self.arrange(letters, *centre, random);
            let board = Board::parse_letters(&text)?;
            let solution = match self.kind {
                Kind::Cube(_) => solver.cube(&Cube::new(board)?)?,
                Kind::Bee(_) => solver.bee(&Bee::new(board)?)?,
            };
            let census = Census { words: solution.words().len(), unused_cells: 0 };
            let is_eligible = solution.words().iter().any(|word| word.uses_all())
                && order.include.iter().all(|word| solution.get(word).is_some());
            let cost = census.work(size) * WALK_COST;
            if !is_eligible {
                effort.spend(cost);
            } else if effort.record(census, cost) == 0.0 {
                return Ok(text);
            }
        }
        Err(effort.shortfall(name).unwrap_or_else(|| {
            let with = if order.include.is_empty() { "" } else { " that has the words to include" };
            Error::new(ErrorKind::Unmet, format!("no word makes a {name} of {size} letters{with}"))
        }))
    }

    /// Shuffles the letters around the centre.
    fn arrange(&self, letters: &[char], centre: char, random: &mut Random) -> String {
        let mut letters = letters.to_vec();
        random.shuffle(&mut letters);
        let place = if matches!(self.kind, Kind::Cube(_)) { letters.len() / 2 } else { 0 };
        let found = letters.iter().position(|&letter| letter == centre).unwrap_or(place);
        letters.swap(found, place);
        letters.into_iter().collect()
    }
}
