//! Dealing cubes and bees, each made from a word that uses every letter.

use super::effort::Effort;
use super::kind::Kind;
use super::order::Order;
use super::random::Random;
use super::sieve::Sieve;
use super::workshop::Workshop;
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::letters::is_mark;

/// How many times to shuffle letters that show a banned word in a row.
const RESHUFFLES: usize = 20;

/// Every puzzle that a dictionary's words give, in random order.
#[derive(Clone, Debug)]
pub(super) struct Deck {
    pub(super) kind: Kind,
    sets: Vec<Vec<char>>,
    /// Which sets have made a puzzle since all were last used up.
    is_used: Vec<bool>,
    cards: Vec<Card>,
    next: usize,
}

#[derive(Clone, Copy, Debug)]
struct Card {
    set: usize,
    centre: char,
    /// It is known not to meet the order.
    is_unfit: bool,
}

impl Deck {
    pub(super) fn new(kind: Kind, source: &Dictionary, random: &mut Random) -> Result<Self> {
        let (mut sets, mut words) = (Vec::new(), source.normalised_words());
        while let Some(word) = words.next_word()? {
            let letters = kind.letters_of(word);
            // A mark would attach itself to whatever letter it was shuffled behind.
            sets.extend(
                (letters.len() == kind.size() && !word.contains(is_mark)).then_some(letters),
            );
        }
        sets.sort_unstable();
        sets.dedup();
        let mut cards = Vec::new();
        for (set, letters) in sets.iter().enumerate() {
            let centres = letters.chunk_by(char::eq).map(|alike| alike[0]);
            cards.extend(centres.map(|centre| Card { set, centre, is_unfit: false }));
        }
        random.shuffle(&mut cards);
        Ok(Self { kind, is_used: vec![false; sets.len()], sets, cards, next: 0 })
    }

    /// Forgets which cards were unfit, for a new order.
    pub(super) fn reconsider(&mut self) {
        self.cards.iter_mut().for_each(|card| card.is_unfit = false);
    }

    /// The letters of the next puzzle that meets `order`. No set repeats until all that can have come.
    pub(super) fn deal(
        &mut self,
        order: &Order,
        sieve: &mut Sieve,
        shop: &mut Workshop,
    ) -> Result<String> {
        let mut effort = Effort::new(order);
        loop {
            if let Some(letters) = self.draw(order, sieve, shop, &mut effort)? {
                return Ok(letters);
            } else if !self.is_used.contains(&true) {
                return Err(effort
                    .shortfall(self.kind.name())
                    .unwrap_or_else(|| sieve.none_passed(order, &effort)));
            }
            self.is_used.fill(false);
        }
    }

    /// Goes once round the deck for a fit card of a set that is not used.
    fn draw(
        &mut self,
        order: &Order,
        sieve: &mut Sieve,
        shop: &mut Workshop,
        effort: &mut Effort<'_>,
    ) -> Result<Option<String>> {
        for _ in 0..self.cards.len() {
            // Once a set is used, only the whole deck can tell whether it may come again.
            if effort.is_spent() && !sieve.has_passed_any() {
                break;
            }
            let place = self.next;
            self.next = (place + 1) % self.cards.len();
            let Card { set, centre, is_unfit } = self.cards[place];
            let letters = &self.sets[set];
            if is_unfit || !order.may_be_met_by(letters, centre) {
                continue;
            }
            // Shuffled even if it is passed over, so that a seed's later puzzles stay as they were.
            let mut arranged = self.kind.arrange(letters, centre, &mut shop.random);
            if self.is_used[set] {
                continue;
            }
            if !sieve.passes(&arranged, order, &mut shop.scorer, effort)? {
                self.cards[place].is_unfit = true;
                continue;
            }
            for _ in 0..RESHUFFLES {
                if !sieve.spells_in_a_row(&arranged)? {
                    break;
                }
                arranged = self.kind.arrange(letters, centre, &mut shop.random);
            }
            self.is_used[set] = true;
            return Ok(Some(arranged.into_iter().collect()));
        }
        Ok(None)
    }
}
