//! Judging whether a cube or a bee meets an order.

use super::ban::SHORTEST_SEEN;
use super::effort::{Effort, LOOK_UP_COST};
use super::kind::Kind;
use super::order::{Census, Order};
use crate::board::Board;
use crate::bulk::Scorer;
use crate::dictionary::Dictionary;
use crate::error::{Error, ErrorKind, Result};
use crate::letters::Fold;
use crate::puzzle::{Bee, Cube, Puzzle};
use crate::search::Solver;

#[derive(Clone, Debug)]
pub(super) struct Sieve {
    pub(super) kind: Kind,
    /// The words to keep off, and what finds them.
    banned: Option<(Dictionary, Scorer)>,
    has_passed_any: bool,
}

impl Sieve {
    pub(super) fn new(kind: Kind, order: &Order, solver: &Solver) -> Result<Self> {
        order.check_for_centred(solver)?;
        let banned = order.ban.dictionary(&order.wanted)?.map(|words| {
            let scorer = Scorer::new(&Solver::new(&words).rules(solver.rules));
            (words, scorer)
        });
        Ok(Self { kind, banned, has_passed_any: false })
    }

    pub(super) fn has_passed_any(&self) -> bool {
        self.has_passed_any
    }

    /// Whether the puzzle of these `letters`, as they would be printed, meets `order`.
    pub(super) fn passes(
        &mut self,
        letters: &[char],
        order: &Order,
        scorer: &mut Scorer,
        effort: &mut Effort<'_>,
    ) -> Result<bool> {
        let board = Board::parse_letters(&String::from_iter(letters))?;
        let puzzle: Puzzle = match self.kind {
            Kind::Cube(_) => Cube::new(board)?.into(),
            Kind::Bee(_) => Bee::new(board)?.into(),
        };
        let words = Vec::from_iter(scorer.words(&puzzle)?.map(|word| Fold::None.normalise(word)));
        let uses_all = |word: &str| {
            word.len() >= letters.len() && self.kind.letters_of(word).len() == letters.len()
        };
        let full_words = words.iter().filter(|word| uses_all(word)).count();
        let is_eligible = (full_words == 1 || (full_words > 1 && !order.is_unique))
            && order.wanted.iter().all(|wanted| words.contains(&wanted.text().into()))
            && !self.has_banned_word(&puzzle)?;

        let census = Census { words: words.len(), unused_cells: 0 };
        let cost = census.work(letters.len()) * LOOK_UP_COST;
        if !is_eligible {
            effort.spend(cost);
            return Ok(false);
        }
        let passes = effort.record(census, cost) == 0.0;
        self.has_passed_any |= passes;
        Ok(passes)
    }

    /// Whether a banned word stands out in `letters`, though it is no answer.
    pub(super) fn spells_in_a_row(&self, letters: &[char]) -> Result<bool> {
        let Some((banned, _)) = &self.banned else { return Ok(false) };
        for run in (SHORTEST_SEEN..=letters.len()).flat_map(|length| letters.windows(length)) {
            if banned.contains(&String::from_iter(run))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The error for when no puzzle got as far as having its words counted.
    pub(super) fn none_passed(&self, order: &Order, effort: &Effort<'_>) -> Error {
        let demands = [
            (!order.wanted.is_empty(), "has the words to include"),
            (!order.without.is_empty(), "lacks the letters to leave out"),
            (order.is_unique, "has only one word of all its letters"),
            (self.banned.is_some(), "is free of the words to keep off it"),
        ];
        let demands =
            Vec::from_iter(demands.into_iter().filter(|demand| demand.0).map(|demand| demand.1));
        let that = if demands.is_empty() {
            String::new()
        } else {
            format!(" that {}", demands.join(" and "))
        };
        let none = if effort.is_spent() { "found no" } else { "no word makes a" };
        let cause = format!("{none} {} of {} letters{that}", self.kind.name(), self.kind.size());
        Error::new(ErrorKind::Unmet, cause)
    }

    fn has_banned_word(&mut self, puzzle: &Puzzle) -> Result<bool> {
        self.banned.as_mut().map_or(Ok(false), |(_, scorer)| Ok(scorer.words(puzzle)?.len() > 0))
    }
}
