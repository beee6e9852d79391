//! Dealing pieces to shards, and a shard's pieces to its threads.
//!
//! Each family is halved until its pieces are below one size. The pieces are numbered and dealt
//! in rotation, so that every shard has some of each kind. A piece is made only from its number
//! when its turn comes, so a million shards take no longer to set up than one.

use super::lexicon::gcd;
use super::plan::{Piece, Plan};

/// More pieces even out the costs of shards or threads, and fewer repeat less work.
const PIECES_EACH: u64 = 4;

/// Enough for any number of shards, and few enough that pieces can be counted in 64 bits.
const MOST_HALVINGS: usize = 40;

/// Up to this many turns go largest first, so that threads finish together.
const FEW_TURNS: u64 = 32;

pub(super) struct Shard<'a> {
    plan: &'a Plan<'a>,
    families: Vec<Halved<'a>>,
    /// Which shard this is, from 0, and of how many.
    place: (u64, u64),
    /// How often its pieces are halved again, to give each thread some. No other shard need agree.
    finer: u32,
    pub(super) turns: u64,
}

struct Halved<'a> {
    whole: Piece<'a>,
    halvings: u32,
    /// The number of its first piece.
    first: u64,
}

impl<'a> Shard<'a> {
    /// Shard `index` of `count`, in pieces that have about `most_terms` at most.
    pub(super) fn new(
        plan: &'a Plan<'a>,
        (index, count): (u64, u64),
        most_terms: usize,
        threads: usize,
    ) -> Self {
        let ladders: Vec<_> = plan.families().map(|family| ladder(plan, family)).collect();
        let halvings = |limit: f64| {
            ladders.iter().map(move |ladder| ladder.partition_point(|&terms| terms > limit) as u32)
        };
        let pieces = |limit: f64| halvings(limit).map(|halvings| 1 << halvings).sum::<u64>();
        let (mut limit, wanted) = (most_terms as f64, pieces(0.0).min(count * PIECES_EACH));
        while pieces(limit) < wanted {
            limit *= 0.9;
        }

        let (mut families, mut first) = (Vec::new(), 0);
        for (whole, halvings) in plan.families().zip(halvings(limit)) {
            families.push(Halved { whole, halvings, first });
            first += 1 << halvings;
        }
        let own = first.saturating_sub(index).div_ceil(count);
        let wanted = (threads as u64 - 1).saturating_mul(PIECES_EACH).min(u32::MAX.into());
        let finer = wanted.div_ceil(own.max(1)).next_power_of_two().ilog2();
        Self { plan, families, place: (index, count), finer, turns: own << finer }
    }

    /// The piece for a turn, or `None` if halving ran out of boards before it came to this one.
    pub(super) fn piece(&self, turn: u64) -> Option<Piece<'a>> {
        // Leaping about makes the first turns a fair sample, from which to tell the time left.
        let turn = if self.turns > FEW_TURNS { scattered(turn, self.turns) } else { turn };
        let (index, count) = self.place;
        let number = index + count * (turn >> self.finer);
        let rank = self.families.partition_point(|family| family.first <= number) - 1;
        let Halved { whole, halvings, first } = self.families[rank];
        // Shifted by rank, or a shard could get the same part of every family.
        let choices = scattered(number - first + rank as u64, 1 << halvings);
        let piece = self.part_of(whole, halvings, choices)?;
        self.part_of(piece, self.finer, turn % (1 << self.finer))
    }

    /// Halves a piece again and again, taking the half that each bit of `choices` names.
    fn part_of(&self, mut piece: Piece<'a>, halvings: u32, mut choices: u64) -> Option<Piece<'a>> {
        for _ in 0..halvings {
            let Some(halves) = self.plan.halve(&piece) else { break };
            (piece, choices) = (halves[choices as usize % 2], choices / 2);
        }
        (choices == 0).then_some(piece)
    }
}

/// The terms of a typical piece before each halving.
fn ladder(plan: &Plan<'_>, family: Piece<'_>) -> Vec<f64> {
    let typical_half = |piece: &Piece<'_>| {
        let [low, high] = plan.halve(piece)?;
        Some(Piece { terms: (low.terms + high.terms) / 2.0, class: high.class, mirrors: &[] })
    };
    let pieces = std::iter::successors(Some(Piece { mirrors: &[], ..family }), typical_half);
    let mut ladder: Vec<_> = pieces.take(MOST_HALVINGS + 1).map(|piece| piece.terms).collect();
    ladder.pop();
    ladder
}

/// Takes any `count` numbers in a row to all those below `count`, with any run spread evenly.
fn scattered(number: u64, count: u64) -> u64 {
    const GOLDEN_SECTION: f64 = 0.618_033_988_749_895;

    let mut stride = (count as f64 * GOLDEN_SECTION) as u64;
    while gcd(stride, count) != 1 {
        stride += 1;
    }
    ((u128::from(number) + 1) * u128::from(stride) % u128::from(count)) as u64
}
